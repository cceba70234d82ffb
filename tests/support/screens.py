"""Screens as text, for tests to read. Only private parts of Textual give that."""

import pkgutil
from contextlib import asynccontextmanager
from importlib import import_module

from textual.strip import Strip

from tracker import tui
from tracker.tui.app import BaseApp, TrackerApp
from tracker.tui.screens.base import TrackerScreen


def tui_modules():
    return [import_module(each.name) for each in pkgutil.walk_packages(tui.__path__, "tracker.tui.")]


def our_classes(base):
    return [
        thing
        for module in tui_modules()
        for thing in vars(module).values()
        if isinstance(thing, type) and issubclass(thing, base) and thing.__module__ == module.__name__
    ]


def screen_text(app):
    """What is on the terminal now, with a dialog drawn over its screen."""
    return "\n".join(strip.text.rstrip() for strip in _strips(app))


def screen_state(app):
    """All that an onlooker could tell two screens apart by: text, styles, focus and cursor."""
    lines = [[(segment.text, str(segment.style)) for segment in strip.simplify()] for strip in _strips(app)]
    return lines, app.focused and app.focused.region, app.cursor_position


def screen_colours(app):
    """Each run of text on the terminal, with its style."""
    return [(segment.text, segment.style) for strip in _strips(app) for segment in strip if segment.text]


def record_frames(app):
    """From now on, the rows of each frame that goes to the terminal."""
    frames = []

    def display(_screen, update):
        if update:
            spans = getattr(update, "spans", None)
            frames.append({y for y, _start, _end in spans} if spans else set(range(app.size.height)))

    app._display = display
    return frames


class Monitor:
    """What a terminal would show, having got only what the app sends from now on."""

    def __init__(self, app):
        self._app = app
        self.rows = self.wanted()
        app._display = self._take

    def wanted(self):
        return [_cells(strip) for strip in _strips(self._app)]

    def _take(self, _screen, update):
        if spans := getattr(update, "spans", None):
            for y, start, end in spans:
                for x, strip in update.chops[y].items():
                    if strip is not None and x < end and x + strip.cell_length > start:
                        self.rows[y][x : x + strip.cell_length] = _cells(strip)
        elif update:
            self.rows = [_cells(Strip.join(row)) for row in update.strips]


def _cells(strip):
    """For text with no wide characters."""
    return [(character, str(segment.style)) for segment in strip for character in segment.text]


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
