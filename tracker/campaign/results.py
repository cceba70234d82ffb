"""What a campaign needs to know of a game. The truth is in the game's own log."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from math import inf

from tracker.engine.events import SideVerdict, Status, side_verdict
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
    team: str = ""
    place: int = 0
    """Counted from 1, or 0 if only the scores tell."""


@dataclass(frozen=True, slots=True)
class Result:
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

    @property
    def winners(self) -> tuple[int, ...]:
        return self.shared_by if self.winner is None else (self.winner,)

    def verdict_for(self, index: int) -> SideVerdict:
        return side_verdict(index, self.sides, self.winners, self.status)

    def team_of(self, index: int) -> list[int]:
        """A side and its allies."""
        team = self.sides[index].team
        return [other for other, side in enumerate(self.sides) if side.team == team] if team else [index]

    def enemies_of(self, index: int) -> list[int]:
        own = self.team_of(index)
        return [other for other in range(len(self.sides)) if other not in own]

    def verdict_against(self, index: int, enemy: int) -> SideVerdict:
        """How a side did against one enemy. Between two that both lost the game, the scores decide."""
        own, other = self.verdict_for(index), self.verdict_for(enemy)
        if own != other:
            return "won" if own == "won" or other == "lost" else "lost"
        if own != "lost" or self.status == "forfeit":
            return own
        lead = self.sides[enemy].place - self.sides[index].place or self._total(index) - self._total(enemy)
        return "won" if lead > 0 else "lost" if lead < 0 else "drawn"

    def won_by(self, winners: Iterable[int]) -> "Result":
        """This result with these winners and their allies. With none, every side draws."""
        won = sorted({ally for index in winners for ally in self.team_of(index)})
        level = not won and len(self.sides) > 2
        return replace(
            self,
            sides=tuple(replace(side, place=1 if level else 0) for side in self.sides),
            winner=won[0] if len(won) == 1 else None,
            shared_by=tuple(won) if len(won) > 1 else (),
        )

    def by_score(self) -> "Result":
        """This result as its scores decide it. A team's score is the sum of its players' scores."""
        totals = [self._total(index) for index in range(len(self.sides))]
        best = [index for index, total in enumerate(totals) if total == max(totals)]
        if best == self.team_of(best[0]):
            return self.won_by(best)
        in_teams = any(side.team for side in self.sides)
        places = (1 + sum(other > total for other in totals) if in_teams else 0 for total in totals)
        sides = tuple(replace(side, place=place) for side, place in zip(self.sides, places, strict=True))
        return replace(self, sides=sides, winner=None, shared_by=())

    def _total(self, index: int) -> int:
        return sum(self.sides[ally].score for ally in self.team_of(index))


def player_key(name: str) -> str:
    """The same for `Anna` and `anna.`. What is inside a name counts: `Dan A.` is not `Dana`."""
    return _JOINERS.sub("", fold(visible(name))).strip(_STRAY) or fold(name)


def higher_score(sides: tuple[Contender, ...]) -> int | None:
    scores = [side.score for side in sides]
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


def check_sides(sides: tuple[Contender, ...]) -> None:
    if len(sides) < 2:
        raise TrackerError(_("A result needs two sides."))
    names = Counter(fold(side.name) for side in sides)
    if twice := next((side for side in sides if names[fold(side.name)] > 1), None):
        raise TrackerError(_("{player} cannot be on both sides.", player=twice.name))
    if sides[0].team and all(side.team == sides[0].team for side in sides):
        raise TrackerError(_("Everybody is in the team {team}, so it has no opponent.", team=sides[0].team))


def parse_number(text: str) -> int:
    return whole_number(text)
