"""Merging two laptops in the app."""

import pytest

from tests.support.laptops import club
from tests.support.saves import rows
from tests.support.screens import showing
from tests.tui.screens.test_saves import press
from tracker.tui.screens.saves.screen import SavesScreen


@pytest.mark.slow
async def test_each_conflict_is_asked_in_either_language_and_nothing_changes_until_the_end(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    here, away = club(tmp_path)
    place = here.grant("Anna", 2)
    away.take(here)
    for laptop, points in ((here, 3), (away, 4)):
        laptop.correct(place, points=points)
        laptop.join("Vera")
    away.export().rename("a")
    before = rows(here.path)
    async with showing(SavesScreen(here.path), here.save) as pilot:
        first = await press(pilot, "i", "a", "enter")
        assert all(words in first for words in ("Conflict 1 of 2", "points +3", "points +4"))
        assert "Vera joined on both laptops." in await press(pilot, "1")
        assert "Conflict 1 of 2" in await press(pilot, "escape")
        preview = await press(pilot, "2", "3")
        assert all(words in preview for words in ("Anna: points 3 → 4", "Vera 2 joins the table"))
        assert rows(here.path) == before
        assert "points" not in await press(pilot, "f2")
        await press(pilot, "f2")
        assert "is among the backups" in await press(pilot, "enter")
        assert "before a merge" in await press(pilot, "enter")
    assert here.points == {"Anna": 4, "Boris": 0, "Vera": 0, "Vera 2": 0}
