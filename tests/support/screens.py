"""Screens as text, for tests to read."""

from contextlib import asynccontextmanager

from tracker.tui.app import BaseApp, TrackerApp
from tracker.tui.screens.base import TrackerScreen


def screen_text(app):
    """What is on the terminal now, with a dialog drawn over its screen."""
    return "\n".join(strip.text.rstrip() for strip in _strips(app))


def screen_state(app):
    """All that an onlooker could tell two screens apart by: text, styles, focus and cursor."""
    lines = [[(segment.text, str(segment.style)) for segment in strip.simplify()] for strip in _strips(app)]
    return lines, app.focused and app.focused.region, app.cursor_position


def _strips(app):
    with app._context():
        return app.screen._compositor.render_strips()


@asynccontextmanager
async def showing(screen, save=None, size=(80, 24)):
    """Run the app with `screen` open. What it closes with is appended to `pilot.results`."""
    app = TrackerApp(save) if save else BaseApp()
    app.first_screen = TrackerScreen
    async with app.run_test(size=size) as pilot:
        pilot.results = []
        await pilot.app.push_screen(screen, pilot.results.append)
        await pilot.pause()
        yield pilot
