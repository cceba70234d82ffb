"""The folder of backups beside a save: naming, listing, making and thinning them."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, cast, get_args

from tracker.files import DRAFT_SUFFIX, is_database, replacing, shell_word
from tracker.files import backup_folder as backup_folder
from tracker.i18n import _, joined
from tracker.storage.comparing import holds_all_of
from tracker.storage.connection import connect
from tracker.storage.copies import copy_into, is_save
from tracker.storage.errors import SaveError, explained

Reason = Literal["automatic", "requested", "before-upgrade", "before-restore", "before-merge", "unusable"]
SPELL = timedelta(minutes=10)
SPELLS_KEPT = 3
DAYS_KEPT = 7
_TIME_FORMAT = "%Y-%m-%dT%H%M%S.%fZ"


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime
    reason: Reason

    @property
    def local_time(self) -> str:
        return f"{self.made.astimezone():%Y-%m-%d %H:%M}"


def now() -> datetime:
    return datetime.now(UTC)


def list_backups(save: Path) -> list[Backup]:
    """The newest first."""
    found = []
    with suppress(OSError):
        for path in backup_folder(save).glob("*.sqlite"):
            time, _separator, reason = path.stem.partition("_")
            if reason in get_args(Reason):
                with suppress(ValueError):
                    made = datetime.strptime(time, _TIME_FORMAT).replace(tzinfo=UTC)
                    found.append(Backup(path, made, cast(Reason, reason)))
    return sorted(found, key=lambda backup: backup.made, reverse=True)


def usable_backups(save: Path) -> Iterator[Backup]:
    """Those that this version can open, the newest first."""
    for backup in list_backups(save):
        with suppress(SaveError):
            if is_save(backup.path):
                yield backup


def renamed_saves(save: Path) -> list[Path]:
    """The files beside a missing save that hold all that its newest backup does."""
    if (backup := next(usable_backups(save), None)) is None:
        return []
    found = []
    for path in sorted(save.parent.iterdir()):
        with suppress(OSError, SaveError):
            is_likely = path.suffix == save.suffix or path.name.startswith(save.stem)
            if is_likely and is_database(path) and is_save(path) and holds_all_of(path, backup.path):
                found.append(path)
    return found


def offer(save: Path) -> str:
    """What a player can do about a save that does not open."""
    if (backup := next(usable_backups(save), None)) is None:
        return _(
            "It was left as it is. There is no backup beside it: if you have one elsewhere, "
            "use tracker restore, or else name another save with --save."
        )
    if not save.exists():
        return _offer_for_missing(save, backup)
    return _(
        "It was left as it is. To set it aside and go back to the backup of {time}, run:\n{command}",
        time=backup.local_time,
        command=_restore_command(save, backup.path),
    )


def _offer_for_missing(save: Path, backup: Backup) -> str:
    renamed = (
        _("{path} looks like this save under another name. If it is, rename it back.", path=path)
        for path in renamed_saves(save)
    )
    afresh = _("To start an empty save here, move {folder} away first.", folder=backup_folder(save))
    back = _(
        "To go back to the backup of {time}, run:\n{command}",
        time=backup.local_time,
        command=_restore_command(save, backup.path),
    )
    return joined("\n", [*renamed, afresh, back])


def _restore_command(save: Path, backup: Path) -> str:
    return f"tracker --save {shell_word(save)} restore {shell_word(backup)} --yes"


def new_backup_path(save: Path, reason: Reason) -> Path:
    with explained(backup_folder(save)):
        backup_folder(save).mkdir(exist_ok=True)
    return backup_folder(save) / f"{now():{_TIME_FORMAT}}_{reason}.sqlite"


@contextmanager
def writing_copy(target: Path, like: Path | None = None) -> Iterator[Path]:
    with replacing(target, like) as draft, explained(target):
        yield draft


def copy_save(save: Path, target: Path, between_steps: Callable[[], None] | None = None) -> Path:
    with explained(save), closing(connect(save)) as db, writing_copy(target, like=save) as draft:
        copy_into(draft, db, save, between_steps)
    return target


def back_up(save: Path, reason: Reason, between_steps: Callable[[], None] | None = None) -> Path:
    return copy_save(save, new_backup_path(save, reason), between_steps)


def thin_out(save: Path) -> None:
    """Of the automatic backups, keep the last of each recent spell and of each recent day of play.

    One that holds anything that the save lacks is another save's, or all that is left of a game, and stays.
    """
    # One dated in the future was made under a wrong clock, and must not crowd out the real ones.
    present = now() + timedelta(minutes=1)
    automatic = [each for each in list_backups(save) if each.reason == "automatic" and each.made < present]
    last_of_day = {backup.made.astimezone().date(): backup for backup in reversed(automatic)}
    last_of_spell = {backup.made.timestamp() // SPELL.seconds: backup for backup in reversed(automatic)}
    kept = {*list(last_of_spell.values())[-SPELLS_KEPT:], *list(last_of_day.values())[-DAYS_KEPT:]}
    for backup in set(automatic) - kept:
        if holds_all_of(save, backup.path):
            backup.path.unlink(missing_ok=True)
    for draft in backup_folder(save).glob(f".*{DRAFT_SUFFIX}*"):
        if datetime.fromtimestamp(draft.stat().st_mtime, UTC) < present - timedelta(days=1):
            draft.unlink()
