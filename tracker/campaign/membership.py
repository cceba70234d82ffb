"""The entries that bring players and warbands in and out."""

from collections.abc import Iterable, Mapping
from datetime import date

from tracker.campaign.corrections import reason_given
from tracker.campaign.ledger import (
    Entry,
    GameSetAside,
    PlayerJoined,
    PlayerReturned,
    PlayersMerged,
    PlayerWithdrew,
    PointsAwarded,
    Remainder,
    WarbandChanged,
    WarbandFounded,
    WarbandResumed,
)
from tracker.campaign.results import player_key
from tracker.campaign.season import Player, Season
from tracker.campaign.warband.changes import Funds
from tracker.campaign.warband.owed import has_roster
from tracker.campaign.warband.state import total
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.text import clean_line, clean_name, fold


def join(season: Season, name: str, warband: str = "", replaces: int | None = None) -> list[Entry]:
    name = clean_name(name)
    if season.find_player(name):
        raise TrackerError(_("{player} already plays in {campaign}.", player=name, campaign=season.name))
    return [PlayerJoined(name=name, replaces=replaces), founding(season, len(season.records) + 1, warband)]


def join_newcomers(season: Season, names: Iterable[str], day: date | None = None) -> list[Entry]:
    """Bring in those of `names` who are not players yet, each under the first of its shortest spellings.

    For those who join by playing on `day`, the other games of that day are not ones that they missed.
    """
    newcomers: dict[str, str] = {}
    for name in names:
        if not season.find_player(name):
            key, spelling = player_key(name), clean_name(name)
            newcomers[key] = min(newcomers.get(key, spelling), spelling, key=len)
    if newcomers and day:
        season = season.without(*(game for game in season.games if game.day >= day))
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


def restart(season: Season, player: Player, name: str = "") -> list[Entry]:
    """Start another warband, or take up the player's retired warband of that name."""
    for warband in reversed(season.retired_warbands(player)):
        if fold(name) and fold(season.warbands[warband].name) == fold(name):
            return [WarbandResumed(warband=warband)]
    return [founding(season, player.id, name)]


def resume_previous(season: Season, player: Player) -> list[Entry]:
    if not (retired := season.retired_warbands(player)):
        raise TrackerError(_("{player} has no retired warband.", player=player.name))
    return [WarbandResumed(warband=retired[-1])]


def withdraw(
    season: Season,
    player: Player,
    remainder: Remainder = "bye",
    substitute: str = "",
    *,
    strike: bool = False,
) -> list[Entry]:
    """With `strike` the player's games count for nobody. One who has withdrawn can still be struck out."""
    if player.struck or (player.withdrawn and not strike):
        raise TrackerError(_("{player} has already withdrawn.", player=player.name))
    if strike and remainder == "forfeit":
        raise TrackerError(_("A player whose games count for nobody has none to forfeit."))
    arrival = join(season, substitute, replaces=player.id) if remainder == "substitute" else []
    return [*arrival, PlayerWithdrew(player=player.id, remainder=remainder, struck=strike)]


def merge_players(season: Season, player: Player, into: Player) -> list[Entry]:
    """If both have a roster, that of `player` is retired. Otherwise their two warbands become one."""
    if player is into:
        raise TrackerError(_("Both names already mean {player}.", player=into.name))
    for game in season.games:
        is_void = season.as_entered(game.id).status == "void"
        if not is_void and {player.id, into.id} <= set(season.players_of(game)):
            raise TrackerError(
                _(
                    "{player} and {other} both played in game {game}, so they cannot be one player.",
                    player=player.name,
                    other=into.name,
                    game=game.id,
                )
            )
    kept, other = into.warband, player.warband
    if has_roster(season, other) and not has_roster(season, kept):
        kept, other = other, kept
    absorbed = None if has_roster(season, other) else other
    return [PlayersMerged(player=player.id, into=into.id, warband=kept, absorbed=absorbed)]


def set_aside(season: Season, player: Player, game_id: int) -> list[Entry]:
    game = season.game(game_id)
    if all(outcome.game is not game for outcome in season.outcomes[player.id]):
        raise TrackerError(_("Game {game} does not count for {player}.", game=game.id, player=player.name))
    return [GameSetAside(player=player.id, game=game.uid)]


def grant(season: Season, player: Player, points: int, funds: Mapping[str, int], reason: str) -> list[Entry]:
    """Give or take campaign points and funds."""
    known = [currency.id for currency in season.settings.currencies]
    if unknown := [currency for currency in funds if currency not in known]:
        raise TrackerError(
            _("There is no currency called {name}. There are: {known}.", name=unknown[0], known=known)
        )
    note = reason_given(reason)
    entries: list[Entry] = [PointsAwarded(player=player.id, points=points, note=note)] if points else []
    if amounts := total([funds]):
        entries.append(WarbandChanged(warband=player.warband, change=Funds(amounts=amounts), note=note))
    if not entries:
        raise TrackerError(_("That changes nothing."))
    return entries


def come_back(player: Player) -> list[Entry]:
    if not player.withdrawn:
        raise TrackerError(_("{player} has not withdrawn.", player=player.name))
    return [PlayerReturned(player=player.id)]
