import pytest

from tracker.i18n import set_language
from tracker.service.save import Save


@pytest.fixture(autouse=True)
def _own_surroundings(monkeypatch, tmp_path):
    """No test reads the developer's save, scenarios or language."""
    monkeypatch.setenv("TRACKER_SAVE", str(tmp_path / "save.sqlite"))
    monkeypatch.setenv("TRACKER_SCENARIOS", str(tmp_path / "scenarios"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    set_language("en")
    yield
    set_language("en")


@pytest.fixture
def save(tmp_path):
    save = Save(tmp_path / "save.sqlite")
    yield save
    save.close()
