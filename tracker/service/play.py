"""A game being played. Screens, the JSON protocol and the simulator all submit here."""

import random
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from threading import RLock
from typing import Protocol

from tracker.engine import secrecy
from tracker.engine.card_view import CardView, card_view
from tracker.engine.commands import ClockCommand, Command, Inputs, Look, Track
from tracker.engine.decide import decide
from tracker.engine.events import Entry, Plain, Sealed
from tracker.engine.game_view import GameView, LogLine, PageView, SecretView, Viewer
from tracker.engine.scope import Scope
from tracker.engine.seats import TABLE, NotYours, Seat, StaleInput, check_secret
from tracker.engine.secret_steps import as_answered
from tracker.engine.timeline import Timeline
from tracker.engine.view import (
    log_lines,
    newest_lines,
    news,
    rule_pages,
    untouched_units,
    view,
    view_from_seat,
)
from tracker.i18n import _, language
from tracker.scenario.program import Program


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
    """Any thread may call it: inputs are taken one at a time."""

    def __init__(
        self,
        id: int,
        program: Program,
        timeline: Timeline,
        journal: Journal,
        seed: str | None = None,
        unlocked: dict[str, Plain] | None = None,
        trace: Callable[[str], None] | None = None,
        brief: bool = False,
        seeds_secrets: bool = False,
    ) -> None:
        self.id = id
        self.program = program
        self._timeline = timeline
        self._journal = journal
        self._seed = seed
        self._seeds_secrets = seeds_secrets
        """Only for simulated games. A player can know the seed of a real one, and would foresee the cards."""
        self._unlocked = {} if unlocked is None else unlocked
        self._trace = trace
        self.brief = brief
        """What `submit` does when it is not told."""
        self._views: dict[tuple[Seat, str], GameView] = {}
        self._unlocked_by: set[tuple[Seat, str]] = set()
        self._subscribers: list[Callable[[], object]] = []
        self._lock = RLock()

    @property
    def timeline(self) -> Timeline:
        """For the rest of the service. Screens get `view`."""
        return self._timeline

    @property
    def view(self) -> GameView:
        """What the whole table may see."""
        return self.view_for(TABLE)

    def view_for(self, seat: Seat) -> GameView:
        """With the prompt that waits for this seat, if one does, and the seat's own secrets."""
        key = seat, language()
        with self._lock:
            if key not in self._views:
                moment = self.program, self._timeline, self._viewer(seat, self._timeline)
                self._views[key] = view(*moment) if seat == TABLE else view_from_seat(self.view, *moment)
            return self._views[key]

    def _viewer(self, seat: Seat, timeline: Timeline) -> Viewer:
        """A locked secret shows only to a seat that has given its passphrase."""
        own = {}
        for key, secret in timeline.state.secrets.items():
            content = secret.sealed.content
            if isinstance(content, str) and (seat, content) in self._unlocked_by:
                content = self._unlocked[content]
            if any(side.key == seat.side for side in secret.sealed.owners) and isinstance(content, Plain):
                own[key] = content.value
        return Viewer(own, seat)

    def own_answers(self, seat: Seat) -> dict[str, object]:
        """The secrets that the seat can see, by key, in the form in which it answered them."""
        with self._lock:
            state, own = self._timeline.state, self._viewer(seat, self._timeline).secrets
        scope = Scope(self.program, state)
        return {key: as_answered(scope, state.secrets[key].sealed, value) for key, value in own.items()}

    def held_still(self) -> AbstractContextManager[object]:
        """No input is taken during the block, so that several views of the game agree."""
        return self._lock

    def was_entered_at_a_seat(self, key: str) -> bool:
        """Such a secret shows only at that seat, never at the table.

        Cards and the app's dice count as entered by their owner, once it has answered anything from a seat.
        """
        entries = [moment.entry for moment in self._timeline.done]
        sealing = [
            place
            for place, entry in enumerate(entries)
            if any(isinstance(event, Sealed) and event.key == key for event in entry.events)
        ]
        if not sealing:
            return False
        secret = self._timeline.state.secrets[key]
        if secret.can_be_reentered:
            return bool(entries[sealing[-1]].sender)
        owners = [side.key for side in secret.sealed.owners[:1]]
        return any(entry.kind == "answer" and entry.sender in owners for entry in entries[sealing[0] :])

    def subscribe(self, on_change: Callable[[], object]) -> Callable[[], None]:
        """`on_change` is called after each change, on the thread that made it. Gives the way to stop."""
        self._subscribers.append(on_change)
        return lambda: self._subscribers.remove(on_change)

    def log(self, last: int | None = None, since: int = 0) -> list[LogLine]:
        return log_lines(self._timeline, self.program.translate, last, since)

    def news(self) -> list[LogLine]:
        """The lines of the latest input, passing over changes on the board."""
        return news(self._timeline, self.program.translate)

    def newest_lines(self) -> Iterator[LogLine]:
        return newest_lines(self._timeline, self.program.translate)

    def card(self, unit: str) -> CardView:
        return card_view(Scope(self.program, self._timeline.state), unit)

    def rules(self) -> list[PageView]:
        return rule_pages(Scope(self.program, self._timeline.state))

    def submit(
        self,
        command: Command,
        position: int | None = None,
        lock_with: str | None = None,
        *,
        seat: Seat = TABLE,
        asked: str | None = None,
        id: str = "",
        brief: bool | None = None,
    ) -> None:
        """Apply a command, or raise TrackerError and change nothing.

        It is refused as stale if the log has grown past `position`, or if the prompt whose token is
        `asked` no longer waits. If this seat has sent the same `id` before, nothing happens. A secret in
        the answer is locked if a passphrase is given. The view that follows a `brief` input leaves out
        what is only there to be looked at.
        """
        with self._lock:
            while True:
                before = self._timeline
                if id and (seat.side or "", id) in before.ids:
                    return
                if position not in (None, before.length):
                    raise StaleInput
                entry = decide(self.program, before, command, self._inputs(lock_with, seat), seat, asked)
                entry = replace(entry, id=id)
                after = before.then(entry)
                # Built before the commit: an input that leads to a state nobody can look at is refused.
                shown = self._view_after(after, self.brief if brief is None else brief)
                try:
                    self._journal.append(entry, after)
                    break
                except StaleInput:
                    # Another terminal wrote first. A change on the board fits anyway, and a token can tell.
                    if not (self.catch_up() and (asked or isinstance(command, Track | ClockCommand))):
                        raise
            self._move_to(after, {(TABLE, language()): shown})

    def _view_after(self, after: Timeline, brief: bool) -> GameView:
        shown = None if brief else self._views.get((TABLE, language()))
        units = untouched_units(self.program, shown, self._timeline.state, after.state) if shown else None
        return view(self.program, after, brief=brief, units=units)

    def _move_to(self, timeline: Timeline, views: dict[tuple[Seat, str], GameView]) -> None:
        self._timeline, self._views = timeline, views
        for on_change in list(self._subscribers):
            on_change()

    def reseed(self, seed: int) -> None:
        self._seed = str(seed)

    def catch_up(self) -> bool:
        """Take in what another terminal has added, and say whether there was anything."""
        with self._lock:
            if entries := self._journal.entries_since(self._timeline.length):
                self._move_to(self._timeline.extended(entries), {})
        return bool(entries)

    def unlock(self, key: str, passphrase: str, seat: Seat = TABLE) -> None:
        """Let the app read a locked secret until it exits."""
        secret = self._timeline.state.secrets.get(key)
        if secret and isinstance(ciphertext := secret.sealed.content, str):
            from tracker.service import locks

            check_secret(secret, seat)
            self._keep_unlocked(ciphertext, locks.unlock(ciphertext, passphrase), seat)

    def _keep_unlocked(self, ciphertext: str, plain: Plain, seat: Seat) -> None:
        with self._lock:
            self._unlocked[ciphertext] = plain
            self._unlocked_by.add((seat, ciphertext))
            self._views = {}

    def look(self, key: str, passphrase: str | None = None, seat: Seat = TABLE) -> SecretView:
        """The secret, for its owner's eyes."""
        secrets = self.view_as(self.let_see(key, passphrase, seat)).secrets
        return next(secret for secret in secrets if secret.key == key)

    def let_see(self, key: str, passphrase: str | None = None, seat: Seat = TABLE) -> Viewer:
        """A viewer who may see one secret. The look is in the log before anything is shown."""
        shown = next((secret for secret in self.view.secrets if secret.key == key), None)
        if seat == TABLE and self.was_entered_at_a_seat(key):
            if shown and shown.can_be_reentered:
                raise NotYours(_("That secret was entered on a phone, and shows only there."))
            raise NotYours(_("That secret shows only on its owner's phone."))
        if shown and shown.locked:
            if passphrase is None:
                raise secrecy.passphrase_needed(shown.title, shown.owner, key)
            self.unlock(key, passphrase, seat)
        self.submit(Look(key), seat=seat)
        state = self._timeline.state
        plain = secrecy.read(Scope(self.program, state), state.secrets[key], self._inputs(None, seat))
        return Viewer({key: plain.value}, seat)

    def view_as(self, viewer: Viewer) -> GameView:
        return view(self.program, self._timeline, viewer)

    def _inputs(self, passphrase: str | None, seat: Seat) -> Inputs:
        def lock(plain: Plain) -> str:
            from tracker.service import locks

            ciphertext = locks.lock(plain, passphrase or "")
            self._keep_unlocked(ciphertext, plain, seat)
            return ciphertext

        return Inputs(
            roll=dice_for(self._seed, self._timeline.length),
            salt=secrets.token_hex(16),
            lock=lock if passphrase else None,
            unlocked=self._unlocked,
            trace=self._trace,
            now=time.time(),
            hidden_roll=None if self._seeds_secrets else dice_for(None, 0),
        )
