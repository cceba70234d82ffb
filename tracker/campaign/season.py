"""A campaign as it stands: its ledger read together with its games."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import TypeVar

from tracker.campaign.aliases import Aliases
from tracker.campaign.ledger import (
    Entry,
    GameSetAside,
    HouseRulesAdopted,
    NightPlanned,
    PlayerJoined,
    PlayerReturned,
    PlayersMerged,
    PlayerWithdrew,
    PointsAwarded,
    Record,
    Remainder,
    RulesAgreed,
    StoryAdopted,
    WarbandChanged,
    WarbandFounded,
    WarbandResumed,
    extended,
    facts_in_force,
)
from tracker.campaign.results import Result, player_key
from tracker.campaign.settings import Scoring, Settings
from tracker.engine.places import SideVerdict
from tracker.errors import TrackerError
from tracker.i18n import Message, Translate, _, translate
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
    """The one in use. The others are retired."""
    struck: bool = False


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
        self.aliases = Aliases(self.facts)
        self._resolved = {place: self.aliases.in_fact(fact) for place, fact in self.facts.items()}
        self._rules = [rules for _place, rules in self.facts_of(RulesAgreed)]
        self.settings = self._rules[-1].settings if self._rules else Settings()
        self.scoring_from = self._rules[-1].from_game if self._rules else 1
        self.players = {
            place: Player(place, joined.name, joined.replaces)
            for place, joined in self.facts_of(PlayerJoined)
            if place not in self.aliases
        }
        self.warbands = {
            place: founded
            for place, founded in self.facts_of(WarbandFounded)
            if founded.player in self.players and place not in self.aliases
        }
        self._taken_up: list[int] = []
        self.awarded_with: dict[int, int] = {}
        """For each award, the warband that its player was using."""
        self._follow_players()
        self._entered = {game.id: game for game in games}
        self.games = sorted(map(self.aliases.in_game, self._entered.values()), key=lambda game: game.order)
        if any(player.struck for player in self.players.values()):
            self.games = list(map(self._unless_struck, self.games))

    def _follow_players(self) -> None:
        """Who has withdrawn, and which warband each uses."""
        for place, fact in self._resolved.items():
            if isinstance(fact, WarbandFounded | WarbandResumed | PlayersMerged):
                warband = self.aliases.resolve(place) if isinstance(fact, WarbandFounded) else fact.warband
                if warband in self.warbands:
                    self.owner(warband).warband = warband
                    self._taken_up.append(warband)
            elif isinstance(fact, PointsAwarded) and fact.player in self.players:
                self.awarded_with[place] = self.players[fact.player].warband
        # As written: that a misspelt name was withdrawn says nothing of the player it was merged into.
        for fact in self.facts.values():
            if isinstance(fact, WarbandChanged) and fact.change.kind == "christen":
                self._name_warband(fact.warband, fact.change.name)
            if isinstance(fact, PlayerWithdrew | PlayerReturned) and fact.player in self.players:
                player = self.players[fact.player]
                player.withdrawn = fact.remainder if fact.kind == "withdrew" else None
                player.struck = fact.kind == "withdrew" and fact.struck

    def _unless_struck(self, game: Result) -> Result:
        struck = game.counts and any(self.players[player].struck for player in self.players_of(game))
        return replace(game, status="void", struck=True) if struck else game

    def _name_warband(self, warband: int, name: str) -> None:
        if (founded := self.warbands.get(warband)) and not founded.name:
            self.warbands[warband] = founded.model_copy(update={"name": name})

    def after(self, entries: Iterable[Entry] = (), games: Iterable[Result] = (), at: str = "") -> "Season":
        """The season as it would be with more entries, and with these games added or replaced."""
        by_id = self._entered | {game.id: game for game in games}
        return Season(self.name, self.system, extended(self.records, entries, at), by_id.values(), self.terms)

    def without(self, *games: Result) -> "Season":
        ids = {game.id for game in games}
        kept = (game for game in self._entered.values() if game.id not in ids)
        return Season(self.name, self.system, self.records, kept, self.terms)

    def say(self, message: Message) -> str:
        return message.render(self.terms)

    def facts_of(self, kind: type[F]) -> Iterator[tuple[int, F]]:
        """A merged player or warband is named as the one that it became. `facts` has them as written."""
        return ((place, fact) for place, fact in self._resolved.items() if isinstance(fact, kind))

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

    def as_entered(self, game_id: int) -> Result:
        """A game as its log has it, before any merging or striking out of players. Corrections start here."""
        return self._entered.get(game_id) or self.game(game_id)

    def retired_warbands(self, player: Player) -> list[int]:
        """The one that was used last comes last."""
        used = dict.fromkeys(reversed(self._taken_up))
        return [each for each in reversed(used) if self.owner(each) is player and each != player.warband]

    def players_of(self, game: Result) -> list[int]:
        return [self.warbands[side.warband].player for side in game.sides if side.warband in self.warbands]

    def names_in(self, game: Result) -> list[str]:
        """The players' names as they are now spelt."""
        return [
            self.owner(side.warband).name if side.warband in self.warbands else side.name
            for side in self.aliases.in_game(game).sides
        ]

    def changes(self, warband: int) -> list[tuple[int, WarbandChanged]]:
        return self._changes[warband]

    @cached_property
    def has_story(self) -> bool:
        return any(self.facts_of(StoryAdopted))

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

    def limits_number(self, warband: int, table_number: int) -> int:
        """The game number that sets a warband's threshold and field strength, at a table of that number."""
        return table_number if self.settings.shared_limits else self.game_number(warband)

    def number_of(self, game: Result) -> int:
        """Which game of the season it was, by whichever player had got furthest."""
        earlier = self.without(*(other for other in self.games if other.order >= game.order))
        return earlier.game_number(
            *(s.warband for s in game.sides if s.warband and s.warband in self.warbands)
        )

    def house_rules(self, game_number: int) -> HouseRulesAdopted | None:
        adopted = [fact for _place, fact in self.facts_of(HouseRulesAdopted) if fact.from_game <= game_number]
        return adopted[-1] if adopted and adopted[-1].files else None

    def scoring(self, game_number: int) -> Scoring:
        for rules in reversed(self._rules):
            if rules.from_game <= game_number:
                return rules.settings.scoring
        return self.settings.scoring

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
            games = (game for game in self.games_in(plan) if game.counts or game.struck)
            played = {player for game in games for player in self.players_of(game)}
            if plan.bye in byes and played and plan.bye not in played:
                byes[plan.bye].append(plan.day)
        return byes

    @cached_property
    def outcomes(self) -> dict[int, list[Outcome]]:
        """Each player's games that count, by date."""
        set_aside = {(fact.player, fact.game) for _place, fact in self.facts_of(GameSetAside)}
        owners = {warband: founded.player for warband, founded in self.warbands.items()}
        outcomes: dict[int, list[Outcome]] = {player: [] for player in self.players}
        for game in self.games:
            for index, side in enumerate(game.sides if game.counts else ()):
                if side.warband in owners and (owners[side.warband], game.uid) not in set_aside:
                    own = outcomes[owners[side.warband]]
                    own.append(self._outcome(game, index, side.warband, len(own) + 1))
        return outcomes

    def _outcome(self, game: Result, index: int, warband: int, number: int) -> Outcome:
        scoring, verdict = self.scoring(number), game.verdict_for(index)
        opponents, conceded = self._opposition(game, index)
        if game.status == "forfeit":
            win = scoring.win if scoring.forfeit_win is None else scoring.forfeit_win
            points = win if verdict == "won" else scoring.forfeit_loss
            return Outcome(game, warband, opponents, verdict, 0, 0, points)
        score = game.sides[index].score
        points = scoring.win if verdict == "won" else scoring.draw if verdict == "drawn" else scoring.loss
        if scoring.places and len(game.teams) > 2:
            place = game.place_of(index)
            level = sum(game.place_of(team[0]) == place for team in game.teams)
            points = scoring.for_places(place, 1 if verdict == "won" else level)
        return Outcome(game, warband, opponents, verdict, score, conceded, points + score * scoring.add_score)

    def _opposition(self, game: Result, index: int) -> tuple[tuple[int, ...], int]:
        """The players that a side faced, and the score that it conceded."""
        sides = game.sides
        if len(sides) == 2 and not sides[index].team:
            # Nearly every game is a duel, and working out its teams would treble the time for a season.
            enemy = sides[1 - index]
            return self._as_sole_opponent.get(enemy.warband, ()), enemy.score
        enemies = (sides[enemy].warband for enemy in game.enemies_of(index))
        opponents = tuple(self.warbands[each].player for each in enemies if each in self.warbands)
        # Against several enemies, the score to compare is that of the best, for each of its players.
        teams = (team for team in game.teams if index not in team)
        return opponents, max((game.total(team[0]) // len(team) for team in teams), default=0)

    @cached_property
    def _as_sole_opponent(self) -> dict[int | None, tuple[int, ...]]:
        return {warband: (founded.player,) for warband, founded in self.warbands.items()}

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
        spellings = sorted(self.facts_of(PlayerJoined), key=lambda found: found[0] not in self.aliases)
        return {
            key(joined.name): self.players[self.aliases.resolve(place)]
            for key in (player_key, fold)
            for place, joined in spellings
        }
