"""What is still to be done in a season, and what each player needs."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import Literal

from tracker.campaign import night
from tracker.campaign.pairings import not_met
from tracker.campaign.results import Result
from tracker.campaign.season import Player, Season
from tracker.campaign.standings import Standing, standings
from tracker.campaign.warband.describe import money
from tracker.campaign.warband.of_season import warband_of
from tracker.campaign.warband.owed import Owed, owed_line
from tracker.campaign.wording import game_line, table_line
from tracker.chat_text import escape, escape_line
from tracker.i18n import _

MAX_BRIEFING_LENGTH = 4000
"""One Telegram message holds 4096 characters."""
MAX_PAIRS_NAMED = 120
"""All the pairs of 16 players."""


@dataclass(frozen=True)
class Chore:
    """Something outstanding, with the game or the warband where it is put right."""

    kind: Literal["game", "post-game", "extra game", "roster", "story"]
    text: str
    game: int = 0
    warband: int = 0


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
    verdicts = (scoring.win, scoring.draw, scoring.loss, *scoring.places)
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
    return [chore.text for chore in _extra_games(season)]


def _extra_games(season: Season) -> Iterator[Chore]:
    length = season.settings.length
    for player in season.players.values():
        if length is not None and (count := season.games_used(player.id)) > length:
            text = _(
                "{player} has {count} {count:game|games} out of {length}. All count until one is set aside.",
                player=player.name,
                count=count,
                length=length,
            )
            yield Chore("extra game", text, warband=player.warband)


def result_warnings(season: Season, games: Sequence[Result]) -> list[str]:
    """What speaks against results that are being added. A withdrawn player's forfeits are expected."""
    played = (game for game in games if game.status == "played")
    names = dict.fromkeys(side.name for game in played for side in game.sides)
    withdrawn = (player for name in names if (player := season.find_player(name)) and player.withdrawn)
    return [*map(withdrawn_warning, withdrawn), *over_top_score(season, games)]


def withdrawn_warning(player: Player) -> str:
    if player.struck:
        return _(
            "{player} has withdrawn and is struck out, so the game counts for nobody.", player=player.name
        )
    return _("{player} has withdrawn. The game still counts.", player=player.name)


def over_top_score(season: Season, games: Iterable[Result]) -> list[str]:
    """Such a score is likely to be victory points, typed where battle points belong."""
    top = season.settings.scoring.top_score if season.settings.scoring.add_score else None
    if top is None or all(side.score <= top for game in games for side in game.sides):
        return []
    return [_("A score is above {top}, the most that a game gives. The table adds it as it is.", top=top)]


def to_do(season: Season, owed: Iterable[Owed] = ()) -> list[Chore]:
    """All that is outstanding. `owed` are the post-games, which only some systems have."""
    post_games = (Chore("post-game", owed_line(season, each), each.game.id, each.warband) for each in owed)
    return [*_open_games(season), *_extra_games(season), *post_games, *_rosters(season)]


def outstanding(season: Season) -> list[str]:
    """Games that have begun and do not count yet, and extra games."""
    return [chore.text for chore in (*_open_games(season), *_extra_games(season))]


def roster_chores(season: Season) -> list[str]:
    return [chore.text for chore in _rosters(season)]


def _open_games(season: Season) -> Iterator[Chore]:
    for game in season.games:
        if game.status == "adjourned":
            text = _("Game {game} ({names}) is adjourned.", game=game.id, names=season.names_in(game))
            yield Chore("game", text, game.id)
        elif not game.finished and game.status == "played":
            text = _("Game {game} ({names}) is not finished.", game=game.id, names=season.names_in(game))
            yield Chore("game", text, game.id)


def _rosters(season: Season) -> Iterator[Chore]:
    """Rosters are optional, so a missing one is chased only once most players keep theirs here."""
    active = {p.warband: warband_of(season, p.warband) for p in season.players.values() if not p.withdrawn}
    missing = [id for id, warband in active.items() if not warband.models]
    if 0 < 2 * len(missing) <= len(active):
        text = _("No roster yet: {names}.", names=[season.owner(id).name for id in missing])
        yield Chore("roster", text, warband=missing[0])
    for id, warband in active.items():
        if warband.shortfall:
            funds = season.say(money(warband.shortfall))
            text = _("{player} is in debt: {funds}.", player=season.owner(id).name, funds=funds)
            yield Chore("roster", text, warband=id)


def briefing(season: Season, chores: Sequence[str], title: Callable[[str], str] = str) -> str:
    """Text for the club's chat, short enough for one message.

    `chores` are things owed that the season does not know of, and `title` gives a scenario's title.
    """
    need = needs(season)
    played = [game for game in season.games if game.counts]
    latest = (game for game in played if game.day == played[-1].day)
    listed = {
        _("Latest results"): [game_line(season, game) for game in latest],
        **_pairings_to_come(season, title),
        _("Outstanding"): [*outstanding(season), *chores],
        _("Yet to meet"): _yet_to_meet(season),
    }
    sections = [
        [_("Standings"), *(escape(_line(row, need)) for row in standings(season))],
        *([heading, *(f"- {escape_line(line)}" for line in lines)] for heading, lines in listed.items()),
    ]
    name = escape_line(season.name)
    shown = _fitted([section for section in sections if len(section) > 1], MAX_BRIEFING_LENGTH - len(name))
    return "\n\n".join([name, *map("\n".join, shown)])


def _pairings_to_come(season: Season, title: Callable[[str], str]) -> dict[str, list[str]]:
    """The first planned round with tables still to play, unless games have been played since its day."""
    for day in sorted(day for day in season.nights if not season.games or day >= season.games[-1].day):
        plan = night.plan_for(season, day)
        if waiting := [each for each in night.fixtures(season, plan) if not each.game]:
            lines = [table_line(season, fixture, title) for fixture in waiting]
            bye = [_("Bye: {player}", player=season.players[plan.bye].name)] if plan.bye else []
            return {_("Pairings for {day}", day=day): [*lines, *bye]}
    return {}


def _yet_to_meet(season: Season) -> list[str]:
    pairs = not_met(season)
    if len(pairs) > MAX_PAIRS_NAMED:
        return [_("{count} {count:pair|pairs} of players.", count=len(pairs))]
    return [
        f"{season.players[one].name}: {', '.join(season.players[other].name for _one, other in own)}"
        for one, own in groupby(pairs, lambda pair: pair[0])
    ]


def _fitted(sections: list[list[str]], room: int) -> list[list[str]]:
    """Each section gets an equal share of the room, and what a short one leaves goes to the longer ones."""

    def length(lines: list[str]) -> int:
        return sum(len(line) + 1 for line in lines) + 1

    fitted: dict[int, list[str]] = {}
    for index in sorted(range(len(sections)), key=lambda index: length(sections[index])):
        lines, share = sections[index], room // (len(sections) - len(fitted))
        if length(lines) > share:
            share -= length([_("And {count} more.", count=len(lines))])
            kept = sum(used <= share for used in accumulate(len(line) + 1 for line in lines))
            lines = [*lines[:kept], _("And {count} more.", count=len(lines) - kept)]
        fitted[index] = lines
        room -= length(lines)
    return [fitted[index] for index in sorted(fitted)]


def _line(row: Standing, need: Mapping[int, str]) -> str:
    parts = [
        _(
            "{rank}. {player}: {points} {points:point|points} from {games} {games:game|games}.",
            rank=row.place,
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
