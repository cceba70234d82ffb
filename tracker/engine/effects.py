"""What each step that asks nothing does. The stack has already moved past the step."""

import ast
from functools import singledispatch

from tracker.engine import outcomes, story_effects, warband_effects
from tracker.engine.consulting import conclude, consult
from tracker.engine.decks import DISCARDS, copies_of
from tracker.engine.events import Added, Assigned, Changed, LengthSet, Recorded, Removed, Scored
from tracker.engine.machine import Machine
from tracker.engine.neutrals import add_neutrals
from tracker.engine.questions.cards import reshuffle_line
from tracker.engine.questions.placing import read_point
from tracker.engine.roll_tables import roll_on
from tracker.engine.story_things import STORY_THINGS
from tracker.engine.tracking import state_change
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later, speaking
from tracker.scenario import formula, steps
from tracker.scenario.helpers import Conclude
from tracker.scenario.values import Ref, Value, as_list, formula_name

MAX_MARKERS = 500
# The engine and its views rely on these; each has a step of its own, or never changes.
FIXED_FIELDS = ("name", "kind", "label", "state", "role", "score", "enemy", "tags", "at", "member", "number")


def is_fixed(thing: str, attribute: str) -> bool:
    return attribute in FIXED_FIELDS or (thing, attribute) == ("unit", "side")


@singledispatch
def perform(step: steps.Step, machine: Machine) -> None:
    raise NotImplementedError(step.key)


@perform.register
def _log(step: steps.Log, machine: Machine) -> None:
    machine.log(machine.scope.message(step.log))


@perform.register
def _set(step: steps.Set, machine: Machine) -> None:
    for target, source in step.set.items():
        value, node = machine.scope.value(source), formula.parse(target)
        if not isinstance(node, ast.Attribute):
            machine.assign(target.strip(), value)
            continue
        kinds = STORY_THINGS if machine.program.scenario.from_story else ()
        for thing in machine.scope.things(ast.unparse(node.value), "side", "unit", "marker", "deed", *kinds):
            if story_effects.set_value(machine, thing, node.attr, value):
                continue
            if is_fixed(thing.kind, node.attr):
                raise TrackerError(_("{name} belongs to the game and cannot be set.", name=target))
            warband_effects.note_setting(machine, thing, node.attr, value)
            machine.emit(Changed(thing, {node.attr: value}))


@perform.register
def _assign(step: steps.Assign, machine: Machine) -> None:
    sides = {role: machine.scope.side(source) for role, source in step.assign.items()}
    for role, side in sides.items():
        machine.emit(Assigned(formula_name(role), side), Changed(side, {"role": role}))
        # Against an enemy, allies share the role, unless they are given one of their own.
        allies = machine.state.team_of(side) if len(machine.state.teams) > 1 else []
        named = [machine.state.values[formula_name(id)] for id in machine.program.scenario.roles]
        machine.emit(*(Changed(ally, {"role": role}) for ally in allies if ally not in (side, *named)))


@perform.register
def _score(step: steps.Score, machine: Machine) -> None:
    for side in machine.scope.things(step.to, "side"):
        scope = machine.scope.plus(side=side)
        if points := scope.whole(step.score):
            reason = scope.message(step.for_)
            machine.emit(Scored(side, points, reason, machine.state.turn, machine.state.phase))
            machine.log(
                later(
                    "{side} {points}: {reason}", side=scope.label(side), points=f"{points:+}", reason=reason
                )
            )


@perform.register
def _claim(step: steps.Claim, machine: Machine) -> None:
    scope, scenario = machine.scope, machine.program.scenario
    deed, known = Ref("deed", _id_in(step.claim, machine)), scenario.deeds | scenario.shared_deeds
    if deed.key not in known:
        raise TrackerError(
            _("There is no {name} here. There are: {names}.", name=deed.key, names=list(known))
        )
    if deed not in machine.state.things or machine.state.things[deed]["side"]:
        return
    side, unit = scope.side(step.to), next(iter(scope.things(step.unit, "unit")), None)
    machine.emit(Changed(deed, {"side": side, "unit": unit}))
    machine.log(later("{side} claims the deed {deed}", side=scope.label(side), deed=scope.label(deed)))


