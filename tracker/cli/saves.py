"""Keeping saves: backup, restore and doctor."""

from pathlib import Path

import click

from tracker.cli.common import (
    Options,
    dry_run_option,
    json_option,
    pass_options,
    print_json,
    print_outcome,
    print_table,
)
from tracker.cli.exports import FILE
from tracker.cli.exports import export_command as export_command
from tracker.cli.exports import import_command as import_command
from tracker.errors import TrackerError
from tracker.i18n import _, later, translate
from tracker.service.saves import backups
from tracker.service.saves.doctor import diagnose


@click.command("backup")
@click.argument("file", type=FILE, required=False)
@click.option("--list", "listing", is_flag=True, help="List the backups kept beside the save.")
@json_option
@pass_options
def backup_command(options: Options, file: Path | None, listing: bool, as_json: bool) -> None:
    """Copy the whole save to FILE, or else into the folder of backups beside it."""
    if listing:
        _list_backups(options.save_path, as_json)
        return
    made = backups.back_up(options.open_save(), file)
    words = _("The save is backed up to {path}", path=str(made))
    print_outcome(words, {"file": str(made.absolute())}, as_json)


def _list_backups(save: Path, as_json: bool) -> None:
    usable = list(backups.usable_backups(save))
    if as_json:
        print_json(
            [
                {
                    "file": str(backup.path.absolute()),
                    "made": backup.made.isoformat(),
                    "reason": backup.reason,
                }
                for backup in usable
            ]
        )
    elif usable:
        rows = ([each.local_time, translate(backups.REASONS[each.reason]), each.path] for each in usable)
        print_table([_("Made"), _("Reason"), _("File")], rows)
    else:
        click.echo(_("There are no backups yet."))


@click.command("restore")
@click.argument("file", type=FILE)
@click.option("--yes", is_flag=True, help="Replace the save. What is replaced is kept among the backups.")
@dry_run_option
@json_option
@pass_options
def restore_command(options: Options, file: Path, yes: bool, dry_run: bool, as_json: bool) -> None:
    """Replace the whole save with a backup, after checking the backup."""
    if dry_run:
        kept, lines = None, backups.preview_restore(options.save_path, file)
    elif yes:
        kept = backups.restore(options.save_path, file)
        lines = backups.restored_lines(kept)
    else:
        lines = [*backups.preview_restore(options.save_path, file), later("Add --yes to replace the save.")]
        raise TrackerError("\n".join(line.render() for line in lines))
    data = {"restored": not dry_run, "kept": kept and str(kept.absolute())}
    print_outcome("\n".join(line.render() for line in lines), data, as_json)


@click.command("doctor")
@dry_run_option
@json_option
@pass_options
def doctor_command(options: Options, dry_run: bool, as_json: bool) -> None:
    """Check the save, and rebuild its summaries from the logs."""
    found = diagnose(options.open_save(), dry_run=dry_run)
    report = "\n".join(found.lines())
    if as_json:
        print_json(
            {
                "games": found.games,
                "campaigns": found.campaigns,
                "stale": found.stale,
                "problems": found.problems,
            }
        )
    elif not found.problems:
        click.echo(report)
    if found.problems:
        raise TrackerError(report)
