import gc
import shutil
from datetime import date

import pytest

from tests.support.league import fill_with_league
from tests.support.pace import WatchedLoop, until_idle
from tracker.i18n import set_language
from tracker.service.demo.season import play_season
from tracker.service.save import Save


def pytest_addoption(parser):
    parser.addoption(
        "--slow", action="store_true", help="also run the tests that are marked slow, as CI does"
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_collection_finish():
    """All that has been imported stays, so the collector need not go through it again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_asyncio_loop_factories():
    return {"watched": WatchedLoop}


@pytest.fixture(autouse=True)
def _brisk_pilot(monkeypatch):
    monkeypatch.setattr("textual.app.wait_for_idle", until_idle)
    monkeypatch.setattr("textual.pilot.wait_for_idle", until_idle)
    monkeypatch.setattr("tracker.tui.type_ahead.HEAD_START", 0)


@pytest.fixture(autouse=True)
def _own_surroundings(monkeypatch, tmp_path):
    """No test reads the developer's save, scenarios or language, or listens beyond loopback."""
    monkeypatch.setenv("TRACKER_SAVE", str(tmp_path / "save.sqlite"))
    monkeypatch.setenv("TRACKER_SCENARIOS", str(tmp_path / "scenarios"))
    monkeypatch.setenv("TRACKER_HOST", "127.0.0.1")
    monkeypatch.setenv("TRACKER_PORT", "0")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    set_language("en")
    yield
    set_language("en")


@pytest.fixture
def save(tmp_path):
    save = Save(tmp_path / "save.sqlite")
    yield save
    save.close()


@pytest.fixture
def league(save):
    """The save, holding the small season of `tests.support.league`."""
    return fill_with_league(save)


@pytest.fixture(scope="session")
def demo_file(tmp_path_factory):
    """A save with the demo's season up to 14 March 2026. It takes seconds to play, so tests copy this one."""
    path = tmp_path_factory.mktemp("demo") / "demo.sqlite"
    with Save(path, backups=False) as save:
        play_season(save, date(2026, 3, 14))
    return path


@pytest.fixture
def demo(demo_file, tmp_path):
    with Save(shutil.copyfile(demo_file, tmp_path / "save.sqlite"), backups=False) as save:
        yield save
