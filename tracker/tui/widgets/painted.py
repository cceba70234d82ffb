"""A widget that makes its own lines, and sends the terminal only those that have changed.

Textual draws the border and padding round blank content, and the lines are set into that frame. Left to
itself, it would work the frame out again for every line that changes.
"""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.console import Console
from rich.segment import Segment
from rich.text import Text
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tracker.tui.words import Words, plain

Line = list[Segment]


class Painted(Widget):
    ALLOW_SELECT = False
    _painted: Sequence[Line] = ()
    _painted_size: Size | None = None
    _frame: Sequence[Strip] = ()
    _rows: "_Rows | None" = None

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
        pairs = enumerate(zip_longest(before, self._painted), self.gutter.top)
        self._send([y for y, (old, new) in pairs if old != new])

    def retitle(self, title: Words) -> None:
        """Repaints the top border alone, where setting `border_title` repaints the whole panel."""
        self._border_title = Content(" ".join(plain(title).split()))
        self._set_dirty(Region(0, -self.gutter.top, 1, 1))
        self._send([0])

    def _send(self, rows: Sequence[int]) -> None:
        """`refresh` would spoil the frame, and take four messages to tell the screen the same."""
        if rows:
            self._repaint_regions.update(Region(0, y, self.outer_size.width, 1) for y in rows)
            self.screen._dirty_widgets.add(self)
            self.screen.check_idle()

    def _set_dirty(self, *regions: Region) -> None:
        super()._set_dirty(*regions)
        self._frame = ()

    def render_line(self, y: int) -> Strip:
        return Strip.blank(self.size.width, self.visual_style.rich_style)

    def render_lines(self, crop: Region) -> list[Strip]:
        size, top = self.size, self.gutter.top
        if not size:
            # Under a dialog, a screen that is being built again is drawn with the widgets that it has lost.
            return super().render_lines(crop)
        if size != self._painted_size:
            self._painted, self._painted_size, self._frame = self.paint(*size)[: size.height], size, ()
        self._frame = self._frame or super().render_lines(self.region.reset_offset)
        strips = list(self._frame)
        if self._painted:
            if not (self._rows and self._rows.blank is strips[top]):
                self._rows = _Rows(self, strips[top])
            strips[top : top + len(self._painted)] = self._rows.showing(self._painted)
        return [strip.crop(crop.x, crop.right) for strip in strips[crop.y : crop.bottom]]


class _Rows:
    """Lines between the two sides of a frame, as the terminal gets them."""

    def __init__(self, widget: Widget, blank: Strip) -> None:
        self.blank = blank
        start, self._width = widget.gutter.left, widget.size.width
        self._left, self._right = list(blank.crop(0, start)), list(blank.crop(start + self._width))
        self._style = widget.visual_style.rich_style
        self._filters, self._background = widget.get_line_filters(), widget.background_colors[1]
        self._shown: list[tuple[Line, Strip]] = []

    def showing(self, lines: Sequence[Line]) -> list[Strip]:
        shown = self._shown
        self._shown = [
            (line, shown[y][1] if y < len(shown) and shown[y][0] == line else self._framed(line))
            for y, line in enumerate(lines)
        ]
        return [strip for _line, strip in self._shown]

    def _framed(self, line: Line) -> Strip:
        segments = list(Segment.apply_style(Segment.adjust_line_length(line, self._width), self._style))
        for line_filter in self._filters:
            segments = line_filter.apply(segments, self._background)
        return Strip([*self._left, *segments, *self._right], self.blank.cell_length)


def _segments(text: Text, console: Console) -> Line:
    if not text.spans:
        return [Segment(text.plain, console.get_style(text.style))] if text else []
    # `render` leaves out a text's own style, unless `assemble` has made a span of it.
    return list((Text.assemble(text) if text.style else text).render(console))
