"""A game being played. Screens, the JSON protocol and the simulator all submit here."""

import random
import secrets
from collections.abc import Callable, Iterator
from typing import Protocol

from tracker.engine import secrecy
from tracker.engine.commands import Command, Inputs, Look
from tracker.engine.decide import decide
from tracker.engine.events import Entry, Plain
from tracker.engine.game_view import GameView, LogLine, PageView, SecretView, Viewer
from tracker.engine.scope import Scope
from tracker.engine.timeline import Timeline
from tracker.engine.view import log_lines, newest_lines, rule_pages, view
from tracker.i18n import language
from tracker.scenario.program import Program
from tracker.service.logs import StaleInput


class Journal(Protocol):
    """Where a game's log is kept."""

    def append(self, entry: Entry, after: Timeline) -> None: ...

    def entries_since(self, position: int) -> list[Entry]: ...


class NoJournal:
    """For a game that is tried and thrown away."""

    def append(self, entry: Entry, after: Timeline) -> None:
        pass

    def entries_since(self, position: int) -> list[Entry]:
        return []


def dice_for(seed: str | None, position: int) -> Callable[[int], int]:
    """Seeded dice depend on the position alone, so that a restart does not change them."""
    source = random.SystemRandom() if seed is None else random.Random(f"{seed}:{position}")
    return lambda sides: source.randint(1, sides)


class Play:
    def __init__(
        self,
        id: int,
        program: Program,
        timeline: Timeline,
        journal: Journal,
        seed: str | None = None,
        unlocked: dict[str, Plain] | None = None,
        trace: Callable[[str], None] | None = None,
    ) -> None:
        self.id = id
        self.program = program
        self._timeline = timeline
        self._journal = journal
        self._seed = seed
        self._unlocked = {} if unlocked is None else unlocked
        self._trace = trace
        self.brief = False
        """Whether the views that follow leave out what is only there to be looked at."""
        self._views: dict[str, GameView] = {}

    @property
    def timeline(self) -> Timeline:
        """For the rest of the service. Screens get `view`."""
        return self._timeline

    @property
    def view(self) -> GameView:
        if language() not in self._views:
            self._views[language()] = view(self.program, self._timeline)
        return self._views[language()]

    def log(self, last: int | None = None, since: int = 0) -> list[LogLine]:
        return log_lines(self._timeline, self.program.translate, last, since)

    def newest_lines(self) -> Iterator[LogLine]:
        return newest_lines(self._timeline, self.program.translate)

    def rules(self) -> list[PageView]:
        return rule_pages(Scope(self.program, self._timeline.state))

    def submit(self, command: Command, position: int | None = None, lock_with: str | None = None) -> None:
        """Apply a command that answers the view at `position`, or raise TrackerError and change nothing.

        A secret in the answer is locked if a passphrase is given.
        """
        before = self._timeline
        if position not in (None, before.length):
            raise StaleInput
        entry = decide(self.program, before, command, self._inputs(lock_with))
        after = before.then(entry)
        # Built before the commit: an input that leads to a state nobody can look at is refused.
        shown = view(self.program, after, brief=self.brief)
        try:
            self._journal.append(entry, after)
        except StaleInput:
            self.catch_up()
            raise
        self._timeline, self._views = after, {language(): shown}

    def reseed(self, seed: int) -> None:
        self._seed = str(seed)

    def catch_up(self) -> bool:
        """Take in what another terminal has added, and say whether there was anything."""
        entries = self._journal.entries_since(self._timeline.length)
        for entry in entries:
            self._timeline, self._views = self._timeline.then(entry), {}
        return bool(entries)

    def unlock(self, key: str, passphrase: str) -> None:
        """Let the app read a locked secret until it exits."""
        secret = self._timeline.state.secrets.get(key)
        if secret and isinstance(ciphertext := secret.sealed.content, str):
            from tracker.service import locks

            self._unlocked[ciphertext] = locks.unlock(ciphertext, passphrase)

    def look(self, key: str, passphrase: str | None = None) -> SecretView:
        """The secret, for its owner's eyes. The look is in the log before anything is shown."""
        shown = next(secret for secret in self.view.secrets if secret.key == key)
        if shown.locked:
            if passphrase is None:
                raise secrecy.passphrase_needed(shown.title, shown.owner, key)
            self.unlock(key, passphrase)
        self.submit(Look(key))
        state = self._timeline.state
        plain = secrecy.read(Scope(self.program, state), state.secrets[key], self._inputs(None))
        secrets = view(self.program, self._timeline, Viewer({key: plain.value})).secrets
        return next(secret for secret in secrets if secret.key == key)

    def _inputs(self, passphrase: str | None) -> Inputs:
        def lock(plain: Plain) -> str:
            from tracker.service import locks

            ciphertext = locks.lock(plain, passphrase or "")
            self._unlocked[ciphertext] = plain
            return ciphertext

        return Inputs(
            roll=dice_for(self._seed, self._timeline.length),
            salt=secrets.token_hex(16),
            lock=lock if passphrase else None,
            unlocked=self._unlocked,
            trace=self._trace,
        )
