"""`tracker result`: games played on paper, and corrections."""

from dataclasses import replace
from datetime import date

import click

from tracker.campaign.corrections import Remedy, reason_given
from tracker.campaign.dates import parse_date
from tracker.campaign.ledger import StoryRemedy
from tracker.campaign.proposals import Proposal, adding, correcting
from tracker.campaign.results import Contender, Result, check_names, check_sides
from tracker.campaign.season import Season
from tracker.cli.changes import name_and_number, print_preview, reason_option, remedy_option
from tracker.cli.common import Options, dry_run_option, json_option, pass_options
from tracker.cli.endings import Ending
from tracker.cli.repeats import last_of_each
from tracker.cli.result_import import import_ as import_
from tracker.cli.story import STORY_REMEDY_IDS, how_to_mend, name_and_value
from tracker.cli.story_remarks import story_remarks
from tracker.cli.teams import team_option, teams_of
from tracker.engine.events import Status
from tracker.engine.results import STATUSES
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign import campaigns, corrections
from tracker.service.campaign.system_files import scenario_named
from tracker.text import fold

side_option = click.option(
    "--side", "sides", multiple=True, metavar="NAME:SCORE", help="A player and their score."
)
winner_option = click.option(
    "--winner",
    multiple=True,
    metavar="PLAYER",
    help="Who won, if the scores do not say. Repeat it for a shared win.",
)
draw_option = click.option("--draw", is_flag=True, help="A draw, whatever the scores.")
place_option = click.option(
    "--place",
    "places",
    multiple=True,
    metavar="NAME:PLACE",
    help="Where a side came, if the scores do not say. Give it for all, or for the last ones.",
)
won_option = click.option("--won/--lost", default=None, help="How a solo or co-operative game ended.")
status_option = click.option(
    "--status", type=click.Choice(list(STATUSES)), help="Only played and forfeit count."
)
chapter_option = click.option("--chapter", help="In a story, the chapter that the game is, or none.")
stake_option = click.option("--stake", metavar="HOLDING", help="In a story, what the game is played for.")
outcome_option = click.option(
    "--outcome", multiple=True, metavar="NAME=VALUE", help="In a story, a value that the game hands on."
)


@click.group("result")
def result_command() -> None:
    """Add, correct and import results."""


result_command.add_command(import_)


@result_command.command()
@click.argument("name")
@click.option("--scenario", required=True, help="An id, a title, a file, or any other name.")
@click.option("--date", "day", help="When it was played. The default is today.")
@side_option
@winner_option
@team_option
@draw_option
@place_option
@won_option
@status_option
@chapter_option
@stake_option
@outcome_option
@dry_run_option
@json_option
@pass_options
def add(
    options: Options,
    name: str,
    scenario: str,
    day: str | None,
    sides: tuple[str, ...],
    winner: tuple[str, ...],
    draw: bool,
    status: Status | None,
    dry_run: bool,
    as_json: bool,
    teams: tuple[str, ...] = (),
    places: tuple[str, ...] = (),
    won: bool | None = None,
    chapter: str | None = None,
    stake: str | None = None,
    outcome: tuple[str, ...] = (),
) -> None:
    """Add a game that was played on paper. New names join the campaign."""
    contenders, ending = _in_teams(_contenders(sides), teams), Ending(winner, draw, places, won)
    if not contenders or (won is None and not (len(contenders) == 1 and (winner or draw))):
        check_sides(contenders)
    played_on = date.today() if day is None else parse_date(day)
    remarks: list[str] = []

    def propose(season: Season) -> Proposal:
        known = scenario_named(season.system, scenario)
        remarks[:] = known.remarks_on(len(contenders))
        result = Result(
            played_on, known.id, known.title, known.in_teams(contenders), None, status or "played"
        )
        if len(result.teams) == 1 and ending == Ending():
            raise TrackerError(_("The players have no enemy in this game. Give --won or --lost."))
        return _with_story(season, adding(season, [ending.of(result)]), chapter, stake, outcome)

    receipt = campaigns.carry_out(options.open_save(), name, propose, dry_run=dry_run)
    game = next(iter(receipt.game_ids), None)
    if game and not as_json:
        click.echo(_("Saved as game {game}.", game=game))
    print_preview(receipt.preview, dry_run, {"game": game} if as_json else None)
    if game and receipt.before.has_story:
        remarks += story_remarks(campaigns.load(options.open_save(), name), game)
    for remark in remarks:
        click.echo(remark, err=True)


