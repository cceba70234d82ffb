"""How a season went: each chart and table, worked out once for the screens and the reports."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cached_property

from tracker.campaign.season import Season
from tracker.campaign.standings import points_over_time, standings
from tracker.engine.events import Rolled, SideResult
from tracker.engine.results import COUNTED
from tracker.i18n import _
from tracker.service.campaign import campaigns
from tracker.service.history import warband_figures
from tracker.service.history.charts import Chart, Figure, Series, TableRow
from tracker.service.history.dice_figures import dice_figure, rolls_by_game
from tracker.service.history.game_search import GameFilter, campaign_id, find_games
from tracker.service.save import Save
from tracker.service.summaries import GameSummary
from tracker.text import fold


class Figures:
    """Of one campaign; or, with none named, those figures that make sense for every game in the save."""

    def __init__(self, save: Save, campaign: str | None = None) -> None:
        self._save = save
        self._campaign_id = None if campaign is None else campaign_id(save, campaign)
        self.season = Season("", "", []) if campaign is None else campaigns.load(save, campaign)
        self._spellings: dict[str, str] = {}

    @property
    def available(self) -> dict[str, Callable[[], Figure]]:
        """By a short name. None is worked out until it is called."""
        of_games = {
            _("Head-to-head"): self.head_to_head,
            _("Scenarios"): self.scenarios,
            _("Dice"): self.dice,
        }
        if self._campaign_id is None:
            return of_games
        of_warbands = {_("Worth"): self.warband_value, _("Careers"): self.careers, _("Fallen"): self.fallen}
        return {_("Points"): self.points, **of_games, **of_warbands}

    def all(self) -> list[Figure]:
        """Those that have something to show."""
        return [figure for make in self.available.values() if (figure := make()).rows]

    def points(self) -> Figure:
        totals = points_over_time(self.season)
        days = sorted({day for own in totals.values() for day, _total in own})
        place = {day: index for index, day in enumerate(days, 1)}
        table = standings(self.season) if days else []
        series = [
            Series(
                line.player.name, _level_between({place[d]: n for d, n in totals[line.player.id]}, len(days))
            )
            for line in table
        ]
        return Figure(
            _("Campaign points over time"),
            [_("Player"), _("Games"), _("Points")],
            [[line.player.name, line.played, line.points] for line in table],
            Chart([_("Start"), *map(str, days)], series),
            empty=_("No game has been finished yet."),
        )

    def head_to_head(self) -> Figure:
        tallies: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for game in self._games:
            names, result = [self._player(side) for side in game.result.sides], game.result
            for own, player in enumerate(names):
                for enemy in result.enemies_of(own):
                    tallies[player, names[enemy]][result.verdict_against(own, enemy)] += 1
        return Figure(
            _("Head-to-head"),
            [_("Player"), _("Against"), _("Games"), _("Won"), _("Drawn"), _("Lost")],
            [
                [*pair, tally.total(), tally["won"], tally["drawn"], tally["lost"]]
                for pair, tally in sorted(tallies.items(), key=lambda item: list(map(fold, item[0])))
            ],
            empty=_("No game has been finished yet."),
        )

    def scenarios(self) -> Figure:
        winners: defaultdict[str, Counter[str | None]] = defaultdict(Counter)
        titles = {}
        for game in self._games:
            if (result := game.result).status == "played":
                roles = {result.sides[index].role for index in result.winners}
                is_draw = result.verdict_for(result.leaders[0]) == "drawn"
                winners[game.scenario][None if is_draw else " ".join(roles)] += 1
                titles[game.scenario] = game.title
        rows: list[TableRow] = []
        for scenario in sorted(winners, key=lambda each: (-winners[each].total(), fold(titles[each]))):
            games = winners[scenario].total()
            known = [winners[scenario][role] for role in ("attacker", "defender", None)]
            rows.append([titles[scenario], games, *known, games - sum(known)])
        return Figure(
            _("Who wins each scenario"),
            [_("Scenario"), _("Games"), _("Attacker"), _("Defender"), _("Draws"), _("Other")],
            rows,
            note=_(
                "“Other” counts wins where nobody is recorded as attacking. Forfeits are left out. "
                "A handful of games cannot tell whether a scenario is fair."
            ),
            empty=_("No game has been finished yet."),
        )

    def dice(self) -> Figure:
        by_player: defaultdict[str, list[Rolled]] = defaultdict(list)
        for game, rolls in rolls_by_game(self._save, self._campaign_id):
            players = [self._player(side) for side in game.result.sides]
            for roll in rolls:
                if roll.side and game.result.status != "void":
                    by_player[players[int(roll.side.key) - 1]].append(roll)
        return dice_figure(by_player)

    def warband_value(self) -> Figure:
        return warband_figures.value(self.season)

    def careers(self) -> Figure:
        return warband_figures.careers(self.season)

    def fallen(self) -> Figure:
        return warband_figures.fallen(self.season)

    @cached_property
    def _games(self) -> list[GameSummary]:
        """Those that count."""
        games = find_games(self._save, GameFilter(self._campaign_id))
        return [game for game in games if game.finished and game.result.status in COUNTED and not game.struck]

    def _player(self, side: SideResult) -> str:
        """One spelling for each player: the campaign's present one, or else the first that was met."""
        warband = self.season.aliases.resolve(int(side.member)) if side.member.isdecimal() else 0
        if warband in self.season.warbands:
            return self.season.owner(warband).name
        return self._spellings.setdefault(fold(side.name), side.name)


def _level_between(totals: dict[int, int], last: int) -> list[tuple[int, int]]:
    """From nothing, just before a player's first points; then level across the days that they missed."""
    points = [(min(totals, default=last + 1) - 1, 0)]
    for place in range(points[0][0] + 1, last + 1):
        points.append((place, totals.get(place, points[-1][1])))
    return points
