"""The players' chess clock or turn timer. It decides nothing, and the time comes in with each input."""

from dataclasses import replace

from tracker.engine.clock_view import ClockView, as_time
from tracker.engine.commands import ClockCommand, CorrectClock, PressClock, SetClock
from tracker.engine.events import Clocked, Entry, Logged
from tracker.engine.machine import Machine
from tracker.engine.questions.forms import read_number
from tracker.engine.seats import NotYours, Seat
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later
from tracker.scenario.model import MAX_MINUTES

_OFF = Clocked("off", 0, (), ())


def clock_view(machine: Machine) -> ClockView | None:
    if not (clock := _clock_of(machine)):
        return None
    sides = machine.state.sides
    left = dict(zip(_names(machine), clock.left, strict=True))
    playing = tuple(machine.scope.words(side) for side in machine.state.playing)
    return ClockView(
        clock.kind, clock.seconds, left, machine.scope.words(sides[clock.side]), clock.since, playing
    )


def use_clock(machine: Machine, command: ClockCommand, seat: Seat) -> Entry:
    """An aside, so undo passes over it. Only what players may want to look up is logged."""
    clock = _clock_of(machine)
    if isinstance(command, SetClock) and command.kind != "off":
        return _set(machine, command)
    if clock is None:
        raise TrackerError(_("The clock is off."))
    clock = _stopped(clock, machine.inputs.now)
    if isinstance(command, PressClock):
        return _press(machine, clock, command, seat)
    if isinstance(command, CorrectClock):
        return _correct(machine, clock, command)
    label = later("The clock is switched off")
    return Entry("aside", label, (Logged(label), *stop_for_good(machine)))


def stop_for_good(machine: Machine) -> list[Clocked | Logged]:
    if not (clock := _clock_of(machine)):
        return []
    used = _stopped(clock, machine.inputs.now).used
    line = later("Time used: {times}", times=_by_side(machine, used))
    return [Logged(line), _OFF] if any(used) else [_OFF]


def _clock_of(machine: Machine) -> Clocked | None:
    """Until the players touch it, the clock is as their scenario sets it."""
    clock, wanted = machine.timeline.clock, machine.program.scenario.clock
    if clock is None:
        return _wound(machine, wanted.kind, wanted.minutes) if wanted else None
    return None if clock.kind == "off" else clock


def _wound(machine: Machine, kind: str, minutes: float) -> Clocked:
    sides, seconds = machine.state.sides, round(minutes * 60)
    first = sides.index(next(iter(machine.state.playing), sides[0]))
    return Clocked(kind, seconds, (seconds,) * len(sides), (0,) * len(sides), first)


def _set(machine: Machine, command: SetClock) -> Entry:
    if command.kind not in ("chess", "turn"):
        raise TrackerError(_("Choose one of: {options}.", options=["chess", "turn", "off"]))
    clock = _wound(machine, command.kind, read_number(command.minutes, 0.1, MAX_MINUTES, whole=False))
    if clock.kind == "chess":
        label = later("Chess clock: {time} for each side", time=as_time(clock.seconds))
    else:
        label = later("Turn timer: {time} for each turn", time=as_time(clock.seconds))
    return Entry("aside", label, (*stop_for_good(machine), Logged(label), clock))


def _stopped(clock: Clocked, now: float) -> Clocked:
    if clock.since is None:
        return clock
    gone = max(0, now - clock.since)  # The laptop's own clock may have been put back.
    return replace(
        clock,
        left=_with(clock.left, clock.side, clock.left[clock.side] - gone),
        used=_with(clock.used, clock.side, clock.used[clock.side] + gone),
        since=None,
    )


def _press(machine: Machine, clock: Clocked, command: PressClock, seat: Seat) -> Entry:
    if command.button == "pause":
        return Entry("aside", later("The clock is paused"), (clock,))
    sides = machine.state.sides
    side = clock.side if command.side is None else _index_of(machine, command.side)
    if command.button == "next":
        # Or two players who press together would skip a turn.
        if not seat.acts_for(sides[side]):
            raise NotYours(_("It is not your time that is running."))
        in_order = (*sides[side + 1 :], *sides[: side + 1])
        side = next((sides.index(each) for each in in_order if each in machine.state.playing), side)
    if clock.kind == "turn" and (command.button == "next" or side != clock.side):
        clock = replace(clock, left=(clock.seconds,) * len(sides))
    label = later("The clock runs for {side}", side=machine.scope.label(sides[side]))
    return Entry("aside", label, (replace(clock, side=side, since=machine.inputs.now),))


def _correct(machine: Machine, clock: Clocked, command: CorrectClock) -> Entry:
    """The time that is given back was never used. The clock is left paused."""
    left, used, most = clock.left, clock.used, MAX_MINUTES * 60
    for name, given in command.left.items():
        side, seconds = _index_of(machine, name), read_number(given, -most, most, whole=False)
        used = _with(used, side, max(0, used[side] + left[side] - seconds))
        left = _with(left, side, seconds)
    label = later("The clock is corrected: {times}", times=_by_side(machine, left))
    return Entry("aside", label, (Logged(label), replace(clock, left=left, used=used)))


def _names(machine: Machine) -> list[str]:
    return [machine.scope.words(side) for side in machine.state.sides]


def _index_of(machine: Machine, name: str) -> int:
    if name not in (names := _names(machine)):
        raise TrackerError(_("There is no {name} here. There are: {names}.", name=name[:80], names=names))
    return names.index(name)


def _with(times: tuple[float, ...], index: int, seconds: float) -> tuple[float, ...]:
    return (*times[:index], round(seconds, 2), *times[index + 1 :])


def _by_side(machine: Machine, times: tuple[float, ...]) -> list[int | float | str | Message]:
    return [f"{name} {as_time(seconds)}" for name, seconds in zip(_names(machine), times, strict=True)]
