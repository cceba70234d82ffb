import shutil

import pytest

from tests.support.saves import NAME, found_campaign, on, paper_game, rows, sql
from tests.support.screens import screen_text, showing
from tracker.files import typed_path
from tracker.tui.screens.home import HomeScreen
from tracker.tui.screens.saves.screen import SavesScreen


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


async def press(pilot, *keys):
    """Each key waits for the work that it starts."""
    for key in keys:
        await pilot.press(key)
        await pilot.app.workers.wait_for_complete()
    await pilot.pause()
    return screen_text(pilot.app)


async def test_export_back_up_and_restore_from_the_home_screen(save, tmp_path):
    found_campaign(save.path)
    async with showing(HomeScreen(), save) as pilot:
        assert f"{NAME} is exported" in await press(pilot, "s", "e", "enter")
        assert "on request  1 campaign, 1 game" in await press(pilot, "enter", "b")
        before = rows(save.path)
        sql(save.path, "UPDATE campaign SET name = 'Mistake'")
        assert "Replace the whole save" in await press(pilot, "enter")
        assert "The save is restored." in await press(pilot, "enter")
        assert "before a restore" in await press(pilot, "enter")
        assert "The save is sound." in await press(pilot, "d")
        assert NAME in await press(pilot, "enter", "escape")
    assert rows(save.path) == before
    assert "already has all" in on(save.path, "import", tmp_path / "Зимняя-лига.json")


async def test_a_wrong_file_keeps_the_form_and_a_preview_comes_first(save, tmp_path):
    found_campaign(tmp_path / "away.sqlite")
    on(tmp_path / "away.sqlite", "export", NAME, "ab")
    async with showing(SavesScreen(save.path), save) as pilot:
        assert "Cannot read a" in await press(pilot, "i", "a", "enter")
        assert "New games: 1" in await press(pilot, "enter", "end", "b", "enter")
        assert rows(save.path)["campaign"] == []
        assert f"{NAME} is imported." in await press(pilot, "enter")
    assert rows(save.path) == rows(tmp_path / "away.sqlite")


@pytest.mark.parametrize(("keys", "games"), [([], [(3,)]), (["s", "enter"], [(2,), (2,)])])
async def test_diverged_copies_are_joined_or_kept_apart_as_the_player_says(save, tmp_path, keys, games):
    found_campaign(save.path)
    away = shutil.copy(save.path, tmp_path / "away.sqlite")
    on(save.path, *paper_game(2))
    on(away, *paper_game(3))
    on(away, "export", NAME, "a")
    async with showing(SavesScreen(save.path), save) as pilot:
        assert "Merge two laptops" in await press(pilot, "i", "a", "enter")
        await press(pilot, *keys, "enter")
    assert sql(save.path, "SELECT count(*) FROM game GROUP BY campaign_id") == games


@pytest.mark.parametrize("typed", ["our club.json", " 'our club.json' ", '"our club.json"'])
def test_a_dragged_file(typed):
    assert str(typed_path(typed)) == "our club.json"
