"""Keys in a game. All four subjects are open at once and take each key in turn."""

from collections import defaultdict
from contextlib import ExitStack
from itertools import chain
from statistics import median, quantiles
from time import sleep

from tests.benchmarks import saves
from tests.benchmarks.terminal import ENTER, MINIMAL, minimal_on, tracker_on
from tests.support.saves import sql

_DONT_BREATHE = (
    "33⏎52⏎⏎16⏎⏎⏎y⏎⏎⏎2 5 6 11⏎⏎3⏎⏎"  # Set-up, with a tie, a map and a secret.
    "61⏎3⏎⏎ ++-↓ +00→ +↓ 1u"  # The board: activations, markers and a model that falls and stands.
    "m4 5⏎e⏎b1⏎2g⏎d21nmud⏎⏎⏎1 3 1⏎"  # Mines, a bunker, a deed and a note.
    "⏎⏎⏎⏎⏎⏎⏎⏎⏎⏎⏎⏎5⏎u2⏎2 1⏎⏎"  # Four more turns, an undo and the result.
)
DONT_BREATHE = [{"⏎": ENTER, "↓": "\x1b[B", "→": "\x1b[C"}.get(key, key) for key in _DONT_BREATHE]
GAMES = {"dont-breathe": DONT_BREATHE, "relic-hunt": ENTER * 100, "supply-raid": ENTER * 100}
ROWS_OF_THE_MINIMAL_APP = 20
READING_THE_SCREEN = 0.5

KEY = "key, 95th percentile"
HARDEST_KEY = "the same, Don't Breathe alone"
EVERY_PRESS = "the same, of every single press"


def play(paths):
    """One round: for each subject, the time of every key of every game, in order."""
    times = defaultdict(lambda: defaultdict(list))
    with minimal_on(paths[MINIMAL]) as minimal:
        minimal.drawn("Notes")
        # While its list is still growing, a key costs the minimal app two more frames.
        for _ in range(ROWS_OF_THE_MINIMAL_APP):
            minimal.press(ENTER)
        for scenario in GAMES:
            for subject, time in _game(scenario, paths, minimal):
                times[subject][scenario].append(time)
    return times


def figures(rounds):
    """Every round has the same keys, so each key's median leaves out what else the machine was doing."""
    for subject in rounds[0]:
        presses = {game: list(zip(*(each[subject][game] for each in rounds), strict=True)) for game in GAMES}
        every_key = [times for game in GAMES for times in presses[game]]
        usual = list(map(median, every_key))
        yield subject, "key, median", median(usual)
        yield subject, KEY, _percentile_95(usual)
        yield subject, HARDEST_KEY, _percentile_95(map(median, presses["dont-breathe"]))
        yield subject, EVERY_PRESS, _percentile_95(chain(*every_key))
        yield subject, "the slowest key", max(usual)


def _percentile_95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def _game(scenario, paths, minimal):
    copies = {size: saves.with_new_game(path, scenario) for size, path in paths.items() if size != MINIMAL}
    with ExitStack() as open_apps:
        games = {size: Game(open_apps.enter_context(tracker_on(path)), path) for size, path in copies.items()}
        for game in games.values():
            game.resume()
        for key in GAMES[scenario]:
            times = {size: game.committed(key) for size, game in games.items()}
            if all(times.values()):
                yield from times.items()
                yield MINIMAL, minimal.press(ENTER, "An answer")
            if all(game.is_over() for game in games.values()):
                return
    raise AssertionError("the keys did not finish the game")


class Game:
    def __init__(self, terminal, path):
        self._terminal, self._path = terminal, path

    def resume(self):
        self._terminal.drawn(saves.LARGEST)
        self._terminal.press(ENTER, "More")
        sleep(READING_THE_SCREEN)

    def committed(self, key):
        """What the key took, if it added to the log."""
        before = self._last_entry()
        # A slow key may draw nothing within the first wait.
        time = self._terminal.press(key) or self._terminal.drawn() or self._terminal.drawn()
        return time if self._last_entry() != before else None

    def is_over(self):
        return not sql(self._path, "SELECT id FROM game WHERE finished = 0")

    def _last_entry(self):
        return sql(self._path, "SELECT max(rowid) FROM log_entry")
