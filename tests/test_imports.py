import subprocess
import sys
from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions and imports for types count too."""
    graph = grimp.build_graph("tracker", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "tracker.service.save" in imports["tracker.tui.routes"], "an import for a type was not seen"
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])))


def test_launch_loads_no_screen_but_home():
    launch = "import sys, tracker.tui.app; tracker.tui.routes.home(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", launch], capture_output=True, text=True, check=True)
    screens = {
        name
        for name in loaded.stdout.split()
        if name.startswith(("tracker.tui.screens.", "tracker.tui.game"))
    }
    assert screens == {"tracker.tui.screens.base", "tracker.tui.screens.home"}
