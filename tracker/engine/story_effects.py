"""The steps that change a story campaign. Each changes the game, notes a record, and logs a line."""

import ast

from tracker.engine.events import Changed, Recorded
from tracker.engine.machine import Machine
from tracker.engine.story_things import HOLDERS, STORY_CHANGE, handed_over
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later, sum_of
from tracker.scenario import formula, steps
from tracker.scenario.story import ALLEGIANCE, Owner, StoryValue
from tracker.scenario.values import Ref, Value, formula_name

OWNERS: dict[str, Owner] = {
    "campaign": "campaign",
    "side": "player",
    "player": "player",
    "faction": "faction",
    "holding": "holding",
}


def _declared(machine: Machine, thing: Ref, name: str) -> tuple[str, StoryValue] | None:
    story, owner = machine.program.scenario.from_story, OWNERS.get(thing.kind)
    values = story.values.get(owner, {}) if story and owner else {}
    return next(((id, value) for id, value in values.items() if formula_name(id) == name), None)


def set_value(machine: Machine, thing: Ref, name: str, value: Value) -> bool:
    """Do a `set` step's work if the value is the story's, and say whether it is."""
    if machine.program.scenario.from_story and name == ALLEGIANCE and OWNERS.get(thing.kind) == "player":
        _join(machine, thing, value)
    elif declared := _declared(machine, thing, name):
        _keep(machine, thing, *declared, value)
    elif thing.kind in OWNERS and thing.kind != "side":
        raise _not_declared(name)
    else:
        return False
    return True


def _not_declared(name: str) -> TrackerError:
    return TrackerError(_("{name} is not one of the campaign file's values.", name=name))


def change(machine: Machine, step: steps.Change) -> None:
    for target, amount in step.change.items():
        node = formula.parse(target)
        if not isinstance(node, ast.Attribute):
            raise _not_declared(target)
        for thing in machine.scope.things(ast.unparse(node.value), "campaign", "holding", *HOLDERS):
            if not (declared := _declared(machine, thing, node.attr)):
                raise _not_declared(target)
            if type(before := machine.state.things[thing][node.attr]) is not int:
                raise TrackerError(_("{name} is not a number. Use set for it.", name=target))
            _keep(machine, thing, *declared, before + machine.scope.whole(amount), is_sum=True)


def _keep(
    machine: Machine, thing: Ref, id: str, declared: StoryValue, value: Value, is_sum: bool = False
) -> None:
    """A sum is recorded as a difference, so that it still holds when an earlier change is corrected."""
    scope, before = machine.scope, machine.state.things[thing][formula_name(id)]
    if (kept := declared.fitted(value)) is None:
        raise TrackerError(_("{name} cannot be {value}.", name=id, value=scope.words(value)))
    if kept == before:
        return
    shown = declared.for_formulas(kept)
    machine.emit(
        Changed(thing, {formula_name(id): shown}),
        Recorded(
            STORY_CHANGE, {"of": thing, "name": id, **({"add": kept - before} if is_sum else {"to": kept})}
        ),
    )
    if declared.title:
        line = later("{what}: {value}", what=Message(declared.title), value=scope.show(shown))
        if is_sum:
            line = sum_of(declared.title, kept - before, signed=True)
            line = later("{line}, now {total}", line=line, total=kept)
        machine.log(
            line if thing.kind == "campaign" else later("{name}: {line}", name=scope.label(thing), line=line)
        )


def _join(machine: Machine, player: Ref, faction: Value) -> None:
    scope = machine.scope
    if not (isinstance(faction, Ref) and faction.kind == "faction"):
        raise TrackerError(_("{name} cannot be {value}.", name=ALLEGIANCE, value=scope.words(faction)))
    machine.emit(
        Changed(player, {ALLEGIANCE: faction}),
        Recorded(STORY_CHANGE, {"of": player, "name": ALLEGIANCE, "to": faction.key}),
    )
    machine.log(
        later("{player} fights for {faction}", player=scope.label(player), faction=scope.label(faction))
    )


def hand_over(machine: Machine, step: steps.HandOver) -> None:
    scope = machine.scope
    for holding in scope.things(step.hand_over, "holding"):
        fields = machine.state.things[holding]
        takers, givers = (_as_holders(machine, holding, who) for who in (step.to, step.from_))
        if not fields["shared"] and len(takers) > 1:
            raise TrackerError(_("{holding} can have only one holder.", holding=scope.words(holding)))
        if (takers and not fields["shared"]) or not (step.to or step.from_):
            givers = fields["holders"]
        for holder in (each for each in fields["holders"] if each in givers and each not in takers):
            _pass(machine, holding, holder, lost=True)
        for holder in (each for each in takers if each not in fields["holders"]):
            _pass(machine, holding, holder, lost=False)


def _as_holders(machine: Machine, holding: Ref, who: str | None) -> list[Ref]:
    """Where factions hold it, a player stands for their faction."""
    things, named = machine.state.things, machine.scope.things(who or "none", *HOLDERS)
    if things[holding]["of factions"]:
        named = [things[each].get(ALLEGIANCE) or each for each in named]
    return list(dict.fromkeys(named))


def _pass(machine: Machine, holding: Ref, holder: Ref, lost: bool) -> None:
    scope, others = (
        machine.scope,
        [each for each in machine.state.things[holding]["holders"] if each != holder],
    )
    machine.emit(
        Changed(holding, {"holders": others if lost else [*others, holder]}),
        Recorded(STORY_CHANGE, {"of": holder, "holding": holding.key, "lost": lost}),
    )
    machine.log(handed_over(lost, name=scope.label(holder), holding=scope.label(holding)))
