"""Putting a backup in the place of a save, and keeping what was there."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlmodel import SQLModel

from tracker.files import JOURNAL_SUFFIXES, check_could_be_file, draft_in, replacing
from tracker.i18n import _
from tracker.storage import migrations, tables  # noqa: F401 - importing the tables defines them
from tracker.storage.backups import new_backup_path, usable_backups, writing_copy
from tracker.storage.connection import connect
from tracker.storage.copies import check_is_save, copy_into
from tracker.storage.errors import DAMAGED, SaveError, UnusableSave, explained

Amend = Callable[[Path, Path], object]
"""Is given the copy that is about to become the save, and the last sound state of the save."""


@contextmanager
def checked_copy(backup: Path) -> Iterator[Path]:
    """A sound copy of `backup` in today's format. The backup itself is only read."""
    with explained(backup):
        if not backup.is_file():
            raise SaveError(_("There is no file called {path}.", path=backup))
        with TemporaryDirectory() as folder, draft_in(Path(folder)) as draft:
            with closing(connect(backup)) as source:
                check_is_save(source, backup)
                copy_into(draft, source, backup)
            with closing(connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode = DELETE")
                migrations.upgrade(copy, draft)
                check_tables(copy, backup)
            yield draft


def check_tables(db: sqlite3.Connection, path: Path) -> None:
    for table in SQLModel.metadata.tables.values():
        columns = {name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table.name,))}
        if not columns.issuperset(table.columns.keys()):
            raise UnusableSave(DAMAGED, path)
    if db.execute("PRAGMA foreign_key_check").fetchone():
        raise UnusableSave(DAMAGED, path)


def restore(save: Path, backup: Path, amend: Amend = lambda _copy, _replaced: None) -> Path | None:
    """Returns where the replaced file is kept, if there was one."""
    with checked_copy(backup) as copy, explained(save):
        if not save.exists():
            save.parent.mkdir(parents=True, exist_ok=True)
            _replace_file(save, copy, backup, amend)
            return None
        check_could_be_file(save)
        if save.samefile(backup):
            raise SaveError(_("{path} is the save itself. Name another file.", path=backup))
        try:
            return _replace_contents(save, copy, amend)
        except UnusableSave:
            kept = new_backup_path(save, "unusable")
            with replacing(kept, like=save) as draft:
                shutil.copyfile(save, draft)
            _replace_file(save, copy, backup, amend)
            return kept


def _replace_contents(save: Path, copy: Path, amend: Amend) -> Path:
    """Through SQLite, so that it is one transaction, and one that other terminals notice."""
    with explained(save), closing(connect(save)) as db, closing(connect(copy)) as source:
        check_is_save(db, save)
        # The lock is held until the connection closes: no input can slip in between keeping and replacing.
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        db.executescript("BEGIN EXCLUSIVE; COMMIT")
        kept = new_backup_path(save, "before-restore")
        with writing_copy(kept, like=save) as draft:
            copy_into(draft, db, save)
        amend(copy, kept)
        source.backup(db)
    return kept


def _replace_file(save: Path, copy: Path, backup: Path, amend: Amend) -> None:
    if newest := next(usable_backups(save), None):
        amend(copy, newest.path)
    with writing_copy(save, like=backup) as draft, closing(connect(copy)) as source:
        copy_into(draft, source, copy)
        # SQLite would play the old file's journal back into the new one.
        for suffix in JOURNAL_SUFFIXES:
            save.with_name(save.name + suffix).unlink(missing_ok=True)
