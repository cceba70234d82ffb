"""A widget that makes its own lines, and sends the terminal only those that have changed."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.segment import Segment
from rich.text import Text
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

Line = list[Segment]


class Painted(Widget):
    ALLOW_SELECT = False
    _painted: Sequence[Line] = ()
    _painted_size: Size | None = None

    def paint(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def lines_of(self, texts: Iterable[Text]) -> list[Line]:
        console = self.app.console
        # `render` leaves out a text's own style, unless `assemble` has made a span of it.
        return [list(Text.assemble(text).render(console)) for text in texts]

    def redraw(self) -> None:
        size = self.size if self._painted_size else None
        if not size or size != self._painted_size:
            self._painted_size = None
            self.refresh()
            return
        before, self._painted = self._painted, self.paint(*size)[: size.height]
        pairs = enumerate(zip_longest(before, self._painted))
        if changed := [Region(0, y, size.width, 1) for y, (old, new) in pairs if old != new]:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        size = self.size
        if size != self._painted_size:
            self._painted, self._painted_size = self.paint(*size)[: size.height], size
        segments = self._painted[y] if y < len(self._painted) else []
        style = self.visual_style.rich_style
        return Strip(Segment.apply_style(segments, style)).adjust_cell_length(size.width, style)
