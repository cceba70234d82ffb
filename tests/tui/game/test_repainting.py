import pytest
from rich.text import Text
from textual.widgets import Static

from tests.support.games import Players
from tests.support.screens import record_frames, screen_state, showing
from tests.support.table import at_the_table, type_keys
from tracker.tui.game.screen import GameScreen
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.sheet import Sheet


async def test_repainting_the_changed_lines_gives_the_same_screen_as_repainting_all(save):
    async with at_the_table(Players(save=save).until("play")) as pilot:
        for key in "m4⏎nx⏎⏎u":
            before = screen_state(pilot.app)
            await type_keys(pilot, key)
            in_part = screen_state(pilot.app)
            for widget in pilot.app.screen.query("*"):
                widget.refresh()
            await pilot.pause()
            assert before != in_part == screen_state(pilot.app)


async def test_a_key_that_moves_no_panel_sends_one_frame_with_the_rows_that_changed(save):
    async with showing(GameScreen(Players(save=save).until("play").play.id), save) as pilot:
        await type_keys(pilot, "+")
        await pilot.pause()
        frames = record_frames(pilot.app)
        for key in " +-1":
            before = screen_state(pilot.app)[0]
            frames.clear()
            await type_keys(pilot, key)
            await pilot.pause()
            after = screen_state(pilot.app)[0]
            [sent] = frames
            assert {y for y in range(24) if before[y] != after[y]} <= sent, key
            assert 0 not in sent, "the title bar is as it was"


@pytest.mark.parametrize("no_colour", [False, True])
async def test_a_painted_panel_looks_as_textuals_own_does(no_colour, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1") if no_colour else monkeypatch.delenv("NO_COLOR", raising=False)
    lines = [Text.assemble("Пётр ", ("🎲 wide", "bold #aa3311")), Text(), Text("x" * 200, "#112233")]

    def cells(app):
        """A blank has only its background."""
        return [
            [(each, style.split("on ")[-1] if each == " " else style) for text, style in row for each in text]
            for row in screen_state(app)[0]
        ]

    async def looks(widget):
        screen = TrackerScreen()
        screen.AUTO_FOCUS = ""
        screen.body = lambda: [panel(widget, "Title")]
        widget.can_focus = True
        widget.set_styles("height: 8; text-wrap: nowrap; text-overflow: clip;")
        async with showing(screen) as pilot:
            seen = [cells(pilot.app)]
            widget.focus()
            await pilot.pause()
            seen.append(cells(pilot.app))
            await pilot.resize_terminal(100, 30)
            await pilot.pause(0.05)
            return [*seen, cells(pilot.app)]

    assert await looks(Sheet(lambda _width, _height: lines)) == await looks(Static(Text("\n").join(lines)))
