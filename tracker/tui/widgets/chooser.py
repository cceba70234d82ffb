"""One of several values, on one line."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.widget import Widget

from tracker.i18n import N_
from tracker.text import fold
from tracker.tui.dialogs import Choose, ask_for
from tracker.tui.failures import SurvivesRefusals
from tracker.tui.seeking import Seeker
from tracker.tui.words import Words, as_text, fitted, plain

Value = TypeVar("Value")


class Chooser(SurvivesRefusals, Widget, Generic[Value], can_focus=True):
    """Arrows step through the options, typing finds one by its name, Space lists them."""

    DEFAULT_CSS = "Chooser { height: 1; }"
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "step(1)", N_("Change"), key_display="←→"),
        Binding("left", "step(-1)"),
        Binding("space", "open"),
    ]

    def __init__(self, title: Words, options: Sequence[tuple[Value, Words]], value: Value | None) -> None:
        super().__init__()
        self.title = title
        self.options = options
        self.seeker = Seeker()
        self.index = next((index for index, option in enumerate(options) if option[0] == value), 0)

    @property
    def value(self) -> Value | None:
        return self.options[self.index][0] if self.options else None

    def move_to(self, index: int | None) -> None:
        if index is not None and self.options:
            self.index = index % len(self.options)
        self.seeker.clear()
        self.refresh()

    def carry_on_from(self, old: "Chooser[Value]") -> None:
        self.index, self.seeker = old.index, old.seeker

    def render(self) -> Text:
        label = as_text(self.options[self.index][1] if self.options else "—")
        typed = self.seeker.shown
        room = self.size.width - 4 - (typed.cell_len + 2 if typed else 0)
        return Text.assemble("‹ ", fitted(label, min(label.cell_len, room)), " ›", "  " * bool(typed), typed)

    def action_step(self, by: int) -> None:
        self.move_to(self.index + by)

    def action_open(self) -> None:
        if len(self.options) <= 2:
            self.action_step(1)
            return
        labels = list(enumerate(label for _value, label in self.options))
        ask_for(self, Choose(self.title, labels, current=self.index), Chooser.move_to)

    def on_click(self) -> None:
        self.action_open()

    def on_blur(self) -> None:
        # A name that matches nothing stays, so that the form refuses it.
        if not self.seeker.is_lost:
            self.move_to(self.index)

    def on_key(self, event: events.Key) -> None:
        if self.take_typing(event):
            event.stop()
            event.prevent_default()
            self.refresh()

    def take_typing(self, event: events.Key) -> bool:
        taken = self.seeker.press(event, [label for _value, label in self.options])
        if taken and self.seeker.found is not None:
            self.index = self.seeker.found
        return taken


class YesNoChooser(Chooser[bool]):
    """One letter answers: the first of either word, or y or n in any language."""

    def take_typing(self, event: events.Key) -> bool:
        initials = [fold(plain(label))[0] for _value, label in self.options]
        for letters, typed in ((initials, fold(event.character or "")), (["n", "y"], event.key.lower())):
            if typed in letters:
                self.move_to(letters.index(typed))
                return True
        return False
