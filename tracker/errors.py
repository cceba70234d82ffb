"""The errors that players are meant to read."""


class TrackerError(Exception):
    """Something was refused and nothing changed. The message names the cause, in the player's language."""
