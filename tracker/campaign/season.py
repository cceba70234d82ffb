"""A campaign as it stands: its ledger read together with its games."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import TypeVar

from tracker.campaign.ledger import (
    Entry,
    GameSetAside,
    NightPlanned,
    PlayerJoined,
    PlayerReturned,
    PlayerWithdrew,
    Record,
    Remainder,
    RulesAgreed,
    WarbandChanged,
    WarbandFounded,
    extended,
    facts_in_force,
)
from tracker.campaign.results import Result, player_key
from tracker.campaign.settings import Scoring, Settings
from tracker.engine.events import SideVerdict
from tracker.errors import TrackerError
from tracker.i18n import Message, Translate, _, translate
from tracker.memory import shared
from tracker.text import fold

F = TypeVar("F")
Verdict = SideVerdict


@dataclass
class Player:
    id: int
    name: str
    replaces: int | None = None
    withdrawn: Remainder | None = None
    warband: int = 0
    """The one in use. Earlier ones are retired."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """One game that counts, as one of its players had it."""

    game: Result
    warband: int
    opponents: tuple[int, ...]
    verdict: Verdict
    score: int
    conceded: int
    points: int


class Season:
    def __init__(
        self,
        name: str,
        system: str,
        records: Sequence[Record],
        games: Iterable[Result] = (),
        terms: Translate = translate,
    ) -> None:
        """`terms` translates the system's own words, such as its currencies, as well as the app's."""
        self.terms = terms
        self.name = name
        self.system = system
        self.records = records
        self.facts = facts_in_force(records)
        self.games = sorted(games, key=lambda game: game.order)
        self._rules = [rules for _place, rules in self.facts_of(RulesAgreed)]
        self.settings = self._rules[-1].settings if self._rules else Settings()
        self.scoring_from = self._rules[-1].from_game if self._rules else 1
        self.players = {
            place: Player(place, joined.name, joined.replaces)
            for place, joined in self.facts_of(PlayerJoined)
        }
        self.warbands = {
            place: founded
            for place, founded in self.facts_of(WarbandFounded)
            if founded.player in self.players
        }
        for place, founded in self.warbands.items():
            self.players[founded.player].warband = place
        for fact in self.facts.values():
            if isinstance(fact, PlayerWithdrew | PlayerReturned) and fact.player in self.players:
                self.players[fact.player].withdrawn = fact.remainder if fact.kind == "withdrew" else None

    def after(self, entries: Iterable[Entry] = (), games: Iterable[Result] = (), at: str = "") -> "Season":
        """The season as it would be with more entries, and with these games added or replaced."""
        by_id = {game.id: game for game in (*self.games, *games)}
        return Season(self.name, self.system, extended(self.records, entries, at), by_id.values(), self.terms)

    def without(self, *games: Result) -> "Season":
        ids = {game.id for game in games}
        kept = (game for game in self.games if game.id not in ids)
        return Season(self.name, self.system, self.records, kept, self.terms)

    def say(self, message: Message) -> str:
        return message.render(self.terms)

    def facts_of(self, kind: type[F]) -> Iterator[tuple[int, F]]:
        return ((place, fact) for place, fact in self.facts.items() if isinstance(fact, kind))

    def came_before(self, one: int, other: int) -> bool:
        """Of two entries. Comparing their positions would give another answer on another laptop."""
        return self.records[one - 1].order < self.records[other - 1].order

    def find_player(self, name: str) -> Player | None:
        return self._by_name.get(fold(name)) or self._by_name.get(player_key(name))

    def player_named(self, name: str) -> Player:
        if (player := self.find_player(name)) is None:
            raise TrackerError(_("{player} does not play in {campaign}.", player=name, campaign=self.name))
        return player

    def owner(self, warband: int) -> Player:
        return self.players[self.warbands[warband].player]

    def game(self, game_id: int) -> Result:
        game = next((game for game in self.games if game.id == game_id), None)
        if game is None:
            raise TrackerError(_("{campaign} has no game {game}.", campaign=self.name, game=game_id))
        return game

    def players_of(self, game: Result) -> list[int]:
        return [self.warbands[side.warband].player for side in game.sides if side.warband in self.warbands]

    def names_in(self, game: Result) -> list[str]:
        """The players' names as they are now spelt."""
        return [
            self.owner(side.warband).name if side.warband in self.warbands else side.name
            for side in game.sides
        ]

    def changes(self, warband: int) -> list[tuple[int, WarbandChanged]]:
        return self._changes[warband]

    @cached_property
    def game_ids(self) -> dict[str, int]:
        """By uid."""
        return {game.uid: game.id for game in self.games}

    def games_of_warband(self, warband: int) -> list[Result]:
        return [
            outcome.game for outcome in self.outcomes[self.owner(warband).id] if outcome.warband == warband
        ]

    def games_used(self, player: int) -> int:
        """How much of the season is behind a player. A substitute carries on from the one replaced."""
        replaced = self.players[player].replaces
        inherits = replaced in self.players and self.came_before(replaced, player)
        return len(self.outcomes[player]) + (self.games_used(replaced) if replaced and inherits else 0)

    def games_left(self, player: int) -> int | None:
        if self.players[player].withdrawn:
            return 0
        return (
            None if self.settings.length is None else max(self.settings.length - self.games_used(player), 0)
        )

    @cached_property
    def most_games(self) -> int:
        return max(map(self.games_used, self.players), default=0)

    def game_number(self, *warbands: int) -> int:
        """Which game of the season these warbands would play next, by whichever has got furthest."""
        founded = (self.warbands[warband] for warband in warbands)
        return 1 + max(max(each.head_start, self.games_used(each.player)) for each in founded)

    def scoring(self, game_number: int) -> Scoring:
        applying = (rules.settings for rules in reversed(self._rules) if rules.from_game <= game_number)
        return next(applying, self.settings).scoring

    @cached_property
    def rounds(self) -> dict[int, NightPlanned]:
        """The last plan of each round, by position."""
        last = {(plan.day, plan.earlier_games): (place, plan) for place, plan in self.facts_of(NightPlanned)}
        return dict(last.values())

    @cached_property
    def nights(self) -> dict[date, NightPlanned]:
        """The plan of each day's last round."""
        return {plan.day: plan for plan in self.rounds.values()}

    def games_in(self, plan: NightPlanned) -> list[Result]:
        """The games of a round, whoever played them."""
        following = (
            each.earlier_games
            for each in self.rounds.values()
            if each.day == plan.day and len(each.earlier_games) > len(plan.earlier_games)
        )
        up_to = min(following, key=len, default=None)
        return [
            game
            for game in self._by_day[plan.day]
            if game.uid not in plan.earlier_games and (up_to is None or game.uid in up_to)
        ]

    @cached_property
    def byes(self) -> dict[int, list[date]]:
        """The rounds that each player sat out: planned as a bye, with games played and none theirs."""
        byes: dict[int, list[date]] = {player: [] for player in self.players}
        for plan in self.rounds.values():
            played = {
                player for game in self.games_in(plan) if game.counts for player in self.players_of(game)
            }
            if plan.bye in byes and played and plan.bye not in played:
                byes[plan.bye].append(plan.day)
        return byes

    @cached_property
    def outcomes(self) -> dict[int, list[Outcome]]:
        """Each player's games that count, by date."""
        set_aside = {(fact.player, fact.game) for _place, fact in self.facts_of(GameSetAside)}
        outcomes: dict[int, list[Outcome]] = {player: [] for player in self.players}
        for game in self.games:
            for index, side in enumerate(game.sides if game.counts else ()):
                if side.warband not in self.warbands:
                    continue
                player = self.warbands[side.warband].player
                if (player, game.uid) not in set_aside:
                    outcomes[player].append(
                        self._outcome(game, index, side.warband, len(outcomes[player]) + 1)
                    )
        return outcomes

    def _outcome(self, game: Result, index: int, warband: int, number: int) -> Outcome:
        scoring = self.scoring(number)
        enemies = [game.sides[enemy] for enemy in game.enemies_of(index)]
        opponents = shared(
            tuple(self.warbands[side.warband].player for side in enemies if side.warband in self.warbands)
        )
        verdict = game.verdict_for(index)
        if game.status == "forfeit":
            win = scoring.win if scoring.forfeit_win is None else scoring.forfeit_win
            points = win if verdict == "won" else scoring.forfeit_loss
            return Outcome(game, warband, opponents, verdict, 0, 0, points)
        score, conceded = game.sides[index].score, sum(side.score for side in enemies)
        points = {"won": scoring.win, "drawn": scoring.draw, "lost": scoring.loss}[verdict]
        return Outcome(game, warband, opponents, verdict, score, conceded, points + score * scoring.add_score)

    def verdicts_against(self, outcome: Outcome) -> Iterator[tuple[int, Verdict]]:
        """How its player did against each opponent."""
        game = outcome.game
        index = [side.warband for side in game.sides].index(outcome.warband)
        for enemy in game.enemies_of(index):
            if (warband := game.sides[enemy].warband) in self.warbands:
                yield self.warbands[warband].player, game.verdict_against(index, enemy)

    @cached_property
    def _changes(self) -> dict[int, list[tuple[int, WarbandChanged]]]:
        changes = defaultdict(list)
        for place, fact in self.facts_of(WarbandChanged):
            changes[fact.warband].append((place, fact))
        return changes

    @cached_property
    def _by_day(self) -> dict[date, list[Result]]:
        games = defaultdict(list)
        for game in self.games:
            games[game.day].append(game)
        return games

    @cached_property
    def _by_name(self) -> dict[str, Player]:
        """An exact name wins, since a ledger may have both `Anna` and `Anna.`."""
        return {key(player.name): player for key in (player_key, fold) for player in self.players.values()}
