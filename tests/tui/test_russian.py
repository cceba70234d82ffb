"""The demo's season in Russian at 80x24, with the keys typed under a Russian layout."""

import re
import shutil
from datetime import date

import pytest

from tests.support.screens import screen_text
from tracker.i18n import set_language
from tracker.service.demo.season import play_season
from tracker.service.helpers import all_cards
from tracker.service.save import Save
from tracker.tui.app import TrackerApp
from tracker.tui.screens.helpers.use import HelperScreen

LAYOUT = str.maketrans("qwertyuiopasdfghjklzxcvbnm", "йцукенгшщзфывапролдячсмить")
NAMED_KEYS = {
    "⏎": "enter",
    "⎋": "escape",
    "⇥": "tab",
    "↓": "down",
    "→": "right",
    " ": "space",
    "?": "comma",
    "f2": "f2",
    "Ⓞ": "ctrl+щ",
    "Ⓢ": "ctrl+ы",
    "Ⓡ": "ctrl+к",
    "Ⓣ": "ctrl+е",
}
LATIN_BY_RIGHT = {
    *("Enter", "Esc", "Tab", "Ctrl", "Shift", "Home", "End", "PgUp", "PgDn", "Del"),
    *("tracker", "English", "CSV", "Excel", "Markdown", "New", "Recruit", "BattleScribe", "Companion"),
    *("Trench", "Crusade", "Age", "Fantasy"),
    # A rules page gives a keyword's English once, since the fan translation leaves keywords in English.
    *("INFILTRATOR", "NEGATE", "MINED"),
}
# Each starts on the home screen. Every key has an effect, and every screen on the way is read.
WALKS = {
    "game": "?⎋⏎?⎋a⎋k⎋f⎋r⎋l⎋v⎋m⎋c⎋h⏎",
    "new game": "nⓇ⎋Ⓣ⎋Ⓢ⎋Ⓞ⎋⏎",
    "saves": "c⎋s?⎋e⎋i⎋",
    "helpers": "r⏎⏎",
    "campaign": "⇥⏎?⎋⏎2⎋p⎋a⎋t⎋m⎋i⎋e⎋lv⎋f⎋⎋g?⎋↓c",
    "house rules": "⇥⏎rg⎋p⎋t⎋f⎋s⎋n",
    "warband": "⇥⏎w?⎋⏎⎋n⎋s⎋x⎋p⎋i⎋⎋o⏎",
    "charts": "⇥⏎v→→→→→→",
    "history": "hf⎋↓↓⏎?⎋g⎋f⎋a⎋c⎋e",
}


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    set_language("ru")
    with Save(tmp_path_factory.mktemp("season") / "demo.sqlite", backups=False) as save:
        play_season(save, date(2026, 3, 14))
    return save.path


@pytest.fixture
def app(season, tmp_path):
    set_language("ru")
    with Save(shutil.copyfile(season, tmp_path / "copy.sqlite"), backups=False) as save:
        yield TrackerApp(save)


async def press(pilot, key):
    await pilot.press(NAMED_KEYS.get(key, key.translate(LAYOUT)))
    await pilot.pause()
    return screen_text(pilot.app)


def without_wrapped(path, text):
    """The save's path breaks wherever its line or its panel happens to end."""
    return re.sub(r"[\s│]*".join(map(re.escape, str(path))), "", text)


def english_words(text):
    """Apart from paths, file names, words that are cut short and a seal's code."""
    prose = re.sub(r"\S*[/\\]\S*|\S+\.(html|md|json|csv|sqlite)\b|\w*…|\w{4}-\w{4}-\w{4}", "", text)
    return set(re.findall(r"\b[A-Za-z]{2,}\b", prose)) - LATIN_BY_RIGHT


@pytest.mark.slow
@pytest.mark.parametrize("walk", WALKS)
async def test_no_english_is_left(app, walk):
    async with app.run_test(size=(80, 24)) as pilot:
        for count, key in enumerate(WALKS[walk], 1):
            before = screen_text(app), app.focused
            text = await press(pilot, key)
            assert (text, app.focused) != before, f"{WALKS[walk][:count]}: the last key did nothing\n{text}"
            assert not english_words(without_wrapped(app.save.path, text)), text


async def test_a_log_written_in_russian_reads_in_english_and_back(app):
    async with app.run_test(size=(80, 24)) as pilot:
        await press(pilot, "⏎")
        russian = await press(pilot, "l")
        english = await press(pilot, "f2")
        assert "Turn 3 begins" in english
        assert set(re.findall(r"\b[а-я]+", english)) == set()
        assert await press(pilot, "f2") == russian


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "entered"),
    [("⏎m2 3 ", "2 picked"), ("⏎p27", "27"), ("⏎n12345", "12345"), ("nⓉ", "Infiltrators"), ("⇥⏎wn", "Elite")],
)
async def test_a_half_made_answer_and_an_open_form_survive_a_change_of_language(app, keys, entered):
    async with app.run_test(size=(80, 24)) as pilot:
        for key in keys:
            russian = await press(pilot, key)
        assert entered in await press(pilot, "f2")
        assert await press(pilot, "f2") == russian


async def test_a_long_text_shows_in_its_box(app):
    async with app.run_test(size=(80, 24)) as pilot:
        for key in "⇥⏎rf":
            text = await press(pilot, key)
        assert re.search(r"Пороговые значения.* 1200 1300", text)


async def test_a_post_game_names_the_deeds_of_its_game_in_russian(app):
    async with app.run_test(size=(80, 24)) as pilot:
        for key in "⇥⏎o⏎⏎⏎":
            text = await press(pilot, key)
        assert "Ни шагу назад" in text
        assert not english_words(text), text


@pytest.mark.slow
async def test_no_rule_helper_cuts_a_label_short(app):
    async with app.run_test(size=(80, 24)) as pilot:
        for card in all_cards():
            await app.push_screen(HelperScreen(card))
            await pilot.pause()
            assert not re.search(r"\w…", screen_text(app)), screen_text(app)
            await app.pop_screen()
