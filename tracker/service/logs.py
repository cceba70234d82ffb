"""Game logs in the save. Every write of a game goes through `create_game` or `append_entries`."""

import hashlib
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from sqlmodel import Session, col, func, select

from tracker.engine import codec
from tracker.engine.events import Entry
from tracker.engine.state import State
from tracker.engine.timeline import Timeline
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.save import timestamp
from tracker.service.summaries import game_row, summary_columns
from tracker.storage.tables import Game, LogEntry, ScenarioCopy

if TYPE_CHECKING:
    from tracker.scenario.program import Program


class StaleInput(TrackerError):
    def __init__(self) -> None:
        super().__init__(_("The game has moved on since that was asked, so the answer was not applied."))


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


def create_game(session: Session, first: Entry, **columns: Any) -> int:
    game = Game(**columns, **summary_columns(Timeline.of([first]).state))
    session.add(game)
    session.flush()
    assert game.id is not None
    session.add(LogEntry(game_id=game.id, position=0, at=timestamp(), data=codec.dumps(first)))
    return game.id


def append_entry(session: Session, game_id: int, position: int, entry: Entry, after: State) -> None:
    append_entries(session, game_id, position, [entry], after)


def append_entries(
    session: Session, game_id: int, position: int, entries: Sequence[Entry], after: State
) -> None:
    last = session.exec(select(func.max(LogEntry.position)).where(LogEntry.game_id == game_id)).one()
    if last != position - 1:
        raise StaleInput
    game_row(session, game_id).sqlmodel_update(summary_columns(after))
    for place, entry in enumerate(entries, position):
        session.add(LogEntry(game_id=game_id, position=place, at=timestamp(), data=codec.dumps(entry)))
