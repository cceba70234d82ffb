"""What a system's folders tell a campaign before any of its rules are loaded."""

from pathlib import Path

from tracker.campaign.season import Season
from tracker.campaign.warband.owed import Owed, owed
from tracker.scenario.library import SEQUENCE_FILE, last_with
from tracker.service.scenarios import library


def sequence_file(system: str) -> Path | None:
    """The steps that each side takes after a game, if the system has any."""
    return last_with(SEQUENCE_FILE, library().family(system))


def post_games_owed(season: Season, warband: int | None = None) -> list[Owed]:
    """By one warband or by all. None are owed in a system that has no post-game."""
    waiting = owed(season) if sequence_file(season.system) else []
    return [each for each in waiting if warband in (None, each.warband)]
