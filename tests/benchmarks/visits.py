"""Launches, screens and commands. Each visit starts real processes, and yields figures by name."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import keys, saves
from tests.benchmarks.processes import command_cost, cost_of
from tests.benchmarks.saves import LARGEST
from tests.benchmarks.terminal import ENTER, ESCAPE, minimal_on, tracker_on
from tests.support.saves import on

MEMORY_AT_HOME = "memory, home screen"
MEMORY = "memory, after every screen"
PALETTE, DOWN = "\x10", "\x1b[B"
# From the home screen: each key, and words of the screen that it opens. Escape then leads back.
TOUR = (
    [("h", "Scenario"), (ENTER, "Forces")],
    [("g", "Game night")],
    *(
        [(ENTER, "Player A"), further]
        for further in (
            ("v", "Points"),
            ("l", "Ledger"),
            ("r", "House rules"),
            ("w", "Player"),
            ("o", "Post-game"),
            ("p", "Score"),
            ("e", "Report"),
        )
    ),
    [("n", "Turns"), (ENTER, "Models")],
    [("r", "Bitvy Fantasy"), (ENTER, "%")],
    [("s", "Export")],
    [("o", "Settings")],
    [(PALETTE, "Search")],
    [("?", "Help")],
    [("p", "http")],
)
STORY = [(ENTER, "Player A"), ("s", "Chronicle"), ("m", "Map")]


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
        yield MEMORY, terminal.megabytes()


def tour(original):
    """One process, which keeps whatever each screen has loaded."""
    with tracker_on(saves.with_new_game(saves.with_story(original), "dont-breathe")) as terminal:
        terminal.drawn(LARGEST)
        yield MEMORY_AT_HOME, terminal.megabytes()
        terminal.press(ENTER, "More")
        for key in keys.DONT_BREATHE:
            terminal.press(key)
        terminal.press(ESCAPE, "Campaigns")
        for way in TOUR:
            _there_and_back(terminal, way)
        terminal.press(DOWN)
        _there_and_back(terminal, STORY)
        yield MEMORY, terminal.megabytes()


def _there_and_back(terminal, way):
    for key, shown in way:
        terminal.press(key, shown)
    for _further in way[1:]:
        terminal.press(ESCAPE)
    terminal.press(ESCAPE, "Campaigns")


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


def minimal_script(path):
    yield "standings", cost_of("-m", "tests.benchmarks.minimal_script", path).milliseconds


def standings(path):
    yield "standings", command_cost(path, "standings", LARGEST).milliseconds


def run_commands(path, games):
    rows = saves.results_file(path.with_name("rows.csv"), games)
    with TemporaryDirectory(dir=path.parent) as folder:
        empty = Path(folder, "empty.sqlite")
        on(empty, "campaign", "new", LARGEST, "--system", saves.SYSTEM)
        yield from standings(path)
        yield "export", command_cost(path, "export", LARGEST, Path(folder, "export.json")).milliseconds
        yield "CSV import", command_cost(empty, "result", "import", LARGEST, rows).milliseconds
