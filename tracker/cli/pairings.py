"""`tracker campaign pairings`: a game night on the command line."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from textwrap import indent

import click

from tracker.campaign import night
from tracker.campaign.dates import parse_date
from tracker.campaign.ledger import NightPlanned
from tracker.campaign.night import Fixture
from tracker.campaign.proposals import Proposal
from tracker.campaign.season import Season
from tracker.campaign.wording import fixture_limits, table_line
from tracker.cli.changes import name_and_number
from tracker.cli.common import Options, dry_run_option, json_option, pass_options, print_json
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign import campaigns
from tracker.service.campaign.system_files import post_games_owed, scenario_named, scenarios_of


@dataclass(frozen=True)
class Wishes:
    """How the organiser overrules the suggestion, as typed."""

    absent: Sequence[str] = ()
    present: Sequence[str] = ()
    pairs: Sequence[tuple[str, str]] = ()
    bye: str | None = None
    scenarios: Sequence[str] = ()
    dice: Sequence[str] = ()
    roll: bool = False
    tables: Sequence[str] = ()
    largest: int | None = None

    def seated(self, season: Season, plan: NightPlanned) -> NightPlanned:
        if not (self.absent or self.present or self.pairs or self.bye or self.tables or self.largest):
            return plan

        def ids(names: Sequence[str]) -> list[int]:
            return [season.player_named(name).id for name in names]

        if both := set(ids(self.absent)) & set(ids(self.present)):
            name = season.players[min(both)].name
            raise TrackerError(_("{player} cannot be both absent and present.", player=name))
        away = {*plan.absent, *ids(self.absent)} - set(ids(self.present))
        fixed = [tuple(ids(names)) for names in (*self.pairs, *(each.split(",") for each in self.tables))]
        bye = season.player_named(self.bye).id if self.bye else None
        wished = {"absent": tuple(sorted(away)), "largest": self.largest or plan.largest}
        return night.paired(season, plan.model_copy(update=wished), fixed, bye)

    def with_scenarios(self, season: Season, plan: NightPlanned) -> NightPlanned:
        waiting = [fixture for fixture in night.fixtures(season, plan) if not fixture.game]
        for_all: set[str] = set()
        chosen: dict[Fixture, set[tuple[str | None, int | None]]] = {fixture: set() for fixture in waiting}
        for text in self.scenarios:
            player, equals, name = text.rpartition("=")
            scenario = scenario_named(season.system, name).id
            if equals:
                chosen[_table_of(season, waiting, player)].add((scenario, None))
            else:
                for_all.add(scenario)
        for player, face in map(name_and_number, self.dice):
            if not (stage := (fixture := _table_of(season, waiting, player)).stage):
                raise TrackerError(_("This campaign has no scenario table to roll on."))
            chosen[fixture].add((night.rolled(stage, face), face))
        for fixture, own in chosen.items():
            if len(choices := own or {(scenario, None) for scenario in for_all}) > 1:
                player = season.players[fixture.table.players[0]].name
                raise TrackerError(_("The table of {player} is given more than one scenario.", player=player))
            if choices:
                plan = night.with_scenario(plan, fixture.table, *choices.pop())
        return night.rolled_for_all(season, plan, campaigns.roll_die) if self.roll else plan


@click.command()
@click.argument("name")
@click.option("--start", is_flag=True, help="Record the round and its bye.")
@click.option("--date", "day", help="The day of the round. The default is today.")
@click.option("--absent", multiple=True, metavar="PLAYER", help="Someone who is not coming.")
@click.option(
    "--present", multiple=True, metavar="PLAYER", help="Someone who was marked absent, and has come."
)
@click.option(
    "--pair", "pairs", multiple=True, nargs=2, metavar="PLAYER PLAYER", help="Two who play each other."
)
@click.option(
    "--table",
    "tables",
    multiple=True,
    metavar="PLAYERS",
    help="Up to six who play one game: Anna,Boris,Vera.",
)
@click.option(
    "--three-way/--pairs",
    default=None,
    help="Seat three at one table in place of a bye, or go back to pairs.",
)
@click.option("--bye", metavar="PLAYER", help="Who sits this round out.")
@click.option(
    "--scenario",
    "scenarios",
    multiple=True,
    metavar="[PLAYER=]SCENARIO",
    help="The scenario of a player's table, or of all.",
)
@click.option(
    "--die", "dice", multiple=True, metavar="PLAYER:FACE", help="The scenario roll of a player's table."
)
@click.option("--roll", is_flag=True, help="Roll for every table that has no scenario.")
@click.option("--next-round", is_flag=True, help="Pair another round, though a table has no result yet.")
@dry_run_option
@json_option
@pass_options
def pairings(
    options: Options,
    name: str,
    absent: tuple[str, ...],
    as_json: bool,
    start: bool = False,
    day: str | None = None,
    present: tuple[str, ...] = (),
    pairs: tuple[tuple[str, str], ...] = (),
    bye: str | None = None,
    scenarios: tuple[str, ...] = (),
    dice: tuple[str, ...] = (),
    roll: bool = False,
    next_round: bool = False,
    dry_run: bool = False,
    tables: tuple[str, ...] = (),
    three_way: bool | None = None,
) -> None:
    """Suggest pairings for tonight. Nothing is saved without --start."""
    largest = None if three_way is None else 3 if three_way else 2
    wishes = Wishes(absent, present, pairs, bye, scenarios, dice, roll, tables, largest)
    played_on = date.today() if day is None else parse_date(day)
    plans: list[NightPlanned] = []

    def propose(season: Season) -> Proposal:
        plan = _round(season, played_on, start, next_round)
        plans.append(plan := wishes.with_scenarios(season, wishes.seated(season, plan)))
        if start and not plan.tables:
            raise TrackerError(_("A table needs two players who are here."))
        return Proposal([] if plan == season.nights.get(played_on) else [plan])

    season = campaigns.carry_out(options.open_save(), name, propose, dry_run=dry_run or not start).before
    _print_round(season, plans[-1], start, as_json)
    if start and not as_json:
        saved = _("The round is recorded for {day}. Give its results that date.", day=played_on)
        click.echo(_("This was a dry run, so nothing has changed.") if dry_run else saved)


def _round(season: Season, day: date, start: bool, move_on: bool) -> NightPlanned:
    """The day's round, or the next one once it is over. Only a recorded round ends without --start."""
    plan = season.nights.get(day) or night.plan_for(season, day)
    if move_on and not season.games_in(plan):
        raise TrackerError(_("This round has no games yet, so there is no next one to pair."))
    if move_on or ((start or day in season.nights) and night.is_over(season, plan)):
        return night.next_round(season, plan)
    return night.plan_for(season, day) if day in season.nights else plan


