"""A player who presses, types, clicks, scrolls and resizes at random."""

import asyncio
from random import Random

from textual import events
from textual.keys import key_to_character

from tests.support.pace import until_idle

KEYS = [
    *["enter"] * 8,
    *["down", "tab", "space"] * 3,
    *("up", "left", "right", "shift+tab", "home", "end", "pageup", "pagedown", "backspace", "delete"),
    *("escape", "f1", "f2", "ctrl+s", "ctrl+z", "ctrl+u", "question_mark", "minus", "plus"),
    *"11122334567890abcdefghijklmnopqrstuvwxyzUйцг",
]
TEXTS = [
    *("0", "3", "12", "-1", "2 5", "1.5", "9" * 30, "٣", "²", "2026-03-01", "31.02.2026", "3D6kh2>=7"),
    *("Anna", "Boris", "Пётр", "Ivan[/]", "{name}", "%s", "O'Brien, 4x Scout (", "🎲 龍", " ", "results.csv"),
]
PASTES = [*TEXTS, "word " * 300, "two\nlines\t\x1b[31m\x00", "name,ducats\nOlga,80\n", "../out.html", "~"]
SIZES = [(80, 24), (80, 24), (81, 25), (100, 30), (80, 50), (200, 24), (170, 55)]
TOO_SMALL = [(79, 24), (40, 10), (2, 1)]
LONGEST_MOVE = 60
"""Seconds, after which the app counts as stuck."""


class Monkey:
    """Its events go to the app as a terminal's would. `moves` lists what it has done."""

    def __init__(self, pilot, rng: Random, moves):
        self.pilot, self.app, self.rng, self.moves = pilot, pilot.app, rng, moves

    async def move(self):
        """One move in six is followed at once by the next, before the app has caught up."""
        ways = {
            self._press_a_listed_key: 30,
            self._press_any_key: 30,
            self._type: 8,
            self._paste: 3,
            self._click: 18,
            self._drag: 2,
            self._scroll: 4,
            self._resize: 4,
        }
        [way] = self.rng.choices(list(ways), list(ways.values()))
        await way()
        if self.rng.randrange(6):
            await self.wait()

    async def wait(self):
        async with asyncio.timeout(LONGEST_MOVE):
            await until_idle()
            while any(not worker.is_finished for worker in self.app.workers):
                await asyncio.sleep(0.02)
                await until_idle()
        self.moves.append(f"<{type(self.app.screen).__name__}>" if self.app.screen_stack else "<>")
        self._hints = self.app.screen.key_hints() if self.app.is_running and not self.app.return_code else []

    def press(self, key):
        self.moves.append(key)
        self.app.post_message(events.Key(key, key_to_character(key)))

    async def _press_a_listed_key(self):
        self.press(self.rng.choice(self._hints).key if self._hints else "escape")

    async def _press_any_key(self):
        self.press(self.rng.choice(KEYS))

    async def _type(self):
        text = self.rng.choice(TEXTS)
        self.moves.append(f"type {text!r}")
        for character in text:
            self.app.post_message(events.Key("space" if character == " " else character, character))

    async def _paste(self):
        self.paste(self.rng.choice(PASTES))

    def paste(self, text):
        self.moves.append(f"paste {text[:30]!r}")
        self.app.post_message(events.Paste(text))

    def _place(self):
        """Anywhere, but more often in a widget, however small it is."""
        window = self.app.size.region
        regions = [each.region.intersection(window) for each in self.app.screen.query("*")]
        x, y, width, height = self.rng.choice([window, *(region for region in regions if region.area)])
        # Words start at the left.
        return x + min(self.rng.randrange(width), self.rng.randrange(width)), y + self.rng.randrange(height)

    def _mouse(self, kind, x, y, button=1):
        self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False))

    async def _click(self):
        place, times = self._place(), self.rng.choice([1, 1, 1, 2, 3])
        self.moves.append(f"click {place} x{times}")
        for kind in [events.MouseDown, events.MouseUp] * times:
            self._mouse(kind, *place)

    async def _drag(self):
        start, end = self._place(), self._place()
        self.moves.append(f"drag {start} {end}")
        for kind, place in (events.MouseDown, start), (events.MouseMove, end), (events.MouseUp, end):
            self._mouse(kind, *place)

    async def _scroll(self):
        place, kind = self._place(), self.rng.choice([events.MouseScrollUp, events.MouseScrollDown])
        self.moves.append(f"{kind.__name__} {place}")
        for _notch in range(3):
            self._mouse(kind, *place, button=0)

    async def _resize(self):
        # A window that is too small takes no keys, so it does not stay.
        for size in [self.rng.choice(TOO_SMALL)] * self.rng.randrange(2) + [self.rng.choice(SIZES)]:
            self.moves.append(f"resize {size}")
            await self.pilot.resize_terminal(*size)
