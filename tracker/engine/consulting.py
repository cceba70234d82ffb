"""Runs a rule helper, as an action of its own."""

from collections.abc import Mapping, Sequence
from itertools import takewhile

from tracker.engine.events import Frame
from tracker.engine.machine import Machine
from tracker.engine.timeline import Moment, Timeline
from tracker.errors import TrackerError
from tracker.i18n import Message, _
from tracker.scenario.values import Choice, Value

# The name that marks the frame of an attack which the players started. No formula can spell it.
ATTACKING = "is attacking"


def consult(machine: Machine, id: str, given: Mapping[str, Value]) -> None:
    """`given` holds the unit and any inputs that need not be asked."""
    helper = machine.program.scenario.helpers[id]
    names: dict[str, Value] = dict.fromkeys(helper.own_names)
    if unknown := [name for name in given if name not in names]:
        raise TrackerError(
            _("There is no {name} here. There are: {names}.", name=unknown[0], names=list(helper.inputs))
        )
    if helper.target and not given:
        names[ATTACKING] = True
    machine.push(Frame(None, {**names, **given, "helper": Message(helper.title)}, "action"))
    for block in reversed(machine.program.helper_blocks[id]):
        machine.enter(block)


def _is_in_an_attack(moment: Moment) -> bool:
    return any(ATTACKING in frame.names for frame in moment.state.stack)


def undone_together(timeline: Timeline, last: Moment) -> list[Moment]:
    """A finished attack is taken back whole. One that is under way goes back step by step."""
    if last.entry.kind == "track" or _is_in_an_attack(last):
        return [last]
    attack = takewhile(_is_in_an_attack, timeline.before(last.position))
    steps = [each for each in attack if each.entry.kind != "track"]
    return [*reversed(steps), last]


def redone_together(timeline: Timeline) -> Sequence[Moment]:
    """The next undone moment, and with it the rest of a finished attack that it begins."""
    ahead = timeline.undone[::-1]
    inside = list(takewhile(_is_in_an_attack, ahead))
    return ahead[: len(inside) + 1] if len(inside) < len(ahead) else ahead[:1]


def entries_since_raised(machine: Machine) -> int:
    """How many entries to undo to be at the prompt before a helper that a step started, or before the steps
    that follow an action. For whatever the players started themselves, 0."""
    floor, running = machine.floor, machine.running
    if running != "after-action" and not isinstance(machine.stack[floor].names.get("helper"), Message):
        return 0

    def is_inside(stack: tuple[Frame, ...]) -> bool:
        beneath = [(frame.at, frame.names) for frame in stack[:floor]]
        is_same_place = beneath == [(frame.at, frame.names) for frame in machine.stack[:floor]]
        return is_same_place and len(stack) > floor and stack[floor].root == running

    inside = list(takewhile(lambda moment: is_inside(moment.state.stack), reversed(machine.timeline.done)))
    began_with = inside[-1].entry.kind
    if running == "after-action":
        # Going back into an action that was just left would leave no way out.
        return 0 if began_with in ("start", "skip") else len(inside)
    is_outermost = all(frame.root in ("", "procedure") for frame in machine.stack[:floor])
    return 0 if began_with == "start" or (began_with == "action" and is_outermost) else len(inside)


def conclude(machine: Machine, id: str) -> None:
    helper = machine.program.scenario.helpers[id]
    if helper.result:
        machine.assign("result", machine.scope.value(helper.result))
    sentence, scope = helper.answer, machine.scope
    if helper.outcomes:
        name, outcome = next(pair for pair in helper.outcomes.items() if scope.holds(pair[1].when))
        machine.assign("outcome", Choice(name, Message(outcome.title)))
        sentence = outcome.text or helper.answer or outcome.title
    answer = machine.scope.message(sentence)
    machine.assign("answer", answer)
    machine.log(answer)
