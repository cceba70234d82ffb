"""Whatever is open when F2 is pressed must then look as if it had been opened in the other language."""

import re
import shutil
from datetime import date
from itertools import pairwise

import pytest

from tests.support.authoring import write
from tests.support.screens import screen_text
from tracker.campaign.proposals import adding
from tracker.campaign.results import Contender, Result
from tracker.i18n import set_language
from tracker.service.campaign import campaigns
from tracker.service.save import Save
from tracker.service.saves.exporting import export_campaign
from tracker.storage.errors import DAMAGED, UnusableSave
from tracker.tui.app import TrackerApp
from tracker.tui.screens.saves.recovery import RecoveryApp

NAMED_KEYS = {
    "⏎": "enter",
    "⎋": "escape",
    "⇥": "tab",
    "↓": "down",
    "↑": "up",
    "→": "right",
    "⌫": "backspace",
    "␣": "space",
    "←": "left",
    "⇱": "home",
    "⇲": "end",
    "✓": "ctrl+s",
    "Ⓞ": "ctrl+o",
    "Ⓟ": "ctrl+p",
    "Ⓡ": "ctrl+r",
    "Ⓣ": "ctrl+t",
}
DAY = date(2026, 3, 14)
SAVE = "demo.sqlite"
FILES = {
    "r.csv": "date,scenario,player 1,score 1,player 2,score 2\n2026-03-01,relic-hunt,Anna,3,Vera,4\n",
    "bad.csv": "date,scenario,player 1,score 1,player 2,score 2\nsoon,relic-hunt,Anna,3,Vera,4\n",
    "bad.yaml": "system: skirmish\ntitle: Bad\nturns: 3\ntable: wide\n",
    "w.csv": "name,type,ducats\nOlga,Lieutenant,80\n",
}
# A walk starts on the home screen. After each group of keys there is something new to compare.
WALKS = {
    "home": "? ⎋c ✓ ↓→ ␣",
    "palette": "Ⓟ ann ⎋⏎Ⓟ blast",
    "rematch": "a f",
    "settings": "o 2",
    "new game": "n Ⓡ ⎋Ⓣ ⎋✓ ⏎✓⏎ ⎋⎋Ⓞ ✓ Ⓞ",
    "sides": "n⏎ Anna↓↓Boris↓↓→✓ a⏎ a⏎ ⏎",
    "helpers": "rbloodbath ↓ ⏎ r ⎋⏎ ⎋⎋⎋r2d",
    "export": "s e 2 ⏎ ⏎i Winter-League.json✓ ⎋i x✓",
    "import": "si namesake.json✓ ✓ ⏎ ⏎e",
    "merge": "⇥⏎aVera✓⎋si played-on.json✓ s ✓",
    "backups": "sd ⎋c ⏎ ⏎o x⏎ ⎋b ⏎ ⏎",
    "game": "⏎ r ⎋l ⎋f ⎋t ⎋m ⎋hbloodbath ⏎",
    "game menus": "⏎a ⎋k 1 ⏎ ⏎ ⏎v ⎋m⏎",
    "two games": "n⏎A↓2↓B↓2(x)✓ ⌫⌫⌫✓t",
    "placing": "⏎a0 3⏎⏎ p x⏎ ⌫1␣1⏎ ⏎",
    "secret again": "⏎k2 ⏎ l a⏎b⏎",
    "bad files": "nⓄx⏎ ⌫bad.yaml⏎ ⎋⎋⇥⏎iw.csv✓ ✓ ⎋⎋ibad.csv✓",
    "campaign": "⇥⏎ t ⎋a ⎋m 6 ⎋m7 ⎋e 2 ⎋⎋⇥↓⏎ 1 ↑x✓ ↓↓1✓",
    "empty campaign": "cSpring✓ g ⎋m8",
    "player": "⇥⏎⏎ 2 -9999↑x✓ ⎋⎋⏎3 ⎋⏎4 ⎋⏎5 ✓ ⎋⎋⏎6 ✓",
    "extra game": "⇥⏎rg↓1✓ ⏎⎋⏎ 7 ␣",
    "outstanding": "⇥⏎d ⎋⏎7 ⏎ ⎋⎋⏎8",
    "paper result": "⇥⏎p ✓ ↓9↓↓0↓→ ␣",
    "result import": "⇥⏎i x✓ ⌫r.csv✓",
    "game night": "⇥⏎g r 6⏎ 1 s ⎋e ⎋p ⎋d x⏎",
    "ledger": "⇥⏎l ⏎ ⎋↓⏎ ⎋v x⏎ ⎋⎋f",
    "house rules": "⇥⏎r g ✓ ⎋p ⎋t →✓ ⎋⎋f ⎋s ✓ ⎋n",
    "adopting": "⇥⏎ra ✓",
    "warband": "⇥⏎w ⏎ ↓↓x✓ ⎋n ⎋s ⎋x ⎋f ⏎ ⎋p ⎋i w.csv✓",
    "post-game": "⇥⏎o w ⎋⇲⏎ ⎋⇱⏎",
    "charts": "⇥⏎v → → → → → →",
    "history": "h↓↓ e 2 ⎋⎋f",
    "replay": "h↓↓⏎ g ⎋f ⎋a ⏎",
}