def _id_in(text: str, machine: Machine) -> str:
    """An id written as it is, or as a formula in braces."""
    formulas = formula.placeholders(text)
    return str(machine.scope.value(formulas[0])) if formulas else text


@perform.register
def _mark(step: steps.Mark, machine: Machine) -> None:
    scope, state = machine.scope, _id_in(step.state, machine)
    killer = next(iter(scope.things(step.felled_by or "none", "unit")), None)
    for thing in scope.things(step.mark, "unit", "marker"):
        is_unit, known = thing.kind == "unit", scope.states(thing)
        if state not in known:
            raise TrackerError(
                _("There is no {name} here. There are: {names}.", name=state, names=list(known))
            )
        machine.emit(
            state_change(scope, thing, state, killer) if is_unit else Changed(thing, {"state": state})
        )


@perform.register
def _add(step: steps.Add, machine: Machine) -> None:
    scope = machine.scope
    if step.add in machine.program.scenario.neutrals:
        added = add_neutrals(machine, step.add, scope.whole(step.count), scope.values(step.with_))
    else:
        added = [
            add_marker(
                machine,
                step.add,
                at=scope.value(step.at) if step.at else None,
                label=scope.message_of(scope.value(step.label)) if step.label else None,
                fields=scope.values(step.with_),
            )
            for _number in range(scope.whole(step.count))
        ]
    if step.as_:
        machine.assign(step.name, added)


def add_marker(
    machine: Machine, kind_id: str, at: Value, label: str | Message | None, fields: dict[str, Value]
) -> Ref:
    kinds, state = machine.program.scenario.markers, machine.state
    if kind_id not in kinds:
        raise TrackerError(_("There is no {name} here. There are: {names}.", name=kind_id, names=list(kinds)))
    if len(state.all("marker")) >= MAX_MARKERS:
        raise TrackerError(_("A game can have at most {limit} markers.", limit=MAX_MARKERS))
    kind, number = kinds[kind_id], len(state.all("marker", kind=kind_id)) + 1
    marker = Ref("marker", f"{kind_id}:{number}")
    with speaking("en"):
        # Answers name a marker by its label, so that is the same text in every language.
        key = machine.scope.words(label) if label else ""
    own = {
        "kind": kind_id,
        "title": Message(kind.title),
        "number": number,
        "label": key or str(number),
        "name": label if key else str(number),
        "state": next(iter(kind.all_states)),
        "at": list(read_point(at)) if at else None,
    }
    machine.emit(Added(marker, machine.scope.values(kind.values) | fields | own))
    return marker


@perform.register
def _remove(step: steps.Remove, machine: Machine) -> None:
    machine.emit(*map(Removed, machine.scope.things(step.remove, "marker")))


@perform.register
def _record(step: steps.Record, machine: Machine) -> None:
    fields = machine.scope.values(step.with_)
    machine.emit(
        Recorded(
            step.record,
            fields | (warband_effects.for_opponent(machine.scope) if fields.get("opponent") is True else {}),
        )
    )


@perform.register
def _shuffle(step: steps.Shuffle, machine: Machine) -> None:
    for piles in copies_of(machine.scope, step.deck):
        was_in_use = piles.is_in_use
        piles.shuffle()
        machine.emit(*piles.events)
        if was_in_use:
            machine.log(later("{deck}: everything is shuffled back in", deck=piles.title))


@perform.register
def _reshuffle(step: steps.Reshuffle, machine: Machine) -> None:
    for piles in copies_of(machine.scope, step.deck):
        if piles.pile(DISCARDS).cards:
            piles.reshuffle()
            machine.emit(*piles.events)
            machine.log(reshuffle_line(piles))


@perform.register
def _if(step: steps.If, machine: Machine) -> None:
    machine.enter(step.then if machine.scope.holds(step.if_) else step.else_)


@perform.register
def _for_each(step: steps.ForEach, machine: Machine) -> None:
    for item in reversed(as_list(machine.scope.value(step.for_each))):
        machine.enter(step.do, {formula_name(step.as_): item})


@perform.register
def _while(step: steps.While, machine: Machine) -> None:
    if machine.scope.holds(step.while_):
        machine.repeat(step)
        machine.enter(step.do)


