"""A game's state, and `evolve`, which applies one fact to it. No rule lives here."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import assert_never

from tracker.engine import events as e
from tracker.engine.card import FELLED_BY
from tracker.i18n import later
from tracker.scenario.values import Choice, Ref, ThingKind, Value

# Fields of a side that no formula can spell.
TEAM = "team name"
LEFT = "left as number"
"""Counts up as sides go out of the game. Sides that go together have the same number."""

NO_SIDE = Choice("", later("neutral"))
"""The `side` of a neutral model. It is false in a formula, and a word in a text."""

Groups = dict[tuple[ThingKind, Ref | str | None], tuple[Ref, ...]]


@dataclass(frozen=True)
class Secret:
    sealed: e.Sealed = field(repr=False)
    disclosures: tuple[e.Disclosed, ...] = ()
    opened: e.Opened | None = None
    forgotten: bool = False

    @property
    def readable(self) -> bool:
        """Whether the app, rather than the owner's word, can answer for it."""
        return self.sealed.content is not None and not self.forgotten

    @property
    def can_be_reentered(self) -> bool:
        return bool(self.sealed.owner) and not (self.sealed.by_app or self.sealed.deck)


@dataclass(frozen=True)
class State:
    started: e.Started = field(default=e.Started("", "", {}, ""))
    phase: str = "setup"
    turn: int = 0
    last_turn: int | None = None
    things: dict[Ref, dict[str, Value]] = field(default_factory=dict)
    groups: Groups = field(default_factory=dict)
    """An index of `things`, for `all`."""
    values: dict[str, Value] = field(default_factory=dict)
    scores: tuple[e.Scored, ...] = ()
    records: tuple[e.Recorded, ...] = ()
    secrets: dict[str, Secret] = field(default_factory=dict)
    stack: tuple[e.Frame, ...] = ()
    decided: e.Decided | None = None
    results: tuple[e.Settled, ...] = ()
    piles: dict[str, dict[str, e.Piled]] = field(default_factory=dict)
    """By deck, and then by pile."""
    decided_in: str = ""
    """The phase in which the game was `decided`."""

    def all(self, what: ThingKind, /, side: Ref | None = None, kind: str | None = None) -> list[Ref]:
        """Every side, unit, marker or deed; or only one side's units, or one kind of marker."""
        return list(self.groups.get((what, side or kind), ()))

    @property
    def sides(self) -> list[Ref]:
        return self.all("side")

    @property
    def neutrals(self) -> list[Ref]:
        return list(self.groups.get(("unit", NO_SIDE), ()))

    @property
    def playing(self) -> list[Ref]:
        """The sides that are still in the game."""
        return [side for side in self.sides if not self.things[side].get(LEFT)]

    def team_of(self, side: Ref) -> list[Ref]:
        """A side and its allies, even those that are out of the game."""
        team = self.things[side].get(TEAM)
        return [other for other in self.sides if self.things[other].get(TEAM) == team] if team else [side]

    def enemies_of(self, side: Ref) -> list[Ref]:
        team = self.team_of(side)
        return [other for other in self.playing if other not in team]

    @property
    def teams(self) -> list[list[Ref]]:
        """A side that has no allies counts as a team of one."""
        return [team for side in self.sides if (team := self.team_of(side))[0] == side]

    @property
    def result(self) -> e.Result | None:
        return self.results[-1].result if self.results else None

    @cached_property
    def kills(self) -> Counter[Ref]:
        """How many enemies each unit has put out, as far as the players have said. Neutrals do not count."""
        fallen = (self.things[unit] for unit in self.all("unit") if self.things[unit]["state"] == "out")
        named = ((unit["side"], unit[FELLED_BY]) for unit in fallen if unit.get(FELLED_BY))
        return Counter(
            killer for side, killer in named if side and self.things[killer]["side"] not in self.team_of(side)
        )

    def score(self, side: Ref) -> int:
        return sum(scored.points for scored in self.scores if scored.side == side)


def evolve(state: State, event: e.Event) -> State:
    match event:
        case e.Logged() | e.Clocked() | e.Rolled():
            return state
        case e.Started():
            return replace(state, started=event)
        case e.Added() | e.Changed() | e.Counted() | e.Removed():
            return _evolve_thing(state, event)
        case e.Assigned(name, value):
            return replace(state, values=state.values | {name: value})
        case e.PhaseBegan(phase, turn):
            return replace(state, phase=phase, turn=turn)
        case e.LengthSet(last_turn):
            return replace(state, last_turn=last_turn)
        case e.Scored():
            return replace(state, scores=(*state.scores, event))
        case e.Recorded():
            return replace(state, records=(*state.records, event))
        case e.Sealed() | e.Disclosed() | e.Opened() | e.Forgotten():
            secret = _evolve_secret(state.secrets.get(event.key), event)
            return replace(state, secrets=state.secrets | {event.key: secret})
        case e.Piled(deck, pile):
            return replace(state, piles=state.piles | {deck: state.piles.get(deck, {}) | {pile: event}})
        case e.Decided():
            return replace(state, decided=event, decided_in=state.phase)
        case e.Settled():
            return replace(state, phase="over", results=(*state.results, event))
        case e.Moved(stack):
            return replace(state, stack=stack)
        case _:
            assert_never(event)


def _evolve_thing(state: State, event: e.Added | e.Changed | e.Counted | e.Removed) -> State:
    ref, old = event.ref, state.things.get(event.ref, {})
    if isinstance(event, e.Counted):
        fields = {event.name: max(0, min(event.most, old[event.name] + event.change))}
    else:
        fields = {"removed": True} if isinstance(event, e.Removed) else event.fields
    groups = state.groups if ref in state.things else _grouped(state, ref, fields)
    return replace(state, things=state.things | {ref: old | fields}, groups=groups)


def _grouped(state: State, new: Ref, fields: dict[str, Value]) -> Groups:
    within = fields["side"] if new.kind == "unit" else fields["kind"] if new.kind == "marker" else None
    keys = (new.kind, None), (new.kind, within)
    return state.groups | {key: (*state.groups.get(key, ()), new) for key in keys}


def _evolve_secret(secret: Secret | None, event: e.Sealed | e.Disclosed | e.Opened | e.Forgotten) -> Secret:
    if isinstance(event, e.Sealed):
        return Secret(event, secret.disclosures if secret else ())
    if secret is None:
        raise KeyError(event.key)
    if isinstance(event, e.Disclosed):
        return replace(secret, disclosures=(*secret.disclosures, event))
    if isinstance(event, e.Opened):
        return replace(secret, opened=event)
    return replace(secret, forgotten=True)
