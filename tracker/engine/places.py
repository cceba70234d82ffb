"""Who came where in a result, with any number of sides and teams."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, Protocol

SideVerdict = Literal["won", "drawn", "lost"]


class Ranked(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def score(self) -> int: ...

    @property
    def team(self) -> str: ...

    @property
    def place(self) -> int: ...


class Placings:
    """What follows from a result's sides and winners. Sides are named by their index."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def sides(self) -> Sequence[Ranked]: ...

        @property
        def winner(self) -> int | None: ...

        @property
        def shared_by(self) -> tuple[int, ...]: ...

        @property
        def status(self) -> str: ...

    @property
    def winners(self) -> tuple[int, ...]:
        return self.shared_by if self.winner is None else (self.winner,)

    def team_of(self, index: int) -> list[int]:
        """A side and its allies."""
        team = self.sides[index].team
        return [other for other, side in enumerate(self.sides) if side.team == team] if team else [index]

    def enemies_of(self, index: int) -> list[int]:
        own = self.team_of(index)
        return [other for other in range(len(self.sides)) if other not in own]

    @property
    def teams(self) -> list[list[int]]:
        """A side that has no allies counts as a team of one."""
        return [team for index in range(len(self.sides)) if (team := self.team_of(index))[0] == index]

    def total(self, index: int) -> int:
        """A team's score is the sum of its players' scores."""
        return sum(self.sides[ally].score for ally in self.team_of(index))

    @property
    def has_scores(self) -> bool:
        """A game of which only the winner is known is stored as 0:0, but is not shown so."""
        if any(side.score for side in self.sides):
            return True
        return not (self.winners or self.status == "forfeit" or any(side.place > 1 for side in self.sides))

    def place_of(self, index: int) -> int:
        """Allies share a place, and so do sides that are level."""
        own = self._rank(index)
        return 1 + sum(self._rank(team[0]) > own for team in self.teams)

    def _rank(self, index: int) -> tuple[bool, int, int]:
        """Winners come first, then sides by their scores, and then those whose place is written down."""
        if index in self.winners:
            return True, 0, 0
        place = self.sides[index].place
        return False, -place, 0 if place else self.total(index)

    @property
    def leaders(self) -> list[int]:
        return [index for index in range(len(self.sides)) if self.place_of(index) == 1]

    def verdict_for(self, index: int) -> SideVerdict:
        """With no winner, the sides that tie for first place draw and the rest lose."""
        if self.winners or self.status == "forfeit":
            return "won" if index in self.winners else "lost"
        if not self.enemies_of(index):
            return "drawn" if self.sides[index].place == 1 else "lost"
        if len(self.sides) == 2:
            return "drawn"
        leaders = self.leaders
        return "drawn" if index in leaders or leaders == self.team_of(leaders[0]) else "lost"

    def verdict_against(self, index: int, enemy: int) -> SideVerdict:
        """How a side did against one enemy. Between two that both lost the game, their places decide."""
        own, other = self.verdict_for(index), self.verdict_for(enemy)
        if own != other:
            return "won" if own == "won" or other == "lost" else "lost"
        if own != "lost" or self.status == "forfeit":
            return own
        lead = self.place_of(enemy) - self.place_of(index)
        return "won" if lead > 0 else "lost" if lead < 0 else "drawn"


def one_or_shared(winners: Sequence[int]) -> tuple[int | None, tuple[int, ...]]:
    """A result's `winner` and `shared_by`."""
    return (winners[0], ()) if len(winners) == 1 else (None, tuple(winners))


def even_teams(teams: int, sides: int) -> list[str]:
    """Each side's team if the players do not choose: the first sides are team 1, the next team 2."""
    return [str(1 + index * teams // sides) if teams else "" for index in range(sides)]
