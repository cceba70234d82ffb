import subprocess
import sys
from typing import ClassVar

import pytest
from textual.widgets import Static

from tests.support.screens import screen_text, showing
from tracker.errors import TrackerError
from tracker.tui.dialogs import Notice
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.widgets.table import Row, Table

CRASHING_APP = """
from tracker.tui.app import BaseApp
from tracker.tui.screens.base import TrackerScreen

class Broken(TrackerScreen):
    def {where}(self):
        duds = "-".join("256")
        raise KeyError(duds)

    def on_mount(self):
        self.app.simulate_key("escape")

app = BaseApp()
app.first_screen = Broken
app.run(headless=True)
"""


def refuse(*_args):
    raise TrackerError("That may not be.")


class Refusing(TrackerScreen):
    BINDINGS: ClassVar = [("a", "refuse"), ("g", "go"), ("w", "work")]
    action_refuse = refuse
    worked = False

    def __init__(self, go):
        super().__init__()
        self.action_go = lambda: go(self)

    def body(self):
        yield Static("[@click=screen.refuse]link[/]", id="link")
        yield (table := Table(["Name"]))
        table.show([Row(1, ["Anna"]), Row(2, ["Boris"])])

    def on_table_selected(self):
        refuse()

    async def on_table_highlighted(self, event):
        refuse()

    def action_work(self):
        self.worked = True


async def fail_in_a_worker():
    refuse()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "go"),
    [
        pytest.param(["a"], None, id="action"),
        pytest.param(["enter"], None, id="handler"),
        pytest.param(["down"], None, id="async handler"),
        pytest.param(
            ["g", "enter"], lambda screen: screen.app.push_screen(Notice("Hm"), refuse), id="dialog"
        ),
        pytest.param(["g"], lambda screen: screen.call_later(refuse), id="call_later"),
        pytest.param(["g"], lambda screen: screen.query_one(Table).call_later(refuse), id="in a widget"),
        pytest.param(["g"], lambda screen: screen.call_after_refresh(refuse), id="call_after_refresh"),
        pytest.param(["g"], lambda screen: screen.set_timer(0.001, refuse), id="timer"),
        pytest.param(["g"], lambda screen: screen.run_worker(fail_in_a_worker) and None, id="worker"),
        pytest.param([], None, id="click"),
    ],
)
async def test_a_refusal_from_anywhere_is_shown_and_every_widget_goes_on(keys, go):
    async with showing(screen := Refusing(go)) as pilot:
        await (pilot.press(*keys) if keys else pilot.click("#link"))
        await pilot.pause()
        assert "That may not be." in screen_text(pilot.app)
        await pilot.press("escape", "w")
        assert screen.worked
        assert all(node.is_running for node in screen.walk_children(with_self=True))


@pytest.mark.slow
@pytest.mark.parametrize("where", ["body", "reload", "action_back"])
def test_a_crash_fails_the_process_and_prints_no_values(where, tmp_path):
    (script := tmp_path / "crash.py").write_text(CRASHING_APP.format(where=where))
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=60)
    assert run.returncode == 1
    assert f"in {where}" in " ".join(run.stderr.split())
    assert "2-5-6" not in run.stdout + run.stderr
