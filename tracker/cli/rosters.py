"""Commands for rosters."""

from pathlib import Path

import click

from tracker.cli.common import json_option, print_json, print_table
from tracker.i18n import _
from tracker.rosters.read import read_file
from tracker.rosters.roster import Costs, Roster


@click.group("roster")
def roster_command() -> None:
    """Read army builders' rosters."""


@roster_command.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--encoding", help="The file's encoding, if it is guessed wrongly.")
@json_option
def show(file: Path, encoding: str | None, as_json: bool) -> None:
    """Show what FILE holds, and what an import would skip."""
    roster = read_file(file, encoding=encoding)
    if as_json:
        skipped = [line.render(str) for line in roster.skipped]
        print_json(roster.model_dump(warnings=False) | {"skipped": skipped})
    else:
        _print_roster(roster)


def _print_roster(roster: Roster) -> None:
    if title := " · ".join(filter(None, [roster.name, roster.faction])):
        click.echo(title)
    print_table(
        [_("Models"), _("Name"), _("Cost"), _("Tags"), _("Kit")],
        (
            [e.count, e.name, _costs(e.costs), ", ".join(e.tags), ", ".join(kit.name for kit in e.kit)]
            for e in roster.models
        ),
    )
    click.echo(
        _("{count} {count:model|models}. Total: {costs}", count=roster.size, costs=_costs(roster.costs))
    )
    for line in roster.skipped:
        click.echo(_("Skipped: {what}", what=line))


def _costs(costs: Costs) -> str:
    return ", ".join(f"{amount} {name}" for name, amount in costs.items()) or "—"
