"""What a campaign needs to know of a game. The truth is in the game's own log."""

import re
from dataclasses import dataclass, field
from datetime import date
from math import inf

from tracker.engine.events import Status
from tracker.engine.results import COUNTED
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.numbers import whole_number
from tracker.text import fold, visible

_STRAY = " .,;:…'\"‘“”„«»"
# These shape emoji and some scripts, so a name keeps them, but nobody can tell whether they were typed.
_JOINERS = re.compile("[\u200c\u200d\ufe0e\ufe0f]")


@dataclass(frozen=True, slots=True)
class Contender:
    name: str
    score: int
    warband: int | None = None


@dataclass(frozen=True, slots=True)
class Result:
    day: date
    scenario: str
    title: str
    sides: tuple[Contender, ...]
    winner: int | None
    """An index into `sides`."""
    status: Status = "played"
    finished: bool = True
    id: int = 0
    uid: str = ""
    corrected: bool = field(default=False, compare=False)
    clock: int | None = field(default=None, compare=False)
    """None until it is stored."""

    @property
    def order(self) -> tuple[date, float, str, int]:
        """By day, and then as they were entered. Ids differ between saves, and this order does not."""
        return (self.day, inf, "", self.id) if self.clock is None else (self.day, self.clock, self.uid, 0)

    @property
    def counts(self) -> bool:
        return self.finished and self.status in COUNTED


def player_key(name: str) -> str:
    """The same for `Anna` and `anna.`. What is inside a name counts: `Dan A.` is not `Dana`."""
    return _JOINERS.sub("", fold(visible(name))).strip(_STRAY) or fold(name)


def higher_score(sides: tuple[Contender, ...]) -> int | None:
    scores = [side.score for side in sides]
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


def check_sides(sides: tuple[Contender, ...]) -> None:
    if len(sides) < 2:
        raise TrackerError(_("A result needs two sides."))
    names = [fold(side.name) for side in sides]
    if twice := next((side for side in sides if names.count(fold(side.name)) > 1), None):
        raise TrackerError(_("{player} cannot be on both sides.", player=twice.name))


def parse_number(text: str) -> int:
    return whole_number(text)
