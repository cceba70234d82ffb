"""Text boxes, of one line or several."""

from textual.geometry import Region
from textual.strip import Strip
from textual.widgets import Input, TextArea

from tracker.text import printable
from tracker.tui.failures import SurvivesRefusals
from tracker.tui.words import Words, plain


class LineInput(SurvivesRefusals, Input):
    """A one-line text box that keeps pasted escape codes off the screen."""

    def __init__(
        self, value: str = "", hint: Words = "", *, password: bool = False, id: str | None = None
    ) -> None:
        super().__init__(value, plain(hint), password=password, id=id, compact=True)
        self.cursor_blink = False
        self.prefilled = value

    def validate_value(self, value: str) -> str:
        return printable(value)

    def carry_on_from(self, old: "LineInput") -> None:
        # What the app filled in and the player has left alone changes language with the rest.
        if not old.value == old.prefilled != self.prefilled:
            self.value, self.selection = old.value, old.selection


class LinesInput(TextArea):
    def __init__(self, value: str, hint: Words) -> None:
        super().__init__(value, compact=True, placeholder=plain(hint), highlight_cursor_line=False)
        self.cursor_blink = False
        self.prefilled = value

    def render_lines(self, crop: Region) -> list[Strip]:
        """A box that F2 has just replaced can still show through a dialog, and has lost its styles."""
        if not self.is_attached or not self.is_running:
            return [Strip.blank(crop.width)] * crop.height
        return super().render_lines(crop)

    def carry_on_from(self, old: "LinesInput") -> None:
        if not old.text == old.prefilled != self.prefilled:
            self.text, self.selection = old.text, old.selection
