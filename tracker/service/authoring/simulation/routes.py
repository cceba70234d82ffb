"""How simulated post-games have come to each step, so that a later one can go back and look nearby."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from operator import eq
from random import Random

from tracker.campaign.warband.sequence import Report
from tracker.campaign.warband.state import Warband
from tracker.scenario.program import KeyPath, Program

# A step that leads to more than this many says little about any one of them.
NEARBY = 25
# How often a newer route takes the place of the one that is known, which may suit no warband that is needed.
RENEWAL = 0.2

Move = tuple[str, object]
"""A question, and what tells one answer to it from the others: a total, an option's label."""


@dataclass(frozen=True)
class Scene:
    """All that a post-game starts from."""

    warband: Warband
    opponent: Warband
    scenario: str
    report: Report
    game_number: int
    winner: int | None


@dataclass(frozen=True)
class Route:
    scene: Scene
    moves: tuple[tuple[Move, object], ...] = ()
    """Each with the answer or the command that made it."""


class Atlas:
    def __init__(self, program: Program, steps: list[str], rng: Random) -> None:
        self.unreached = set(steps)
        self.tried: set[Move] = set()
        self.tries_for: dict[str, Counter[Move]] = defaultdict(Counter)
        """The tries that were made in search of each step."""
        self._paths, self._rng = program.paths, rng
        self._inside = {id: set(program.reachable([program.steps[id]])) for id in steps}
        self._order = {id: place for place, id in enumerate(program.steps)}
        self._routes: dict[str, Route] = {}
        self._offers = {
            program.translate(trait.title): program.trait_paths[key]
            for key, trait in program.traits.items()
            if trait.choices
        }
        self._routes_to_offers: dict[KeyPath, Route] = {}

    def note(self, steps: Iterable[str], route: Route) -> bool:
        """The route has led to these steps. Say whether any of them is new."""
        before, renews = len(self.unreached), self._rng.random() < RENEWAL
        for step in steps:
            if renews or step not in self._routes:
                self._routes[step] = route
                self.unreached.discard(step)
        return len(self.unreached) < before

    def note_question(self, title: str, route: Route) -> None:
        """A trait that only offers choices runs no step, so it is known by its title over a question."""
        if (path := self._offers.get(title)) and (
            path not in self._routes_to_offers or self._rng.random() < RENEWAL
        ):
            self._routes_to_offers[path] = route

    def leading_to(self, step: str) -> list[str]:
        """The step, and those close above it."""
        return [id for id, inner in self._inside.items() if step in inner and len(inner) <= NEARBY] or [step]

    def near(self, step: str) -> tuple[str, Route] | None:
        """A reached step, with its route: the closest that leads to this one, or one written beside it."""
        rng, path = self._rng, self._paths[step]
        if not (reached := list(self._routes)):
            return None
        for offer, route in self._routes_to_offers.items():
            if path[: len(offer)] == offer and rng.random() < 0.75:
                return step, route
        above = [id for id in reached if step in self._inside.get(id, ())]

        def likeness(id: str) -> tuple[int, float]:
            shared = sum(takewhile(bool, map(eq, self._paths[id], path)))
            return shared, -abs(self._order[step] - 0.75 - self._order[id]) * rng.uniform(0.3, 1)

        beside = max(reached, key=likeness)
        # Any two procedures share their section's name, which makes no neighbours of them.
        if above and (likeness(beside)[0] < 2 or rng.random() < 0.25):
            beside = min(above, key=lambda id: len(self._inside[id]))
        return beside, self._routes[beside]
