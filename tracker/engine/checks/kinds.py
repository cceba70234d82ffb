"""What can be told of a formula's value without playing: enough to find a misspelt attribute or state."""

import ast
from collections import ChainMap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import get_args

from tracker.engine.scope import DERIVED, GAME_NAMES, ROSTER_FACTS, STATES_IN_ORDER, UNIT_LISTS, UNIT_STATES
from tracker.engine.warbands import blank_model, blank_warband
from tracker.scenario.formula import loop_names, parse
from tracker.scenario.model import Scenario
from tracker.scenario.program import PHASES
from tracker.scenario.values import ThingKind, formula_name

THINGS = get_args(ThingKind)


@dataclass(frozen=True)
class Kind:
    what: str
    """A thing of the game, `record`, `word`, `unknown`, or `nothing` for a blank that fits any kind."""
    is_list: bool = False
    marker: str = ""
    """A marker's kind, if that is known."""
    words: tuple[str, ...] = ()
    """All that a word can be."""
    fields: Mapping[str, "Kind"] = field(default_factory=dict)

    @property
    def one(self) -> "Kind":
        return replace(self, is_list=False) if self.is_list or self.what in THINGS else UNKNOWN

    @property
    def many(self) -> "Kind":
        return UNKNOWN if self.is_list or self == UNKNOWN else replace(self, is_list=True)


UNKNOWN, NOTHING = Kind("unknown"), Kind("nothing")
SIDE, UNIT, MARKER, DEED, CAMPAIGN, _PLAYER, FACTION, HOLDING = map(Kind, THINGS)
Names = Mapping[str, Kind]


def word(among: Iterable[str]) -> Kind:
    return Kind("word", words=tuple(among))


def record(fields: Names) -> Kind:
    return Kind("record", fields={formula_name(name): kind for name, kind in fields.items()})


def either(one: Kind, other: Kind) -> Kind:
    if "nothing" in (one.what, other.what):
        return other if one.what == "nothing" else one
    if replace(one, marker="") != replace(other, marker=""):
        return UNKNOWN
    return one if one.marker == other.marker else replace(one, marker="")


def _of_data(data: object) -> Kind:
    return (
        record({key: _of_data(value) for key, value in data.items()}) if isinstance(data, dict) else UNKNOWN
    )


def _blank(names: Iterable[str]) -> dict[str, Kind]:
    return dict.fromkeys(map(formula_name, names), NOTHING)


# The attributes that things have in every scenario.
STORED: dict[str, dict[str, Kind]] = {
    "side": _blank(("name", "number", "member", "named", "role")) | {"enemy": SIDE},
    "unit": _blank(("name", "number", "member", "guessed", "tags"))
    | {"side": SIDE, "state": word(UNIT_STATES)},
    "marker": _blank(("name", "number", "label", "title", "at", "state", "kind")),
    "deed": _blank(("id", "name", "text", "points")) | {"side": SIDE, "unit": UNIT},
}
WORKED_OUT = {thing: {name: UNKNOWN for owner, name in DERIVED if owner == thing} for thing in THINGS}
WORKED_OUT["side"] |= dict.fromkeys(UNIT_LISTS, UNIT.many)
WORKED_OUT["deed"] |= {"claimants": SIDE.many}
_BY_DEFAULT = {
    "side": {**dict.fromkeys(("enemies", "allies", "team"), SIDE.many), "models": UNIT.many, "kit": UNKNOWN},
    "unit": {
        "kind": UNKNOWN,
        "exact_state": UNKNOWN,
        "cost": UNKNOWN,
        "card": UNKNOWN,
        "weapons": UNKNOWN,
        "kills": UNKNOWN,
        "felled_by": UNIT,
    },
}


