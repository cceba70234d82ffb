"""Asks any prompt: a panel, and an editor for each kind of answer."""
