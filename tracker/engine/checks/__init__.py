"""Finds the mistakes in a scenario that its form alone does not show."""
