"""A season's games as the rows of a spreadsheet that `tracker result import` reads."""

from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.service.history.charts import TableRow

HEADINGS = ("date", "scenario", "player 1", "score 1", "player 2", "score 2", "winner", "status", "game")


def season_rows(season: Season) -> list[TableRow]:
    """Columns for more sides, more winners and teams come after the usual ones, if any game needs them."""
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
    # With no winner named, the scores decide.
    if game.counts and not game.winners and _verdicts(game) != _verdicts(game.by_score()):
        cells["winner"] = "draw"
    return cells


def _verdicts(game: Result) -> list[str]:
    return [game.verdict_for(index) for index in range(len(game.sides))]
