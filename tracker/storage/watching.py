"""Noticing that something other than SQLite, such as a sync program, has changed an open save."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy.exc import DisconnectionError

_KEYS = {"log_entry": "game_id", "ledger_entry": "campaign_id"}

Newest = dict[str, tuple[int, int, str, str] | None]
"""By table, the row that was added last. Rows are only ever added, so a save that lacks one has gone back."""


def readable_newest_rows(db: sqlite3.Connection) -> Newest:
    """A damaged table is left out, so that the rest of the save can still be used."""
    newest: Newest = {}
    for table in _KEYS:
        with suppress(sqlite3.DatabaseError):
            newest |= newest_rows(db, [table])
    return newest


def newest_rows(db: sqlite3.Connection, tables: Iterable[str]) -> Newest:
    query = "SELECT {}, position, at, data FROM {} ORDER BY rowid DESC LIMIT 1"
    return {table: db.execute(query.format(_KEYS[table], table)).fetchone() for table in tables}


def still_holds(db: sqlite3.Connection, newest: Newest) -> bool:
    query = "SELECT 1 FROM {} WHERE {} = ? AND position = ? AND at = ? AND data = ?"
    rows = ((table, row) for table, row in newest.items() if row)
    return all(db.execute(query.format(table, _KEYS[table]), row).fetchone() for table, row in rows)


def keep_up_with_file(db: sqlite3.Connection, path: Path, notes: dict[Any, Any]) -> None:
    """Call it before a pooled connection is used. `notes` last as long as the connection."""
    file = path.stat()
    if notes.setdefault("inode", file.st_ino) != file.st_ino:
        # The connection would go on reading the file that had this name. The pool makes a new one.
        raise DisconnectionError
    if notes.get("modified") != file.st_mtime_ns:
        notes.update(modified=file.st_mtime_ns, version=None)
        # SQLite trusts its cache while the file's count of commits is the same, as another copy's can be.
        db.execute("PRAGMA shrink_memory")
