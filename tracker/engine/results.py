"""A game's result: as the scores give it, as entered from paper, and as corrected."""

from collections.abc import Iterable
from datetime import date

from tracker.engine.events import Entry, Event, Logged, Result, Settled, SideResult, Started, Status
from tracker.engine.state import State
from tracker.i18n import N_, Message, later

REASONS = {
    "points": N_("{winner} wins on points"),
    "wiped-out": N_("{winner} wins: the enemy is wiped out"),
    "fled": N_("{winner} wins: the enemy has fled"),
    "conceded": N_("{winner} wins: the enemy has conceded"),
    "forfeit": N_("{winner} wins by forfeit"),
}
STATUSES: dict[Status, str] = {
    "played": N_("played"),
    "forfeit": N_("forfeit"),
    "adjourned": N_("adjourned"),
    "practice": N_("practice"),
    "void": N_("void"),
}
COUNTED: tuple[Status, ...] = ("played", "forfeit")
"""The statuses of games that count in standings and figures."""


def by_points(sides: tuple[SideResult, ...], status: Status = "played") -> Result:
    best = [index for index, side in enumerate(sides) if side.score == max(other.score for other in sides)]
    return Result(sides, best[0], "points", status) if len(best) == 1 else Result(sides, None, "draw", status)


def standing_result(state: State) -> Result:
    """The agreed result, or else what it would be if the game ended here."""
    if state.result:
        return state.result
    things = state.things
    sides = tuple(
        SideResult(things[side]["name"], state.score(side), things[side]["role"], things[side]["member"])
        for side in state.sides
    )
    status: Status = "practice" if state.started.practice else "played"
    if state.decided is None:
        return by_points(sides, status)
    winner = state.decided.winner
    return Result(sides, state.sides.index(winner) if winner else None, state.decided.reason, status)


def verdict(result: Result) -> Message:
    if result.status in ("void", "adjourned"):
        return later("No result: {status}", status=Message(STATUSES[result.status]))
    if result.winner is None:
        return later("A draw")
    return Message(
        REASONS.get(result.reason, N_("{winner} wins")), {"winner": result.sides[result.winner].name}
    )


def scoreboard(scores: Iterable[tuple[str, int]]) -> str:
    """Such as `Anna 12 : 7 Boris`."""
    (first, first_score), *others = scores
    return " : ".join([f"{first} {first_score}", *(f"{score} {name}" for name, score in others)])


def describe(result: Result) -> Message:
    scores = " : ".join(f"{side.name} {side.score}" for side in result.sides)
    return later("{verdict} ({scores})", verdict=verdict(result), scores=scores)


def on_paper(system: str, scenario: str, titles: dict[str, str], played_on: date, result: Result) -> Entry:
    """The whole log of a game that was played without the app."""
    line = later("Entered from paper: {result}", result=describe(result))
    events = Started(system, scenario, titles, played_on.isoformat()), Settled(result), Logged(line)
    return Entry("result", line, events)


def correction(state: State, result: Result, note: str, started: Started | None = None) -> Entry:
    """A new result, and perhaps a new date or scenario. The old ones stay in the log."""
    before = describe(standing_result(state))
    line = later("Corrected from “{old}” to “{new}”: {note}", old=before, new=describe(result), note=note)
    events: list[Event] = [Settled(result, note), Logged(line)]
    if started and started != state.started:
        old, new = (f"{each.titles['en']}, {each.played_on}" for each in (state.started, started))
        events += [
            started,
            Logged(later("Corrected from “{old}” to “{new}”: {note}", old=old, new=new, note=note)),
        ]
    return Entry("result", line, tuple(events))
