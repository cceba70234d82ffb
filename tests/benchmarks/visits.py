"""What is measured. Each visit starts real processes, and yields the name and value of each figure."""

import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from tests.benchmarks import saves
from tests.benchmarks.saves import LARGEST
from tests.benchmarks.terminal import Terminal
from tests.support.saves import on, sql

ENTER, ESCAPE = "\r", "\x1b[27u"
"""A bare escape byte would make the app wait to see whether a sequence follows."""
DONT_BREATHE = (
    "33⏎52⏎⏎16⏎⏎⏎y⏎⏎⏎2 5 6 11⏎⏎3⏎⏎"  # Set-up, with a tie, a map and a secret.
    "61⏎3⏎⏎m4 5⏎e⏎b1⏎2⏎g⏎d21nmud⏎⏎⏎1 3 1⏎"  # Mines, a bunker, a deed and a note.
    "⏎⏎⏎⏎⏎⏎⏎⏎⏎⏎⏎⏎5⏎u2⏎2 1⏎⏎"  # Four more turns, an undo and the result.
).replace("⏎", ENTER)
GAMES = {"dont-breathe": DONT_BREATHE, "relic-hunt": ENTER * 100, "supply-raid": ENTER * 100}
MINIMAL_KEYS = 100
ROWS_OF_THE_MINIMAL_APP = 20
READING_THE_SCREEN = 0.5

KEY_MEDIAN = "key, median"
KEY = "key, 95th percentile"
HARDEST_KEY = "the same, Don't Breathe alone"
MEMORY = "memory, game and history"
MOST_MEMORY = "memory, campaign and charts"


def _percentile_95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def _minimal(path):
    return Terminal("-m", "tests.benchmarks.minimal", path)


def _tracker(path):
    return Terminal("-m", "tracker", "--save", path)


def launch_minimal(path):
    with _minimal(path) as terminal:
        yield "launch", terminal.drawn("Notes")


def launch(path):
    with _tracker(path) as terminal:
        yield "launch", terminal.drawn(LARGEST)


def use_minimal(path):
    with _minimal(path) as terminal:
        terminal.drawn("Notes")
        # While its list is still growing, a key costs the minimal app two more frames.
        for _ in range(ROWS_OF_THE_MINIMAL_APP):
            terminal.press(ENTER)
        times = [terminal.press(ENTER, "An answer") for _ in range(MINIMAL_KEYS)]
        memory = terminal.megabytes()
    yield KEY_MEDIAN, median(times)
    yield from ((figure, _percentile_95(times)) for figure in (KEY, HARDEST_KEY))
    yield from ((figure, memory) for figure in (MEMORY, MOST_MEMORY))


def play(original):
    times = {}
    for scenario, keys in GAMES.items():
        path = saves.with_new_game(original, original.with_name("playing.sqlite"), scenario)
        with _tracker(path) as terminal:
            terminal.drawn(LARGEST)
            yield "resuming a game", terminal.press(ENTER, "Battlefield")
            sleep(READING_THE_SCREEN)
            times[scenario] = list(_committing_keys(terminal, path, keys))
            terminal.press(ESCAPE, "Campaigns")
            terminal.press("h", "Scenario")
            yield MEMORY, terminal.megabytes()
    together = [time for own in times.values() for time in own]
    yield KEY_MEDIAN, median(together)
    yield KEY, _percentile_95(together)
    yield HARDEST_KEY, _percentile_95(times["dont-breathe"])


def _committing_keys(terminal, path, keys):
    def last_entry():
        return sql(path, "SELECT max(rowid) FROM log_entry")

    for key in keys:
        before, time = last_entry(), terminal.press(key)
        if last_entry() != before:
            yield time
        if not sql(path, "SELECT id FROM game WHERE finished = 0"):
            return
    raise AssertionError("the keys did not finish the game")


def look_around(path):
    """Each screen in a process of its own, so that it pays for all that it imports."""
    for figure, key, shown in (
        ("opening history", "h", "Scenario"),
        ("new-game picker", "n", "Turns"),
        ("rule helpers", "r", "Bitvy Fantasy"),
    ):
        with _tracker(path) as terminal:
            terminal.drawn(LARGEST)
            yield figure, terminal.press(key, shown)
    with _tracker(path) as terminal:
        terminal.drawn(LARGEST)
        yield "campaign screen", terminal.press(ENTER, "Player A")
        terminal.press("m", "More")
        yield "back from a dialog", terminal.press(ESCAPE, "Player A")
        yield "charts", terminal.press("v", "Points")
        yield MOST_MEMORY, terminal.megabytes()


def run_commands(path, games):
    """As a user waits for them, and again in this process, where no start-up hides how they grow."""
    rows = saves.results_file(path.with_name("rows.csv"), games)
    for suffix, run in (("", _in_a_process), (", without start-up", on)):
        with TemporaryDirectory(dir=path.parent) as folder:
            empty = Path(folder, "empty.sqlite")
            on(empty, "campaign", "new", LARGEST, "--system", saves.SYSTEM)
            for figure, arguments in {
                "standings": (path, "standings", LARGEST),
                "export": (path, "export", LARGEST, Path(folder, "export.json")),
                "CSV import": (empty, "result", "import", LARGEST, rows),
            }.items():
                began = perf_counter()
                run(*arguments)
                yield figure + suffix, (perf_counter() - began) * 1000


def _in_a_process(path, *arguments):
    subprocess.run(
        [sys.executable, "-m", "tracker", "--save", path, *arguments], check=True, capture_output=True
    )