class Vocabulary:
    """The names and attributes of one scenario. Steps add theirs to those that it declares."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.declared = _blank((*scenario.values, *scenario.roles, *scenario.options))
        self.trait = record(
            dict.fromkeys(
                ("id", "key", "title", "text", "on", "kind", "cost", "upkeep", *scenario.trait_values),
                UNKNOWN,
            )
        )
        self.names = self._names_by_default() | dict.fromkeys(GAME_NAMES, UNKNOWN) | self.declared
        self.names |= {formula_name(role): SIDE for role in scenario.roles}
        self.names |= {formula_name(id): word(o.options) for id, o in scenario.options.items() if o.options}
        self.names |= {
            "phase": word((*PHASES, "result", "over")),
            "sides": SIDE.many,
            "units": UNIT.many,
            "deeds": DEED.many,
            "all_markers": MARKER.many,
            "markers": record({id: Kind("marker", True, id) for id in scenario.markers}),
            "tables": _of_data(scenario.tables),
        }
        deeds = (scenario.deeds | scenario.shared_deeds).values()
        roster = scenario.roster
        of_neutrals = [name for kind in scenario.neutrals.values() for name in kind.values]
        own: dict[str, Iterable[str]] = {
            "side": [*scenario.side_values, *blank_warband(roster), *(roster.figures if roster else ())],
            "unit": [*scenario.unit_values, *scenario.trackers, *blank_model(roster), *of_neutrals],
            "marker": [name for kind in scenario.markers.values() for name in kind.values],
            "deed": [*scenario.deed_values, *(name for deed in deeds for name in deed.values)],
        }
        self.attributes = {
            thing: _BY_DEFAULT.get(thing, {}) | _blank(own[thing]) | STORED[thing] | WORKED_OUT[thing]
            for thing in own
        }
        self.attributes["side"]["role"] = word(("", *scenario.roles))
        if scenario.own_states:
            self.attributes["unit"]["state"] = word(STATES_IN_ORDER)
            self.attributes["unit"]["exact_state"] = word(self.states(UNIT))
        if scenario.neutrals:
            self.attributes["unit"]["kind"] = word(("", *scenario.neutrals))
        self.attributes["marker"]["kind"] = word(scenario.markers)
        if scenario.decks:
            hands = record({id: self.card(id).many for id in scenario.decks})
            self.attributes["side"] = {
                "cards": hands,
                "decks": self._decks(scenario.decks),
            } | self.attributes["side"]
        if roster:
            money = record(dict.fromkeys(roster.currencies, UNKNOWN))
            self.attributes["unit"] |= {"base": money, "cost": money}
        if roster and roster.profile:
            self.attributes["unit"]["profile"] = record(dict.fromkeys(roster.profile, UNKNOWN))
        if scenario.kind == "post-game":
            told = (*blank_warband(roster), *(roster.figures if roster else ()), "name", "models")
            self.names["opponent"] = record(dict.fromkeys(told, UNKNOWN))

    def _names_by_default(self) -> dict[str, Kind]:
        """A scenario that has no use for one of these may give the name a meaning of its own."""
        scenario, names = self.scenario, {"playing": SIDE.many, "teams": UNKNOWN}
        names |= {"all_neutrals": UNIT.many, "neutrals": record(dict.fromkeys(scenario.neutrals, UNIT.many))}
        if scenario.roster or scenario.kind == "post-game":
            names["roster"] = record(dict.fromkeys(ROSTER_FACTS, UNKNOWN))
            names |= {"models": UNIT.many} | ({"warband": SIDE} if scenario.sides == 1 else {})
        if scenario.traits or scenario.roll_tables:
            names |= {"traits": UNKNOWN, "roll_tables": record(dict.fromkeys(scenario.roll_tables, UNKNOWN))}
        if scenario.decks:
            names["decks"] = self._decks(id for id, deck in scenario.decks.items() if not deck.each_side)
        return names

    def _decks(self, ids: Iterable[str]) -> Kind:
        return record(
            {id: record({"title": UNKNOWN, "left": UNKNOWN, "discards": self.card(id).many}) for id in ids}
        )

    def card(self, deck_id: str) -> Kind:
        if (deck := self.scenario.decks.get(deck_id)) is None:
            return UNKNOWN
        return record(dict.fromkeys(("title", "text", *deck.values), UNKNOWN) | {"id": word(deck.cards)})

    def fields(self, owner: Kind) -> Names | None:
        """None if they cannot be known."""
        return owner.fields if owner.what == "record" else self.attributes.get(owner.what)

    def states(self, thing: Kind) -> list[str]:
        markers = self.scenario.markers
        of_markers = [s for id, kind in markers.items() if thing.marker in ("", id) for s in kind.all_states]
        of_units = [*self.scenario.unit_states, *self.scenario.own_states]
        return list(
            dict.fromkeys({"unit": of_units, "marker": of_markers}.get(thing.what, of_units + of_markers))
        )

    def kind_of(self, formula: str, names: Names) -> Kind:
        return self.infer(parse(formula), names)

    def infer(self, node: ast.expr, names: Names) -> Kind:
        match node:
            case ast.Name(id="none") | ast.List(elts=[]):
                return NOTHING
            case ast.Name(id=name):
                return names.get(name, UNKNOWN)
            case ast.Attribute(value=value, attr=name):
                owner = self.infer(value, names)
                if (owner.what, name) == ("marker", "state"):
                    return word(self.states(owner))
                return (self.fields(owner) or {}).get(name, UNKNOWN)
            case ast.Call(func=ast.Name(id="look_up" | "trait_for")):
                return self.trait
            case ast.Call(func=ast.Name(id="rows_of" | "of_kind" | "choices" | "traits_of")):
                return self.trait.many
            case (
                ast.Subscript(value=items, slice=ast.Slice())
                | ast.Call(func=ast.Name(id="sorted" | "marked"), args=[items, *_])
            ):
                return self.infer(items, names)
            case ast.Subscript(value=items) | ast.Call(func=ast.Name(id="first"), args=[items]):
                return self.infer(items, names).one
            case ast.List(elts=options):
                return self._any_of(options, names).many
            case ast.BoolOp(op=ast.Or(), values=options):
                return self._any_of(options, names)
            case ast.IfExp(body=one, orelse=other) | ast.BinOp(left=one, right=other):
                return self._any_of([one, other], names)
            case ast.ListComp(elt=item, generators=loops) | ast.GeneratorExp(elt=item, generators=loops):
                return self.infer(item, reduce(self.inside, loops, names)).many
        return UNKNOWN

    def _any_of(self, nodes: list[ast.expr], names: Names) -> Kind:
        return reduce(either, (self.infer(node, names) for node in nodes))

    def inside(self, names: Names, loop: ast.comprehension) -> Names:
        item = self.infer(loop.iter, names).one if isinstance(loop.target, ast.Name) else UNKNOWN
        return ChainMap(dict.fromkeys(loop_names(loop), item), names)  # type: ignore[arg-type]
