"""Goes through a scenario in the order of play, and notes which names each text and formula can see."""

import ast
from collections import ChainMap, defaultdict
from dataclasses import dataclass, field, replace

from tracker.engine.checks.kinds import (
    NOTHING,
    SIDE,
    UNIT,
    UNKNOWN,
    Kind,
    Names,
    Vocabulary,
    either,
    record,
    word,
)
from tracker.engine.checks.story_names import learn_story
from tracker.engine.story_things import STORY_THINGS
from tracker.scenario import steps
from tracker.scenario.decks import Deck
from tracker.scenario.fields import Part
from tracker.scenario.formula import parse
from tracker.scenario.helpers import Subject
from tracker.scenario.model import Deed, Tracker
from tracker.scenario.program import PHASES, KeyPath, Program
from tracker.scenario.roster import Characteristic, Figure
from tracker.scenario.traits import RollTable, Trait
from tracker.scenario.values import formula_name
from tracker.scenario.walk import Written, walk

# A procedure is gone through once for each set of names that it is used with, within these bounds.
MAX_USES = 4
MAX_VISITS = 20_000


@dataclass(frozen=True)
class Place:
    root: KeyPath
    """The phase, action, helper or section that it is in."""
    bound: dict[str, Kind] = field(default_factory=dict)
    """The names that enclosing loops and `with` have given."""
    guarded: bool = False
    """It is under a condition."""
    caller: KeyPath | None = None
    """The last `use` in the scenario's own file that led here."""

    @property
    def in_flow(self) -> bool:
        return self.root[0] in PHASES

    def plus(self, names: Names) -> "Place":
        return replace(self, bound={**self.bound, **names})


@dataclass(frozen=True)
class Site:
    written: Written
    place: Place
    order: int
    """How many steps had been met before it."""


