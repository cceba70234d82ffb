"""`tracker standings`."""

import click

from tracker.campaign.standings import standings
from tracker.campaign.wording import remarks
from tracker.cli.common import Options, json_option, pass_options, print_json, print_table
from tracker.i18n import _
from tracker.service.campaign import seasons


@click.command("standings")
@click.argument("name")
@json_option
@pass_options
def standings_command(options: Options, name: str, as_json: bool) -> None:
    """Show a campaign's table."""
    table = standings(seasons.load(options.open_save(), name))
    rows = [
        (row.rank, row.player.name, row.played, row.won, row.drawn, row.lost, row.points) for row in table
    ]
    if as_json:
        keys = ("rank", "player", "played", "won", "drawn", "lost", "points")
        print_json([dict(zip(keys, row, strict=True)) for row in rows])
    else:
        headings = ["#", _("Player"), _("Played"), _("Won"), _("Drawn"), _("Lost"), _("Points"), ""]
        print_table(
            headings,
            ([row.place, *figures[1:], remarks(row)] for figures, row in zip(rows, table, strict=True)),
        )
