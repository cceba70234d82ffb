"""A game on the real screens."""

from contextlib import asynccontextmanager

from tests.support.screens import screen_text
from tracker.tui.app import TrackerApp
from tracker.tui.prompt.panel import PromptPanel


@asynccontextmanager
async def at_the_table(game, size=(80, 24)):
    """The app, open on the saved game of a `Players`."""
    async with TrackerApp(game.save, game.play.id).run_test(size=size) as pilot:
        await pilot.pause()
        yield pilot


async def type_keys(pilot, text):
    """Press each character of `text`, with ⏎ for Enter and ⎋ for Esc."""
    await pilot.press(*({"⏎": "enter", "⎋": "escape", " ": "space"}.get(key, key) for key in text))


def prompt_text(app):
    """What the prompt panel says, without its line breaks."""
    region = app.screen.query_one(PromptPanel).content_region
    lines = screen_text(app).splitlines()[region.y : region.bottom]
    return " ".join(" ".join(line[region.x : region.right] for line in lines).split())
