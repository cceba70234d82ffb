from datetime import date
from types import SimpleNamespace
from typing import ClassVar

import pytest
from textual import events
from textual.widgets import Static

from tests.support.screens import screen_state, screen_text, showing
from tracker import i18n
from tracker.errors import TrackerError
from tracker.service.preferences import Preferences
from tracker.tui.dialogs import Choose, Confirm, Tick
from tracker.tui.fields import (
    ChoiceField,
    DateField,
    LineInput,
    LinesField,
    NumberField,
    PasswordField,
    TextField,
    YesNoField,
)
from tracker.tui.form import Form
from tracker.tui.keys import KeyHint, latin_twin
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.screens.text_page import TextPage
from tracker.tui.widgets.bars import arrange
from tracker.tui.widgets.table import Column, Row, Table

NAMES = [("a", "Ivan[/]"), ("b", "Пётр"), ("c", "O'Brien " * 25)]


def refuse(*_args):
    raise TrackerError("Ivan[/] may not.")


class Sample(TrackerScreen):
    ABOUT = "About the sample."
    BINDINGS: ClassVar = [
        ("u", "note('u')", "Undo"),
        ("U", "note('U')", "Redo"),
        ("ctrl+s", "note('s')", "Store"),
        ("r", "refuse"),
        ("t", "refuse_later"),
        ("x", "crash"),
    ]
    action_refuse = refuse

    def __init__(self):
        super().__init__()
        self.notes = []

    def body(self):
        yield Table(["Name", Column("Score", right=True)], empty="Press n for a row.")
        yield Static(f"language {i18n.language()}")
        yield LineInput()

    def on_table_selected(self, event):
        refuse()

    def action_note(self, note):
        self.notes.append(note)

    def action_refuse_later(self):
        self.call_next(refuse)

    def action_crash(self):
        duds = "-".join(["2", "5", "6"])
        raise KeyError(duds)


@pytest.mark.parametrize(
    ("key", "twin"), [("й", "q"), ("Г", "U"), ("ctrl+ы", "ctrl+s"), ("comma", "question_mark"), ("f1", "f1")]
)
def test_russian_keys_have_latin_twins(key, twin):
    assert latin_twin(key) == twin


async def test_russian_keys_work_and_text_boxes_still_get_cyrillic():
    async with showing(screen := Sample()) as pilot:
        await pilot.press("г", "Г", "ctrl+ы", "tab", "г", ",")
        assert screen.notes == ["u", "U", "s"]
        assert screen.query_one(LineInput).value == "г,"
        assert screen_text(pilot.app).splitlines()[-1] == " Ctrl+S Store  F1 Help  Esc Back"


async def test_keys_can_be_clicked_and_help_lists_them():
    async with showing(screen := Sample()) as pilot:
        await pilot.click("#keys", offset=(10, 0))
        await pilot.press("?")
        assert screen.notes == ["U"]
        assert "About the sample." in screen_text(pilot.app)
        assert "F2  English / Русский" in screen_text(pilot.app)


async def test_a_click_on_a_blank_row_of_the_key_bar_does_nothing():
    async with showing(screen := Sample()) as pilot:
        screen.query_one("#keys").styles.height = 3
        await pilot.pause()
        await pilot.click("#keys", offset=(2, 2))
        assert screen.notes == []


async def test_a_hasty_double_click_opens_a_dialog_once():
    async with showing(
        form := Form("Who", [ChoiceField("who", "Who", NAMES)], text="\n" * 14 + ".")
    ) as pilot:
        x, y = form.query_one(".entry").region.offset
        for kind in [events.MouseDown, events.MouseUp] * 2:
            pilot.app.post_message(kind(None, x + 1, y, 0, 0, 1, False, False, False))
        await pilot.pause()
        assert [type(screen) for screen in pilot.app.screen_stack[2:]] == [Form, Choose]


def test_a_crowded_key_bar_drops_the_last_keys_but_never_help():
    hints = [KeyHint(key, "x" * 17) for key in [*"abcdefghij", "f1", "escape"]]
    assert [[hint.key for hint in line] for line in arrange(hints, 78)] == [
        ["a", "b", "c"],
        ["d", "f1", "escape"],
    ]


