"""A campaign at a glance: who leads it, and what is owed."""

from collections.abc import Sequence
from dataclasses import dataclass

from tracker.campaign.outlook import Chore, to_do
from tracker.campaign.season import Season
from tracker.campaign.standings import standings
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign import seasons
from tracker.service.campaign.system_folders import post_games_owed
from tracker.service.save import Save
from tracker.service.story.chores import story_chores


@dataclass(frozen=True)
class Headlines:
    leader: str = ""
    progress: str = ""
    owed: Sequence[Chore] = ()
    """Games in progress are left out."""


def headlines(save: Save, campaign: str) -> Headlines:
    """It reads the whole season. A campaign that cannot be read says why when it is opened."""
    try:
        season = seasons.load(save, campaign)
        chores = [*story_chores(season), *to_do(season, post_games_owed(season))]
    except TrackerError:
        return Headlines(_("cannot be read"))
    owed = [chore for chore in chores if chore.kind != "game" or season.game(chore.game).finished]
    length = season.settings.length
    progress = _("{count} of {total}", count=season.most_games, total=length) if length else season.most_games
    return Headlines(_leader(season), str(progress), owed)


def _leader(season: Season) -> str:
    table = standings(season)
    if not any(row.played or row.points for row in table):
        return "—"
    names = [row.player.name for row in table if row.rank == 1]
    return _("{names}: {points} {points:point|points}", names=names, points=table[0].points)
