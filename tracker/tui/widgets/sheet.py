"""A widget whose lines a function lays out."""

from collections.abc import Callable

from rich.text import Text
from textual.strip import Strip
from textual.widget import Widget


class Sheet(Widget):
    """Lines drawn by hand: new content then costs a repaint, where a Static would cost a layout."""

    ALLOW_SELECT = False

    def __init__(self, lay_out: Callable[[int, int], list[Text]], *, id: str | None = None) -> None:
        """`lay_out(width, height)` gives the lines."""
        super().__init__(id=id)
        self._lay_out = lay_out
        self._lines: list[Text] | None = None

    def redraw(self) -> None:
        self._lines = None
        self.refresh()

    def on_resize(self) -> None:
        self.redraw()

    def render_line(self, y: int) -> Strip:
        if self._lines is None:
            self._lines = self._lay_out(*self.size)
        # `render` leaves out a text's own style, unless `assemble` has made a span of it.
        segments = Text.assemble(self._lines[y]).render(self.app.console) if y < len(self._lines) else ()
        return Strip(segments).adjust_cell_length(self.size.width).apply_style(self.rich_style)