@pytest.mark.parametrize("key", ["r", "t", "enter"])
async def test_a_refusal_is_shown_and_the_screen_goes_on(key):
    async with showing(screen := Sample()) as pilot:
        screen.query_one(Table).show([Row(1, ["Anna", 3])])
        await pilot.press(key)
        await pilot.pause()
        assert "Ivan[/] may not." in screen_text(pilot.app)
        await pilot.press("enter", "u")
        assert screen.notes == ["u"]


@pytest.mark.slow
async def test_a_screen_that_cannot_load_can_be_left():
    screen = Sample()
    screen.reload = refuse
    async with showing(screen) as pilot:
        assert "may not" in screen_text(pilot.app)
        await pilot.press("escape", "escape")
        assert pilot.results == [None]


async def test_a_crash_prints_where_but_no_values(capfd):
    with pytest.raises(KeyError):
        async with showing(Sample()) as pilot:
            await pilot.press("x")
    printed = capfd.readouterr().err
    assert "action_crash" in printed
    assert "KeyError" in printed
    assert "2-5-6" not in printed


async def test_a_small_terminal_shows_a_notice_and_recovers():
    async with showing(screen := Sample()) as pilot:
        before = screen_state(pilot.app)
        await pilot.resize_terminal(60, 20)
        await pilot.pause(0.05)
        await pilot.press("u")
        assert "This window is 60×20" in screen_text(pilot.app)
        assert "Undo" not in screen_text(pilot.app)
        await pilot.resize_terminal(80, 24)
        await pilot.pause(0.05)
        assert screen_state(pilot.app) == before
        assert screen.notes == []


async def test_changing_language_redraws_every_screen_and_keeps_what_was_typed():
    stored = []
    try:
        async with showing(
            Sample(), SimpleNamespace(set_language=stored.append, warn=print, preferences=Preferences)
        ) as pilot:
            form = Form("Who", [TextField("a", "A"), TextField("b", "B")])
            await pilot.app.push_screen(form, pilot.results.append)
            await pilot.press("x", "enter", "y", "f2", "z", "enter")
            assert pilot.results == [{"a": "x", "b": "yz"}]
            assert "language ru" in screen_text(pilot.app)
            assert stored == ["ru"]
    finally:
        i18n.set_language("en")


async def test_a_form_reads_every_kind_of_field():
    fields = [
        TextField("name", "Name", required=True),
        PasswordField("pin", "PIN"),
        NumberField("score", "Score", 3, minimum=0),
        DateField("day", "Day", "25.12.2026"),
        ChoiceField("who", "Who", NAMES),
        YesNoField("late", "Late"),
        LinesField("story", "Story"),
    ]
    async with showing(Form("Result", fields)) as pilot:
        await pilot.press("ctrl+s")
        assert "Fill in “Name”." in screen_text(pilot.app)
        await pilot.press("Я", "enter", "q", "enter", "7", "enter", "enter", "п", "enter", "y", "enter")
        await pilot.press("a", "enter", "b", "ctrl+s")
        assert pilot.results == [
            {
                "name": "Я",
                "pin": "q",
                "score": 7,
                "day": date(2026, 12, 25),
                "who": "b",
                "late": True,
                "story": "a\nb",
            }
        ]


@pytest.mark.parametrize(
    ("field", "typed", "problem"),
    [
        (NumberField("n", "N"), "1.5", "whole number"),
        (NumberField("n", "N", minimum=0), "-1", "at least 0"),
        (NumberField("n", "N", maximum=6), "7", "at most 6"),
        (DateField("d", "D"), "31.02.2026", "is not a date"),
    ],
)
def test_fields_name_what_is_wrong(field, typed, problem):
    with pytest.raises(TrackerError, match=problem):
        field.parse(typed)


async def test_a_refused_form_keeps_what_was_typed():
    async with showing(Form("New", [TextField("name", "Name")], refuse)) as pilot:
        await pilot.press("Z", "q", "enter")
        assert "Ivan[/] may not." in screen_text(pilot.app)
        assert "Zq" in screen_text(pilot.app)
        assert pilot.results == []


