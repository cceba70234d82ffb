"""The errors that players are meant to read."""


class TrackerError(Exception):
    """Something was refused and nothing changed. The message names the cause, in the player's language.

    `str(error)` follows a change of language if the message came from `_`, `joined` or `Message.render`.
    """
