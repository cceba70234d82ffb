import subprocess
import sys
from graphlib import CycleError, TopologicalSorter

import grimp
import pytest

from tracker.service.campaign import seasons

SLOW_TO_IMPORT = {
    "tracker.engine.events",
    "tracker.scenario.model",
    "starlette",
    "networkx",
    "jinja2",
    "icepool",
}


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and imports for types count too."""
    graph = grimp.build_graph("tracker", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "tracker.service.save" in imports["tracker.tui.routes"], "an import for a type was not seen"
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])))


def loaded_by(code):
    ran = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", f"import sys\n{code}\nprint(*sys.modules)"],
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return set(ran.stdout.splitlines()[-1].split())


def test_launch_loads_no_screen_but_home_and_nothing_slow():
    loaded = loaded_by("import tracker.cli.main, tracker.tui.app; tracker.tui.routes.home()")
    screens = {name for name in loaded if name.startswith(("tracker.tui.screens.", "tracker.tui.game"))}
    assert screens == {"tracker.tui.screens.base", "tracker.tui.screens.home"}
    assert loaded & {*SLOW_TO_IMPORT, "tracker.campaign.ledger"} == set()


def test_standings_load_no_rules_and_no_screens(league):
    command = f"['standings', {next(iter(seasons.listed(league)))!r}]"
    loaded = loaded_by(f"from tracker.cli.main import cli; cli({command}, standalone_mode=False)")
    assert "tracker.campaign.standings" in loaded
    assert loaded & {*SLOW_TO_IMPORT, "textual"} == set()


def test_a_campaigns_screen_loads_no_rules():
    assert loaded_by("import tracker.tui.screens.campaign.overview") & SLOW_TO_IMPORT == set()


def test_the_list_of_helpers_loads_no_engine():
    loaded = loaded_by("from tracker.tui import routes; routes.helpers()")
    assert "tracker.tui.screens.helpers.search" in loaded
    assert loaded & {"tracker.engine.events", "icepool"} == set()
