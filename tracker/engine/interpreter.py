"""Walks a scenario until it needs the players."""

from tracker.engine.asking import Waiting
from tracker.engine.effects import perform
from tracker.engine.hidden_positions import RevealingPositions
from tracker.engine.machine import Machine
from tracker.engine.private_steps import InPrivate, SealingBlind
from tracker.engine.roll_tables import RollingOn
from tracker.engine.secret_steps import Revealing, Sealing, is_for_each_side
from tracker.engine.tracking import resets
from tracker.errors import TrackerError
from tracker.i18n import _, later
from tracker.scenario import steps
from tracker.scenario.evaluation import shared_allowance
from tracker.scenario.traits import RollTable

MAX_STEPS = 20_000
_NEXT_PHASE = {"turn-start": "turn", "turn": "turn-end", "game-end": "result"}


@shared_allowance()
def run(machine: Machine, down_to: int = -1) -> None:
    """Go on to the next prompt, or until the stack is `down_to` frames deep.

    A prompt that an action interrupted is looked at afresh: the action may have changed what is due.
    """
    for _count in range(MAX_STEPS):
        if len(machine.stack) == down_to:
            return
        if step := machine.step:
            if not _take(machine, step):
                return
        elif machine.stack:
            if machine.stack.pop().root == "action" and machine.state.phase != "result":
                machine.enter(machine.program.scenario.after_action, root="after-action")
        elif machine.state.phase in ("result", "over"):
            return
        else:
            _begin_next_phase(machine)
    raise TrackerError(_("The scenario ran {limit} steps without asking anything.", limit=MAX_STEPS))


def waiting(machine: Machine) -> Waiting | None:
    step = machine.step
    if isinstance(step, steps.Asking) and machine.is_in_private:
        return InPrivate(machine, step)
    if isinstance(step, steps.Reveal):
        is_of_positions = isinstance(machine.program.steps.get(step.reveal), steps.Place)
        return RevealingPositions(machine, step) if is_of_positions else Revealing(machine, step)
    if isinstance(step, steps.Asking) and step.is_blind:
        return SealingBlind(machine, step)
    if isinstance(step, RollTable):
        return RollingOn(machine, step)
    if isinstance(step, steps.Asking):
        return Sealing(machine, step) if step.secret else Waiting(machine, step)
    return None


def _take(machine: Machine, step: steps.Step) -> bool:
    """Take one step, or return False if it waits."""
    if isinstance(step, steps.Asking) and is_for_each_side(machine, step) and not machine.stack[-1].single:
        machine.for_each_side(step)
        return True
    if not machine.is_due(step):
        machine.advance(step)
        return True
    if machine.inputs.trace:
        machine.inputs.trace(step.id)
    if asking := waiting(machine):
        return asking.pass_over() or asking.settle_unasked()
    machine.advance(step)
    perform(step, machine)
    return True


def _begin_next_phase(machine: Machine) -> None:
    state = machine.state
    last_turn = machine.program.last_turn if state.last_turn is None else state.last_turn
    if state.phase in _NEXT_PHASE:
        machine.begin(_NEXT_PHASE[state.phase], state.turn)
    elif last_turn is not None and state.turn >= last_turn:
        machine.begin("game-end", state.turn)
    else:
        machine.begin("turn-start", state.turn + 1)
        machine.emit(*resets(machine.scope))
        machine.log(later("Turn {turn} begins", turn=state.turn + 1))
