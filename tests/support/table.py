"""A game on the real screens."""

from contextlib import asynccontextmanager

from tracker.tui.app import TrackerApp


@asynccontextmanager
async def at_the_table(game, size=(80, 24)):
    """The app, open on the saved game of a `Players`."""
    async with TrackerApp(game.save, game.play.id).run_test(size=size) as pilot:
        await pilot.pause()
        yield pilot


async def type_keys(pilot, text):
    """Press each character of `text`, with ⏎ for Enter and ⎋ for Esc."""
    await pilot.press(*({"⏎": "enter", "⎋": "escape", " ": "space"}.get(key, key) for key in text))