class Survey:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.vocabulary = Vocabulary(program.scenario)
        if "traits" in self.vocabulary.names.keys() - self.vocabulary.declared.keys():
            kept = (key for key in program.traits if "." not in key)
            self.vocabulary.names["traits"] = record(dict.fromkeys(kept, self.vocabulary.trait))
        learn_story(self.vocabulary)
        self.action_names: dict[KeyPath, dict[str, Kind]] = defaultdict(dict)
        # A name can be used above the step that sets it, so the first round only learns.
        for _round in range(2):
            self.steps: list[tuple[steps.Step, Place]] = []
            self.sites: list[Site] = []
            self.used: set[str] = set()
            """The procedures that something leads to."""
            self._go_through_blocks()
        self._note(program.scenario, (), None)

    def names(self, place: Place) -> Names:
        return ChainMap(place.bound, self.action_names[place.root], self.vocabulary.names)

    def kind_of(self, formula: str, place: Place) -> Kind:
        return self.vocabulary.kind_of(formula, self.names(place))

    def secret_of(self, reveal: steps.Reveal) -> steps.Asking | None:
        step = self.program.steps.get(reveal.reveal)
        return step if isinstance(step, steps.Asking) and step.secret else None

    def _go_through_blocks(self) -> None:
        scenario = self.program.scenario
        for name, formula in scenario.values.items():
            self._define(formula_name(name), self.kind_of(formula, Place(("values",))), Place(("setup",)))
        for path, block in self.program.entry_blocks():
            self._go_through(block, self._start_of(path[:2]))
        for path, block in self.program.warband_blocks():
            self._go_through(block, self._start_in_the_warband(path))
        for name, block in scenario.procedures.items():
            if name not in self.used and self.program.is_own(("procedures", name)):
                used = set(self.used)
                self._go_through(block, Place(("procedures", name)))
                self.used = used

    def _start_in_the_warband(self, path: KeyPath) -> Place:
        """A table, a trait or a counter counts on no name of whatever step leads to it."""
        names = {"model": UNIT} | ({"trait": self.vocabulary.trait} if path[0] != "roster" else {})
        if path[0] == "roll-tables":
            table = self.program.scenario.roll_tables[str(path[1])]
            own = (*map(formula_name, table.defaults), table.name, f"{table.name}_faces")
            names |= dict.fromkeys(own, UNKNOWN)
        return Place(("setup",), names, guarded=True)

    def _start_of(self, root: KeyPath) -> Place:
        scenario, name = self.program.scenario, str(root[-1])
        if root[0] == "helpers":
            helper = scenario.helpers[name]
            names = dict.fromkeys(helper.own_names, UNKNOWN) | ({"target": UNIT} if helper.target else {})
            return Place(root, names | {"unit": UNIT, "owner": SIDE})
        return Place(root, guarded=len(root) > 1 and scenario.actions[name].when is not None)

    def _go_through(self, block: steps.Block, start: Place) -> None:
        waiting = [(step, start) for step in reversed(block)]
        uses: dict[str, set[frozenset[str]]] = defaultdict(set)
        while waiting and len(self.steps) < MAX_VISITS:
            step, place = waiting.pop()
            inner = self._visit(step, place)
            nested = [child for _keys, children in step.blocks() for child in children]
            if isinstance(step, steps.Use) and _is_new(frozenset(inner.bound), uses[step.use]):
                uses[step.use].add(frozenset(inner.bound))
                self.used.add(step.use)
                nested = self.program.scenario.procedures.get(step.use, [])
            waiting += [(child, inner) for child in reversed(nested)]
            waiting += self._on_its_cards(step, inner, uses)

    def _on_its_cards(
        self, step: steps.Step, place: Place, uses: dict[str, set[frozenset[str]]]
    ) -> list[tuple[steps.Step, Place]]:
        """A deck's cards are gone through like a procedure, last step first."""
        if not isinstance(step, steps.Draw | steps.PlayCard):
            return []
        place = place.plus({"card": self.vocabulary.card(step.deck)} | ({"side": SIDE} if step.by else {}))
        names, earlier = frozenset(place.bound), uses[f"deck {step.deck}"]
        if not _is_new(names, earlier):
            return []
        earlier.add(names)
        return [(child, place) for block in self.program.card_blocks(step) for child in block][::-1]

    def _visit(self, step: steps.Step, place: Place) -> Place:
        """Note a step, and return the place of the steps inside it."""
        path = self.program.paths[step.id]
        if self._is_for_each_side(step):
            place = place.plus({"side": SIDE})
        self._note(step, path, place)
        self.steps.append((step, place))
        self._learn(step, place)
        if step.when or not isinstance(step, steps.Use | steps.ForEach):
            place = replace(place, guarded=True)
        if isinstance(step, steps.ForEach):
            return place.plus({formula_name(step.as_): self.kind_of(step.for_each, place).one})
        if isinstance(step, steps.Takes):
            declared = map(formula_name, (*step.takes, *step.defaults))
            return replace(place, bound={name: self.names(place).get(name, UNKNOWN) for name in declared})
        if isinstance(step, steps.Use):
            given = {formula_name(name): self.kind_of(formula, place) for name, formula in step.with_.items()}
            return replace(place.plus(given), caller=path if self.program.is_own(path) else place.caller)
        return place

    def _is_for_each_side(self, step: steps.Step) -> bool:
        if isinstance(step, steps.Reveal) and step.by is None:
            step = self.secret_of(step) or step
        return isinstance(step, steps.Asking) and step.by == steps.EACH

    def _note(self, part: Part, path: KeyPath, place: Place | None) -> None:
        """Without a place, `part` is the scenario, and each of its sections is a place of its own."""
        for written in walk(part, path, into_steps=False):
            section = written.path[:2] if written.path[0] == "helpers" else written.path[:1]
            here = place or self._start_of(section)
            for holder, key in written.holders:
                here = here.plus(self._given_by(holder, key, here))
                if key != "when" and getattr(holder, "when", None):
                    here = replace(here, guarded=True)
            if not _is_bare_word(written):
                self.sites.append(Site(written, here, len(self.steps)))

    def _given_by(self, holder: object, key: str, place: Place) -> Names:
        """The names that exist only under one key of a part."""
        match holder, key:
            case steps.Detail(for_each=str(items)), "text" | "when":
                return {formula_name(holder.as_): self.kind_of(items, place).one}
            case steps.Pick() | Subject(), "label":
                return {"item": self.kind_of(holder.from_, place).one}
            case (steps.Score(), "score" | "for") | (steps.RollOff(), "bonus") | (Deed(), "when"):
                return {"side": SIDE}
            case (steps.Deal(), "count") | (Deck(each_side=True), _):
                return {"side": SIDE}
            case Trait(), "when" | "text" | "again-if":
                return {"model": UNIT, "row": self.vocabulary.trait}
            case RollTable(), "again-if":
                return {"row": self.vocabulary.trait}
            case Characteristic(), "min" | "max":
                return {"model": UNIT}
            case Characteristic(), "phrase":
                return {"n": UNKNOWN}
            case Figure(), "value":
                return {"warband": SIDE}
            case steps.Input(), "offered":
                return {"item": UNKNOWN}
            case Tracker(), "max" | "when":
                return {"unit": UNIT}
            case steps.Asking() as step, "require" | "outcomes":
                return {step.name: self._value_of(step, place)}
        return {}

    def _learn(self, step: steps.Step, place: Place) -> None:
        match step:
            case steps.Set():
                for target, formula in step.set.items():
                    self._learn_target(parse(target), self.kind_of(formula, place), place)
            case steps.Add():
                self._learn_added(step, place)
            case steps.RollOn(keep=str(name)):
                self._define(formula_name(name), self.vocabulary.trait, place)
            case steps.Recruit(as_=str()):
                self._define(step.name, UNIT, place)
            case steps.Reveal(for_=str(items)):
                self._keep(step, step.name, self.kind_of(items, place).one.many, place)
            case steps.Reveal():
                if secret := self.secret_of(step):
                    name = step.name if step.as_ else secret.name
                    self._keep(secret, name, self._value_of(secret, place), place)
                    if isinstance(secret, steps.Roll):
                        self._keep(secret, f"{name}_faces", UNKNOWN, place)
            case steps.Asking(secret=False):
                self._keep(step, step.name, self._value_of(step, place), place)
                if isinstance(step, steps.Roll):
                    self._keep(step, f"{step.name}_faces", UNKNOWN, place)

    def _learn_added(self, step: steps.Add, place: Place) -> None:
        added = UNIT.many if step.add in self.program.scenario.neutrals else Kind("marker", True, step.add)
        for name in step.with_:
            _merge(self.vocabulary.attributes[added.what], formula_name(name), UNKNOWN)
        if step.as_:
            self._define(step.name, added, place)

    def _value_of(self, step: steps.Asking, place: Place) -> Kind:
        match step:
            case steps.Pick():
                item = self.kind_of(step.from_, place).one
                return item if step.pick == "one" else item.many
            case steps.Choose():
                return word(step.choose)
            case steps.Form():
                return record(
                    {id: word(line.options) if line.options else UNKNOWN for id, line in step.form.items()}
                )
            case (
                steps.Draw() | steps.PlayCard(count=None) | steps.Discard(count=None) | steps.Pass(count=None)
            ):
                return self.vocabulary.card(step.deck)
            case steps.FromHand():
                return self.vocabulary.card(step.deck).many
            case steps.Place(secret=True):
                return self.kind_of(step.place, place).one.many
            case steps.RollOff():
                return SIDE.many if step.order else SIDE
        return UNKNOWN

    def _keep(self, step: steps.Asking, name: str, kind: Kind, place: Place) -> None:
        if step.by == steps.EACH:
            _merge(self.vocabulary.attributes["side"], name, kind)
        else:
            self._define(name, kind, place)

    def _learn_target(self, target: ast.expr, kind: Kind, place: Place) -> None:
        if isinstance(target, ast.Name):
            self._define(target.id, kind, place)
        elif isinstance(target, ast.Attribute):
            attributes, owner = (
                self.vocabulary.attributes,
                self.vocabulary.infer(target.value, self.names(place)),
            )
            for thing in [owner.what] if owner.what in attributes else attributes:
                if thing not in STORY_THINGS:
                    _merge(attributes[thing], target.attr, kind)

    def _define(self, name: str, kind: Kind, place: Place) -> None:
        if name in place.bound:
            return
        lasts = place.in_flow or name in self.vocabulary.declared
        _merge(self.vocabulary.names if lasts else self.action_names[place.root], name, kind)


def _is_new(names: frozenset[str], earlier: set[frozenset[str]]) -> bool:
    return names not in earlier and len(earlier) < MAX_USES


def _merge(names: dict[str, Kind], name: str, kind: Kind) -> None:
    names[name] = either(names.get(name, NOTHING), kind)


def _is_bare_word(written: Written) -> bool:
    """`by: each`, `by: nobody`, and a default that is the id of an option, are not formulas."""
    holder, key = written.holders[-1]
    options = getattr(holder, "choose", None) or getattr(holder, "options", ())
    if key == "by":
        return written.text == steps.EACH or getattr(holder, "is_blind", False)
    return key == "default" and written.text in options
