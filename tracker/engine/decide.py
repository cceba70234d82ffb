"""`decide`: what a command does to a game, as one log entry. It changes nothing itself."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import assert_never

from tracker.engine import clock, results, secrecy
from tracker.engine import commands as c
from tracker.engine.card import OWN_STATE
from tracker.engine.consulting import consult, entries_since_raised, redone_together, undone_together
from tracker.engine.events import Disclosed, Entry, Forgotten, Frame, Logged, Moved, Opened, Piled, Settled
from tracker.engine.interpreter import run, waiting
from tracker.engine.machine import Machine
from tracker.engine.neutrals import changes_that_need
from tracker.engine.scope import Scope
from tracker.engine.seats import (
    TABLE,
    NotYours,
    Seat,
    StaleInput,
    check_owner,
    check_secret,
    turned_to,
)
from tracker.engine.secret_steps import REENTERED_KEY
from tracker.engine.state import Secret
from tracker.engine.timeline import Moment, Timeline
from tracker.engine.tracking import track, write_card
from tracker.errors import TrackerError
from tracker.i18n import N_, Message, _, later
from tracker.scenario.helpers import ACTION_PREFIX, Helper
from tracker.scenario.model import Action
from tracker.scenario.program import Program
from tracker.scenario.values import Ref

_STAGES = {"setup": "setup", "game-end": "end", "result": "result", "over": "over"}


def decide(
    program: Program,
    timeline: Timeline,
    command: c.Command,
    inputs: c.Inputs,
    seat: Seat = TABLE,
    asked: str | None = None,
) -> Entry:
    """`asked` is the token of the prompt that the sender was looking at."""
    if timeline.state.result and not (program.scenario.is_scene and isinstance(command, c.Look)):
        refusal = _("The result is confirmed. From now on it can only be corrected.")
        raise StaleInput() if asked else TrackerError(refusal)
    machine = Machine(program, timeline, inputs)
    turned = turned_to(machine, seat, asked)
    entry = _obey(turned if isinstance(command, c.Answer | c.Skip) else machine, command, seat)
    return replace(entry, sender=seat.side or "")


def _obey(machine: Machine, command: c.Command, seat: Seat) -> Entry:
    match command:
        case c.Answer() | c.Skip():
            return _reply(machine, command, seat)
        case c.StartAction(id, answers):
            return _start_action(machine, id, dict(answers), seat)
        case c.Cancel():
            return _cancel(machine, seat)
        case c.Track():
            return _track(machine, command)
        case c.WriteCard():
            return write_card(machine, command)
        case c.SetClock() | c.PressClock() | c.CorrectClock():
            return clock.use_clock(machine, command, seat)
        case c.Undo(keep_board):
            return _undo(machine.timeline, seat, keep_board)
        case c.Redo():
            return _redo(machine.timeline, seat)
        case c.Look(key):
            return _look(machine, _closed_secret(machine, key, seat), seat)
        case c.Reenter(key):
            return _reenter(machine, _closed_secret(machine, key, seat))
        case c.Forget(key):
            return _forget(machine, _closed_secret(machine, key, seat))
        case _:
            assert_never(command)


def available_actions(machine: Machine) -> dict[str, Action | Helper]:
    if machine.running:
        return {}
    stage, scope = _STAGES.get(machine.state.phase, "turn"), Scope(machine.program, machine.state)
    actions = machine.program.scenario.actions.items()
    helpers = machine.program.scenario.helpers.items() if stage in ("setup", "turn", "end") else ()
    return {
        **{id: action for id, action in actions if stage in action.during and scope.holds(action.when)},
        **{ACTION_PREFIX + id: helper for id, helper in helpers},
    }


def _reply(machine: Machine, command: c.Answer | c.Skip, seat: Seat) -> Entry:
    step = waiting(machine)
    if step is None:
        return _confirm(machine, command)
    check_owner(step, seat)
    is_in_flow = not machine.running
    label = step.skip() if isinstance(command, c.Skip) else step.answer(command.value)
    if is_in_flow and _states_changed_on_the_board(machine.timeline):
        machine.enter(machine.program.scenario.after_action, root="after-action")
    run(machine)
    return Entry("skip" if isinstance(command, c.Skip) else "answer", label, machine.events())


def _states_changed_on_the_board(timeline: Timeline) -> bool:
    before, now = timeline.last_step.state, timeline.state
    return before is not now and any(
        before.things[unit].get(name) != now.things[unit].get(name)
        for unit in before.all("unit")
        for name in ("state", OWN_STATE)
    )


def _track(machine: Machine, command: c.Track) -> Entry:
    """A casualty has the consequences that it has in an action. If they need a prompt, they wait."""
    entry = track(machine, command)
    if entry.kind != "track" or "state" not in command.set or machine.running or not machine.stack:
        return entry
    stack = list(machine.stack)
    machine.enter(machine.program.scenario.after_action, root="after-action")
    try:
        run(machine, down_to=len(stack))
    except c.PassphraseNeeded:
        return entry
    is_quiet = machine.stack == stack and not any(
        isinstance(e, Disclosed | Opened | Piled) for e in machine.emitted
    )
    return replace(entry, events=machine.emitted) if is_quiet else entry


def _confirm(machine: Machine, command: c.Answer | c.Skip) -> Entry:
    if isinstance(command, c.Answer) and command.value is not True:
        raise TrackerError(_("Answer true to confirm the result, or undo to change it."))
    for secret in machine.state.secrets.values():
        if secrecy.opens_at_the_end(machine.scope, secret):
            machine.emit(*secrecy.open_secret(machine.scope, secret, machine.timeline, machine.inputs))
    result = results.standing_result(machine.state)
    label = results.describe(result) if machine.program.scenario.is_battle else later("Finished")
    machine.emit(*clock.stop_for_good(machine))
    machine.emit(Settled(result), *map(Logged, results.score_notes(machine.scope)), Logged(label))
    return Entry("result", label, machine.events())


def _refuse_during_an_action(machine: Machine) -> None:
    if machine.running:
        raise TrackerError(_("Finish or cancel the action under way first."))


def _start_action(machine: Machine, id: str, answers: dict[str, object], seat: Seat) -> Entry:
    _refuse_during_an_action(machine)
    actions = available_actions(machine)
    if id not in actions:
        raise TrackerError(
            _("That action is not available now. These are: {actions}.", actions=list(actions))
        )
    action = actions[id]
    label = machine.scope.message(action.title)
    if isinstance(action, Helper):
        consult(machine, id.removeprefix(ACTION_PREFIX), {})
    else:
        machine.enter(action.do, root="action")
    run(machine)
    while (asking := waiting(machine)) and asking.step.id in answers:
        check_owner(asking, seat)
        asking.answer(answers.pop(asking.step.id))
        run(machine)
    return Entry("action", label, machine.events())


def _cancel(machine: Machine, seat: Seat) -> Entry:
    if not machine.running:
        raise TrackerError(_("There is no action to cancel."))
    actions = (moment.entry for moment in reversed(machine.timeline.done) if moment.entry.kind == "action")
    if not (seat.may_answer(waiting(machine)) or any(seat.acts_for(a.sender) for a in islice(actions, 1))):
        raise NotYours(_("That action is another player's to finish."))
    if count := entries_since_raised(machine):
        moments = [each for each in machine.timeline.done[-count:] if each.entry.kind != "track"]
        return _taking_back([*moments, *changes_that_need(machine.timeline, moments)])
    last = machine.timeline.undoable
    if last and last.kind == "action" and all(isinstance(event, Moved) for event in last.events):
        # Nothing has happened yet, so nothing is left for undo or the log to mention.
        return Entry("undo", later("Left the action"), ())
    machine.leave_action()
    run(machine)
    return Entry("skip", later("Left the action"), machine.events())


def undo_target(timeline: Timeline, seat: Seat, keep_board: bool = False) -> Moment | None:
    """The first of the moments that undo would take back."""
    return next(iter(_undo_targets(timeline, seat, keep_board)), None)


def _undo_targets(timeline: Timeline, seat: Seat, keep_board: bool) -> list[Moment]:
    """Another seat's changes on the board are never in the way."""
    if timeline.undoable is None:
        return []
    in_reach = () if keep_board else islice(reversed(timeline.done), timeline.done[-1].on_board)
    moment = next((each for each in in_reach if seat.acts_for(each.entry.sender)), timeline.last_step)
    moments = undone_together(timeline, moment) if moment.position else []
    return [*moments, *changes_that_need(timeline, moments)]


