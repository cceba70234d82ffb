import subprocess
import sys
from pathlib import Path

import tracker

EACH_ONE_FIRST = """
import importlib, re, sys
for name in sys.argv[1:]:
    for loaded in list(filter(re.compile(r"tracker.tui.(screens|game)").match, sys.modules)):
        del sys.modules[loaded]
    importlib.import_module(name)
"""


def test_any_screen_can_be_the_first_to_be_opened():
    """Screens are imported on a key press, so a circle of imports would stop the app in mid-play."""
    root = Path(tracker.__file__).parents[1]
    files = [*root.glob("tracker/tui/screens/**/[a-z]*.py"), *root.glob("tracker/tui/game/[a-z]*.py")]
    names = [".".join(file.relative_to(root).with_suffix("").parts) for file in files]
    run = subprocess.run(
        [sys.executable, "-c", EACH_ONE_FIRST, *names], cwd=root, capture_output=True, text=True
    )
    assert (run.returncode, run.stderr) == (0, "")
