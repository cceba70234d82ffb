"""A widget that makes its own lines, and repaints only those that have changed."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tracker.tui.failures import SurvivesRefusals
from tracker.tui.words import Words, plain

Line = list[Segment]


class Painted(SurvivesRefusals, Widget):
    ALLOW_SELECT = False
    _painted: Sequence[Line] = ()
    _painted_size: Size | None = None
    _style: Style | None = None
    _width = 0

    def paint(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def lines_of(self, texts: Iterable[Text]) -> list[Line]:
        console = self.app.console
        return [_segments(text, console) for text in texts]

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

    def retitle(self, title: Words) -> None:
        self.border_title = Text(" ".join(plain(title).split()))

    def render_lines(self, crop: Region) -> list[Strip]:
        # The size and the style are slow to look up, so that is done once for all lines.
        size, self._style = self.size, self.visual_style.rich_style
        if size and size != self._painted_size:
            self._painted, self._painted_size = self.paint(*size)[: size.height], size
        self._width = size.width
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        line = self._painted[y] if y < len(self._painted) else []
        fitted = Segment.adjust_line_length(line, self._width)
        return Strip(Segment.apply_style(fitted, self._style), self._width)


def _segments(text: Text, console: Console) -> Line:
    if not text.spans:
        return [Segment(text.plain, console.get_style(text.style))] if text else []
    # `render` leaves out a text's own style, unless `assemble` has made a span of it.
    return list((Text.assemble(text) if text.style else text).render(console))
