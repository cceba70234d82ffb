"""Players and warbands that were merged into others, and the entries and games that still name them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from tracker.campaign.ledger import Fact, PlayersMerged, WarbandChanged, dump_entry, load_entry
from tracker.campaign.results import Result


class Aliases:
    def __init__(self, facts: Mapping[int, Fact]) -> None:
        self._into: dict[int, int] = {}
        for fact in facts.values():
            if isinstance(fact, PlayersMerged) and fact.player in facts and fact.into in facts:
                self._join(fact.player, fact.into)
                if fact.absorbed and fact.absorbed in facts and fact.warband in facts:
                    self._join(fact.absorbed, fact.warband)

    def _join(self, position: int, into: int) -> None:
        # Two laptops may have merged the same pair in opposite directions. The first merge stands.
        if self.resolve(position) != self.resolve(into):
            self._into[self.resolve(position)] = self.resolve(into)

    def __contains__(self, position: int) -> bool:
        return position in self._into

    def resolve(self, position: int) -> int:
        """The player or warband that this one has become."""
        while position in self._into:
            position = self._into[position]
        return position

    def in_fact(self, fact: Fact) -> Fact:
        if not self._into or (isinstance(fact, WarbandChanged) and fact.warband not in self):
            return fact
        return cast(Fact, load_entry(dump_entry(fact, self.resolve)))

    def in_game(self, game: Result) -> Result:
        if not self._into or not any(side.warband in self._into for side in game.sides):
            return game
        sides = (replace(side, warband=side.warband and self.resolve(side.warband)) for side in game.sides)
        return replace(game, sides=tuple(sides))
