"""Launches, screens and commands. Each visit starts real processes, and yields figures by name."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from tests.benchmarks import keys, saves
from tests.benchmarks.saves import LARGEST
from tests.benchmarks.terminal import ENTER, ESCAPE, minimal_on, tracker_on
from tests.support.saves import on

LOOKING_AT_HOME = 3
MEMORY_AT_HOME = "memory, home screen"
MEMORY = "memory, game, history and campaign"
MOST_MEMORY = "memory, then charts, picker and helpers"


def launch_minimal(path):
    with minimal_on(path) as terminal:
        yield "launch", terminal.drawn("Notes")


def launch(path):
    with tracker_on(path) as terminal:
        yield "launch", terminal.drawn(LARGEST)


def evening_with_minimal(path):
    with minimal_on(path) as terminal:
        terminal.drawn("Notes")
        yield MEMORY_AT_HOME, terminal.megabytes()
        for _key in keys.DONT_BREATHE:
            terminal.press(ENTER, "An answer")
        yield from ((figure, terminal.megabytes()) for figure in (MEMORY, MOST_MEMORY))


def evening(original):
    """One process, which keeps whatever each screen has loaded."""
    with tracker_on(saves.with_new_game(original, "dont-breathe")) as terminal:
        terminal.drawn(LARGEST)
        yield MEMORY_AT_HOME, terminal.megabytes()
        terminal.press(ENTER, "More")
        for key in keys.DONT_BREATHE:
            terminal.press(key)
        _go_home_and_open(terminal, "h", "Scenario")
        _go_home_and_open(terminal, ENTER, "Player A")
        yield MEMORY, terminal.megabytes()
        terminal.press("v", "Points")
        terminal.press(ESCAPE, "Player A")
        _go_home_and_open(terminal, "n", "Turns")
        _go_home_and_open(terminal, "r", "Bitvy Fantasy")
        yield MOST_MEMORY, terminal.megabytes()


def _go_home_and_open(terminal, key, shown):
    terminal.press(ESCAPE, "Campaigns")
    sleep(LOOKING_AT_HOME)
    terminal.press(key, shown)


def look_around(path):
    """Each screen in a process of its own, so that it pays for all that it imports."""
    playing = saves.with_new_game(path, "dont-breathe")
    for save, figure, key, shown in (
        *2 * [(playing, "resuming a game", ENTER, "More"), (path, "opening history", "h", "Scenario")],
        (path, "new-game picker", "n", "Turns"),
        (path, "rule helpers", "r", "Bitvy Fantasy"),
    ):
        with tracker_on(save) as terminal:
            terminal.drawn(LARGEST)
            yield figure, terminal.press(key, shown)
    with tracker_on(path) as terminal:
        terminal.drawn(LARGEST)
        yield "campaign screen", terminal.press(ENTER, "Player A")
        terminal.press("m", "More")
        yield "back from a dialog", terminal.press(ESCAPE, "Player A")
        yield "charts", terminal.press("v", "Points")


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
