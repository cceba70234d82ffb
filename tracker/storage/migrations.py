"""The save's format: its version, and the numbered steps that bring an older save up to it."""

from collections.abc import Callable

from sqlalchemy import Connection

APPLICATION_ID = 0x54524B52  # "TRKR"

# STEPS[0] takes version 1 to version 2, and so on. A released step never changes.
STEPS: list[Callable[[Connection], None]] = []


def current_version() -> int:
    return 1 + len(STEPS)
