"""Backups of a whole save, and going back to one."""

from contextlib import closing
from pathlib import Path

from tracker.errors import TrackerError
from tracker.files import check_could_be_file
from tracker.i18n import N_, Message, _, later
from tracker.service.save import Save
from tracker.service.saves.taken_back import note_what_is_taken_back
from tracker.storage import backups, restoring
from tracker.storage.backups import Reason, backup_folder, renamed_saves, usable_backups
from tracker.storage.comparing import holds_all_of
from tracker.storage.connection import connect
from tracker.storage.copies import is_save
from tracker.storage.errors import SaveError, explained

__all__ = ["renamed_saves", "restore", "usable_backups"]

REASONS: dict[Reason, str] = {
    "automatic": N_("automatic"),
    "requested": N_("on request"),
    "before-upgrade": N_("before an upgrade"),
    "before-restore": N_("before a restore"),
    "before-merge": N_("before a merge"),
    "unusable": N_("set aside as unusable"),
}
_COUNTS = "SELECT (SELECT count(*) FROM campaign), (SELECT count(*) FROM game WHERE follows_id IS NULL)"


def back_up(save: Save, target: Path | None = None) -> Path:
    """Copy the save to `target`, or else into its folder of backups."""
    if target is None:
        return backups.back_up(save.path, "requested")
    with explained(target):
        _check_may_replace(save.path, target)
    return backups.copy_save(save.path, target)


def _check_may_replace(save: Path, target: Path) -> None:
    check_could_be_file(target)
    if target.exists() and target.samefile(save):
        raise TrackerError(_("{path} is the save itself. Name another file.", path=target))
    if backups.list_backups(target):
        raise TrackerError(
            _("{path} is another save, with backups of its own. Name another file.", path=target)
        )
    if not (target.exists() and target.stat().st_size):
        return
    if not is_save(target):
        raise TrackerError(_("{path} is not an earlier backup, so it was left alone.", path=target))
    if not holds_all_of(save, target):
        raise TrackerError(
            _(
                "{path} is not an earlier backup of this save: it holds what this save lacks. "
                "It was left alone. Name another file.",
                path=target,
            )
        )


def restore(save: Path, backup: Path) -> Path | None:
    """Returns where the replaced file is kept. A game that loses entries gets a line that says so."""
    return restoring.restore(save, backup, note_what_is_taken_back)


def preview_restore(save: Path, backup: Path) -> list[Message]:
    """Checks the backup as `restore` would."""
    with restoring.checked_copy(backup) as copy:
        lines = [later("In the backup: {contents}", contents=describe_contents(copy))]
        shortened = note_what_is_taken_back(copy, save) if save.is_file() else 0
    if save.exists():
        lines.append(later("In the save now: {contents}", contents=describe_contents(save)))
        if shortened:
            lines.append(
                later("Games that lose entries, and will say so in their logs: {count}", count=shortened)
            )
        lines.append(later("What is replaced is kept in {folder}", folder=str(backup_folder(save))))
    return lines


def describe_contents(path: Path) -> str:
    try:
        with explained(path), closing(connect(path)) as db:
            campaigns, games = db.execute(_COUNTS).fetchone()
    except SaveError:
        return _("cannot be read")
    return _(
        "{campaigns} {campaigns:campaign|campaigns}, {games} {games:game|games}",
        campaigns=campaigns,
        games=games,
    )


def restore_open(save: Save, backup: Path) -> Path | None:
    # Windows cannot replace a file that is open.
    save.disconnect()
    kept = restore(save.path, backup)
    save.reopen()
    return kept


def restored_lines(kept: Path | None) -> list[Message]:
    done = later("The save is restored.")
    return [done, later("What it replaced is kept as {path}", path=str(kept))] if kept else [done]
