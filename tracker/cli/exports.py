"""Moving a campaign between saves: export and import."""

from pathlib import Path

import click

from tracker.cli.common import Options, dry_run_option, json_option, pass_options, print_json
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.saves.exporting import export_campaign
from tracker.service.saves.importing import NeedsAnotherName, NeedsMerging, import_campaign, read_arrival
from tracker.text import printable

FILE = click.Path(path_type=Path, readable=False)


@click.command("export")
@click.argument("name")
@click.argument("file", type=FILE)
@json_option
@pass_options
def export_command(options: Options, name: str, file: Path, as_json: bool) -> None:
    """Write a campaign, with its games and their scenarios, to a JSON file."""
    campaign = export_campaign(options.open_save(), name, file)
    if as_json:
        print_json({"campaign": campaign.name, "file": str(file.absolute())})
    else:
        click.echo(printable(_("{name} is exported to {path}", name=campaign.name, path=str(file))))


@click.command("import")
@click.argument("file", type=FILE)
@click.option("--as", "name", metavar="NAME", help="Import it as a separate campaign with this name.")
@click.option("--merge", is_flag=True, help="Keep what is new on both sides, if nothing clashes.")
@dry_run_option
@json_option
@pass_options
def import_command(
    options: Options, file: Path, name: str | None, merge: bool, dry_run: bool, as_json: bool
) -> None:
    """Add an exported campaign to the save, or bring it up to date. Nothing is ever replaced."""
    arrival = read_arrival(file)
    try:
        imported = import_campaign(options.open_save(), arrival, name=name, merge=merge, dry_run=dry_run)
    except NeedsMerging as error:
        advice = _("Nothing was imported. Add --merge to join them, or --as NAME to keep two campaigns.")
        raise TrackerError(f"{error}\n{advice}") from None
    except NeedsAnotherName as error:
        advice = _("Nothing was imported. Add --as NAME to import the file as a separate campaign.")
        raise TrackerError(f"{error}\n{advice}") from None
    if as_json:
        added = imported.added
        print_json(
            {
                "campaign": imported.name,
                "new": imported.is_new,
                "games": sum(game.follows is None for game in added.games),
                "continued": len(added.continued),
                "ledger": len(added.ledger),
                "newer_here": bool(imported.only_here),
            }
        )
    else:
        click.echo(printable("\n".join(line.render() for line in imported.lines())))
        if dry_run:
            click.echo(_("This was a dry run, so nothing has changed."))
