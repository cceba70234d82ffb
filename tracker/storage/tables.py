"""The save's tables. Logs and ledgers are the truth; `Game`'s summary columns can be rebuilt from them."""

from datetime import date
from typing import Any
from uuid import uuid4

from sqlalchemy import Dialect, Index, String, TypeDecorator, text
from sqlmodel import Field, SQLModel

from tracker.storage.errors import DamagedSummary


def new_uid() -> str:
    return uuid4().hex


def _clock_of(table: str) -> Any:
    """A logical clock: the time in microseconds, or more if that is needed to follow every other row.

    It travels with the row, so rows from several laptops sort alike on each of them.
    """
    now = "CAST((julianday('now') - 2440587.5) * 86400000000 AS INTEGER)"
    following = text(f"max({now}, (SELECT coalesce(max(clock), 0) + 1 FROM {table}))")
    return Field(default=None, index=True, sa_column_kwargs={"default": following})


class _Day(TypeDecorator[date]):
    """An ISO date. One that is damaged gets a message that a player can act on."""

    impl = String
    cache_ok = True

    def process_bind_param(self, value: date | None, dialect: Dialect) -> str | None:
        return None if value is None else value.isoformat()

    def process_result_value(self, value: str | None, dialect: Dialect) -> date | None:
        try:
            return None if value is None else date.fromisoformat(value)
        except (ValueError, TypeError):
            raise DamagedSummary from None


class Setting(SQLModel, table=True):
    name: str = Field(primary_key=True)
    value: str


class Campaign(SQLModel, table=True):
    id: int | None = Field(default=None, primary_key=True)
    uid: str = Field(default_factory=new_uid, unique=True)
    """Names the campaign across saves."""
    name: str
    folded_name: str = Field(unique=True)
    system: str


class LedgerEntry(SQLModel, table=True):
    __tablename__ = "ledger_entry"
    __table_args__ = (Index("ledger_entry_by_uid", "campaign_id", "uid", unique=True),)

    campaign_id: int = Field(foreign_key="campaign.id", primary_key=True)
    position: int = Field(primary_key=True)
    at: str
    data: str
    uid: str = Field(default_factory=new_uid)
    """Names the entry across saves, where it can have other positions."""
    clock: int | None = _clock_of("ledger_entry")


class ScenarioCopy(SQLModel, table=True):
    __tablename__ = "scenario_copy"

    digest: str = Field(primary_key=True)
    data: str


class Game(SQLModel, table=True):
    __table_args__ = (
        Index("game_by_date", "played_on", "id"),
        Index("game_by_campaign", "campaign_id", "played_on", "id"),
        Index("game_by_finished", "finished"),
    )

    id: int | None = Field(default=None, primary_key=True)
    """Games count up from 1. Post-games count down from -1, so that they leave no gaps among the games."""
    uid: str = Field(default_factory=new_uid, unique=True)
    campaign_id: int | None = Field(default=None, foreign_key="campaign.id")
    follows_id: int | None = Field(default=None, foreign_key="game.id", index=True)
    """Set on a post-game: the game that it follows. A story's scene has its own id here."""
    scenario_digest: str | None = Field(default=None, foreign_key="scenario_copy.digest")
    """None for a game played on paper."""
    seed: str | None = None

    system: str = ""
    scenario: str = ""
    played_on: date = Field(sa_type=_Day)
    finished: bool = False
    summary: str = ""
    search_text: str = ""

    clock: int | None = _clock_of("game")
    """Orders the games of one day."""


class LogEntry(SQLModel, table=True):
    __tablename__ = "log_entry"

    game_id: int = Field(foreign_key="game.id", primary_key=True)
    position: int = Field(primary_key=True)
    at: str
    data: str
