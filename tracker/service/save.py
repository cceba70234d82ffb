"""An open save. Every function of the service takes one."""

from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass, fields
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakSet

from sqlmodel import Session, select

from tracker.service.preferences import LANGUAGE_SETTING, Preferences
from tracker.storage.database import Database
from tracker.storage.errors import SaveError, SaveReplaced, UnusableSave
from tracker.storage.tables import Setting

if TYPE_CHECKING:
    from tracker.engine.events import Entry, Plain

__all__ = ["Save", "SaveError", "SaveReplaced", "UnusableSave", "timestamp"]


@dataclass(eq=False)
class OpenLog:
    """The log of a game that is being played, as this process knows it."""

    number: int
    uid: str
    entries: list["Entry"]


class Save(Database):
    def __init__(self, path: Path, *, backups: bool = True) -> None:
        self.unlocked: dict[str, Plain] = {}
        """Locked secrets whose passphrase was given in this run, by ciphertext. Never written."""
        self.open_logs = WeakSet[OpenLog]()
        """They tell what was lost if another copy is written over the save."""
        super().__init__(path, backups=backups)

    def reopen(self) -> None:
        """Games that were open must be opened again, since the file may hold others under their numbers."""
        super().reopen()
        self.open_logs = WeakSet()

    def _is_remembered(self) -> bool:
        return bool(self.open_logs) or super()._is_remembered()

    def write_unless(self, dry_run: bool) -> AbstractContextManager[Session]:
        """A dry run takes no write lock, and nothing that it does is committed."""
        return self.read() if dry_run else self.write()

    def set_language(self, code: str) -> None:
        with self.write() as session:
            session.merge(Setting(name=LANGUAGE_SETTING, value=code))

    def preferences(self) -> Preferences:
        with self.read() as session:
            switched_on = session.exec(select(Setting.name).where(Setting.value == "on")).all()
        return Preferences(**{each.name: each.name in switched_on for each in fields(Preferences)})

    def set_preferences(self, preferences: Preferences) -> None:
        with self.write() as session:
            for name, is_on in asdict(preferences).items():
                session.merge(Setting(name=name, value="on" if is_on else "off"))


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
