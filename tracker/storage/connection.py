"""A plain connection to a save's file. It imports no SQLModel, so that any command can afford it."""

import os
import sqlite3
from pathlib import Path
from typing import Any
from urllib.parse import quote

PATIENCE = 5.0
"""Seconds to wait for another terminal's transaction."""


def connect(path: Path, patience: float | None = None) -> sqlite3.Connection:
    db = sqlite3.connect(
        uri_of(path),
        uri=True,
        timeout=PATIENCE if patience is None else patience,
        # The driver's own transactions would let a schema change outlive a rollback.
        isolation_level=None,
        check_same_thread=False,
    )
    db.execute("PRAGMA secure_delete = ON")
    # Without this, macOS reports a commit as done while it is still in the drive's cache.
    db.execute("PRAGMA fullfsync = ON")
    return db


def uri_of(path: Path) -> str:
    """It never creates the file, so a save that has gone is not quietly replaced by an empty one."""
    # Path.as_uri would give a Windows network share a host part, which SQLite refuses.
    return f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode=rw"


def pragma(db: sqlite3.Connection, name: str) -> Any:
    return db.execute(f"PRAGMA {name}").fetchone()[0]
