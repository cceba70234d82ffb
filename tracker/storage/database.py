"""The SQLite file: opening it safely, and its transactions."""

import sqlite3
import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Any, Self, TypeVar, cast

from sqlalchemy import Connection, QueuePool, event
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, SQLModel, create_engine

from tracker.files import check_could_be_file
from tracker.i18n import N_, language
from tracker.storage import migrations, tables  # noqa: F401 - importing the tables defines them
from tracker.storage.backups import back_up, list_backups, offer, usable_backups
from tracker.storage.connection import connect, pragma
from tracker.storage.errors import MISSING, SaveError, SaveReplaced, UnusableSave, explained, explanation
from tracker.storage.rolling import RollingBackups
from tracker.storage.watching import Newest, keep_up_with_file, newest_rows, readable_newest_rows, still_holds

Found = TypeVar("Found")


class _Memory:
    """What `remembered` has found. All the connections of a `Database` share it."""

    def __init__(self) -> None:
        self.found: dict[Hashable, object] = {}
        self.lock = RLock()
        """A thread that wants what another is reading waits for it, and makes no second copy."""


class Database:
    def __init__(self, path: Path, *, backups: bool = True) -> None:
        """`backups=False` is for a save that will be thrown away."""
        self.path = path
        self.warn: Callable[[str], None] = lambda _text: None
        """Is told, from any thread, of trouble that refuses no input."""
        self.on_replaced: Callable[[], object] | None = None
        """Is called, from any thread, whenever a use of the save is refused until `reopen`."""
        self._newest: Newest = {}
        self._rolling = RollingBackups(path, lambda text: self.warn(text)) if backups else None
        self._opened_as: tuple[int, int] | None = None
        self._created: list[Path] = []
        """The file and the folders that opening had to make, the innermost first."""
        self._memory = _Memory()
        # The connection that was used last is used next, since `remembered` reads again for a stale one.
        self._reader = create_engine(
            "sqlite://", creator=self._connect, poolclass=QueuePool, pool_use_lifo=True
        )
        event.listen(self._reader, "checkout", self._check_out)
        event.listen(self._reader, "begin", self._begin)
        self._writer = self._reader.execution_options(writes=True)
        self.reopen()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    @contextmanager
    def read(self) -> Iterator[Session]:
        with self._explained(), Session(self._reader) as session:
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One transaction: on disk when the block ends, and not at all if it raises."""
        with self._explained(), Session(self._writer, expire_on_commit=False) as session, session.begin():
            yield session
            session.flush()
            newest = newest_rows(_driver(session.connection()), self._newest)
        self._newest = newest
        if self._rolling:
            self._rolling.note_change()

    @contextmanager
    def plain(self) -> Iterator[sqlite3.Connection]:
        """A connection for what concerns the file as a whole."""
        with self._explained(), closing(connect(self.path)) as db:
            yield db

    def disconnect(self) -> None:
        """Let go of the file until it is next needed."""
        self._reader.dispose()

    def close(self) -> None:
        self.disconnect()
        if self._rolling:
            self._rolling.close()

    def remove_if_unused(self) -> None:
        """Close, and take away a save that opening created and that nobody has put anything into."""
        self.close()
        if not self._created or list_backups(self.path):
            return
        file, *folders = self._created
        with suppress(SaveError, OSError):
            with self.plain() as db:
                db.execute("BEGIN EXCLUSIVE")
                if any(db.execute(f"SELECT 1 FROM {table}").fetchone() for table in SQLModel.metadata.tables):
                    return
                # Under the lock no other terminal can write first. Windows refuses while any has it open.
                with suppress(PermissionError):
                    file.unlink()
            if sys.platform == "win32":
                file.unlink(missing_ok=True)
            for folder in folders:
                folder.rmdir()

    def reopen(self) -> None:
        """Take the file as it is now: create it, upgrade it, or refuse it."""
        self.disconnect()
        with explained(self.path):
            check_could_be_file(self.path)
            if not self.path.exists():
                if any(usable_backups(self.path)):
                    raise UnusableSave(MISSING, self.path, offer(self.path))
                self._created = [path for path in (self.path, *self.path.parents) if not path.exists()]
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch()
                self._create()
        with self.plain() as db:
            with db:
                db.execute("BEGIN")
                version = migrations.version_of(db, self.path)
            if version == 0:
                if any(usable_backups(self.path)):
                    raise UnusableSave(N_("{path} is empty, although it once held a save."), self.path)
                self._create()
            elif version < migrations.current_version():
                migrations.upgrade(db, self.path, before=lambda: back_up(self.path, "before-upgrade"))
            self._opened_as, self._newest = _identity(db), readable_newest_rows(db)

    def _create(self) -> None:
        self._opened_as = None
        with self._explained(), self._writer.begin() as connection:
            # Asked again under the lock: another terminal may have been quicker.
            if migrations.version_of(_driver(connection), self.path) == 0:
                SQLModel.metadata.create_all(connection)
                connection.exec_driver_sql(f"PRAGMA application_id = {migrations.APPLICATION_ID}")
                connection.exec_driver_sql(f"PRAGMA user_version = {migrations.current_version()}")

    def _connect(self) -> sqlite3.Connection:
        db = connect(self.path)
        db.execute("PRAGMA foreign_keys = ON")
        # A quarter of the usual: the system caches the file too, and a season is read only once.
        db.execute("PRAGMA cache_size = -500")
        return db

    def _check_out(self, db: sqlite3.Connection, record: Any, _proxy: object) -> None:
        record.info["memory"] = self._memory
        try:
            keep_up_with_file(db, self.path, record.info)
        except OSError:
            raise self._replaced() from None

    def _is_remembered(self) -> bool:
        """Whether this process holds on to what it has read. If not, it can take any copy as it comes."""
        return self.on_replaced is not None

    def _replaced(self) -> SaveReplaced:
        if self.on_replaced:
            self.on_replaced()
        return SaveReplaced(self.path)

    def _begin(self, connection: Connection) -> None:
        writes = connection.get_execution_options().get("writes")
        db = _driver(connection)
        db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        connection.info["changes at the start"] = db.total_changes
        if self._opened_as is None:
            return
        if self._opened_as != _identity(db) or (self._is_remembered() and not still_holds(db, self._newest)):
            db.rollback()
            raise self._replaced()
        self._newest = newest_rows(db, self._newest)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnusableSave as error:
            raise UnusableSave(error.problem, self.path, offer(self.path)) from None
        except (DBAPIError, sqlite3.Error) as error:
            # SQLAlchemy's own message would quote the statement's values, and so perhaps a secret.
            refusal = explanation(getattr(error, "orig", error), self.path)
            if isinstance(refusal, UnusableSave):
                refusal = UnusableSave(refusal.problem, self.path, offer(self.path))
            if not isinstance(refusal, SaveReplaced):
                # A connection made while the file was read-only stays so. The next try gets a new one.
                self.disconnect()
            raise refusal from None


def remembered(session: Session, question: Hashable, read: Callable[[], Found]) -> Found:
    """What `read` finds, or what it last found in this language, if no terminal has written since."""
    session.flush()
    connection = session.connection()
    db, notes = _driver(connection), connection.info
    if db.total_changes != notes["changes at the start"]:
        # This transaction's own writes may yet be rolled back.
        return read()
    version, asked = (pragma(db, "data_version"), db.total_changes), (question, language())
    memory: _Memory = notes["memory"]
    with memory.lock:
        # Each connection counts versions in its own way, so each must notice a write for itself.
        if notes.get("version") != version:
            notes["version"] = version
            memory.found.clear()
        if asked not in memory.found:
            memory.found[asked] = read()
        return cast(Found, memory.found[asked])


def _driver(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.driver_connection)


def _identity(db: sqlite3.Connection) -> tuple[int, int]:
    """A restore changes the first number and an upgrade the second."""
    return pragma(db, "schema_version"), pragma(db, "user_version")
