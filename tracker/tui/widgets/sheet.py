"""A widget whose lines a function lays out."""

from collections.abc import Callable

from rich.text import Text

from tracker.tui.widgets.painted import Line, Painted


class Sheet(Painted):
    """Quicker than a Static, because new content is repainted without laying the screen out again."""

    def __init__(self, lay_out: Callable[[int, int], list[Text]], *, id: str | None = None) -> None:
        """`lay_out(width, height)` gives the lines."""
        super().__init__(id=id)
        self._lay_out = lay_out

    def paint(self, width: int, height: int) -> list[Line]:
        return self.lines_of(self._lay_out(width, height))