def _undo(timeline: Timeline, seat: Seat, keep_board: bool) -> Entry:
    moments = _undo_targets(timeline, seat, keep_board)
    if not moments:
        raise TrackerError(_("There is nothing to undo."))
    _check_sender(moments[0].entry, seat)
    return _taking_back(moments)


def _taking_back(moments: Sequence[Moment]) -> Entry:
    """An undo of these moments. Dice that the app rolled in them, and secrets shown, stay on record."""
    entries = [moment.entry for moment in moments]
    label = later("Undone: {label}", label=entries[0].label)
    seen = (
        later("Seen before the undo: {line}", line=_joined(entry))
        for entry in entries
        if entry.showed_something
    )
    return Entry(
        "undo",
        label,
        tuple(map(Logged, (label, *seen))),
        undoes=tuple(sorted(each.position for each in moments)),
    )


def _check_sender(entry: Entry, seat: Seat) -> None:
    if not seat.acts_for(entry.sender):
        raise NotYours(_("That input was not yours. Ask whoever made it, or use the laptop."))


def _joined(entry: Entry) -> Message:
    return Message("{lines}", {"lines": [e.message for e in entry.events if isinstance(e, Logged)]})


def _redo(timeline: Timeline, seat: Seat) -> Entry:
    if timeline.redoable is None:
        raise TrackerError(_("There is nothing to redo."))
    _check_sender(timeline.redoable, seat)
    label = later("Redone: {label}", label=timeline.redoable.label)
    return Entry(
        "redo", label, (Logged(label),), undoes=tuple(each.position for each in redone_together(timeline))
    )


