"""What a campaign needs to know of a game. The truth is in the game's own log."""

import re
from dataclasses import dataclass, field
from datetime import date

from tracker.campaign.settings import MAX_AMOUNT
from tracker.engine.events import Status
from tracker.engine.results import COUNTED
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.spreadsheet import in_digits
from tracker.text import clean_line, fold

_STRAY = " .,;:…'\"‘“”„«»"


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

    @property
    def counts(self) -> bool:
        return self.finished and self.status in COUNTED


def player_key(name: str) -> str:
    """The same for `Anna` and `anna.`. What is inside a name counts: `Dan A.` is not `Dana`."""
    return fold(name).strip(_STRAY) or fold(name)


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
    """A whole number, also as a spreadsheet formats it. `1,000` may be one or a thousand, so is refused."""
    bare = in_digits(clean_line(text))
    match = re.fullmatch(r"([+-]?(?:\d{1,9}|\d{1,3}(?: \d{3}){1,2}))(?:[.,]0{1,2})?", bare)
    if match is None:
        raise TrackerError(_("“{text}” is not a whole number.", text=bare[:40]))
    if abs(score := int(match[1].replace(" ", ""))) > MAX_AMOUNT:
        raise TrackerError(_("A number can be at most {limit}.", limit=MAX_AMOUNT))
    return score
