"""What formulas and texts can see of a game. A secret is not among it until a step reveals it."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property

from tracker.engine import decks, warbands
from tracker.engine.card import CARD, FELLED_BY, OWN_STATE, Card, blank_card
from tracker.engine.card_reading import CardReader
from tracker.engine.functions import functions_of
from tracker.engine.state import State
from tracker.engine.story_things import STORY_READINGS
from tracker.i18n import Message, MessageValue, _, later
from tracker.scenario.evaluation import evaluate
from tracker.scenario.formula import FormulaError, placeholders
from tracker.scenario.program import Program
from tracker.scenario.roster import Roster
from tracker.scenario.steps import Detail
from tracker.scenario.values import Choice, Ref, ThingKind, Value, as_list, formula_name

UNIT_STATES = ("standing", "down", "out", "reserve", "benched")
# A unit is `away` only through a state of the scenario's own.
STATES_IN_ORDER = ("standing", "down", "away", "out", "reserve", "benched")
# Each of these attributes of a side lists its units in some of the states.
UNIT_LISTS = {
    "roster": STATES_IN_ORDER,
    "units": ("standing", "down", "away", "out", "reserve"),
    "on_table": ("standing", "down"),
    "standing": ("standing",),
    "down": ("down",),
    "out": ("out",),
    "reserves": ("reserve",),
    "benched": ("benched",),
}
GAME_NAMES: dict[str, Callable[["Scope"], Value]] = {
    "turn": lambda scope: scope.state.turn,
    "last_turn": lambda scope: scope.state.last_turn or scope.program.last_turn,
    "phase": lambda scope: scope.state.phase,
    "sides": lambda scope: scope.state.sides,
    "units": lambda scope: [unit for side in scope.state.sides for unit in scope.units(side, "units")],
    "deeds": lambda scope: scope.state.all("deed"),
    "markers": lambda scope: {kind: scope.markers(kind) for kind in scope.program.scenario.markers},
    "all_markers": lambda scope: scope.markers(),
    "tables": lambda scope: scope.program.tables,
    "all_tags": lambda scope: [
        {"id": id, "title": Message(tag.title), "levels": tag.levels}
        for id, tag in scope.program.scenario.tags.items()
    ],
    "has_map": lambda scope: scope.program.scenario.table is not None,
}
ROSTER_FACTS = {"most", "threshold_changes"}
# A scenario's own value of one of these names comes first.
NAMES_BY_DEFAULT: dict[str, Callable[["Scope"], Value]] = {
    "warband": lambda scope: scope.state.sides[0] if len(scope.state.sides) == 1 else None,
    "playing": lambda scope: scope.state.playing,
    "teams": lambda scope: scope.state.teams,
    "all_neutrals": lambda scope: scope.state.neutrals,
    "neutrals": lambda scope: {kind: scope.neutrals(kind) for kind in scope.program.scenario.neutrals},
    "models": warbands.models_of,
    "decks": decks.decks_of,
    "traits": lambda scope: {
        key: warbands.trait_value(scope.program, key) for key in scope.program.traits if "." not in key
    },
    "roster": lambda scope: (scope.program.scenario.roster or Roster()).model_dump(include=ROSTER_FACTS),
    "roll_tables": lambda scope: {
        id: {"id": id, "title": Message(table.title)}
        for id, table in scope.program.scenario.roll_tables.items()
    },
}
DERIVED: dict[tuple[ThingKind, str], Callable[["Scope", Ref], Value]] = {
    ("side", "score"): lambda scope, side: scope.state.score(side),
    ("unit", "states"): lambda scope, unit: list(scope.states(unit).values()),
    ("marker", "states"): lambda scope, marker: list(scope.states(marker).values()),
    ("unit", "state_title"): lambda scope, unit: scope.state_title(unit),
    ("marker", "state_title"): lambda scope, marker: scope.state_title(marker),
    ("deed", "claimants"): lambda scope, deed: [
        side
        for side in scope.state.sides
        if scope.plus(side=side).holds(scope.program.scenario.deeds[deed.key].when)
    ],
}
# A scenario's own value of one of these names comes first.
DERIVED_BY_DEFAULT: dict[tuple[ThingKind, str], Callable[["Scope", Ref], Value]] = {
    ("side", "enemies"): lambda scope, side: scope.state.enemies_of(side),
    ("side", "team"): lambda scope, side: scope.state.team_of(side),
    ("side", "allies"): lambda scope, side: [
        ally for ally in scope.state.team_of(side) if ally != side and ally in scope.state.playing
    ],
    ("side", "cards"): decks.hands_of,
    ("side", "decks"): decks.decks_of,
    ("side", "models"): warbands.models_of,
    ("side", "kit"): lambda scope, side: scope.attribute(side, warbands.ARSENAL),
    ("unit", "kind"): lambda scope, unit: "",
    ("unit", "exact_state"): lambda scope, unit: scope.state_title(unit),
    ("unit", "cost"): warbands.cost_of,
    ("unit", "card"): lambda scope, unit: scope.card(unit),
    ("unit", "weapons"): lambda scope, unit: scope.weapons(unit),
    ("unit", "kills"): lambda scope, unit: scope.state.kills[unit],
    ("unit", "felled_by"): lambda scope, unit: scope.state.things[unit].get(FELLED_BY),
}


def _is_no_side(value: Value) -> bool:
    return isinstance(value, Choice) and not value


class Scope:
    def __init__(self, program: Program, state: State, names: Mapping[str, Value] | None = None) -> None:
        self.program: Program = program
        self.state: State = state
        self.names = names or {}

    def plus(self, **names: Value) -> "Scope":
        return Scope(self.program, self.state, {**self.names, **names})

    @cached_property
    def functions(self) -> Mapping[str, Callable[..., Value]]:
        return {
            **functions_of(self.program.scenario.system),
            "has": self._has,
            "tag": self._tag,
            "marked": self._marked,
            **CardReader(self.program, self.card, self.tags).functions,
            **warbands.functions_for(self),
        }

    def lookup(self, name: str) -> Value:
        if name in self.names:
            return self.names[name]
        if name in GAME_NAMES:
            return GAME_NAMES[name](self)
        if name in self.state.values:
            return self.state.values[name]
        if name in NAMES_BY_DEFAULT:
            return NAMES_BY_DEFAULT[name](self)
        raise LookupError(_("{name} has no value yet", name=name))

    def attribute(self, owner: Value, name: str) -> Value:
        if isinstance(owner, Ref):
            if owner.kind == "side" and name in UNIT_LISTS:
                return self.units(owner, name)
            if derive := DERIVED.get((owner.kind, name)):
                return derive(self, owner)
            if name not in self.state.things[owner] and (
                derive := DERIVED_BY_DEFAULT.get((owner.kind, name))
            ):
                return derive(self, owner)
            if (
                self.program.scenario.from_story
                and name not in self.state.things[owner]
                and (read := STORY_READINGS.get((owner.kind, name)))
            ):
                return read(self.state, owner)
            if owner.kind == "side" and (figure := self.program.figures.get(name)):
                return self.plus(warband=owner, models=warbands.models_of(self, owner)).value(figure)
            owner = self.state.things[owner]
        elif _is_no_side(owner):
            # So that a helper which was written for two sides works for a neutral model too.
            return self.state.playing if name == "enemies" else [] if name in UNIT_LISTS else None
        if isinstance(owner, dict):
            for key in (name, name.replace("_", "-")):
                if key in owner:
                    return owner[key]
        if owner is None:
            raise LookupError(
                _("it reads {name} of something that has no value yet, such as a skipped step", name=name)
            )
        raise LookupError(_("there is no {name} here", name=name))

    def units(self, side: Ref, which: str) -> list[Ref]:
        states, things = UNIT_LISTS[which], self.state.things
        return [unit for unit in self.state.all("unit", side=side) if things[unit]["state"] in states]

    def card(self, unit: Ref) -> Card:
        return self.state.things[unit].get(CARD) or blank_card()

    def weapons(self, unit: Ref) -> list[Value]:
        """A neutral model's are named by the scenario, and so are translated."""
        lines = [line for line in self.card(unit)["lines"] if line["kind"] == "weapon"]
        is_neutral = not self.state.things[unit]["side"]
        return [{**line, "title": Message(line["name"])} if is_neutral else line for line in lines]

    def markers(self, kind: str | None = None) -> list[Ref]:
        things = self.state.things
        return [marker for marker in self.state.all("marker", kind=kind) if "removed" not in things[marker]]

    def neutrals(self, kind: str) -> list[Ref]:
        return [unit for unit in self.state.neutrals if self.state.things[unit]["kind"] == kind]

    def states(self, thing: Ref) -> dict[str, Choice]:
        """The states that a unit or a marker can be in."""
        if thing.kind == "unit":
            return self.unit_states
        kind = self.program.scenario.markers[self.state.things[thing]["kind"]]
        return {id: Choice(id, Message(state.title)) for id, state in kind.all_states.items()}

    @cached_property
    def unit_states(self) -> dict[str, Choice]:
        """Each of the scenario's own states follows the one that it counts as."""
        scenario = self.program.scenario
        titles: dict[str, str] = {}
        for usual in STATES_IN_ORDER:
            titles |= {usual: scenario.unit_states[usual]} if usual in scenario.unit_states else {}
            titles |= {id: own.title for id, own in scenario.own_states.items() if own.counts_as == usual}
        return {id: Choice(id, Message(title)) for id, title in titles.items()}

    def state_title(self, thing: Ref) -> Choice:
        fields = self.state.things[thing]
        return self.states(thing)[fields.get(OWN_STATE) or fields["state"]]

    def tags(self, unit: Ref) -> dict[str, Value]:
        """Each tag's value, such as its level, whether the unit has it itself or another tag grants it."""
        tags = dict(self.state.things[unit]["tags"])
        waiting = list(tags)
        while waiting:
            known = self.program.scenario.tags.get(waiting.pop())
            for granted in known.grants if known else ():
                if granted not in tags:
                    tags[granted] = True
                    waiting.append(granted)
        return tags

    def _tag(self, unit: Ref, tag: str) -> Value:
        return self.tags(unit).get(tag, 0)

    def _marked(self, things: list[Ref], *states: str) -> list[Ref]:
        """The units or markers that are in one of these states, or count as being so."""
        known = self.state.things
        return [
            each for each in things if known[each]["state"] in states or known[each].get(OWN_STATE) in states
        ]

    def _has(self, unit: Ref, tag: str) -> bool:
        return bool(self._tag(unit, tag))

    def value(self, formula: str) -> Value:
        return evaluate(formula, self)

    def values(self, formulas: Mapping[str, str]) -> dict[str, Value]:
        return {formula_name(name): self.value(formula) for name, formula in formulas.items()}

    def holds(self, condition: str | None) -> bool:
        return condition is None or bool(self.value(condition))

    def number(self, formula: str) -> float:
        value = self.value(formula)
        if not isinstance(value, int | float):
            raise FormulaError(formula, _("a number is needed here"))
        return int(value) if isinstance(value, bool) else value

    def whole(self, formula: str) -> int:
        value = self.number(formula)
        if value % 1:
            raise FormulaError(formula, _("a whole number is needed here; round it with ceil or floor"))
        return int(value)

    def things(self, formula: str, *kinds: ThingKind) -> list[Ref]:
        things = [thing for thing in as_list(self.value(formula)) if not _is_no_side(thing)]
        if not all(isinstance(thing, Ref) and thing.kind in kinds for thing in things):
            raise FormulaError(formula, _("it must give one of: {kinds}", kinds=kinds))
        return things

    def side(self, formula: str) -> Ref:
        sides = self.things(formula, "side")
        if len(sides) != 1:
            raise FormulaError(formula, _("one side is needed here"))
        return sides[0]

    def message(self, template: str) -> Message:
        return Message(
            template, {formula: self.show(self.value(formula)) for formula in placeholders(template)}
        )

    def lines(self, details: Iterable[Detail]) -> list[Message]:
        lines = []
        for detail in details:
            items = as_list(self.value(detail.for_each)) if detail.for_each else [None]
            scopes = [
                self.plus(**{formula_name(detail.as_): item}) if detail.for_each else self for item in items
            ]
            lines += [scope.message(detail.text) for scope in scopes if scope.holds(detail.when)]
        return lines

    def show(self, value: Value) -> MessageValue:
        return [self.label(item) for item in value] if isinstance(value, list | tuple) else self.label(value)

    def label(self, value: Value) -> int | float | str | Message:
        """How one value reads in a sentence. Plain text is a user's own, and is never translated."""
        match value:
            case Message():
                return value
            case Choice():
                return value.label
            case bool():
                return later("yes") if value else later("no")
            case Ref():
                return self.label(self.state.things[value]["name"])
            case dict():
                return self.label(value.get("title", value.get("name", value.get("id"))))
            case list() | tuple():
                return Message("{items}", {"items": self.show(value)})
            case int() | float() | str():
                return value
        return "—"

    def words(self, value: Value) -> str:
        """A value or a message as finished text, in the present language."""
        message = self.message_of(value)
        return message if isinstance(message, str) else message.render(self.program.translate)

    def message_of(self, value: Value) -> str | Message:
        """A value as text that can be stored, and read later in any language."""
        shown = self.show(value)
        return shown if isinstance(shown, str | Message) else Message("{value}", {"value": shown})

    def text(self, template: str) -> str:
        return self.message(template).render(self.program.translate)