def _closed_secret(machine: Machine, key: str, seat: Seat) -> Secret:
    secret = machine.state.secrets.get(key)
    if secret is None or secret.opened:
        raise TrackerError(_("There is no secret called {name}.", name=key))
    check_secret(secret, seat)
    return secret


def _about(machine: Machine, secret: Secret, text: str, seat: Seat = TABLE) -> Message:
    scope, sealed = machine.scope, secret.sealed
    side = scope.label(Ref("side", seat.side)) if seat.side else secrecy.owners_label(scope, sealed)
    return Message(text, {"title": secrecy.secret_title(scope, sealed), "side": side})


def _look(machine: Machine, secret: Secret, seat: Seat) -> Entry:
    if not secret.readable:
        raise TrackerError(_("The app does not hold that secret."))
    secrecy.read(machine.scope, secret, machine.inputs)
    text = (
        N_("{title}: {side} looked at the cards")
        if secret.sealed.deck
        else N_("{title}: {side} looked at the secret")
    )
    label = _about(machine, secret, text, seat)
    return Entry("aside", label, (Logged(label),))


def _reenter(machine: Machine, secret: Secret) -> Entry:
    _refuse_during_an_action(machine)
    sealed = secret.sealed
    if not secret.can_be_reentered:
        raise TrackerError(
            _("Cards, and dice that the app has rolled, cannot be entered again. Undo the step.")
        )
    label = _about(machine, secret, N_("{title}: {side} asked to enter the secret again"))
    machine.push(
        Frame(sealed.step, {"side": sealed.owner, REENTERED_KEY: sealed.key}, "reenter", single=True)
    )
    run(machine)
    return Entry("action", label, machine.events())


def _forget(machine: Machine, secret: Secret) -> Entry:
    if not (secret.readable and isinstance(secret.sealed.content, str)):
        raise TrackerError(_("That secret is not locked."))
    label = _about(
        machine, secret, N_("{title}: {side} has forgotten the passphrase, and will declare by hand")
    )
    machine.emit(Forgotten(secret.sealed.key), Logged(label))
    return Entry("action", label, machine.events())