def _table_of(season: Season, waiting: Sequence[Fixture], name: str) -> Fixture:
    player = season.player_named(name)
    for fixture in waiting:
        if player.id in fixture.table.players:
            return fixture
    raise TrackerError(_("{player} has no table that is still to begin.", player=player.name))


def _print_round(season: Season, plan: NightPlanned, with_limits: bool, as_json: bool) -> None:
    scenarios, owed = scenarios_of(season.system), post_games_owed(season)
    fixtures = night.fixtures(season, plan)
    tables = [[season.players[player].name for player in table.players] for table in plan.tables]
    bye = season.players[plan.bye].name if plan.bye else None
    if as_json:
        print_json({"tables": tables, "bye": bye, "scenarios": [table.scenario for table in plan.tables]})
    else:
        for fixture in fixtures:
            click.echo(table_line(season, fixture, scenarios.title))
            if with_limits:
                click.echo(indent(fixture_limits(season, fixture), "  "))
        if bye:
            click.echo(_("Bye: {player}", player=bye))
    for fixture, names in zip(fixtures, tables, strict=True):
        misfit = (
            scenarios.named(fixture.table.scenario).remarks_on(len(names)) if fixture.table.scenario else []
        )
        for caution in (*night.cautions(season, fixture, scenarios.titles, owed), *misfit):
            click.echo(f"{' – '.join(names)}: {caution}", err=True)
