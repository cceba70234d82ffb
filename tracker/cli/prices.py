"""The command for a campaign's price list."""

from pathlib import Path

import click

from tracker.campaign.warband.catalogue import price_list
from tracker.cli.common import Options, dry_run_option, json_option, pass_options, print_outcome
from tracker.cli.sheets import sheet_options
from tracker.i18n import _
from tracker.service.campaign import campaigns, prices
from tracker.table_header import Choices


@click.command("prices")
@click.argument("campaign")
@click.argument("file", type=click.Path(path_type=Path), required=False)
@sheet_options
@dry_run_option
@json_option
@pass_options
def prices_command(
    options: Options, campaign: str, file: Path | None, choices: Choices, dry_run: bool, as_json: bool
) -> None:
    """Show the price list that post-games offer from, or replace it with the sheet FILE."""
    season = campaigns.load(options.open_save(), campaign)
    read = prices.read_prices(season, file, choices) if file else prices.PriceImport(price_list(season), [])
    if file and not dry_run:
        prices.import_prices(options.open_save(), campaign, read.prices)
    lines = [*read.notes, *prices.price_lines(season, read.prices)] or [_("There is no price list.")]
    lines += [_("This was a dry run, so nothing has changed.")] if file and dry_run else []
    data = {"prices": [price.model_dump(mode="json") for price in read.prices], "notes": read.notes}
    print_outcome("\n".join(lines), data, as_json)
