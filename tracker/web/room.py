"""What all requests share: the save, the seats, the open games and the streams that wait for a change."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from threading import RLock

from tracker.engine.seats import Seat
from tracker.errors import TrackerError
from tracker.service.host import GameHost
from tracker.service.phones import seats
from tracker.service.phones.changes import log_lengths
from tracker.service.phones.uploads import Upload
from tracker.service.play import Play
from tracker.service.save import Save
from tracker.service.summaries import GameSummary
from tracker.web.limits import RateLimit

UNWATCHED_GAMES = 24


@dataclass
class OpenGame:
    play: Play
    summary: GameSummary
    side_keys: list[str]
    leave: Callable[[], None]
    drawn: dict[Hashable, tuple[object, str]] = field(default_factory=dict)
    """Costly parts of its pages, each with what it was drawn from."""

    def seat_of(self, player: str | None) -> Seat | None:
        index = seats.side_of(self.summary, player)
        return None if index is None else Seat(self.side_keys[index])


@dataclass(eq=False)
class Watcher:
    client: str
    game_id: int | None
    """None for a page that any change of the save may alter."""
    wake: Callable[[], object]


class Room:
    """Any thread may call it."""

    def __init__(self, save: Save, host: GameHost) -> None:
        self.save = save
        found = seats.seating(save)
        self.seating = found if found.key else seats.renew(save)
        self.rate = RateLimit()
        self.watchers: set[Watcher] = set()
        self.last_to_tap = ""
        self.is_closed = False
        self.uploads: dict[str, Upload] = {}
        """By player."""
        self._host = host
        self._games: dict[int, OpenGame] = {}
        """The one that was used last is last."""
        self._open_logs = save.open_logs
        self._file_seen: object = None
        self._ledger_seen = -1
        self._lock = RLock()

    def game(self, game_id: int) -> OpenGame:
        with self._lock:
            game = self._games.pop(game_id, None)
            if game and not self._host.holds(game.play):
                game.leave()
                game = None
            if game is None:
                self._close_unwatched()
                [summary] = seats.summaries_of(self.save, [game_id])
                play, leave = self._host.join(game_id, partial(self.wake, game_id))
                game = OpenGame(play, summary, [side.id for side in play.view.sides], leave)
            self._games[game_id] = game
            return game

    def _close_unwatched(self) -> None:
        watched = {watcher.game_id for watcher in list(self.watchers)}
        for game_id in [id for id in reversed(self._games) if id not in watched][UNWATCHED_GAMES:]:
            self._games.pop(game_id).leave()

    def wake(self, game_id: int | None) -> None:
        for watcher in list(self.watchers):
            if watcher.game_id == game_id:
                watcher.wake()

    def _wake_all(self) -> None:
        for watcher in list(self.watchers):
            watcher.wake()

    def read_seating(self) -> None:
        """Call it after changing a seat or the key."""
        with self._lock:
            before = self.seating
            if self._open_logs is self.save.open_logs:
                self.seating = seats.seating(self.save)
                if self.seating == before:
                    return
            else:
                # The save was replaced. Its seats are another night's, and the phones are still here.
                open_logs = self.save.open_logs
                seats.keep(self.save, before)
                self._open_logs = open_logs
                self._close_games()
        self._wake_all()

    def follow_the_save(self) -> None:
        """Take in what anybody has written. If the save cannot be read, the next call tries again."""
        with suppress(TrackerError, OSError):
            file = self.save.path.stat()
            seen = file.st_ino, file.st_size, file.st_mtime_ns
            self.read_seating()
            if seen == self._file_seen:
                return
            self._catch_up()
            self._file_seen = seen
            self.wake(None)

    def _catch_up(self) -> None:
        """Most writes are the phones' own taps, which leave nothing to read again."""
        with self._lock:
            games = dict(self._games)
        lengths, ledger = log_lengths(self.save, list(games))
        for game_id, game in games.items():
            if lengths.get(game_id) != game.play.timeline.length:
                game.play.catch_up()
        # A player's name changes in the ledger, or in a correction of the result.
        renamed = [id for id, game in games.items() if ledger != self._ledger_seen or game.play.view.result]
        for summary in seats.summaries_of(self.save, renamed) if renamed else ():
            games[summary.id].summary = summary
        self._ledger_seen = ledger

    def end_streams(self) -> None:
        self.is_closed = True
        self._wake_all()

    def close(self) -> None:
        with self._lock:
            self._close_games()

    def _close_games(self) -> None:
        while self._games:
            self._games.popitem()[1].leave()
