"""Which games still await a side's post-game."""

from dataclasses import dataclass

from tracker.campaign.results import Result, scenario_title
from tracker.campaign.season import Season
from tracker.campaign.warband.changes import Conclude, Recruit
from tracker.i18n import _


@dataclass(frozen=True)
class Owed:
    game: Result
    warband: int


def was_fought(game: Result) -> bool:
    """A forfeit or a practice game has no aftermath."""
    return game.finished and game.status == "played"


def concluded(season: Season, warband: int) -> set[str | None]:
    """By the games' uids."""
    return {entry.game for _place, entry in season.changes(warband) if isinstance(entry.change, Conclude)}


def awaited(season: Season, warband: int) -> list[Result]:
    """The oldest first."""
    done = concluded(season, warband)
    fought = filter(was_fought, season.games)
    return [g for g in fought if g.uid not in done and any(side.warband == warband for side in g.sides)]


def has_roster(season: Season, warband: int) -> bool:
    return any(isinstance(entry.change, Recruit) for _place, entry in season.changes(warband))


def owed(season: Season) -> list[Owed]:
    """Only players who keep a roster here are chased for it."""
    return [
        Owed(game, player.warband)
        for player in season.players.values()
        if not player.withdrawn and has_roster(season, player.warband)
        for game in awaited(season, player.warband)
    ]


def owed_line(season: Season, owed: Owed) -> str:
    player, game = season.owner(owed.warband).name, owed.game
    if not scenario_title(game.title):
        return _("{player} owes the post-game of game {number}.", player=player, number=game.id)
    return _(
        "{player} owes the post-game of game {number}, {title}.",
        player=player,
        number=game.id,
        title=game.title,
    )
