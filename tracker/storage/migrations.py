"""The save's format: its version, and the numbered steps that bring an older save up to it."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from tracker.i18n import N_
from tracker.storage.connection import pragma
from tracker.storage.errors import DAMAGED, NOT_A_SAVE, UnusableSave
from tracker.storage.stamps import clocks_for, stamps_for

APPLICATION_ID = 0x54524B52  # "TRKR"


def _add_uids_and_clocks(db: sqlite3.Connection) -> None:
    db.execute("ALTER TABLE ledger_entry ADD COLUMN uid VARCHAR NOT NULL DEFAULT ''")
    db.execute("ALTER TABLE ledger_entry ADD COLUMN clock INTEGER")
    db.execute("ALTER TABLE game ADD COLUMN clock INTEGER DEFAULT 0")
    for (campaign,) in db.execute("SELECT id FROM campaign").fetchall():
        entries = db.execute(
            "SELECT rowid, at, data FROM ledger_entry WHERE campaign_id = ? ORDER BY position", (campaign,)
        ).fetchall()
        stamps = stamps_for([(at, data) for _row, at, data in entries])
        db.executemany(
            "UPDATE ledger_entry SET uid = ?, clock = ? WHERE rowid = ?",
            ((*stamp, entry[0]) for stamp, entry in zip(stamps, entries, strict=True)),
        )
        began = dict(
            db.execute(
                "SELECT id, at FROM game LEFT JOIN log_entry ON game_id = id AND position = 0 "
                "WHERE campaign_id = ? AND follows_id IS NULL ORDER BY id",
                (campaign,),
            )
        )
        db.executemany(
            "UPDATE game SET clock = ? WHERE id = ?", zip(clocks_for(began.values()), began, strict=True)
        )
    db.execute("CREATE UNIQUE INDEX ledger_entry_by_uid ON ledger_entry (campaign_id, uid)")
    db.execute("CREATE INDEX ix_ledger_entry_clock ON ledger_entry (clock)")
    db.execute("CREATE INDEX ix_game_clock ON game (clock)")


# STEPS[0] takes version 1 to version 2, and so on. A released step never changes. See docs/file-formats.md.
STEPS: list[Callable[[sqlite3.Connection], None]] = [_add_uids_and_clocks]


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
