"""`tracker result import`: past results from a spreadsheet."""

import sys
from pathlib import Path

import click

from tracker.campaign.corrections import Preview
from tracker.campaign.dates import AmbiguousDate, DateOrder
from tracker.campaign.outlook import over_length, result_warnings
from tracker.campaign.proposals import import_summary, importing
from tracker.campaign.results_file import ResultsSheet
from tracker.cli.changes import print_preview
from tracker.cli.common import Options, dry_run_option, json_option, pass_options
from tracker.cli.sheets import sheet_options
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign import campaigns
from tracker.service.campaign.results_file import read_results_sheet
from tracker.table_header import Choices

LONG_IMPORT = 200


@click.command("import")
@click.argument("name")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="How to read dates such as 03/04/2026.")
@sheet_options
@dry_run_option
@json_option
@pass_options
def import_(
    options: Options,
    name: str,
    file: Path,
    date_order: DateOrder | None,
    choices: Choices,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Import results from a CSV file or a workbook, with a row for each game."""
    save = options.open_save()
    try:
        sheet = read_results_sheet(file, campaigns.system_of(save, name), choices, date_order)
    except AmbiguousDate as error:
        raise TrackerError(
            "\n".join([str(error), _("Give --date-order dmy or --date-order mdy.")])
        ) from error
    rows = sheet.results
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
    warnings = over_length(proposal.applied(season)) + result_warnings(season, proposal.added)
    notes = [note.render() for note in sheet.notes()]
    if as_json and not dry_run:
        warnings = notes + warnings
    counts, *games = import_summary(season, len(rows), proposal)
    data = {"added": len(proposal.added), "skipped": len(rows) - len(proposal.added)}
    print_preview(
        Preview([counts, *notes, *games], warnings),
        dry_run,
        {**data, **(_reading(sheet) if dry_run else {})} if as_json else None,
    )


def _reading(sheet: ResultsSheet) -> dict[str, object]:
    """How the file was read, in ids that no language changes."""
    table = sheet.table
    return {
        "sheet": table.header.sheet or None,
        "assumed_encoding": sheet.assumed_encoding,
        "columns": {column: list(map(table.header.name, at)) for column, at in table.header.places.items()},
        "statuses": [
            {"word": word, "status": status, "games": count}
            for (word, status), count in sheet.statuses.items()
        ],
        "passed_over": {
            "sheets": table.other_sheets,
            "columns": table.unread_columns,
            "rows": [
                {"row": number, "reason": reason, "cells": row.texts}
                for number, (row, reason) in sorted(table.unread_rows.items())
            ],
        },
    }
