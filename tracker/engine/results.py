"""A game's result: as the scores give it, as entered from paper, and as corrected."""

from dataclasses import replace
from datetime import date
from math import inf

from tracker.engine.events import Entry, Event, Logged, Result, Settled, SideResult, Started, Status
from tracker.engine.places import one_or_shared
from tracker.engine.scope import Scope
from tracker.engine.state import LEFT, TEAM, State
from tracker.engine.verdicts import COUNTED as COUNTED
from tracker.engine.verdicts import REASONS as REASONS
from tracker.engine.verdicts import STATUSES as STATUSES
from tracker.engine.verdicts import score_line
from tracker.engine.verdicts import scoreboard as scoreboard
from tracker.engine.verdicts import verdict as verdict
from tracker.engine.verdicts import winner_names as winner_names
from tracker.i18n import Message, later
from tracker.scenario.values import Ref


def by_points(sides: tuple[SideResult, ...], status: Status = "played") -> Result:
    level = Result(sides, None, "draw", status)
    best = level.leaders
    if best != level.team_of(best[0]):
        return level
    winner, shared_by = one_or_shared(best)
    return Result(sides, winner, "points", status, shared_by)


def standing_result(state: State) -> Result:
    """The agreed result, or else what it would be if the game ended here."""
    if state.result:
        return state.result
    sides, decided = tuple(_side_result(state, side) for side in state.sides), state.decided
    status: Status = "practice" if state.started.practice else "played"
    if decided is None:
        return by_points(sides, status)
    won = [index for index, side in enumerate(state.sides) if side in (decided.winner, *decided.shared_by)]
    is_plain_pair = len(sides) == len(state.teams) == 2
    if not (won or decided.lost or is_plain_pair):
        # A draw: those that were still in the game are level, whatever their scores.
        sides = tuple(replace(side, place=side.place or 1) for side in sides)
    winner, shared_by = one_or_shared(won)
    return Result(sides, winner, decided.reason, status, shared_by)


def _side_result(state: State, side: Ref) -> SideResult:
    fields = state.things[side]

    def left(team: list[Ref]) -> float:
        return float(max(state.things[each].get(LEFT) or inf for each in team))

    outlasted_by = sum(left(team) > left(state.team_of(side)) for team in state.teams)
    place = outlasted_by + 1 if outlasted_by else 0
    return SideResult(
        fields["name"], state.score(side), fields["role"], fields["member"], fields.get(TEAM, ""), place
    )


def result_data(result: Result) -> dict[str, object]:
    """A result as the commands' JSON gives it."""
    winners = winner_names(result)
    data = {"winner": winners[0] if len(winners) == 1 else None, "winners": winners, "reason": result.reason}
    places = {side.name: result.place_of(index) for index, side in enumerate(result.sides)}
    return {**data, "places": places} if len(places) > 2 else {**data}


def score_notes(scope: Scope) -> list[Message]:
    """Why the score of a game that was decided outright lacks points that the players may expect."""
    state = scope.state
    if state.decided is None or not scope.program.scenario.game_end:
        return []
    if state.decided_in == "game-end" and state.decided.reason == "objective":
        # The scenario's own last steps decided it, after scoring all that they meant to.
        return []
    deeds = (state.things[deed] for deed in state.all("deed"))
    paid_for = [value for scored in state.scores for value in scored.reason.values.values()]
    unscored = [
        later("{deed} ({side})", deed=deed["name"], side=scope.label(deed["side"]))
        for deed in deeds
        if deed["side"] and deed["points"] and deed["name"] not in paid_for
    ]
    return [
        later("The game was decided outright, so points still to be scored at its end were not added."),
        *([later("Claimed, but not scored: {deeds}.", deeds=[*unscored])] if unscored else []),
    ]


def describe(result: Result) -> Message:
    scores = " : ".join(f"{side.name} {side.score}" for side in result.sides)
    if len(result.sides) > 2 or not result.has_scores:
        scores = score_line(result)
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
