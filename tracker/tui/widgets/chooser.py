"""One of several values, on one line."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.widget import Widget

from tracker.i18n import N_
from tracker.text import fold
from tracker.tui.dialogs import Choose
from tracker.tui.words import Words, as_text, fitted, plain

Value = TypeVar("Value")


class Chooser(Widget, Generic[Value], can_focus=True):
    """Arrows step through the options, a letter jumps to the next that starts with it, Space lists them."""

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
        self.index = next((index for index, option in enumerate(options) if option[0] == value), 0)

    @property
    def value(self) -> Value | None:
        return self.options[self.index][0] if self.options else None

    def move_to(self, index: int | None) -> None:
        if index is not None and self.options:
            self.index = index % len(self.options)
            self.refresh()

    def carry_on_from(self, old: "Chooser[Value]") -> None:
        self.move_to(old.index)

    def render(self) -> Text:
        label = as_text(self.options[self.index][1] if self.options else "—")
        return Text.assemble("‹ ", fitted(label, min(label.cell_len, self.size.width - 4)), " ›")

    def action_step(self, by: int) -> None:
        self.move_to(self.index + by)

    def action_open(self) -> None:
        if len(self.options) <= 2:
            self.action_step(1)
            return
        labels = list(enumerate(label for _value, label in self.options))
        self.app.push_screen(Choose(self.title, labels, current=self.index), self.move_to)

    def on_click(self) -> None:
        self.action_open()

    def on_key(self, event: events.Key) -> None:
        if not (event.character and event.character.isalnum()):
            return
        count = len(self.options)
        for index in range(self.index + 1, self.index + count + 1):
            if fold(plain(self.options[index % count][1])).startswith((fold(event.character), event.key)):
                self.move_to(index)
                return
