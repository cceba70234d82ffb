"""Automatic backups, made when nobody is waiting: in a pause after a change, or on closing."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.storage import backups

SMALL_SAVE = 4 * 2**20
"""Bytes that can be copied after every command without anybody noticing."""
PAUSE = 15.0
"""Seconds without a change after which the players are taken to be busy at the table."""


class _Interrupted(Exception):
    pass


class RollingBackups:
    def __init__(self, save: Path, warn: Callable[[str], None]) -> None:
        self._save = save
        self._warn = warn
        self._is_failing = False
        self._owed = False
        self._changed = Event()
        self._closing = Event()
        self._watcher: Thread | None = None

    def note_change(self) -> None:
        self._changed.set()
        if self._watcher is None:
            self._watcher = Thread(target=self._watch, name="backups", daemon=True)
            self._watcher.start()

    def close(self) -> None:
        if self._watcher is None:
            return
        self._closing.set()
        self._watcher.join()
        with suppress(OSError):
            is_owed = self._owed or self._changed.is_set()
            if is_owed and (self._save.stat().st_size < SMALL_SAVE or self._is_due()):
                self._back_up()
        self._watcher = None
        self._closing.clear()

    def _watch(self) -> None:
        while not self._closing.wait(PAUSE):
            if self._changed.is_set():
                self._changed.clear()
                self._owed = True
            elif self._owed and self._is_due():
                self._back_up(self._give_way)

    def _give_way(self) -> None:
        if self._changed.is_set() or self._closing.is_set():
            raise _Interrupted

    def _is_due(self) -> bool:
        made = (each.made for each in backups.list_backups(self._save) if each.reason == "automatic")
        return all(abs(backups.now() - time) >= backups.SPELL for time in made)

    def _back_up(self, between_steps: Callable[[], None] | None = None) -> None:
        try:
            backups.back_up(self._save, "automatic", between_steps)
        except _Interrupted:
            return
        except TrackerError as error:
            # The input is saved already, so this must not look like its refusal. The next change retries.
            if not self._is_failing:
                self._warn(_("All is saved, but the automatic backup failed. {cause}", cause=error))
            self._is_failing = True
        else:
            self._is_failing = False
            with suppress(OSError):
                backups.thin_out(self._save)
        self._owed = False
