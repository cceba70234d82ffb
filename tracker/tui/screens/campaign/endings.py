"""The outcomes that a result's form offers, and what each makes of a result."""

from tracker.campaign.results import Result
from tracker.engine.events import Status
from tracker.engine.places import SideVerdict
from tracker.engine.results import COUNTED
from tracker.i18n import later
from tracker.tui.words import Words

BY_SCORE = -1
SHARED = -2
"""A win that is shared: by the sides that already share it, or else by those with the two highest scores."""
TOGETHER: dict[SideVerdict, int] = {"won": -3, "lost": -4, "drawn": -5}
"""How a solo or co-operative game ends."""
Ending = tuple[Status, int | None]
"""A status and the winner's side."""


def endings(sides: int) -> list[tuple[Ending, Words]]:
    uncounted: list[tuple[Ending, Words]] = [
        (("adjourned", BY_SCORE), later("Adjourned: it counts once finished")),
        (("practice", BY_SCORE), later("Practice: it does not count")),
    ]
    together: list[tuple[Ending, Words]] = [
        (("played", TOGETHER["won"]), later("Solo or co-operative: won")),
        (("played", TOGETHER["lost"]), later("Solo or co-operative: lost")),
        (("played", TOGETHER["drawn"]), later("Solo or co-operative: drawn")),
    ]
    if sides == 1:
        return [(("played", BY_SCORE), "—"), *together, *uncounted]
    by_score = later("The higher score wins") if sides == 2 else later("By the places, or else by the scores")
    return [
        (("played", BY_SCORE), by_score),
        *((("played", side), later("Player {number} won", number=side + 1)) for side in range(sides)),
        (("played", None), later("Draw")),
        (("played", SHARED), later("A shared win")),
        *(
            (("forfeit", side), later("Forfeit: player {number} wins", number=side + 1))
            for side in range(sides)
        ),
        (("forfeit", None), later("Forfeit: nobody wins")),
        *together,
        *uncounted,
    ]


def ending_of(game: Result) -> Ending:
    if game.status not in COUNTED or not game.finished:
        return game.status, BY_SCORE
    if len(game.teams) == 1:
        return "played", TOGETHER[game.verdict_for(0)]
    scored = game.by_score()
    if game.status == "played" and all(
        game.verdict_for(index) == scored.verdict_for(index) for index in range(len(game.sides))
    ):
        return "played", BY_SCORE
    if game.winners and list(game.winners) == game.team_of(game.winners[0]):
        return game.status, game.winners[0]
    return game.status, SHARED if game.shared_by else None


def decided(result: Result, winner: int | None, places: list[int]) -> Result:
    if verdict := next((verdict for verdict, code in TOGETHER.items() if code == winner), None):
        return result.together(verdict)
    placed = result.in_places(places)
    if winner == BY_SCORE:
        return placed
    if winner != SHARED:
        return placed.won_by(() if winner is None else [winner])
    best_two = (index for index in range(len(placed.sides)) if placed.place_of(index) <= 2)
    return placed.won_by(result.shared_by or best_two)
