import pytest

from tests.support.league import LEAGUE
from tests.support.screens import screen_text, showing
from tracker.tui.game.screen import GameScreen
from tracker.tui.screens.campaign.overview import CampaignScreen
from tracker.tui.screens.history.browser import HistoryScreen
from tracker.tui.screens.history.replay import ReplayScreen
from tracker.tui.screens.new_game import NewGameScreen


@pytest.fixture
def league(league, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return league


@pytest.mark.parametrize(
    ("screen", "start"),
    [
        (lambda: GameScreen(1), "# Don't Breathe"),
        (lambda: ReplayScreen(2), "# Raid"),
        (HistoryScreen, "# Raid"),
        (lambda: CampaignScreen(LEAGUE), f"# {LEAGUE}"),
    ],
)
async def test_two_keys_copy_the_news(league, screen, start):
    async with showing(screen(), league) as pilot:
        await pilot.press("e", "c")
        assert pilot.app.clipboard.startswith(start)


async def test_saving_asks_before_it_replaces_a_file(league, tmp_path):
    path = tmp_path / "зимняя-лига.html"
    path.write_text("mine", encoding="utf-8")
    async with showing(CampaignScreen(LEAGUE), league) as pilot:
        await pilot.press("e", "2", "enter")
        assert "Replace it?" in screen_text(pilot.app)
        await pilot.press("escape")
        assert path.read_text(encoding="utf-8") == "mine"
        await pilot.press("enter", "enter")
        await pilot.pause()
        assert isinstance(pilot.app.screen, CampaignScreen)
    assert "Пётр leads" in path.read_text(encoding="utf-8")


async def test_the_picker_saves_a_table_sheet(league, tmp_path):
    async with showing(NewGameScreen(scenario="dont-breathe"), league) as pilot:
        await pilot.press("ctrl+s", "enter")
    assert "Secret: Duds" in (tmp_path / "dont-breathe.html").read_text(encoding="utf-8")
