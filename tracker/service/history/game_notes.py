"""What was added to games once they were over: corrections, and the players' accounts."""

from collections import defaultdict
from dataclasses import dataclass

from sqlmodel import col, func, select

from tracker.engine import codec
from tracker.engine.accounts import Account, accounts
from tracker.engine.events import Entry, Logged, Recorded, Settled
from tracker.engine.state import State
from tracker.service.campaign.seasons import campaign_row
from tracker.service.save import Save
from tracker.storage.tables import Game, LogEntry


@dataclass(frozen=True)
class GameNotes:
    corrections: list[str]
    accounts: list[Account]


def notes_on_game(save: Save, game_id: int) -> GameNotes:
    return _notes(_later_entries(save, game_id=game_id)[game_id])


def notes_by_game(save: Save, campaign: str) -> dict[int, GameNotes]:
    """By game id, without replaying the games."""
    return {game_id: _notes(own) for game_id, own in _later_entries(save, campaign=campaign).items()}


def _later_entries(save: Save, *, game_id: int = 0, campaign: str | None = None) -> dict[int, list[Entry]]:
    entries = defaultdict(list)
    with save.read() as session:
        wanted = (
            Game.id == game_id if campaign is None else Game.campaign_id == campaign_row(session, campaign).id
        )
        query = (
            select(LogEntry.game_id, LogEntry.data)
            .join(Game)
            .where(wanted, LogEntry.position > 0, func.instr(LogEntry.data, '"kind":"result"') > 0)
            .order_by(col(LogEntry.game_id), col(LogEntry.position))
        )
        for id, data in session.exec(query):
            entries[id].append(codec.loads(data))
    return entries


def _notes(entries: list[Entry]) -> GameNotes:
    # Only a correction gives a reason for its result.
    corrections = (each for each in entries if any(isinstance(e, Settled) and e.note for e in each.events))
    records = tuple(event for entry in entries for event in entry.events if isinstance(event, Recorded))
    return GameNotes(
        [
            event.message.render()
            for entry in corrections
            for event in entry.events
            if isinstance(event, Logged)
        ],
        accounts(State(records=records)),
    )
