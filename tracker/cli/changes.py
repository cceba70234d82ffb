"""What the commands that change a campaign share: their options, and saying what changed."""

from collections.abc import Callable, Mapping

import click

from tracker.campaign.corrections import REMEDIES, Preview, Remedy
from tracker.campaign.ledger import Entry
from tracker.campaign.proposals import Proposal
from tracker.campaign.results import parse_number
from tracker.campaign.season import Season
from tracker.cli.common import Options, print_json
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign import campaigns
from tracker.text import clean_name

remedy_option = click.option(
    "--remedy",
    type=click.Choice(list(REMEDIES)),
    default="debt",
    help="For money already spent: carry the debt, forgive it, or refund the latest purchases.",
)
reason_option = click.option("--reason", required=True, help="Why. It is kept with the old value.")


def name_and_number(text: str) -> tuple[str, int]:
    name, colon, number = text.rpartition(":")
    if not colon:
        raise TrackerError(_("Write a name and a number, such as Anna:12, not “{text}”.", text=text))
    return clean_name(name), parse_number(number)


def print_preview(preview: Preview, dry_run: bool, data: Mapping[str, object] | None = None) -> None:
    """`data`, if given, is printed as JSON in place of the words."""
    if data is not None:
        print_json({**data, "changes": preview.changes} if dry_run else data)
    else:
        for line in preview.changes:
            click.echo(line)
        if dry_run:
            click.echo(_("This was a dry run, so nothing has changed."))
    for line in preview.warnings:
        click.echo(line, err=True)


def write_entries(
    options: Options,
    name: str,
    entries: Callable[[Season], list[Entry]],
    dry_run: bool,
    as_json: bool,
    remedy: Remedy = "debt",
) -> None:
    save = options.open_save()
    receipt = campaigns.carry_out(
        save, name, lambda season: Proposal(entries(season)), remedy, dry_run=dry_run
    )
    print_preview(receipt.preview, dry_run, {"campaign": receipt.before.name} if as_json else None)
