"""The SQLite file: opening it safely, and its transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, SQLModel, create_engine

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.storage import migrations, tables  # noqa: F401 - importing the tables defines them


class SaveError(TrackerError):
    """The save could not be read or written. It is as it was."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._reader = create_engine(URL.create("sqlite", database=str(path)))
        event.listen(self._reader, "connect", _configure)
        event.listen(self._reader, "begin", _begin)
        self._writer = self._reader.execution_options(writes=True)
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator[Session]:
        with self._explained(), Session(self._reader) as session:
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One transaction: on disk when the block ends, and not at all if it raises."""
        with self._explained(), Session(self._writer, expire_on_commit=False) as session, session.begin():
            yield session

    def close(self) -> None:
        self._reader.dispose()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, OSError) as error:
            # SQLAlchemy's own message would quote the statement's values, and so perhaps a secret.
            cause = error.orig if isinstance(error, DBAPIError) else error.strerror
            message = _(
                "The save {path} cannot be used: {cause}. Nothing was changed.", path=self.path, cause=cause
            )
            raise SaveError(message) from None

    def _prepare(self) -> None:
        with self._explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.read() as session:
            if self._version(session.connection()) == migrations.current_version():
                return
        with self.write() as session:
            connection = session.connection()
            if version := self._version(connection):
                for step in migrations.STEPS[version - 1 :]:
                    step(connection)
            else:
                SQLModel.metadata.create_all(connection)
                connection.exec_driver_sql(f"PRAGMA application_id = {migrations.APPLICATION_ID}")
            connection.exec_driver_sql(f"PRAGMA user_version = {migrations.current_version()}")

    def _version(self, connection: Connection) -> int:
        """0 for an empty file. Anything that is not ours to write is refused."""
        if not connection.exec_driver_sql("PRAGMA schema_version").scalar():
            return 0
        if connection.exec_driver_sql("PRAGMA application_id").scalar() != migrations.APPLICATION_ID:
            raise SaveError(_("{path} is another program's database, not a tracker save.", path=self.path))
        version: int = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
        if version > migrations.current_version():
            raise SaveError(_("{path} was saved by a newer tracker. Upgrade to open it.", path=self.path))
        return version


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions would let a schema change outlive a rollback.
    connection.isolation_level = None
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN"
    )
