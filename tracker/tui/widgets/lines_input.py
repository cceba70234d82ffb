"""A text box of several lines. Textual's is slow to import, so screens that only search go without it."""

from textual.geometry import Region
from textual.strip import Strip
from textual.widgets import TextArea

from tracker.tui.words import Words, plain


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
