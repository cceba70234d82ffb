"""Runs a rule helper, as an action of its own."""

from collections.abc import Mapping

from tracker.engine.events import Frame
from tracker.engine.machine import Machine
from tracker.errors import TrackerError
from tracker.i18n import Message, _
from tracker.scenario.values import Choice, Value


def consult(machine: Machine, id: str, given: Mapping[str, Value]) -> None:
    """`given` holds the unit and any inputs that need not be asked."""
    helper = machine.program.scenario.helpers[id]
    names: dict[str, Value] = dict.fromkeys(helper.own_names)
    if unknown := [name for name in given if name not in names]:
        raise TrackerError(
            _("There is no {name} here. There are: {names}.", name=unknown[0], names=list(helper.inputs))
        )
    machine.push(Frame(None, {**names, **given, "helper": Message(helper.title)}, "action"))
    for block in reversed(machine.program.helper_blocks[id]):
        machine.enter(block)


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
