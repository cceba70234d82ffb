"""What is still to be done in a season, and what each player needs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from tracker.campaign.pairings import not_met
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.standings import Standing, standings
from tracker.campaign.warband.describe import money
from tracker.campaign.warband.of_season import warband_of
from tracker.i18n import _


@dataclass(frozen=True)
class Reach:
    """The points on which a player can finish, short of forfeits and awards."""

    points: int
    left: int
    least_per_game: int
    most_per_game: int

    @property
    def worst(self) -> int:
        return self.points + self.left * self.least_per_game

    @property
    def best(self) -> int:
        return self.points + self.left * self.most_per_game


def needs(season: Season) -> dict[int, str]:
    """What each player needs for the title. Until half the season is played, all need much the same."""
    scoring, length = season.settings.scoring, season.settings.length
    if length is None or 2 * season.most_games <= length or (scoring.add_score and scoring.top_score is None):
        return {}
    table = standings(season)
    verdicts = (scoring.win, scoring.draw, scoring.loss)
    most = max(verdicts) + (scoring.top_score or 0) * scoring.add_score
    reach = {
        row.player.id: Reach(row.points, season.games_left(row.player.id) or 0, min(verdicts), most)
        for row in table
    }
    if not any(each.left for each in reach.values()):
        return {row.player.id: _final_word(row) for row in table if row.played}
    return {
        player: _need(own, [rival for other, rival in reach.items() if other != player], scoring.add_score)
        for player, own in reach.items()
    }


def _final_word(row: Standing) -> str:
    if row.rank > 1:
        return _("Finished in place {rank}.", rank=row.rank)
    return _("Shares the title.") if row.shared else _("Champion.")


def _need(own: Reach, rivals: Sequence[Reach], by_score: bool) -> str:
    to_beat = max((rival.best for rival in rivals), default=own.worst - 1)
    if own.worst > to_beat:
        return _("Cannot be caught.")
    if any(rival.worst > own.best for rival in rivals):
        return _("Cannot finish first.")
    if own.best <= to_beat:
        return _("Can reach {points}, and needs other results to help.", points=own.best)
    if by_score:
        return _("Sure of the title with {count} more {count:point|points}.", count=to_beat + 1 - own.points)
    wins = (to_beat - own.worst) // (own.most_per_game - own.least_per_game) + 1
    return _("Sure of the title with {count} {count:win|wins} out of {left}.", count=wins, left=own.left)


def over_length(season: Season) -> list[str]:
    length = season.settings.length
    return [
        _(
            "{player} has {count} {count:game|games} out of {length}. All count until one is set aside.",
            player=player.name,
            count=season.games_used(player.id),
            length=length,
        )
        for player in season.players.values()
        if length is not None and season.games_used(player.id) > length
    ]


def over_top_score(season: Season, games: Iterable[Result]) -> list[str]:
    """Such a score is likely to be victory points, typed where battle points belong."""
    top = season.settings.scoring.top_score if season.settings.scoring.add_score else None
    if top is None or all(side.score <= top for game in games for side in game.sides):
        return []
    return [_("A score is above {top}, the most that a game gives. The table adds it as it is.", top=top)]


def outstanding(season: Season) -> list[str]:
    """Games that have begun and do not count yet, and extra games."""
    lines = []
    for game in season.games:
        names = season.names_in(game)
        if game.status == "adjourned":
            lines.append(_("Game {game} ({names}) is adjourned.", game=game.id, names=names))
        elif not game.finished and game.status == "played":
            lines.append(_("Game {game} ({names}) is not finished.", game=game.id, names=names))
    return lines + over_length(season)


def roster_chores(season: Season) -> list[str]:
    """Rosters are optional, so a missing one is chased only once most players keep theirs here."""
    active = [player for player in season.players.values() if not player.withdrawn]
    warbands = {player.name: warband_of(season, player.warband) for player in active}
    missing = [name for name, warband in warbands.items() if not warband.models]
    lines = [_("No roster yet: {names}.", names=missing)] if 0 < 2 * len(missing) <= len(active) else []
    return lines + [
        _("{player} is in debt: {funds}.", player=name, funds=season.say(money(warband.shortfall)))
        for name, warband in warbands.items()
        if warband.shortfall
    ]


def briefing(season: Season, chores: Sequence[str]) -> str:
    """Plain text for the club's chat. `chores` are things owed that the season does not know of."""
    need = needs(season)
    unmet: dict[int, list[str]] = {}
    for one, other in not_met(season):
        unmet.setdefault(one, []).append(season.players[other].name)
    sections = {
        _("Standings"): [_line(season, row, need) for row in standings(season)],
        _("Outstanding"): [f"- {line}" for line in (*outstanding(season), *chores)],
        _("Yet to meet"): [
            f"- {season.players[one].name}: {', '.join(names)}" for one, names in unmet.items()
        ],
    }
    return "\n\n".join(
        [season.name, *("\n".join([title, *lines]) for title, lines in sections.items() if lines)]
    )


def _line(season: Season, row: Standing, need: Mapping[int, str]) -> str:
    parts = [
        _(
            "{rank}. {player}: {points} {points:point|points} from {games} {games:game|games}.",
            rank=row.rank,
            player=row.player.name,
            points=row.points,
            games=row.played,
        )
    ]
    if row.player.withdrawn:
        return " ".join([*parts, _("Withdrawn.")])
    if row.in_hand:
        parts.append(_("{count} {count:game|games} in hand.", count=row.in_hand))
    if row.player.id in need:
        parts.append(need[row.player.id])
    return " ".join(parts)
