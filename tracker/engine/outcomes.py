"""How sides win, go out of the game, and come back into it."""

from tracker.engine.events import Changed, Decided
from tracker.engine.machine import Machine
from tracker.engine.state import LEFT
from tracker.i18n import N_, Message, later
from tracker.scenario.values import Ref

_OUT_BECAUSE = {
    "wiped-out": N_("{side} is wiped out, and is out of the game"),
    "fled": N_("{side} has fled, and is out of the game"),
    "conceded": N_("{side} has conceded, and is out of the game"),
}


def win(machine: Machine, sides: list[Ref], reason: str) -> None:
    """Their allies win with them."""
    state = machine.state
    won = tuple(side for side in state.sides if any(ally in sides for ally in state.team_of(side)))
    _decide(machine, Decided(won[0], reason) if len(won) == 1 else Decided(None, reason, won))


def draw(machine: Machine) -> None:
    _decide(machine, Decided(None, "objective"))


def lose(machine: Machine, sides: list[Ref], reason: str) -> None:
    """The rest play on for as long as they have an enemy, or, if they never had one, until all are out."""
    state = machine.state
    leaving = [side for side in state.playing if side in sides]
    rest = [side for side in state.playing if side not in sides]
    if not leaving:
        return
    is_cooperative = len(state.teams) == 1
    goes_on = bool(rest) and (is_cooperative or any(side not in state.team_of(rest[0]) for side in rest))
    if goes_on or len(state.sides) > 2:
        number = 1 + max(state.things[side].get(LEFT, 0) for side in state.sides)
        line = _OUT_BECAUSE.get(reason, N_("{side} is out of the game"))
        for side in leaving:
            machine.emit(Changed(side, {LEFT: number}))
            machine.log(Message(line, {"side": machine.scope.label(side)}))
    if goes_on:
        return
    if rest:
        win(machine, rest, reason)
    elif is_cooperative:
        _decide(machine, Decided(None, reason, lost=True))
    else:
        draw(machine)


def rejoin(machine: Machine, sides: list[Ref]) -> None:
    for side in (side for side in sides if side not in machine.state.playing):
        machine.emit(Changed(side, {LEFT: 0}))
        machine.log(later("{side} is back in the game", side=machine.scope.label(side)))


def _decide(machine: Machine, decided: Decided) -> None:
    machine.emit(decided)
    machine.begin("result", machine.state.turn)
