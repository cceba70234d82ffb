"""Follows the numbered steps of the pages for newcomers, in both languages.

Words in bold must be on the screen at that moment, code is typed, and a key's name is pressed.
"""

import re

import pytest

from tests.support.authoring import own_folder
from tests.support.manual import read, write_files
from tests.support.screens import screen_text
from tracker.i18n import set_language
from tracker.service.campaign import campaigns, warbands
from tracker.service.save import Save
from tracker.tui.app import TrackerApp

pytestmark = pytest.mark.slow
KEYS = {
    "Enter": "enter",
    "Esc": "escape",
    "Ctrl+S": "ctrl+s",
    "Space": "space",
    "Пробел": "space",
    "↓": "down",
}
STEP = re.compile(r"^\d+\. .*(?:\n   .*)*", re.MULTILINE)
INSTRUCTION = re.compile(rf"\*\*(.+?)\*\*|`(.+?)`|({'|'.join(map(re.escape, KEYS))})(?: ×(\d+))?")


async def follow(page, save):
    set_language("ru" if page.endswith(".ru.md") else "en")
    async with TrackerApp(save).run_test(size=(80, 24)) as pilot:
        for step in STEP.findall(read(page)):
            for label, typed, key, times in INSTRUCTION.findall(" ".join(step.split())):
                await pilot.press(*([KEYS[key]] * int(times or 1) if key else typed))
                await pilot.pause()
                assert label in screen_text(pilot.app), f"{step}\n{screen_text(pilot.app)}"
        return screen_text(pilot.app)


@pytest.mark.parametrize("page", ["first-game.md", "first-game.ru.md"])
async def test_the_first_game_is_played_to_its_result(page, save):
    """Five turns of 3 and 4 for the trenches, and 4 for each bunker."""
    assert "19 : 28" in await follow(page, save)


@pytest.mark.parametrize(
    ("page", "league", "anna"),
    [("first-night.md", "Winter League", "Anna"), ("first-night.ru.md", "Зимняя лига", "Анна")],
)
async def test_the_first_night_ends_with_a_backup_of_all_that_was_done(page, league, anna, save, monkeypatch):
    write_files(read(page))
    monkeypatch.chdir(own_folder())
    await follow(page, save)

    (backup,) = own_folder().glob("*.sqlite")
    with Save(backup, backups=False) as copy:
        assert len(campaigns.load(copy, league).games) == 2
        warband = warbands.sheet_of(copy, league, anna).warband
    assert (len(warband.models), warband.strongbox["ducats"]) == (5, 700 - 282 + 30)