@perform.register
def _use(step: steps.Use, machine: Machine) -> None:
    machine.enter(
        machine.program.scenario.procedures[step.use], machine.scope.values(step.with_), "procedure"
    )


@perform.register
def _takes(step: steps.Takes, machine: Machine) -> None:
    """The top frame is the procedure's own, and holds what its user gave."""
    scope, given = machine.scope, machine.stack[-1].names
    names = {formula_name(id): formula_name(id) for id in step.takes} | step.defaults
    machine.enter(step.do, scope.values({id: f for id, f in names.items() if formula_name(id) not in given}))


@perform.register
def _roll_on(step: steps.RollOn, machine: Machine) -> None:
    roll_on(machine, step)


@perform.register
def _gain(step: steps.Gain | steps.Pay, machine: Machine) -> None:
    warband_effects.gain(machine, step)


@perform.register
def _give(step: steps.Give, machine: Machine) -> None:
    warband_effects.give(machine, step)


@perform.register
def _take(step: steps.Take, machine: Machine) -> None:
    warband_effects.take(machine, step)


@perform.register
def _trigger(step: steps.Trigger, machine: Machine) -> None:
    warband_effects.trigger(machine, step)


@perform.register
def _lose_model(step: steps.LoseModel, machine: Machine) -> None:
    warband_effects.lose_model(machine, step)


@perform.register
def _recruit(step: steps.Recruit, machine: Machine) -> None:
    warband_effects.recruit(machine, step)


@perform.register
def _change(step: steps.Change, machine: Machine) -> None:
    story_effects.change(machine, step)


@perform.register
def _hand_over(step: steps.HandOver, machine: Machine) -> None:
    story_effects.hand_over(machine, step)


@perform.register
def _consult(step: steps.Consult, machine: Machine) -> None:
    consult(machine, step.consult, machine.scope.values(step.with_))


@perform.register
def _conclude(step: Conclude, machine: Machine) -> None:
    conclude(machine, step.conclude)


@perform.register
def _retag(step: steps.Retag, machine: Machine) -> None:
    scope, known = machine.scope, machine.program.scenario.tags
    tag, level = str(scope.value(step.tag)), scope.value(step.level)
    if tag not in known:
        raise TrackerError(_("There is no {name} here. There are: {names}.", name=tag, names=list(known)))
    for unit in scope.things(step.retag, "unit"):
        tags = machine.state.things[unit]["tags"] | {tag: level}
        machine.emit(Changed(unit, {"tags": {id: value for id, value in tags.items() if value}}))


@perform.register
def _stop(step: steps.Stop, machine: Machine) -> None:
    depths = range(len(machine.stack) - 1, machine.floor - 1, -1)
    procedure = next((depth for depth in depths if machine.stack[depth].root == "procedure"), None)
    if step.stop == "procedure" and procedure is not None:
        del machine.stack[procedure:]
    else:
        machine.leave_action()


@perform.register
def _end(step: steps.End, machine: Machine) -> None:
    turn = machine.state.turn
    if step.end == "draw":
        outcomes.draw(machine)
    elif step.end != "now":
        machine.emit(LengthSet(turn + (step.end == "after-next-turn")))
    elif machine.state.phase not in ("game-end", "result"):
        machine.begin("game-end", turn)


@perform.register
def _win(step: steps.Win, machine: Machine) -> None:
    state, node = machine.state, formula.parse(step.win)
    winners = machine.scope.things(step.win, "side")
    # A lone side's `enemy` is the side itself.
    if len(state.teams) == 1 and (not winners or (isinstance(node, ast.Attribute) and node.attr == "enemy")):
        outcomes.lose(machine, state.sides, step.reason)
    else:
        outcomes.win(machine, winners or [machine.scope.side(step.win)], step.reason)


@perform.register
def _lose(step: steps.Lose, machine: Machine) -> None:
    outcomes.lose(machine, machine.scope.things(step.lose, "side"), step.reason)


@perform.register
def _rejoin(step: steps.Rejoin, machine: Machine) -> None:
    outcomes.rejoin(machine, machine.scope.things(step.rejoin, "side"))
