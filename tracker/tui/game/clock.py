"""The players' clock: its line on the game screen, and the keys and dialogs that work it."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.timer import Timer

from tracker.engine.clock_view import ClockView, as_time, read_time
from tracker.engine.commands import ClockCommand, CorrectClock, PressClock, SetClock
from tracker.i18n import N_, _, later
from tracker.tui.dialogs import Choose
from tracker.tui.fields import ChoiceField, TextField, blaming
from tracker.tui.form import Form, Values
from tracker.tui.game.pages import GamePages
from tracker.tui.keys import key_name
from tracker.tui.theme import ACCENT, BAD, MUTED
from tracker.tui.widgets.bars import share
from tracker.tui.widgets.painted import Line, Painted
from tracker.tui.words import Words, fitted

PRESS_KEY, MENU_KEY = "f4", "f5"
_TICK_SECONDS = 0.25
_LONGEST_NAME, _SHORTEST_NAME = 14, 5
_GAP = "  "


class ClockStrip(Painted):
    """It ticks only while the clock runs."""

    @dataclass
    class Clicked(Message):
        side: str

    _clock: ClockView | None = None
    _ticker: Timer | None = None
    _has_rung = False

    def show(self, clock: ClockView | None) -> None:
        if clock == self._clock:
            return
        if self._ticker:
            self._ticker.stop()
        self._clock = clock
        self._ticker = self.set_interval(_TICK_SECONDS, self._tick) if clock and clock.is_running else None
        self._has_rung = self._is_time_up
        self.redraw()

    @property
    def _is_time_up(self) -> bool:
        return bool(self._clock and self._clock.left(time.time())[self._clock.side] <= 0)

    def _tick(self) -> None:
        if self._is_time_up and not self._has_rung:
            self._has_rung = True
            self.app.bell()
        self.redraw()

    def paint(self, width: int, height: int) -> list[Line]:
        if (clock := self._clock) is None:
            return []
        left = clock.left(time.time())
        wanted = [min(cell_len(side), _LONGEST_NAME) for side in left]
        room = width - sum(_face(clock, side, seconds, 0).cell_len + 1 for side, seconds in left.items())
        # The words at the end give way before the names become too short to read.
        spare = room - sum(min(each, _SHORTEST_NAME) for each in wanted)
        tail = next((each for each in self._tails(clock) if each.cell_len < spare), Text())
        widths = share(wanted, room - tail.cell_len)
        line = Text(" ").join(
            _face(clock, *pair, own) for pair, own in zip(left.items(), widths, strict=True)
        )
        return self.lines_of([Text.assemble(line, " " * (width - line.cell_len - tail.cell_len), tail)])

    def _tails(self, clock: ClockView) -> list[Text]:
        """From the fullest to the shortest."""
        state = Text(_("Time is up"), f"bold {BAD}") if self._is_time_up else Text()
        state = state if clock.is_running else Text(_("Paused"), "bold")
        press, menu = _key(PRESS_KEY, _press_label(clock)), _key(MENU_KEY, _("Clock"))
        return [Text(_GAP).join(filter(None, parts)) for parts in ((state, press, menu), (press,))]

    def on_click(self, event: events.Click) -> None:
        if side := event.style.meta.get("side"):
            self.post_message(self.Clicked(side))
        else:
            self.app.simulate_key(event.style.meta.get("key", MENU_KEY))


def _face(clock: ClockView, side: str, seconds: float, name_width: int) -> Text:
    is_on = side == clock.side
    mark = " " if not is_on else "▶" if clock.is_running else "‖"
    face = Text.assemble(mark, fitted(side, name_width) if name_width else "", " ", as_time(seconds))
    colour = BAD if seconds <= 0 else ACCENT if is_on else MUTED
    face.stylize(Style(color=colour, bold=is_on, meta={"side": side}))
    return face


def _key(key: str, label: str) -> Text:
    text = Text.assemble((key_name(key), f"bold {ACCENT}"), " ", label)
    text.stylize(Style(meta={"key": key}))
    return text


def _press_label(clock: ClockView) -> str:
    return _("Pass the clock") if clock.is_running else _("Start the clock")


class ClockKeys(GamePages):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(PRESS_KEY, "press_clock", N_("Press the clock"), show=False),
        Binding(MENU_KEY, "clock", N_("Clock"), show=False),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.is_open and action in ("press_clock", "clock"):
            view = self.play.view
            return bool(view.clock) or (action == "clock" and not view.result and not view.is_post_game)
        return super().check_action(action, parameters)

    def _use_clock(self, command: ClockCommand) -> None:
        self.play.submit(command)
        self.reload()

    def action_press_clock(self) -> None:
        if clock := self.play.view.clock:
            self._use_clock(PressClock("next" if clock.is_running else "start"))

    def on_clock_strip_clicked(self, event: ClockStrip.Clicked) -> None:
        if (clock := self.play.view.clock) and event.side != clock.side:
            self._use_clock(PressClock("start", event.side))
        else:
            self.action_press_clock()

    def action_clock(self) -> None:
        if (clock := self.play.view.clock) is None:
            self._set_clock()
            return
        options: list[tuple[Callable[[], object], Words]] = []
        if clock.is_running:
            options.append((partial(self._use_clock, PressClock("pause")), later("Pause")))
        options += [
            (partial(self._use_clock, PressClock("start", side)), later("Run the time of {side}", side=side))
            for side in clock.playing
            if not (clock.is_running and side == clock.side)
        ]
        options += [
            (self._correct_clock, later("Correct the time left")),
            (self._set_clock, later("Set the clock afresh")),
            (partial(self._use_clock, SetClock("off")), later("Switch the clock off")),
        ]
        self.app.push_screen(Choose(later("Clock"), options), lambda chosen: chosen and chosen())

    def _set_clock(self) -> None:
        def submit(values: Values) -> None:
            with blaming("minutes"):
                self.play.submit(SetClock(values["kind"], read_time(values["minutes"]) / 60))

        clock = self.play.view.clock
        kinds = [
            ("chess", later("Chess clock: for the whole game")),
            ("turn", later("Turn timer: for each turn")),
        ]
        fields = [
            ChoiceField("kind", later("Clock"), kinds, clock and clock.kind),
            TextField("minutes", later("Minutes for a side"), as_time(clock.seconds) if clock else "45"),
        ]
        text = later("F4 starts it, and then passes it on. When time is up it rings, and the game goes on.")
        self.app.push_screen(Form(later("Clock"), fields, submit, text=text))

    def _correct_clock(self) -> None:
        """It waits while the players work the times out."""

        def submit(values: Values) -> None:
            seconds = {}
            for side, name in names.items():
                with blaming(name):
                    seconds[side] = read_time(values[name])
            self.play.submit(CorrectClock(seconds))

        self._use_clock(PressClock("pause"))
        left = clock.left(time.time()) if (clock := self.play.view.clock) else {}
        names = {side: f"side-{number}" for number, side in enumerate(left)}
        fields = [TextField(names[side], side, as_time(seconds)) for side, seconds in left.items()]
        self.app.push_screen(Form(later("Correct the time left"), fields, submit))
