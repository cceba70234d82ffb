"""What SQLite's failures mean to a player."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tracker.errors import TrackerError
from tracker.i18n import N_, _, joined
from tracker.os_errors import cause_of

DAMAGED = N_("{path} is damaged or cut short.")
MISSING = N_("{path} is missing, but its backups are still there. It may have been renamed or moved.")
NOT_A_SAVE = N_("{path} is not a tracker save.")
REPLACED = N_(
    "{path} was restored, replaced, upgraded or moved while it was open. "
    "Quit (Ctrl+Q in the app) and start again."
)
_UNUSABLE = {sqlite3.SQLITE_CORRUPT: DAMAGED, sqlite3.SQLITE_NOTADB: NOT_A_SAVE}
_PASSING = {
    sqlite3.SQLITE_BUSY: N_("Another program is busy with {path}. Nothing was changed: try again."),
    sqlite3.SQLITE_FULL: N_("The disk is full, so {path} was not written. Free some space and try again."),
    sqlite3.SQLITE_IOERR: N_(
        "The disk refused to read or write {path}, and may be full. Nothing was changed: try again."
    ),
    sqlite3.SQLITE_READONLY: N_(
        "{path} or its folder is read-only, so nothing was changed. Allow writing and try again."
    ),
    sqlite3.SQLITE_CANTOPEN: N_(
        "{path} cannot be opened. Check that it and its folder are there and can be written, and try again."
    ),
}


class SaveError(TrackerError):
    """The save could not be read or written. It is as it was."""


class SaveReplaced(SaveError):
    """What this process remembers of the save no longer holds."""

    def __init__(self, path: Path) -> None:
        super().__init__(_(REPLACED, path=path))


class DamagedSummary(SaveError):
    def __init__(self) -> None:
        super().__init__(_("A game's summary is damaged. Run tracker doctor to rebuild it from the log."))


class UnusableSave(SaveError):
    """Trying again will not help: the file is damaged, or is not ours to write."""

    def __init__(self, problem: str, path: Path, advice: str = "") -> None:
        super().__init__(joined("\n", filter(None, [_(problem, path=path), advice])))
        self.problem = problem
        """Untranslated, with a `{path}` to fill."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise explanation(error, path) from None


def explanation(error: BaseException, path: Path) -> SaveError:
    extended_code = getattr(error, "sqlite_errorcode", 0)
    code = extended_code & 0xFF
    if extended_code == sqlite3.SQLITE_READONLY_DBMOVED:
        return SaveReplaced(path)
    if code in _UNUSABLE:
        return UnusableSave(_UNUSABLE[code], path)
    if code in _PASSING:
        return SaveError(_(_PASSING[code], path=path))
    if isinstance(error, sqlite3.OperationalError) and not code:
        # Text that is not UTF-8. The driver's message quotes it, and it could be a secret.
        return UnusableSave(DAMAGED, path)
    cause = cause_of(error) if isinstance(error, OSError) else _("SQLite reports “{words}”", words=error)
    return SaveError(_("{path} cannot be used: {cause}. Nothing was changed.", path=path, cause=cause))
