"""`tracker campaign`."""

import click

from tracker.campaign.corrections import Preview, Remedy, correct
from tracker.campaign.ledger import Entry
from tracker.campaign.season import Season
from tracker.campaign.settings import MAX_SEASON_LENGTH
from tracker.campaign.wording import ledger_lines, rules_in_words
from tracker.cli.changes import print_preview, reason_option, remedy_option, write_entries
from tracker.cli.common import (
    Options,
    dry_run_option,
    json_option,
    pass_options,
    print_json,
    print_outcome,
    print_table,
)
from tracker.cli.pairings import pairings as pairings
from tracker.cli.players import PLAYER_COMMANDS
from tracker.cli.story import STORY_COMMANDS
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign import campaigns
from tracker.service.scenarios import library
from tracker.text import clean_line, clean_name


@click.group("campaign", commands=[*PLAYER_COMMANDS, pairings, *STORY_COMMANDS])
def campaign_command() -> None:
    """Start a campaign, and manage its players and its ledger."""


@campaign_command.command()
@click.argument("name")
@click.option("--system", help="The game that is played.")
@click.option(
    "--like", metavar="CAMPAIGN", help="Copy this campaign's system and rules, without its results."
)
@click.option(
    "--from", "from_file", metavar="FILE", help="Play the story of a campaign file, given by id or path."
)
@dry_run_option
@json_option
@pass_options
def new(
    options: Options,
    name: str,
    system: str | None,
    like: str | None,
    dry_run: bool,
    as_json: bool,
    from_file: str | None = None,
) -> None:
    """Start a campaign."""
    season = campaigns.create(
        options.open_save(), name, system, like=like, from_file=from_file, dry_run=dry_run
    )
    if as_json:
        print_json({"campaign": season.name, "system": season.system})
    elif dry_run:
        rules = rules_in_words(season.settings, season.terms)
        print_preview(Preview([f"{rule}: {value}" for rule, value in rules.items()]), dry_run)
    else:
        click.echo(_("{campaign} has started.", campaign=season.name))


@campaign_command.command()
@click.argument("name")
@click.argument("new_name")
@dry_run_option
@json_option
@pass_options
def rename(options: Options, name: str, new_name: str, dry_run: bool, as_json: bool) -> None:
    """Give a campaign another name."""
    new_name = campaigns.rename(options.open_save(), name, new_name, dry_run=dry_run)
    preview = Preview([f"{clean_name(name)} → {new_name}"])
    print_preview(preview, dry_run, {"campaign": new_name} if as_json else None)


@campaign_command.command()
@click.argument("name")
@click.argument("system")
@click.option(
    "--from-game",
    type=click.IntRange(1, MAX_SEASON_LENGTH),
    help="The first game of the season to play by them. Without it, the first that nobody has played.",
)
@dry_run_option
@json_option
@pass_options
def adopt(
    options: Options, name: str, system: str, from_game: int | None, dry_run: bool, as_json: bool
) -> None:
    """Play by house rules: a system that extends the campaign's own. Or go on by a campaign file."""
    from tracker.service.authoring.adopting import adoption
    from tracker.service.story import files, loading

    def entries(season: Season) -> list[Entry]:
        if system in library().systems() or not files.campaign_file(system):
            return adoption(season, system, from_game)
        if from_game is not None:
            raise TrackerError(_("A campaign file applies from now on, so it takes no --from-game."))
        return loading.adoption(season, system)

    write_entries(options, name, entries, dry_run, as_json)


@campaign_command.command("list")
@json_option
@pass_options
def list_(options: Options, as_json: bool) -> None:
    """List the campaigns."""
    systems = campaigns.listed(options.open_save())
    if as_json:
        print_json([{"campaign": name, "system": system} for name, system in systems.items()])
    else:
        print_table([_("Campaign"), _("Game")], systems.items())


@campaign_command.command()
@click.argument("name")
@json_option
@pass_options
def ledger(options: Options, name: str, as_json: bool) -> None:
    """List the ledger's entries."""
    lines = ledger_lines(campaigns.load(options.open_save(), name))
    if as_json:
        print_json(
            [
                {
                    "entry": line.position,
                    "date": str(line.day),
                    "game": line.game or None,
                    "text": line.with_state,
                }
                for line in lines
            ]
        )
        return
    rows = ([line.position, line.day, line.game or "", clean_line(line.with_state)] for line in lines)
    print_table(["#", _("Date"), _("Game"), _("Entry")], rows)


@campaign_command.command()
@click.argument("name")
@click.argument("entry", type=int)
@reason_option
@remedy_option
@dry_run_option
@json_option
@pass_options
def void(
    options: Options, name: str, entry: int, reason: str, remedy: Remedy, dry_run: bool, as_json: bool
) -> None:
    """Void an entry of the ledger."""
    write_entries(
        options, name, lambda season: correct(season, entry, None, reason), dry_run, as_json, remedy
    )


@campaign_command.command()
@click.argument("name")
@json_option
@pass_options
def brief(options: Options, name: str, as_json: bool) -> None:
    """Print the standings, results, pairings and what is outstanding, as text for a chat."""
    text = campaigns.briefing(options.open_save(), name)
    print_outcome(text, {"text": text}, as_json)
