"""Game logs in the save. Every write of a game goes through `create_games` or `append_entries`."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import TYPE_CHECKING, Any

from sqlalchemy import text
from sqlmodel import Session, col, func, insert, select, update

from tracker.engine import codec
from tracker.engine.events import Entry
from tracker.engine.seats import StaleInput as StaleInput
from tracker.engine.state import State
from tracker.engine.timeline import Timeline
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.save import timestamp
from tracker.service.summaries import summary_columns
from tracker.storage.tables import Game, LogEntry, ScenarioCopy

if TYPE_CHECKING:
    from tracker.scenario.program import Program

# Built once, and run past the ORM, whose bookkeeping would be most of what a key or an import costs.
_LAST_GAME, _LAST_SEQUENCE = select(func.max(Game.id)), select(func.min(Game.id))
_ADD_GAME, _ADD_ENTRY = insert(Game), insert(LogEntry)
_SUMMARISE_UNLESS_STALE = update(Game).where(
    text("id = :game AND (SELECT max(position) FROM log_entry WHERE game_id = :game) = :last")
)


def read_entries(session: Session, game_id: int, since: int = 0) -> list[Entry]:
    query = select(LogEntry.data).where(LogEntry.game_id == game_id, LogEntry.position >= since)
    try:
        return [codec.loads(data) for data in session.exec(query.order_by(col(LogEntry.position)))]
    except (ValueError, TypeError, KeyError):
        raise TrackerError(
            _("The log of game {number} is damaged. Run tracker doctor.", number=game_id)
        ) from None


def read_timeline(session: Session, game_id: int) -> Timeline:
    return Timeline.of(read_entries(session, game_id))


def read_program(session: Session, game: Game) -> "Program":
    from tracker.scenario.program import program_from_copy

    if game.scenario_digest is None:
        raise TrackerError(
            _("Game {number} was played on paper: it has a result but no steps.", number=game.id)
        )
    return program_from_copy(session.get_one(ScenarioCopy, game.scenario_digest).data)


def store_scenario(session: Session, copy: str) -> str:
    digest = hashlib.sha256(copy.encode()).hexdigest()
    if session.exec(select(ScenarioCopy.digest).where(ScenarioCopy.digest == digest)).first() is None:
        session.add(ScenarioCopy(digest=digest, data=copy))
        session.flush()
    return digest


def id_source(session: Session) -> Callable[[int | None], int]:
    """Gives the next free id for a row, from its `follows_id`."""
    games = count(max(session.exec(_LAST_GAME).one() or 0, 0) + 1)
    sequences = count(min(session.exec(_LAST_SEQUENCE).one() or 0, 0) - 1, -1)
    return lambda follows_id: next(sequences if follows_id else games)


def create_game(session: Session, first: Entry, **columns: Any) -> int:
    return create_games(session, [(first, columns)])[0]


def create_scene(session: Session, first: Entry, **columns: Any) -> int:
    """A story's scene has no game to follow, so it follows itself. That keeps it out of lists of games."""
    return create_game(session, first, follows_id=id_source(session)(-1), **columns)


def create_games(session: Session, games: Sequence[tuple[Entry, Mapping[str, Any]]]) -> Sequence[int]:
    """Each game is its first entry, and the columns that a log does not determine. Gives their ids."""
    db, new_id = session.connection(), id_source(session)
    ids = [new_id(columns.get("follows_id")) for _first, columns in games]
    rows, entries = [], []
    for game_id, (first, columns) in zip(ids, games, strict=True):
        rows.append({"id": game_id, **columns, **summary_columns(Timeline.of([first]).state)})
        entries.append(_entry_row(game_id, 0, first))
    db.execute(_ADD_GAME, rows)
    db.execute(_ADD_ENTRY, entries)
    return ids


def append_entry(session: Session, game_id: int, position: int, entry: Entry, after: State) -> None:
    append_entries(session, game_id, position, [entry], after)


def append_entries(
    session: Session, game_id: int, position: int, entries: Sequence[Entry], after: State
) -> None:
    db = session.connection()
    values = {"game": game_id, "last": position - 1, **summary_columns(after)}
    if not db.execute(_SUMMARISE_UNLESS_STALE, values).rowcount:
        raise StaleInput
    for place, entry in enumerate(entries, position):
        db.execute(_ADD_ENTRY, _entry_row(game_id, place, entry))


def _entry_row(game_id: int, position: int, entry: Entry) -> dict[str, Any]:
    return {"game_id": game_id, "position": position, "at": timestamp(), "data": codec.dumps(entry)}
