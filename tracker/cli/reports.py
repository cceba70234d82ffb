"""`tracker report` and `tracker sheet`."""

from pathlib import Path

import click

from tracker.cli.common import Options, json_option, output_option, pass_options, print_json
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.reports.formats import Format, formats_of, sheet_format, write
from tracker.reports.game import GameReport
from tracker.reports.season import SeasonReport
from tracker.service.scenarios import find_scenario

FORMAT_BY_SUFFIX = {".html": "html", ".htm": "html", ".csv": "csv"}


@click.command("report")
@click.option("--game", type=int, metavar="GAME", help="The game to report.")
@click.option("--campaign", metavar="NAME", help="The campaign to report.")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(
        ["md", "html", "csv", "md-short", "csv-standings", "csv-semicolon", "csv-standings-semicolon"],
        case_sensitive=False,
    ),
    help="By default it follows the output file's name, or is md.",
)
@output_option
@json_option
@pass_options
def report_command(
    options: Options,
    game: int | None,
    campaign: str | None,
    format_name: str | None,
    output: Path | None,
    as_json: bool,
) -> None:
    """Write the report of a game or of a season."""
    report: GameReport | SeasonReport
    if game is not None and campaign is None:
        report = GameReport(options.open_save(), game)
    elif campaign is not None and game is None:
        report = SeasonReport(options.open_save(), campaign)
    else:
        raise TrackerError(_("Give either --game or --campaign."))
    format_name = format_name or format_for(output)
    if (form := formats_of(report).get(format_name)) is None:
        raise TrackerError(_("Only a campaign has standings."))
    deliver(form, output, as_json)


@click.command("sheet")
@click.argument("scenario")
@output_option
@json_option
def sheet_command(scenario: str, output: Path | None, as_json: bool) -> None:
    """Make a printable page for playing a scenario without the app."""
    deliver(sheet_format(find_scenario(scenario)), output, as_json)


def format_for(output: Path | None) -> str:
    return FORMAT_BY_SUFFIX.get(output.suffix.lower() if output else "", "md")


def deliver(form: Format, output: Path | None, as_json: bool) -> None:
    if output is not None and str(output) != "-":
        write(output, form)
        if as_json:
            print_json({"file": str(output.absolute())})
    elif as_json:
        print_json({"text": form.make()})
    else:
        click.echo(form.make(), nl=False)
