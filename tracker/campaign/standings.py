"""The table: points, ranks, and which tie-break told players apart."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from tracker.campaign.ledger import PointsAwarded
from tracker.campaign.season import Outcome, Player, Season
from tracker.campaign.settings import TieBreak
from tracker.text import fold


@dataclass(frozen=True)
class Standing:
    rank: int
    player: Player
    played: int
    won: int
    drawn: int
    lost: int
    points: int
    awarded: int
    """The part of `points` that came from byes, handicaps and other awards."""
    in_hand: int
    """Games fewer than the busiest player, that there is still room for. A paid bye counts as one."""
    shared: bool
    decided_by: TieBreak | None

    @property
    def place(self) -> str:
        """The rank, with = before one that is shared."""
        return f"{'=' * self.shared}{self.rank}"


def standings(season: Season) -> list[Standing]:
    awarded: Counter[int] = Counter()
    for _day, player, amount in _awards(season):
        awarded[player] += amount
    points = {
        player: awarded[player] + sum(outcome.points for outcome in counted(season, player))
        for player in season.players
    }
    running = (game for game in season.games if not game.finished and game.status == "played")
    playing = Counter(player for game in running for player in season.players_of(game))
    paid_byes = Counter(player for _day, player, _points in _paid_byes(season))
    rounds = {player: season.games_used(player) + paid_byes[player] for player in season.players}
    most_rounds = max(rounds.values(), default=0)
    table: list[Standing] = []
    for level in _levels(points):
        for group, decided_by in _break_tie(season, level, season.settings.tie_breaks, points):
            rank = len(table) + 1
            for player in sorted(group, key=lambda each: fold(season.players[each].name)):
                verdicts = Counter(outcome.verdict for outcome in counted(season, player))
                behind = max(most_rounds - rounds[player] - playing[player], 0)
                left = season.games_left(player)
                table.append(
                    Standing(
                        rank=rank,
                        player=season.players[player],
                        played=verdicts.total(),
                        won=verdicts["won"],
                        drawn=verdicts["drawn"],
                        lost=verdicts["lost"],
                        points=points[player],
                        awarded=awarded[player],
                        in_hand=behind if left is None else min(behind, left),
                        shared=len(group) > 1,
                        decided_by=decided_by,
                    )
                )
    return table


def counted(season: Season, player: int) -> list[Outcome]:
    """The games that are in a player's line of the table."""
    outcomes = season.outcomes[player]
    if season.settings.restart_keeps_points:
        return outcomes
    return [outcome for outcome in outcomes if outcome.warband == season.players[player].warband]


def points_over_time(season: Season) -> dict[int, list[tuple[date, int]]]:
    """Each player's total after every day on which they played or were awarded points."""
    gains: dict[int, defaultdict[date, int]] = {player: defaultdict(int) for player in season.players}
    for player, by_day in gains.items():
        for outcome in counted(season, player):
            by_day[outcome.game.day] += outcome.points
    for day, player, amount in _awards(season):
        gains[player][day] += amount
    totals: dict[int, list[tuple[date, int]]] = {player: [] for player in gains}
    for player, by_day in gains.items():
        total = 0
        for day in sorted(by_day):
            total += by_day[day]
            totals[player].append((day, total))
    return totals


def _awards(season: Season) -> Iterator[tuple[date, int, int]]:
    days = {game.uid: game.day for game in season.games}
    for place, award in season.facts_of(PointsAwarded):
        player = season.players.get(award.player)
        if player and (season.settings.restart_keeps_points or season.awarded_with[place] == player.warband):
            day = award.day or days.get(award.game or "") or season.records[place - 1].day
            yield day, player.id, award.points
    yield from _paid_byes(season)


def _paid_byes(season: Season) -> Iterator[tuple[date, int, int]]:
    for player_id, nights in season.byes.items():
        for day in nights:
            before = sum(outcome.game.day < day for outcome in season.outcomes[player_id])
            if points := season.scoring(before + 1).bye:
                yield day, player_id, points


def _levels(values: dict[int, int]) -> list[list[int]]:
    ordered = sorted(values, key=values.__getitem__, reverse=True)
    return [list(level) for _value, level in groupby(ordered, values.__getitem__)]


def _break_tie(
    season: Season, tied: list[int], tie_breaks: Sequence[TieBreak], points: dict[int, int]
) -> Iterator[tuple[list[int], TieBreak | None]]:
    """Split `tied` into groups, best first, each with the tie-break that set it apart."""
    for tie_break in tie_breaks if len(tied) > 1 else ():
        among = set(tied)
        levels = _levels({player: _measure(season, tie_break, player, among, points) for player in tied})
        if len(levels) > 1:
            for level in levels:
                # Those still level start again, since head-to-head among fewer players is a new question.
                for group, decided_by in _break_tie(season, level, tie_breaks, points):
                    yield group, decided_by or tie_break
            return
    yield tied, None


def _measure(season: Season, tie_break: TieBreak, player: int, tied: set[int], points: dict[int, int]) -> int:
    outcomes = counted(season, player)
    match tie_break:
        case "wins":
            return sum(outcome.verdict == "won" for outcome in outcomes)
        case "head-to-head":
            met = (outcome for outcome in outcomes if tied.intersection(outcome.opponents))
            verdicts = Counter(
                verdict for each in met for other, verdict in season.verdicts_against(each) if other in tied
            )
            return verdicts["won"] - verdicts["lost"]
        case "score-difference":
            return sum(outcome.score - outcome.conceded for outcome in outcomes)
        case "score":
            return sum(outcome.score for outcome in outcomes)
        case "opponents":
            return sum(points[opponent] for outcome in outcomes for opponent in outcome.opponents)
        case "fewest-games":
            return -len(outcomes)
