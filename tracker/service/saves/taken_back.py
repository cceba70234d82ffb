"""The public line that a game gets when a restore or an import takes entries out of its log."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from tracker.engine import codec
from tracker.engine.events import Disclosed, Entry, Logged, Opened, Sealed
from tracker.i18n import N_, Message, later
from tracker.service.save import timestamp
from tracker.storage.comparing import LOG_ENTRIES_ONLY_IN_OTHER, side_by_side
from tracker.storage.errors import SaveError

Cause = Literal["restore", "import", "replaced", "post-game"]
_HEADLINES: dict[Cause, str] = {
    "restore": N_("A backup was restored, which took back {count} {count:entry|entries} of this game"),
    "import": N_("An import took back {count} {count:entry|entries} of this game"),
    "replaced": N_(
        "Another copy was written over the save, which took back {count} {count:entry|entries} of this game"
    ),
    "post-game": N_(
        "A backup was restored, which took back a post-game of {count} {count:entry|entries} after this game"
    ),
}
# Each log that differs, where it first does, and the game in the restored save that should tell of it.
_PARTINGS = f"""
    SELECT parted.id, parted.position, coalesce(twin.id, parent.id), twin.id IS NULL
    FROM (
        SELECT game.id, game.uid, game.follows_id, min(theirs.position) AS position
        {LOG_ENTRIES_ONLY_IN_OTHER} GROUP BY game.id
    ) AS parted
    LEFT JOIN main.game AS twin ON twin.uid = parted.uid
    LEFT JOIN main.game AS parent ON parent.uid = (SELECT uid FROM other.game WHERE id = parted.follows_id)
    WHERE coalesce(twin.id, parent.id) IS NOT NULL
"""
_APPEND = """
    INSERT INTO main.log_entry (game_id, position, at, data)
    SELECT game_id, max(position) + 1, ?, ? FROM main.log_entry WHERE game_id = ?
"""


def taken_back_notice(lost: Sequence[Entry], cause: Cause, instead: Sequence[Entry] = ()) -> Entry:
    """The entry to append to a log that has lost the entries `lost`, and has `instead` in their place.

    It repeats what the players had seen: the app's rolls, reveals, and looks at a secret. It changes no
    state, so the game's summary stays as it is, and undo passes over it.
    """
    headline = Message(_HEADLINES[cause], {"count": len(lost)})
    seen = [line for entry in lost for line in _seen_in(entry)]
    reveals = [] if cause == "post-game" else _binding_reveals(lost, instead)
    return Entry("aside", headline, (Logged(headline), *seen, *reveals))


def is_taken_back_notice(entry: Entry) -> bool:
    return entry.kind == "aside" and entry.label.text in _HEADLINES.values()


def note_what_is_taken_back(restored: Path, replaced: Path) -> int:
    """Add a notice to each game in `restored` that had gone further in `replaced`, and count those games.

    A post-game that is taken back whole is told of in the game that it followed.
    """
    noted = set()
    # People restore because a save is damaged, so what cannot be read must not stand in the way.
    with suppress(SaveError), side_by_side(restored, replaced) as db:
        db.execute("PRAGMA main.synchronous = OFF")
        for lost_id, position, game_id, is_gone in db.execute(_PARTINGS).fetchall():
            with suppress(ValueError, TypeError, KeyError, AttributeError):
                lost = _entries(db, "other", lost_id, position)
                if is_gone:
                    notice = taken_back_notice(lost, "post-game")
                else:
                    notice = taken_back_notice(lost, "restore", _entries(db, "main", game_id, position))
                db.execute(_APPEND, (timestamp(), codec.dumps(notice), game_id))
                noted.add(game_id)
    return len(noted)


def _entries(db: sqlite3.Connection, schema: str, game_id: int, since: int) -> list[Entry]:
    query = f"SELECT data FROM {schema}.log_entry WHERE game_id = ? AND position >= ? ORDER BY position"
    return [codec.loads(data) for (data,) in db.execute(query, (game_id, since)).fetchall()]


def _seen_in(entry: Entry) -> list[Logged]:
    lines = [event for event in entry.events if isinstance(event, Logged)]
    if is_taken_back_notice(entry):
        return lines
    if not (entry.showed_something or (entry.kind == "aside" and not entry.is_of_the_clock)):
        return []
    words = [line.message for line in lines] or [entry.label]
    return [Logged(later("Seen before it was taken back: {line}", line=line)) for line in words]


def _binding_reveals(lost: Sequence[Entry], instead: Sequence[Entry]) -> list[Disclosed | Opened]:
    """As after an undo, a secret that is entered again must agree with what the app has shown of it.

    A secret that was sealed after the two logs parted may differ between them, so it is left out.
    """
    sealed = {event.key for entry in (*lost, *instead) for event in entry.events if isinstance(event, Sealed)}
    events = (event for entry in lost for event in entry.events)
    return [event for event in events if isinstance(event, Disclosed | Opened) and event.key not in sealed]
