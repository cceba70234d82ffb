"""A quick way to tell what has been added to the save."""

from sqlalchemy import bindparam
from sqlmodel import col, func, select

from tracker.service.save import Save
from tracker.storage.tables import LedgerEntry, LogEntry

_LOGS = (
    select(LogEntry.game_id, func.max(LogEntry.position) + 1)
    .where(col(LogEntry.game_id).in_(bindparam("games")))
    .group_by(col(LogEntry.game_id))
)
_LEDGERS = select(func.count()).select_from(LedgerEntry)


def log_lengths(save: Save, game_ids: list[int]) -> tuple[dict[int, int], int]:
    """How many entries each of these games has, and how many all the ledgers have together."""
    with save.read() as session:
        return dict(session.exec(_LOGS, params={"games": game_ids}).all()), session.exec(_LEDGERS).one()
