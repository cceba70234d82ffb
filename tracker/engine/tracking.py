"""Changes that players make on the board: counters, ticks, casualties and cards."""

from collections.abc import Iterator, Mapping

from tracker.engine.card import CARD, FELLED_BY, OWN_STATE
from tracker.engine.commands import Track, WriteCard
from tracker.engine.events import Changed, Counted, Entry, Event, Logged
from tracker.engine.machine import Machine
from tracker.engine.questions.forms import MAX_ANSWER, read_number
from tracker.engine.questions.simple import read_yes_no
from tracker.engine.scope import Scope
from tracker.engine.warbands import blank_model
from tracker.errors import TrackerError
from tracker.i18n import Message, _, joined, later
from tracker.scenario.formula import names_in
from tracker.scenario.model import Tracker
from tracker.scenario.values import Ref, Value, formula_name


def unit_called(scope: Scope, id: str) -> Ref:
    for unit in scope.state.all("unit"):
        if unit.key == id:
            return unit
    raise TrackerError(_("This game has no unit with the id {id}.", id=id[:40]))


def trackers_of(scope: Scope, unit: Ref) -> dict[str, Tracker]:
    trackers, own = scope.program.scenario.trackers.items(), scope.plus(unit=unit)
    return {id: each for id, each in trackers if each.when is None or own.holds(each.when)}


def depends_on_unit_alone(tracker: Tracker) -> bool:
    """Whether only a change to a unit itself can give it this tracker, or take it away."""
    values, attributes = names_in(tracker.when or "yes")
    return values <= {"unit"} and attributes.isdisjoint(("side", "felled_by"))


def limit_of(scope: Scope, unit: Ref, tracker: Tracker) -> int:
    return int(tracker.max) if tracker.max.isdecimal() else scope.plus(unit=unit).whole(tracker.max)


def blank_values(trackers: Mapping[str, Tracker]) -> dict[str, Value]:
    return {formula_name(id): 0 if each.kind == "counter" else False for id, each in trackers.items()}


def starting_values(scope: Scope) -> dict[str, Value]:
    """What every unit has as it enters the game."""
    scenario = scope.program.scenario
    return blank_model(scenario.roster) | blank_values(scenario.trackers) | scope.values(scenario.unit_values)


def resets(scope: Scope) -> Iterator[Changed]:
    """What the start of a turn clears."""
    blanks = blank_values({id: each for id, each in scope.program.scenario.trackers.items() if each.reset})
    for unit in scope.state.all("unit") if blanks else ():
        if any(scope.state.things[unit][name] for name in blanks):
            yield Changed(unit, blanks)


def state_change(scope: Scope, unit: Ref, state: str, felled_by: Ref | None) -> Changed:
    """A unit that is marked out again keeps its killer, unless another is named."""
    fields, own_states = scope.state.things[unit], scope.program.scenario.own_states
    counts_as = own_states[state].counts_as if state in own_states else state
    own = {OWN_STATE: state if state in own_states else None} if own_states else {}
    killer = (felled_by or fields.get(FELLED_BY)) if counts_as == "out" else None
    credit = {FELLED_BY: killer} if killer != fields.get(FELLED_BY) else {}
    return Changed(unit, {"state": counts_as, "guessed": False} | own | credit)


def track(machine: Machine, command: Track) -> Entry:
    scope = machine.scope
    unit = unit_called(scope, command.unit)
    if command.by is not None and "state" not in command.set:
        raise TrackerError(_("Only a change of state can name who did it."))
    if not (command.add or command.set):
        raise TrackerError(_("Say what to add or to set."))
    labels = [
        *(_add(machine, unit, id, change) for id, change in command.add.items()),
        *(
            _set_state(machine, unit, value, command.by) if id == "state" else _set(machine, unit, id, value)
            for id, value in command.set.items()
        ),
    ]
    label = labels[0] if len(labels) == 1 else Message("{lines}", {"lines": [*labels]})
    if machine.state.things[unit].items() <= ({OWN_STATE: None} | scope.state.things[unit]).items():
        # Nothing changed, so there is nothing to log or to undo.
        return Entry("aside", label, ())
    return Entry("track", label, machine.emitted)


def write_card(machine: Machine, command: WriteCard) -> Entry:
    unit = unit_called(machine.scope, command.unit)
    label = later("{unit}: the card was changed", unit=machine.scope.label(unit))
    return Entry("track", label, (Changed(unit, {CARD: command.card}), Logged(label)))


def _tracker(scope: Scope, unit: Ref, id: str) -> Tracker:
    known = trackers_of(scope, unit)
    if id not in known:
        raise TrackerError(_("There is no {name} here. There are: {names}.", name=id[:80], names=list(known)))
    return known[id]


def _add(machine: Machine, unit: Ref, id: str, change: object) -> Message:
    tracker = _tracker(machine.scope, unit, id)
    if tracker.kind != "counter":
        raise TrackerError(_("{name} is not a counter. Set it to true or false.", name=id))
    amount, most = _whole(id, change, -MAX_ANSWER), limit_of(machine.scope, unit, tracker)
    now = machine.state.things[unit][formula_name(id)]
    event = Counted(unit, formula_name(id), max(0, min(most, now + amount)) - now, most)
    return _tracked(machine, unit, id, event)


def _set(machine: Machine, unit: Ref, id: str, given: object) -> Message:
    tracker = _tracker(machine.scope, unit, id)
    if tracker.kind == "counter":
        value = min(_whole(id, given, 0), limit_of(machine.scope, unit, tracker))
    else:
        value = read_yes_no(given)
    return _tracked(machine, unit, id, Changed(unit, {formula_name(id): value}))


def _whole(id: str, given: object, least: int) -> int:
    try:
        return int(read_number(given, least, None))
    except TrackerError as error:
        raise TrackerError(joined(": ", [id, error])) from error


def _tracked(machine: Machine, unit: Ref, id: str, event: Event) -> Message:
    machine.emit(event)
    scope, tracker = machine.scope, machine.program.scenario.trackers[id]
    value = scope.label(machine.state.things[unit][formula_name(id)])
    label = later(
        "{unit}, {what}: {value}", unit=_with_side(scope, unit), what=Message(tracker.title), value=value
    )
    if not tracker.reset:
        machine.log(label)
    return label


def _set_state(machine: Machine, unit: Ref, state: object, by: str | None) -> Message:
    scope = machine.scope
    states = scope.states(unit)
    if not isinstance(state, str) or state not in states:
        raise TrackerError(
            _("There is no {name} here. There are: {names}.", name=str(state)[:80], names=list(states))
        )
    culprit = None if by is None else unit_called(scope, by)
    if culprit == unit:
        raise TrackerError(_("A unit cannot be named for its own fall. Leave that out."))
    machine.emit(state_change(scope, unit, state, culprit))
    label = later("{unit}: {state}", unit=_with_side(scope, unit), state=states[state].label)
    if culprit:
        label = later("{casualty}, by {unit}", casualty=label, unit=_with_side(scope, culprit))
    machine.log(label)
    return label


def _with_side(scope: Scope, unit: Ref) -> Message:
    return later(
        "{unit} ({side})", unit=scope.label(unit), side=scope.label(scope.state.things[unit]["side"])
    )