async def test_a_form_waits_beneath_its_preview():
    applied = []

    def preview(values):
        return Confirm("Sure?", preview=["Ivan[/]"], accept=lambda: applied.append(values))

    async with showing(Form("New", [TextField("name", "Name")], preview)) as pilot:
        await pilot.press("a", "enter", "escape", "b", "enter", "enter")
        await pilot.pause()
        assert applied == pilot.results == [{"name": "ab"}]


async def test_choosing_by_number():
    async with showing(Choose("Who[/]", NAMES)) as pilot:
        assert "Ivan[/]" in screen_text(pilot.app)
        await pilot.press("4", "2")
        assert pilot.results == ["b"]


async def test_ticking_several():
    async with showing(Tick("Who", NAMES, ticked=["b"])) as pilot:
        await pilot.press("space", "3", "2")
        assert "[x] Ivan[/]" in screen_text(pilot.app)
        await pilot.press("enter")
        assert pilot.results == [["a", "c"]]


async def test_a_text_page_scrolls():
    async with showing(TextPage("Rules", "\n".join(f"rule[/] {n}" for n in range(60)))) as pilot:
        await pilot.press("end")
        assert "rule[/] 59" in screen_text(pilot.app)


async def test_a_table_fits_long_names_and_fetches_only_what_it_shows():
    asked = []

    def fetch(offset, limit):
        asked.append(offset)
        return [Row(n, ["Ivan[/]" * 30, n]) for n in range(offset, min(offset + limit, 10_000))]

    async with showing(screen := Sample()) as pilot:
        assert "Press n for a row." in screen_text(pilot.app)
        table = screen.query_one(Table)
        table.page(fetch, 10_000)
        await pilot.pause()
        await pilot.press("end")
        assert table.current == 9999
        assert "…   9999" in screen_text(pilot.app)
        assert len(asked) <= 3


async def test_keys_typed_ahead_reach_the_dialogs_that_earlier_keys_open():
    def ask(who):
        form = Form("New", [TextField("a", "A", who), NumberField("b", "B", 5)])
        pilot.app.push_screen(form, pilot.results.append)

    screen = Sample()
    screen.action_note = lambda _note: pilot.app.push_screen(Choose("Who", NAMES), ask)
    async with showing(screen) as pilot:
        for key in ["u", "down", "enter", "end", "x", "tab", "7", "enter"]:
            pilot.app.simulate_key(key)
        await pilot.press("f5")
        assert pilot.results == [{"a": "bx", "b": 7}]


async def test_a_screen_that_cannot_be_built_closes_and_says_why():
    screen = Sample()
    screen.body = refuse
    screen.reload = lambda: screen.query_one(Table)
    async with showing(screen) as pilot:
        await pilot.pause()
        assert "may not" in screen_text(pilot.app)
        assert pilot.results == [None]


async def test_a_page_that_cannot_be_fetched_is_reported_once():
    def fetch(offset, limit):
        return refuse() if offset else [Row(n, ["Anna", n]) for n in range(limit)]

    async with showing(screen := Sample()) as pilot:
        screen.query_one(Table).page(fetch, 1000)
        await pilot.pause()
        await pilot.press("end")
        await pilot.pause()
        assert "may not" in screen_text(pilot.app)
        await pilot.press("escape", "home")
        assert pilot.app.screen is screen
        assert "Anna" in screen_text(pilot.app)


async def test_the_label_in_bold_is_that_of_the_field_in_hand(save):
    async with showing(Form("Names", [TextField(name, name) for name in "abc"]), save) as pilot:
        for key, bold in (("enter", "b"), ("tab", "c"), ("up", "b")):
            await pilot.press(key)
            labels = pilot.app.screen.query(".field > Label")
            assert [str(label.content) for label in labels if label.styles.text_style.bold] == [bold]


async def test_a_refused_passphrase_is_typed_again_from_the_start(save):
    def check(values):
        if values != {"first": "ok", "again": "ok"}:
            refuse()

    form = Form("Lock", [PasswordField("first", "First"), PasswordField("again", "Again")], check)
    async with showing(form, save) as pilot:
        await pilot.press(*"no", "enter", *"on", "enter", *"ok", "enter", *"ok", "enter")
        assert pilot.results == [{"first": "ok", "again": "ok"}]
