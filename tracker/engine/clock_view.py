"""The players' clock as a screen sees it. The screen knows the time, and does the ticking."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass

from tracker.errors import TrackerError
from tracker.i18n import _


@dataclass(frozen=True)
class ClockView:
    kind: str
    """`chess` or `turn`."""
    seconds: int
    """What each side, or each turn, starts with."""
    left_at_press: Mapping[str, float]
    """Seconds by the side's name, as they stood when the clock was last pressed."""
    side: str
    """Whose time is running, or will be."""
    since: float | None
    """None while it is paused."""
    playing: tuple[str, ...]

    @property
    def is_running(self) -> bool:
        return self.since is not None

    def left(self, now: float) -> dict[str, float]:
        """The times to show, which go below 0. A turn timer has only one."""
        gone = 0 if self.since is None else max(0, now - self.since)
        return {
            side: seconds - gone * (side == self.side)
            for side, seconds in self.left_at_press.items()
            if side == self.side or (self.kind == "chess" and side in self.playing)
        }


def as_time(seconds: float) -> str:
    """Such as `90:00`, `0:07` or `-1:15`. It reads `0:00` only once the time is up."""
    whole = math.ceil(seconds)
    return "{}{}:{:02}".format("-" * (whole < 0), *divmod(abs(whole), 60))


def read_time(typed: str) -> int:
    """The seconds in `12` or `12:30`."""
    if not (match := re.fullmatch(r"([-−]?)(\d{1,4})(?::([0-5]\d))?", typed.strip())):
        raise TrackerError(_("“{text}” is not a time. Write minutes, as in 12 or 12:30.", text=typed[:40]))
    return (-1 if match[1] else 1) * (60 * int(match[2]) + int(match[3] or 0))
