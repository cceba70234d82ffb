"""An open save. Every function of the service takes one."""

from contextlib import AbstractContextManager
from datetime import UTC, datetime
from pathlib import Path

from sqlmodel import Session

from tracker.engine.events import Plain
from tracker.service.preferences import LANGUAGE_SETTING
from tracker.storage.database import Database
from tracker.storage.errors import UnusableSave
from tracker.storage.tables import Setting

__all__ = ["Save", "UnusableSave", "timestamp"]


class Save(Database):
    def __init__(self, path: Path, *, backups: bool = True) -> None:
        super().__init__(path, backups=backups)
        self.unlocked: dict[str, Plain] = {}
        """Locked secrets whose passphrase was given in this run, by ciphertext. Never written."""

    def write_unless(self, dry_run: bool) -> AbstractContextManager[Session]:
        """A dry run takes no write lock, and nothing that it does is committed."""
        return self.read() if dry_run else self.write()

    def set_language(self, code: str) -> None:
        with self.write() as session:
            session.merge(Setting(name=LANGUAGE_SETTING, value=code))


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
