"""Whole copies of a save's file, and whether a file is sound."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from tracker.storage.connection import connect, pragma
from tracker.storage.errors import DAMAGED, NOT_A_SAVE, UnusableSave, explained
from tracker.storage.migrations import version_of

PAGES_A_STEP = 64


def check_is_save(db: sqlite3.Connection, path: Path) -> None:
    """A quick look at the header."""
    with db:
        db.execute("BEGIN")
        if not version_of(db, path):
            raise UnusableSave(NOT_A_SAVE, path)


def is_save(path: Path) -> bool:
    try:
        with explained(path), closing(connect(path)) as db:
            check_is_save(db, path)
    except UnusableSave:
        return False
    return True


def check_pages(db: sqlite3.Connection, path: Path) -> None:
    """Reads the whole file."""
    with explained(path):
        if pragma(db, "integrity_check(1)") != "ok":
            raise UnusableSave(DAMAGED, path)


def copy_into(
    draft: Path, source: sqlite3.Connection, path: Path, between_steps: Callable[[], None] | None = None
) -> None:
    """Copy the save at `path`. The copy is what is checked, so that no other terminal has to wait.

    With `between_steps` the save is locked for an instant at a time, and a write restarts the copy.
    """
    with closing(connect(draft)) as target:
        # A draft that fails is thrown away, so it needs no journal.
        target.execute("PRAGMA journal_mode = OFF")
        target.execute("PRAGMA synchronous = OFF")
        if between_steps:
            source.backup(target, pages=PAGES_A_STEP, progress=lambda *_counts: between_steps())
        else:
            with source:
                with explained(path):
                    # Taking the lock first gives up in time, while `backup` would wait for ever.
                    source.execute("BEGIN")
                    pragma(source, "user_version")
                source.backup(target)
        check_pages(target, path)
