"""Choices, files and mistakes in forms."""

import os

import pytest

from tests.support.screens import screen_text, showing
from tracker.errors import TrackerError
from tracker.i18n import set_language
from tracker.tui import routes
from tracker.tui.dialogs import Choose
from tracker.tui.fields import ChoiceField, NumberField, PathField, TextField, YesNoField, blaming
from tracker.tui.file_browser import completed
from tracker.tui.form import Form

NAMES = [
    "Alan",
    "Nadia",
    "Diana",
    "Dina",
    "Anna Maria",
    "Anna",
    "Пётр",
    "The Last Stand",
    "Model 12",
    "Model 1",
]
OPTIONS = [(name, name) for name in NAMES]


def keys(text):
    return [{" ": "space", "⌫": "backspace", "⏎": "enter", "→": "right"}.get(key, key) for key in text]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "chosen"),
    [
        ("Dina", "Dina"),
        ("dia", "Diana"),
        ("Anna", "Anna"),
        ("anna m", "Anna Maria"),
        ("last", "The Last Stand"),
        ("петр", "Пётр"),
        ("model 1", "Model 1"),
        pytest.param("тфв", "Nadia", id="under a Russian layout"),
        ("dix⌫n", "Dina"),
        ("dd", "Dina"),
        ("dina→n", "Nadia"),
    ],
)
async def test_a_choice_matches_all_that_has_been_typed(typed, chosen):
    async with showing(Form("Game", [ChoiceField("who", "Who", OPTIONS)])) as pilot:
        await pilot.press(*keys(typed + "⏎"))
        assert pilot.results == [{"who": chosen}]


async def test_a_name_that_is_no_choice_is_refused_and_can_be_typed_again():
    async with showing(
        Form("Game", [ChoiceField("who", "Who", OPTIONS), TextField("note", "Note")])
    ) as pilot:
        await pilot.press(*keys("Dinah⏎⏎"))
        assert "“Who” has no choice like “Dinah”." in screen_text(pilot.app)
        await pilot.press(*keys("nad⏎⏎"))
        assert pilot.results == [{"who": "Nadia", "note": ""}]


@pytest.mark.parametrize(
    ("language", "typed", "answer"),
    [("en", "yes", True), ("en", "yn", False), ("ru", "да", True), ("ru", "днет", False), ("ru", "y", True)],
)
async def test_yes_or_no_takes_a_letter_or_the_word(language, typed, answer):
    set_language(language)
    async with showing(Form("Game", [YesNoField("late", "Late")])) as pilot:
        await pilot.press(*keys(typed + "⏎"))
        assert pilot.results == [{"late": answer}]


async def test_a_list_finds_a_typed_name_though_it_holds_a_digit():
    async with showing(Choose("Who", OPTIONS)) as pilot:
        await pilot.press(*keys("model 12⏎"))
        assert pilot.results == ["Model 12"]


async def test_a_choice_from_the_list_arrives_after_a_change_of_language():
    async with showing(Form("Game", [ChoiceField("who", "Who", OPTIONS)])) as pilot:
        await pilot.press("space", "f2", "3", "enter")
        assert pilot.results == [{"who": "Diana"}]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name in ("club/Results 2026.csv", "club/Results 2027.csv", "club/old[b].csv", ".key"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    return tmp_path.resolve()


@pytest.mark.parametrize(
    ("typed", "longer"),
    [
        ("cl", "club/"),
        ("club/res", "club/Results 202"),
        (".k", ".key"),
        ("club/x", "club/x"),
        ("no/a", "no/a"),
    ],
)
def test_a_path_is_completed_as_far_as_it_is_certain(folder, typed, longer):
    assert completed(typed.replace("/", os.sep)) == longer.replace("/", os.sep)


async def test_tab_completes_a_path_and_then_moves_on(folder):
    async with showing(Form("Import", [PathField("file", "File"), TextField("note", "Note")])) as pilot:
        await pilot.press("c", "tab", "r", "tab", "7", "tab", "tab", "x", "enter")
        [values] = pilot.results
        assert (values["file"].absolute(), values["note"]) == (folder / "club" / "Results 2027.csv", "x")


async def test_a_file_is_found_in_the_browser(folder):
    async with showing(Form("Import", [PathField("file", "File")])) as pilot:
        await pilot.press("ctrl+o", *keys("cl⏎"))
        assert "old[b].csv" in screen_text(pilot.app)
        await pilot.press("backspace")
        assert ".key" not in screen_text(pilot.app)
        await pilot.press(*keys("cl⏎2027"), "f2", "enter", "enter")
        assert pilot.results == [{"file": folder / "club" / "Results 2027.csv"}]


async def test_a_file_to_be_written_keeps_its_name_in_another_folder(folder):
    async with showing(Form("Save", [PathField("file", "File", "season.html")])) as pilot:
        await pilot.press("ctrl+o", *keys("cl⏎⏎⏎"))
        assert pilot.results == [{"file": folder / "club" / "season.html"}]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("blamed", "message", "mended"),
    [
        ("score", "Too many.", "score"),
        (None, "Vera has already joined.", "second"),
        (None, "Nobody sells a Mortar.", "kit"),
        (None, "Cannot read /somewhere/list.csv.", "file"),
        (None, "It has 7 faults, Veranda.", "last"),
    ],
)
async def test_the_cursor_goes_to_the_field_at_fault(blamed, message, mended):
    def submit(values):
        if "9" not in map(str, values.values()):
            if blamed:
                with blaming(blamed):
                    raise TrackerError(message)
            raise TrackerError(message)

    fields = [
        TextField("first", "First", "Vera"),
        TextField("second", "Second", "vera"),
        NumberField("score", "Score", 7),
        TextField("kit", "Kit", "Rifle, Mortar"),
        PathField("file", "File", "list.csv"),
        TextField("last", "Last"),
    ]
    async with showing(Form("Game", fields, submit)) as pilot:
        await pilot.press("up", "enter", "9", "ctrl+s")
        assert [name for name, value in pilot.results[0].items() if str(value) == "9"] == [mended]


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["for her", "ГЕРО", "hunt-for"])
async def test_typing_in_the_scenario_picker_searches(save, typed):
    async with showing(picker := routes.new_game(), save) as pilot:
        await pilot.press(*keys(typed))
        assert pilot.app.screen is picker
        await pilot.press("enter")
        assert "─ Hunt for Heroes ─" in screen_text(pilot.app)


async def test_a_search_that_finds_no_scenario_starts_nothing(save):
    async with showing(picker := routes.new_game(), save) as pilot:
        await pilot.press(*keys("zzz⏎"), "ctrl+r", "f2", "f2")
        assert pilot.app.screen is picker
        assert "No scenario matches." in screen_text(pilot.app)
