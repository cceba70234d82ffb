"""Campaigns in the save, with their games, results and warbands."""
