"""`tracker roster sheet`."""

from pathlib import Path

import click

from tracker.cli.common import Options, json_option, output_option, pass_options
from tracker.service.campaign import warbands


@click.command("sheet")
@click.argument("campaign")
@click.argument("player")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["html", "md", "csv", "csv-semicolon"], case_sensitive=False),
    help="By default it follows the output file's name, or is md.",
)
@output_option
@json_option
@pass_options
def sheet_command(
    options: Options, campaign: str, player: str, format_name: str | None, output: Path | None, as_json: bool
) -> None:
    """Write PLAYER's warband to print or post. Its CSV can be imported again."""
    # Reports are slow to import, and the other roster commands do not need them.
    from tracker.cli.reports import deliver, format_for
    from tracker.reports.roster_formats import roster_formats

    formats = roster_formats(warbands.sheet_of(options.open_save(), campaign, player))
    deliver(formats[format_name or format_for(output)], output, as_json)
