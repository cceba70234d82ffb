"""What a campaign needs to know of a game. The truth is in the game's own log."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from math import inf

from tracker.engine.places import Placings, SideVerdict, one_or_shared
from tracker.engine.verdicts import COUNTED, Status
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.numbers import whole_number
from tracker.text import fold, visible

NO_SCENARIO = "—"

_STRAY = " .,;:…'\"‘“”„«»"
# These shape emoji and some scripts, so a name keeps them, but nobody can tell whether they were typed.
_JOINERS = re.compile("[\u200c\u200d\ufe0e\ufe0f]")


@dataclass(frozen=True, slots=True)
class Contender:
    name: str
    score: int
    warband: int | None = None
    team: str = ""
    place: int = 0
    """Counted from 1, or 0 if only the scores tell."""


@dataclass(frozen=True, slots=True)
class Result(Placings):
    day: date
    scenario: str
    title: str
    sides: tuple[Contender, ...]
    winner: int | None
    """An index into `sides`, when exactly one side won."""
    status: Status = "played"
    finished: bool = True
    id: int = 0
    uid: str = ""
    corrected: bool = field(default=False, compare=False)
    shared_by: tuple[int, ...] = ()
    """The sides that won together. `winner` is then None."""
    clock: int | None = field(default=None, compare=False)
    """None until it is stored."""
    struck: bool = False
    """A season shows the game as void, because one of its players was struck out. Its log is unchanged."""

    @property
    def order(self) -> tuple[date, float, str, int]:
        """By day, and then as they were entered. Ids differ between saves, and this order does not."""
        return (self.day, inf, "", self.id) if self.clock is None else (self.day, self.clock, self.uid, 0)

    @property
    def counts(self) -> bool:
        return self.finished and self.status in COUNTED

    def won_by(self, winners: Iterable[int]) -> "Result":
        """This result with these winners and their allies. With none, every side draws."""
        won = sorted({ally for index in winners for ally in self.team_of(index)})
        if not won and (len(self.sides) > 2 or len(self.teams) == 1):
            level = tuple(replace(side, place=1) for side in self.sides)
            return replace(self, sides=level, winner=None, shared_by=())
        winner, shared_by = one_or_shared(won)
        return replace(self._undecided(won), winner=winner, shared_by=shared_by)

    def by_score(self) -> "Result":
        """This result as its scores decide it. A side that was put out of the game keeps its place."""
        if len(self.teams) == 1:
            return self
        undecided = self._undecided()
        best = undecided.leaders
        return self.won_by(best) if best == self.team_of(best[0]) else undecided

    def in_places(self, places: Sequence[int]) -> "Result":
        """This result as places decide it. Sides with 0 are ranked by their scores, ahead of the others."""
        given = [
            min(filter(None, (places[ally] for ally in self.team_of(index))), default=0)
            for index in range(len(self.sides))
        ]
        if max(given) > len(self.sides) or min(given) < 0:
            raise TrackerError(_("A place is a number from 1 to {count}.", count=len(self.sides)))
        sides = tuple(replace(side, place=place) for side, place in zip(self.sides, given, strict=True))
        placed = replace(self, sides=sides, winner=None, shared_by=())
        if not all(given) and any(0 < place < placed.place_of(index) for index, place in enumerate(given)):
            raise TrackerError(_("Give every side a place, or only those that came last."))
        best = placed.leaders
        return placed.won_by(best) if best == self.team_of(best[0]) else placed

    def together(self, verdict: SideVerdict) -> "Result":
        """This result as that of a solo or co-operative game."""
        sides = self.sides if len(self.teams) == 1 else tuple(replace(side, team="1") for side in self.sides)
        lost = replace(self, sides=sides)._undecided(range(len(sides)))
        return lost if verdict == "lost" else lost.won_by([0] if verdict == "won" else [])

    def enemies_by_place(self, warband: int) -> list[int]:
        """The best placed comes first, and stands for “the opponent” after the game."""
        own = next((index for index, side in enumerate(self.sides) if side.warband == warband), None)
        return [] if own is None else sorted(self.enemies_of(own), key=self.place_of)

    def _undecided(self, unplaced: Collection[int] = ()) -> "Result":
        sides = (
            replace(side, place=0) if side.place == 1 or index in unplaced else side
            for index, side in enumerate(self.sides)
        )
        return replace(self, sides=tuple(sides), winner=None, shared_by=())


def player_key(name: str) -> str:
    """The same for `Anna` and `anna.`. What is inside a name counts: `Dan A.` is not `Dana`."""
    return _JOINERS.sub("", fold(visible(name))).strip(_STRAY) or fold(name)


def higher_score(sides: tuple[Contender, ...]) -> int | None:
    scores = [side.score for side in sides]
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


def check_sides(sides: tuple[Contender, ...]) -> None:
    """For a game between enemies."""
    if len(sides) < 2:
        raise TrackerError(_("A result needs two sides, unless it is a solo game that was won or lost."))
    check_names(sides)
    if sides[0].team and all(side.team == sides[0].team for side in sides):
        raise TrackerError(_("Everybody is in the team {team}, so it has no opponent.", team=sides[0].team))


def check_names(sides: tuple[Contender, ...]) -> None:
    names = Counter(fold(side.name) for side in sides)
    if twice := next((side for side in sides if names[fold(side.name)] > 1), None):
        raise TrackerError(_("{player} cannot be on both sides.", player=twice.name))


def parse_number(text: str) -> int:
    return whole_number(text)


def scenario_title(title: str) -> str:
    """Empty for a result that names no scenario: its dash suits a table's cell, but not a sentence."""
    return "" if title == NO_SCENARIO else title
