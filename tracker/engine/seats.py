"""Seats: who sends a command or looks at a game, and which prompt waits for each of them."""

from dataclasses import dataclass

from tracker.engine.asking import Waiting
from tracker.engine.interpreter import waiting
from tracker.engine.machine import Machine
from tracker.engine.state import Secret
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario import steps
from tracker.scenario.values import Ref


@dataclass(frozen=True)
class Seat:
    side: str | None = None
    """The key of the side that it plays, such as `2`. None is the table, which acts for every side."""

    def acts_for(self, owner: Ref | str | None) -> bool:
        """Whether it may touch what belongs to `owner`. What has no owner is anybody's."""
        key = owner.key if isinstance(owner, Ref) else owner
        return self.side is None or key in (None, self.side)

    def may_answer(self, step: Waiting | None) -> bool:
        sides = step.answerers if step else []
        return not sides or any(map(self.acts_for, sides))


TABLE = Seat()


class NotYours(TrackerError):
    """The command is in order, but another seat must send it."""


class StaleInput(TrackerError):
    def __init__(self) -> None:
        super().__init__(_("The game has moved on since that was asked, so the answer was not applied."))


def turned_to(machine: Machine, seat: Seat, asked: str | None = None) -> Machine:
    """The machine, with the prompt that `asked` names on top, or else the one that waits for `seat`.

    When each side answers a step for itself, all of those prompts wait at once.
    """
    if asked is None and seat.side is None:
        return machine
    for candidate in (machine, *_queued(machine)):
        if token_of(candidate) == asked or (asked is None and seat.may_answer(waiting(candidate))):
            return candidate
    if asked is not None:
        raise StaleInput
    return machine


def _queued(machine: Machine) -> list[Machine]:
    """A machine for each side that has yet to be asked a step that every side answers."""
    found = []
    for depth in reversed(range(machine.floor, len(machine.stack) - 1)):
        frame = machine.stack[depth]
        # A reveal may wait for a passphrase, or tell one side's secret before the other has declared.
        if frame.single and frame.at and not isinstance(machine.program.steps[frame.at], steps.Reveal):
            turned = machine.fork()
            turned.stack.append(turned.stack.pop(depth))
            found += [turned] if _asks(turned.fork()) else []
    return found


def _asks(machine: Machine) -> bool:
    step = waiting(machine)
    return step is not None and machine.is_due(step.step) and not (step.pass_over() or step.settle_unasked())


def check_owner(step: Waiting, seat: Seat) -> None:
    if not seat.may_answer(step):
        raise NotYours(_("That is for {side} to answer.", side=step.machine.scope.words(step.answerers)))


def check_secret(secret: Secret, seat: Seat) -> None:
    if not secret.sealed.owners:
        raise TrackerError(_("Nobody may see that secret until it is revealed."))
    if not any(map(seat.acts_for, secret.sealed.owners)):
        raise NotYours(_("That secret is another player's."))


def token_of(machine: Machine) -> str:
    """Names the waiting prompt for as long as it waits, whatever else is done meanwhile."""
    if machine.step is None:
        # Whatever changes the result makes it another question.
        return f"confirm-result::{machine.timeline.last_step.position}"
    frame = machine.stack[-1]
    side = frame.names["side"].key if frame.single else ""
    return f"{frame.at}:{side}:{frame.due}"
