"""The save's format: its version, and the numbered steps that bring an older save up to it."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from tracker.i18n import N_
from tracker.storage.connection import pragma
from tracker.storage.errors import DAMAGED, NOT_A_SAVE, UnusableSave

APPLICATION_ID = 0x54524B52  # "TRKR"

# STEPS[0] takes version 1 to version 2, and so on. A released step never changes. See docs/two-laptops.md.
STEPS: list[Callable[[sqlite3.Connection], None]] = []


def current_version() -> int:
    return 1 + len(STEPS)


def version_of(db: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file; anything that is not ours to write is refused. Call it in a transaction."""
    application, version = pragma(db, "application_id"), pragma(db, "user_version")
    size = path.stat().st_size
    if size == 0:
        return 0
    # SQLite takes a file of one byte for an empty database, and overlooks the loss of part of a page.
    if size == 1:
        raise UnusableSave(NOT_A_SAVE, path)
    if application != APPLICATION_ID:
        raise UnusableSave(N_("{path} is another program's database, not a tracker save."), path)
    if version > current_version():
        raise UnusableSave(N_("{path} was saved by a newer tracker. Upgrade tracker to open it."), path)
    if version < 1 or size % pragma(db, "page_size"):
        raise UnusableSave(DAMAGED, path)
    return int(version)


def upgrade(db: sqlite3.Connection, path: Path, before: Callable[[], object] = lambda: None) -> None:
    """Run every step that is due, in one transaction.

    Foreign keys are off on a plain connection, so a step can rebuild a table. They are checked at the end.
    """
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Asked again under the lock: another terminal may have been quicker.
        if steps := STEPS[version_of(db, path) - 1 :]:
            before()
            for step in steps:
                step(db)
            if db.execute("PRAGMA foreign_key_check").fetchone():
                raise UnusableSave(DAMAGED, path)
            db.execute(f"PRAGMA user_version = {current_version()}")
