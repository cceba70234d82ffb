"""A long text to read."""

from collections.abc import Callable
from typing import ClassVar

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from tracker.i18n import N_, Message, _
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.words import Words, as_text


class TextPage(TrackerScreen[None]):
    ABOUT = N_("Scroll with the arrows, PgUp, PgDn or the mouse wheel.")

    def __init__(self, title: Words, text: Words | Callable[[], RenderableType]) -> None:
        """A function for `text` is called again when the language changes."""
        super().__init__()
        self.heading = title
        self.text = text

    def body(self) -> ComposeResult:
        content = self.text() if callable(self.text) else self.text
        with VerticalScroll(id="page"):
            yield Static(as_text(content) if isinstance(content, str | Message) else content)

    def reload(self) -> None:
        self.set_title(self.heading)


class CopyPage(TextPage):
    """A text that is meant to be pasted elsewhere."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "copy", N_("Copy"))]

    def __init__(self, title: Words, text: Callable[[], str]) -> None:
        super().__init__(title, lambda: as_text(text()))
        self._plain = text

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._plain())
        # The terminal does the copying, and does not report whether it can.
        self.notify(
            _(
                "Sent to the terminal's clipboard. If nothing pastes, as in macOS Terminal, "
                "select the text with the mouse while holding Shift or Fn."
            )
        )