@pytest.fixture(scope="module")
def club(tmp_path_factory, demo_file):
    """A folder with the demo's season, and files to import into it."""
    folder = tmp_path_factory.mktemp("club")
    for name, text in FILES.items():
        (folder / name).write_text(text)
    shutil.copyfile(demo_file, folder / SAVE)
    campaign = "Winter League"
    with Save(folder / "namesake.sqlite", backups=False) as save:
        campaigns.create(save, campaign, "skirmish")
        export_campaign(save, campaign, folder / "namesake.json")
    with Save(shutil.copyfile(folder / SAVE, folder / "played-on.sqlite"), backups=False) as save:
        result = Result(DAY, "relic-hunt", "Relic Hunt", (Contender("Anna", 2), Contender("Boris", 1)), 0)
        campaigns.carry_out(save, campaign, lambda season: adding(season, [result]))
        export_campaign(save, campaign, folder / "played-on.json")
    return folder


def topmost_text(app):
    """What lies under a dialog is compared when it is on top itself."""
    frame = app.screen.query_one_optional("#frame") or app.screen
    left, top, right, bottom = frame.region.corners
    return "\n".join(line[left:right] for line in screen_text(app).splitlines()[top:bottom])


async def press(pilot, *keys):
    for key in keys:
        await pilot.press(NAMED_KEYS.get(key, key))
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
    pilot.app.clear_notifications()
    await pilot.pause()
    # A backup is named after the time of day.
    return re.sub(r"\d", "0", topmost_text(pilot.app))


@pytest.fixture
def walk(club, tmp_path, monkeypatch):
    async def screens(groups, language, *, switching=False):
        folder = tmp_path / "club"
        monkeypatch.chdir(tmp_path)
        shutil.rmtree(folder, ignore_errors=True)
        monkeypatch.chdir(shutil.copytree(club, folder))
        set_language(language)
        seen = []
        with Save(folder / SAVE, backups=False) as save:
            async with TrackerApp(save).run_test(size=(80, 24)) as pilot:
                for keys in groups:
                    seen.append(await press(pilot, *keys, *["f2"] * switching))
                    await press(pilot, *["f2"] * switching)
        return seen

    return screens


@pytest.mark.slow
@pytest.mark.parametrize("name", WALKS)
async def test_f2_leaves_nothing_in_the_old_language(name, walk):
    if name == "adopting":
        write("club/system.yaml", "extends: trench-crusade\ntitle: Tuesdays\n")
    groups = WALKS[name].split()
    opened, switched = await walk(groups, "ru"), await walk(groups, "en", switching=True)
    assert all(before != after for before, after in pairwise(opened)), "a group of keys did nothing"
    for keys, expected, found in zip(groups, opened, switched, strict=True):
        assert found == expected, keys


@pytest.fixture
def app(club, tmp_path):
    with Save(shutil.copyfile(club / SAVE, tmp_path / SAVE), backups=False) as save:
        yield TrackerApp(save)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "chosen"),
    [
        ("n↑↑↑↑↑↑↑↑↑↑↑↑↓↓", "›Захват Земли никого"),
        ("r↓", "›Огневая атака"),
        ("hf↓↓→→", "‹ Захват Земли никого ›"),
        ("hf↓↓→→✓", "─ Захват Земли никого ─"),
    ],
)
async def test_a_choice_is_kept_in_a_list_that_each_language_sorts_differently(app, keys, chosen):
    async with app.run_test(size=(80, 24)) as pilot:
        assert chosen in await press(pilot, *keys, "f2")


async def test_what_the_app_filled_in_is_understood_after_f2(app):
    entries = len(campaigns.load(app.save, "Winter League").records)
    async with app.run_test(size=(80, 24)) as pilot:
        assert "Выживший" in await press(pilot, "f2", *"⇥⏎ws")
        assert "Ctrl+S" not in await press(pilot, "f2", "✓")
    assert len(campaigns.load(app.save, "Winter League").records) == entries


async def test_the_recovery_screen_follows_f2(tmp_path):
    async with RecoveryApp(tmp_path / SAVE, UnusableSave(DAMAGED, tmp_path / SAVE)).run_test() as pilot:
        switched = await press(pilot, "f2")
    async with RecoveryApp(tmp_path / SAVE, UnusableSave(DAMAGED, tmp_path / SAVE)).run_test() as pilot:
        assert await press(pilot) == switched
    assert "повреждён" in switched
    assert "English / Русский" in switched
