"""A widget that makes its own lines, and repaints only those that have changed."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.color import Color
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.strip import Strip

from tracker.tui.failures import SurvivesRefusals
from tracker.tui.widgets.boxes import LaidOutOnce
from tracker.tui.words import CONSOLE, Words, plain

Line = list[Segment]


class Painted(SurvivesRefusals, LaidOutOnce):
    ALLOW_SELECT = False
    _painted: Sequence[Line] = ()
    _painted_size: Size | None = None
    _is_stale = False

    def paint(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def lines_of(self, texts: Iterable[Text]) -> list[Line]:
        return list(map(line_of, texts))

    def redraw(self) -> None:
        """It paints once the present message has been handled, however often that asks for it."""
        if self._painted_size and not self._is_stale:
            self._is_stale = True
            self.check_idle()

    def expect_size(self, size: Size) -> None:
        self._paint_afresh()

    def _paint_afresh(self) -> None:
        self._painted_size, self._is_stale = None, False
        self.refresh()

    def on_idle(self) -> None:
        if not self._is_stale:
            return
        self._is_stale, size = False, self.size
        if size != self._painted_size:
            self._paint_afresh()
            return
        before, self._painted = self._painted, self.paint(*size)[: size.height]
        pairs = enumerate(zip_longest(before, self._painted))
        if changed := [Region(0, y, size.width, 1) for y, (old, new) in pairs if old != new]:
            self.refresh(*changed)

    def retitle(self, title: Words) -> None:
        self.border_title = Text(" ".join(plain(title).split()))

    def render_line(self, y: int) -> Strip:
        return Strip([], 0)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual draws the border and one blank row. It is too slow for every row of a panel that moves."""
        outer, gutter = self.outer_size, self.gutter
        size = outer.region.shrink(gutter).size
        if not size:
            return super().render_lines(crop)
        if size != self._painted_size:
            self._painted, self._painted_size = self.paint(*size)[: size.height], size
        *above, blank = super().render_lines(Region(0, 0, outer.width, gutter.top + 1))
        foot = Region(0, outer.height - gutter.bottom, outer.width, gutter.bottom)
        look = self.visual_style.rich_style, self.background_colors[1], tuple(self.get_line_filters())
        frame = _frame(tuple(blank), gutter.left, size.width, *look)
        rows = [_framed(frame, tuple(line)) for line in self._painted]
        rows += [blank] * (size.height - len(rows))
        strips = [*above, *rows, *(super().render_lines(foot) if foot else ())]
        return [strip.crop(crop.x, crop.right) for strip in strips[crop.y : crop.bottom]]


class _Frame:
    """What lies to the left and right of a widget's lines, and how those are coloured."""

    def __init__(
        self,
        blank: tuple[Segment, ...],
        start: int,
        width: int,
        style: Style,
        background: Color,
        filters: tuple[LineFilter, ...],
    ) -> None:
        row = Strip(blank)
        self._left, self._right = row.crop(0, start), row.crop(start + width)
        self._width, self._style, self._background, self._filters = width, style, background, filters

    def around(self, line: tuple[Segment, ...]) -> Strip:
        fitted = Segment.adjust_line_length(list(line), self._width)
        segments = list(Segment.apply_style(fitted, self._style))
        for each in self._filters:
            segments = each.apply(segments, self._background)
        width = self._left.cell_length + self._width + self._right.cell_length
        return Strip([*self._left, *segments, *self._right], width)


_frame = lru_cache(maxsize=32)(_Frame)
_framed = lru_cache(maxsize=256)(_Frame.around)


def line_of(text: Text) -> Line:
    if not text.spans:
        return [Segment(text.plain, CONSOLE.get_style(text.style))] if text else []
    # `render` leaves out a text's own style, unless `assemble` has made a span of it.
    return list((Text.assemble(text) if text.style else text).render(CONSOLE))
