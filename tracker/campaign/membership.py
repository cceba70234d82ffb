"""The entries that bring players and warbands in and out."""

from collections.abc import Iterable

from tracker.campaign.ledger import (
    Entry,
    PlayerJoined,
    PlayerReturned,
    PlayerWithdrew,
    Remainder,
    WarbandFounded,
)
from tracker.campaign.season import Player, Season
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.text import clean_line, clean_name, fold


def join(season: Season, name: str, warband: str = "", replaces: int | None = None) -> list[Entry]:
    name = clean_name(name)
    if season.find_player(name):
        raise TrackerError(_("{player} already plays in {campaign}.", player=name, campaign=season.name))
    return [PlayerJoined(name=name, replaces=replaces), founding(season, len(season.records) + 1, warband)]


def join_newcomers(season: Season, names: Iterable[str]) -> list[Entry]:
    """Bring in those of `names` who are not players yet, each under the spelling that comes first."""
    newcomers: dict[str, str] = {}
    for name in names:
        if not season.find_player(name):
            newcomers.setdefault(fold(name), clean_name(name))
    entries: list[Entry] = []
    for name in newcomers.values():
        entries += [PlayerJoined(name=name), founding(season, len(season.records) + len(entries) + 1)]
    return entries


def founding(season: Season, player: int, name: str = "") -> WarbandFounded:
    """A new warband, with the catch-up grant if the season is under way."""
    missed = season.most_games
    return WarbandFounded(
        player=player,
        name=clean_name(name) if clean_line(name) else "",
        funds=season.settings.starting_funds(missed),
        experience=season.settings.catch_up.experience_per_game * missed,
        head_start=missed,
    )


def withdraw(
    season: Season, player: Player, remainder: Remainder = "bye", substitute: str = ""
) -> list[Entry]:
    if player.withdrawn:
        raise TrackerError(_("{player} has already withdrawn.", player=player.name))
    arrival = join(season, substitute, replaces=player.id) if remainder == "substitute" else []
    return [*arrival, PlayerWithdrew(player=player.id, remainder=remainder)]


def come_back(player: Player) -> list[Entry]:
    if not player.withdrawn:
        raise TrackerError(_("{player} has not withdrawn.", player=player.name))
    return [PlayerReturned(player=player.id)]
