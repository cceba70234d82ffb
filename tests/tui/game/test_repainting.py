import pytest
from rich.text import Text
from textual.geometry import Size
from textual.widgets import Static

from tests.support.games import NAMES, Players
from tests.support.screens import Monitor, record_frames, screen_state, screen_text, showing
from tests.support.table import at_the_table, type_keys
from tracker.tui.game.layout import Heights, share_rows, side_by_side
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


async def test_a_key_that_moves_the_panels_sends_one_frame(save):
    async with showing(GameScreen(Players(save=save).until("play").play.id), save) as pilot:
        frames, prompt, regions = record_frames(pilot.app), pilot.app.screen.query_one("#prompt"), set()
        for key in "d21⏎⏎":
            frames.clear()
            await type_keys(pilot, key)
            await pilot.pause()
            regions.add(prompt.region)
            assert len(frames) == 1, key
        assert len(regions) > 2


@pytest.mark.slow
@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_terminal_is_sent_everything_that_changes(save, size):
    keys = "33⏎52⏎⏎16⏎⏎⏎y⏎⏎⏎2 5 6 11⏎⏎3⏎⏎61⏎3⏎⏎ +0m⎋m4 5⏎uUe⏎b1⏎2g⏎d21a⎋nmud⏎⏎⏎1 3 1⏎⏎⏎⏎"
    async with at_the_table(Players(save=save), size) as pilot:
        monitor = Monitor(pilot.app)
        for place, key in enumerate(keys):
            await type_keys(pilot, key)
            await pilot.pause()
            assert monitor.rows == monitor.wanted(), keys[: place + 1]
        assert pilot.app.screen.play.view.turn > 1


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


@pytest.mark.parametrize(
    ("width", "count", "current", "widths"),
    [
        (80, 2, 0, [40, 40]),
        (41, 2, 1, [20, 21]),
        (78, 3, 2, [26, 26, 26]),
        (80, 4, 0, [26, 18, 18, 18]),
        (80, 7, 3, [9, 9, 9, 26, 9, 9, 9]),
    ],
)
def test_a_crowded_board_keeps_the_cursors_panel_wide(width, count, current, widths):
    regions = side_by_side(Size(width, 5), count, current)
    assert [region.width for region in regions] == widths
    assert [region.x for region in regions] == [sum(widths[:place]) for place in range(count)]


async def test_the_title_fits_again_when_the_window_shrinks(save):
    names = [f"{name} the Unready" for name in NAMES]
    game = Players("sealed-orders", *"333333", save=save, names=names)
    async with at_the_table(game) as pilot:
        small = screen_text(pilot.app)
    async with at_the_table(game, (120, 40)) as pilot:
        await pilot.resize_terminal(80, 24)
        await pilot.pause(0.05)
        assert screen_text(pilot.app).splitlines()[0] == small.splitlines()[0]


async def test_a_board_that_has_the_keys_keeps_its_rows_through_a_change_of_language(save):
    async with at_the_table(Players("dragon-hunt", "5", "4", save=save)) as pilot:
        await pilot.press(*["enter"] * 4, "f3")
        await pilot.pause()
        before = screen_text(pilot.app)
        await pilot.press("f2", "f2")
        await pilot.pause()
        assert screen_text(pilot.app) == before


def test_the_board_gets_the_rows_that_no_whole_line_of_news_can_use():
    def news(room):
        return 5 if room >= 5 else 0

    assert share_rows(16, 6, news, models=10, card=0, board_first=False) == Heights(prompt=8, board=8)
    assert share_rows(18, 6, news, models=10, card=0, board_first=False) == Heights(prompt=13, board=5)
