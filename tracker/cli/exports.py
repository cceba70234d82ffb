"""Moving a campaign between saves: export and import."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import get_args

import click

from tracker.campaign.conflicts import Conflict, Keep
from tracker.cli.common import Options, dry_run_option, json_option, pass_options, print_json, print_outcome
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.saves.exporting import export_campaign
from tracker.service.saves.importing import (
    Imported,
    NeedsAnotherName,
    NeedsChoices,
    NeedsMerging,
    check_export,
    import_campaign,
)

FILE = click.Path(path_type=Path, readable=False)


@click.command("export")
@click.argument("name")
@click.argument("file", type=FILE)
@json_option
@pass_options
def export_command(options: Options, name: str, file: Path, as_json: bool) -> None:
    """Write a campaign, with its games and their scenarios, to a JSON file."""
    campaign = export_campaign(options.open_save(), name, file)
    words = _("{name} is exported to {path}", name=campaign.name, path=str(file))
    print_outcome(words, {"campaign": campaign.name, "file": str(file.absolute())}, as_json)


@click.command("import")
@click.argument("file", type=FILE)
@click.option("--as", "name", metavar="NAME", help="Import it as a separate campaign with this name.")
@click.option("--merge", is_flag=True, help="Keep what is new here and what is new in the file.")
@click.option(
    "--keep",
    type=click.Choice(get_args(Keep)),
    multiple=True,
    help="What a merge keeps in a conflict. Give it once for all conflicts, or once for each.",
)
@dry_run_option
@json_option
@pass_options
def import_command(
    options: Options,
    file: Path,
    name: str | None,
    merge: bool,
    dry_run: bool,
    as_json: bool,
    keep: tuple[Keep, ...] = (),
) -> None:
    """Add an exported campaign to the save, bring it up to date, or merge the two."""
    checked = check_export(file)
    run = partial(import_campaign, options.open_save(), checked, name=name, merge=merge or bool(keep))
    try:
        imported = run(dry_run=dry_run, keep=_choices(keep, run))
    except NeedsChoices as error:
        if as_json:
            print_json({"conflicts": [_conflict_json(conflict, None) for conflict in error.conflicts]})
        advice = _(
            "Nothing was imported. Add --merge with --keep here, --keep file or --keep both: once for all "
            "conflicts, or once for each in this order. Or add --as NAME to keep two campaigns."
        )
        raise TrackerError(f"{error}\n\n{advice}") from None
    except NeedsMerging as error:
        advice = _("Nothing was imported. Add --merge to join them, or --as NAME to keep two campaigns.")
        raise TrackerError(f"{error}\n{advice}") from None
    except NeedsAnotherName as error:
        advice = _("Nothing was imported. Add --as NAME to import the file as a separate campaign.")
        raise TrackerError(f"{error}\n{advice}") from None
    print_outcome("\n".join(line.render() for line in imported.lines()), _imported_json(imported), as_json)
    if dry_run and not as_json:
        click.echo(_("This was a dry run, so nothing has changed."))


def _choices(keep: Sequence[Keep], run: Callable[..., Imported]) -> Keep | dict[str, Keep] | None:
    if len(keep) < 2:
        return keep[0] if keep else None
    try:
        run(dry_run=True)
        keys = []
    except NeedsChoices as error:
        keys = [conflict.key for conflict in error.conflicts]
    if keys and len(keys) != len(keep):
        raise TrackerError(
            _(
                "--keep was given {given} {given:time|times}, for {count} {count:conflict|conflicts}. "
                "Give it once for all conflicts, or once for each.",
                given=len(keep),
                count=len(keys),
            )
        )
    return dict(zip(keys, keep, strict=False))


def _imported_json(imported: Imported) -> dict[str, object]:
    added = imported.added
    return {
        "campaign": imported.name,
        "new": imported.is_new,
        "games": sum(game.follows is None for game in added.games),
        "continued": len(added.continued),
        "ledger": len(added.ledger),
        "newer_here": bool(imported.only_here),
        "conflicts": [_conflict_json(conflict, keep) for conflict, keep in imported.settled],
        "warnings": imported.warnings,
        "backup": imported.backup and str(imported.backup.absolute()),
    }


def _conflict_json(conflict: Conflict, kept: Keep | None) -> dict[str, object]:
    return {"kind": conflict.kind, "what": conflict.what, **dict(conflict.ways.items()), "kept": kept}
