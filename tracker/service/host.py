"""The games that are open in this process. Every client of one game shares one `Play`."""

from collections import Counter
from collections.abc import Callable
from threading import Lock

from tracker.service.games import open_game
from tracker.service.play import Play
from tracker.service.save import Save


class GameHost:
    """A game stays open for as long as somebody is subscribed to it, or until the save is reopened."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self._games: dict[int, Play] = {}
        self._clients: Counter[Play] = Counter()
        self._open_logs = save.open_logs
        self._lock = Lock()

    def join(self, game_id: int, on_change: Callable[[], object]) -> tuple[Play, Callable[[], None]]:
        """Open the game, or share it if it is open. Gives the game and the way to leave it."""
        with self._lock:
            games = self._current()
            if game_id not in games:
                games[game_id] = open_game(self._save, game_id)
            play = games[game_id]
            self._clients[play] += 1
        unsubscribe = play.subscribe(on_change)

        def leave() -> None:
            unsubscribe()
            with self._lock:
                self._clients[play] -= 1
                if not self._clients[play]:
                    del self._clients[play]
                    games.pop(game_id)

        return play, leave

    def holds(self, play: Play) -> bool:
        """False once a restore, a merge or another copy has replaced the save: join the game again."""
        with self._lock:
            return self._current().get(play.id) is play

    def catch_up(self) -> None:
        """Take in what other processes have written to the open games."""
        with self._lock:
            plays = list(self._current().values())
        for play in plays:
            play.catch_up()

    def _current(self) -> dict[int, Play]:
        if self._open_logs is not self._save.open_logs:
            self._open_logs, self._games = self._save.open_logs, {}
        return self._games
