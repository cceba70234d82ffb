"""The games that are open in this process. Every client of one game shares one `Play`."""

from collections import Counter
from collections.abc import Callable
from threading import Lock

from tracker.service.games import open_game
from tracker.service.play import Play
from tracker.service.save import Save


class GameHost:
    """A game stays open for as long as somebody is subscribed to it."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self._games: dict[int, Play] = {}
        self._clients: Counter[int] = Counter()
        self._lock = Lock()

    def join(self, game_id: int, on_change: Callable[[], object]) -> tuple[Play, Callable[[], None]]:
        """Open the game, or share it if it is open. Gives the game and the way to leave it."""
        with self._lock:
            if game_id not in self._games:
                self._games[game_id] = open_game(self._save, game_id)
            self._clients[game_id] += 1
            play = self._games[game_id]
        unsubscribe = play.subscribe(on_change)

        def leave() -> None:
            unsubscribe()
            with self._lock:
                self._clients[game_id] -= 1
                if not self._clients[game_id]:
                    del self._games[game_id], self._clients[game_id]

        return play, leave

    def catch_up(self) -> None:
        """Take in what other processes have written to the open games."""
        for play in list(self._games.values()):
            play.catch_up()
