"""A season's games as the rows of a spreadsheet that `tracker result import` reads."""

from dataclasses import replace

from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.service.history.charts import TableRow

HEADINGS = ("date", "scenario", "player 1", "score 1", "player 2", "score 2", "winner", "status", "game")
JOINT_VERDICTS = {"won": "win", "drawn": "draw", "lost": "loss"}


def season_rows(season: Season) -> list[TableRow]:
    """Columns for more sides, winners, teams and places come after the usual ones, if a game needs them."""
    games = [_cells(season, game) for game in season.games]
    headings = dict.fromkeys([*HEADINGS, *(heading for cells in games for heading in cells)])
    return [[*headings], *([cells.get(heading, "") for heading in headings] for cells in games)]


def _cells(season: Season, game: Result) -> dict[str, str | int]:
    names = season.names_in(game)
    status = game.status if game.finished else "unfinished"
    cells: dict[str, str | int] = {
        "date": str(game.day),
        "scenario": game.title,
        "status": status,
        "game": game.id,
    }
    for number, (name, side) in enumerate(zip(names, game.sides, strict=True), 1):
        cells |= {f"player {number}": name, f"score {number}": side.score}
    cells |= {f"alliance {number}": side.team for number, side in enumerate(game.sides, 1) if side.team}
    for number, index in enumerate(game.winners if game.finished else (), 1):
        cells[f"winner {number}" if number > 1 else "winner"] = names[index]
    if game.finished and len(game.teams) == 1:
        kind = "solo" if len(names) == 1 else "co-op"
        cells["result"] = f"{kind} {JOINT_VERDICTS[game.verdict_for(0)]}"
    elif game.finished:
        cells |= _beyond_the_scores(game)
    return cells


def _beyond_the_scores(game: Result) -> dict[str, str | int]:
    """The draw or the places, if the scores and the winners would give others."""
    bare = replace(game, sides=tuple(replace(side, place=0) for side in game.sides))
    if _standing(bare.won_by(game.winners) if game.winners else bare.by_score()) == _standing(game):
        return {}
    if len(game.sides) == 2 or (not game.winners and len(game.leaders) == len(game.sides)):
        return {"winner": "draw"} if game.counts else {}
    return {f"place {index + 1}": game.place_of(index) for index in range(len(game.sides))}


def _standing(game: Result) -> list[tuple[str, int]]:
    return [(game.verdict_for(index), game.place_of(index)) for index in range(len(game.sides))]
