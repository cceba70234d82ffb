"""`tracker result import`: past results from a spreadsheet."""

import sys
from pathlib import Path

import click

from tracker.campaign.corrections import Preview
from tracker.campaign.dates import AmbiguousDate, DateOrder
from tracker.campaign.outlook import over_length, over_top_score
from tracker.campaign.proposals import import_summary, importing
from tracker.cli.changes import print_preview
from tracker.cli.common import Options, dry_run_option, json_option, pass_options
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign import campaigns
from tracker.service.campaign.results_file import read_results_file

LONG_IMPORT = 200


@click.command("import")
@click.argument("name")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="How to read dates such as 03/04/2026.")
@click.option("--encoding", help="The file's encoding, if it is misread.")
@dry_run_option
@json_option
@pass_options
def import_(
    options: Options,
    name: str,
    file: Path,
    date_order: DateOrder | None,
    encoding: str | None,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Import a CSV file with the columns date, scenario, player 1, score 1, player 2 and score 2."""
    save = options.open_save()
    try:
        rows = read_results_file(file, campaigns.system_of(save, name), date_order, encoding)
    except AmbiguousDate as error:
        raise TrackerError(
            "\n".join([str(error), _("Give --date-order dmy or --date-order mdy.")])
        ) from error
    with click.progressbar(
        length=len(rows),
        file=sys.stderr,
        hidden=dry_run or len(rows) < LONG_IMPORT or not sys.stderr.isatty(),
    ) as bar:
        receipt = campaigns.carry_out(
            save,
            name,
            lambda season: importing(season, rows),
            dry_run=dry_run,
            progress=lambda done, total: bar.update(done * len(rows) // total - bar.pos),
        )
        bar.update(len(rows) - bar.pos)
    season, proposal = receipt.before, receipt.proposal
    warnings = over_length(proposal.applied(season)) + over_top_score(season, proposal.added)
    summary = Preview(import_summary(season, len(rows), proposal), warnings)
    counts = {"added": len(proposal.added), "skipped": len(rows) - len(proposal.added)}
    print_preview(summary, dry_run, counts if as_json else None)
