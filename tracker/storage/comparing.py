"""What one save's file holds that another lacks. Logs and ledgers only grow, so this tells copies apart."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tracker.storage.connection import connect, uri_of
from tracker.storage.errors import SaveError, explained

# Numbers differ from one save to another, so rows are matched by uid.
LOG_ENTRIES_ONLY_IN_OTHER = """
    FROM other.log_entry AS theirs JOIN other.game AS game ON game.id = theirs.game_id
    WHERE NOT EXISTS (
        SELECT 1 FROM main.game AS twin JOIN main.log_entry AS ours ON ours.game_id = twin.id
        WHERE twin.uid = game.uid AND ours.position = theirs.position AND ours.data = theirs.data
    )
"""
_LEDGERS = "SELECT c.uid, e.data FROM {0}.ledger_entry AS e JOIN {0}.campaign AS c ON c.id = e.campaign_id"
_ONLY_IN_OTHER = (
    "SELECT uid FROM other.campaign EXCEPT SELECT uid FROM main.campaign",
    "SELECT uid FROM other.game EXCEPT SELECT uid FROM main.game",
    f"{_LEDGERS.format('other')} EXCEPT {_LEDGERS.format('main')}",
    # A difference is likeliest among the newest entries.
    f"SELECT 1 {LOG_ENTRIES_ONLY_IN_OTHER} ORDER BY theirs.rowid DESC",
)


@contextmanager
def side_by_side(save: Path, other: Path) -> Iterator[sqlite3.Connection]:
    """A connection to `save`, in which the tables of `other` are called other.game and so on."""
    with explained(save), closing(connect(save)) as db:
        with explained(other):
            db.execute("ATTACH ? AS other", (uri_of(other),))
        yield db


def holds_all_of(save: Path, other: Path) -> bool:
    """Whether nothing would be lost with `other`. It is False if either file cannot be read."""
    try:
        with side_by_side(save, other) as db:
            return not any(db.execute(f"{query} LIMIT 1").fetchall() for query in _ONLY_IN_OTHER)
    except SaveError:
        return False