@result_command.command()
@click.argument("game", type=int)
@side_option
@winner_option
@team_option
@draw_option
@place_option
@won_option
@status_option
@chapter_option
@stake_option
@outcome_option
@click.option("--date", "day", help="When it was played.")
@click.option("--scenario", help="An id, a title, a file, or any other name.")
@click.option("--void-post-game", is_flag=True, help="Also void the payouts and injuries that followed it.")
@click.option(
    "--story",
    type=click.Choice(STORY_REMEDY_IDS),
    help="Keep the story, do this game's steps again, or also take back later chapters.",
)
@reason_option
@remedy_option
@dry_run_option
@json_option
@pass_options
def correct(
    options: Options,
    game: int,
    sides: tuple[str, ...],
    winner: tuple[str, ...],
    draw: bool,
    status: Status | None,
    day: str | None,
    scenario: str | None,
    void_post_game: bool,
    reason: str,
    remedy: Remedy,
    dry_run: bool,
    as_json: bool,
    teams: tuple[str, ...] = (),
    places: tuple[str, ...] = (),
    won: bool | None = None,
    chapter: str | None = None,
    stake: str | None = None,
    outcome: tuple[str, ...] = (),
    story: StoryRemedy | None = None,
) -> None:
    """Correct a game's result. The old one and the reason stay in its log."""

    def propose(season: Season) -> Proposal:
        old = season.as_entered(game)
        contenders = _in_teams(_rescored(season, old, _contenders(sides)), teams)
        new = replace(old, sides=contenders, status=status or old.status)
        ending = Ending(winner, draw, places, won)
        if teams and won is None:
            check_sides(contenders)
        if sides or teams or ending != Ending() or status == "forfeit":
            new = ending.of(new)
        if day is not None:
            new = replace(new, day=parse_date(day))
        if scenario is not None and (known := scenario_named(season.system, scenario)).id != old.scenario:
            new = replace(new, scenario=known.id, title=known.title)
        if new == old and not void_post_game and (chapter or stake or outcome or story):
            proposal = Proposal(reason=reason_given(reason))
        else:
            proposal = correcting(season, new, reason, with_aftermath=void_post_game)
        return _with_story(season, proposal, chapter, stake, outcome, game, story)

    receipt = corrections.correct(options.open_save(), game, propose, remedy, dry_run=dry_run)
    print_preview(receipt.preview, dry_run, {"game": game} if as_json else None)
    for diverged in receipt.preview.diverged:
        click.echo(how_to_mend(diverged), err=True)


def _with_story(
    season: Season,
    proposal: Proposal,
    chapter: str | None,
    stake: str | None,
    outcome: tuple[str, ...],
    game: int | None = None,
    remedy: StoryRemedy | None = None,
) -> Proposal:
    if not (chapter or stake or outcome or remedy):
        return proposal
    from tracker.service.story import stories

    values = last_of_each("--outcome", list(map(name_and_value, outcome)))
    proposal = stories.with_details(season, proposal, chapter, stake, values, game_id=game)
    return stories.with_remedy(season, proposal, game, remedy) if game and remedy else proposal


def _contenders(sides: tuple[str, ...]) -> tuple[Contender, ...]:
    return tuple(Contender(*name_and_number(side)) for side in sides)


def _rescored(season: Season, game: Result, given: tuple[Contender, ...]) -> tuple[Contender, ...]:
    """The game's sides in their own order. A name that did not play takes the place of one left out."""
    sides = [replace(side, name=name) for side, name in zip(game.sides, season.names_in(game), strict=True)]
    by_name = {fold(side.name): side for side in given}
    if len(by_name) < len(given):
        check_names(given)
    playing = {fold(side.name) for side in sides}
    strangers = [side for side in given if fold(side.name) not in playing]
    if strangers and (len(given) != len(sides) or not season.records):
        raise TrackerError(_("{player} did not play in game {game}.", player=strangers[0].name, game=game.id))
    typed = [by_name.get(fold(side.name)) or (strangers.pop(0) if strangers else side) for side in sides]
    return tuple(replace(new, team=old.team, place=old.place) for new, old in zip(typed, sides, strict=True))


def _in_teams(sides: tuple[Contender, ...], teams: tuple[str, ...]) -> tuple[Contender, ...]:
    """With no `teams` given, the sides keep those that they have."""
    allied = zip(sides, teams_of([side.name for side in sides], teams), strict=True)
    return tuple(replace(side, team=team) for side, team in allied) if teams else sides
