"""A widget that makes its own lines, and repaints only those that have changed."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Self

from rich.segment import Segment
from rich.text import Text
from textual.geometry import Region, Size
from textual.strip import Strip

from tracker.tui.failures import SurvivesRefusals
from tracker.tui.widgets.boxes import LaidOutOnce
from tracker.tui.widgets.frame import Frame
from tracker.tui.words import CONSOLE, Words, plain

Line = list[Segment]


class Painted(SurvivesRefusals, LaidOutOnce):
    ALLOW_SELECT = False
    _painted: Sequence[Line] = ()
    _painted_size: Size | None = None
    _is_stale = False
    _frame: Frame | None = None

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
        self._painted_size, self._is_stale = None, False
        if size == self.outer_size:
            self.refresh()

    def on_idle(self) -> None:
        if self._is_stale:
            self._repaint()

    def _repaint(self) -> None:
        self._is_stale, size = False, self.size
        if size != self._painted_size:
            self.expect_size(self.outer_size)
            return
        before, self._painted = self._painted, self.paint(*size)[: size.height]
        pairs = enumerate(zip_longest(before, self._painted))
        if changed := [Region(0, y, size.width, 1) for y, (old, new) in pairs if old != new]:
            self.refresh(*changed)

    def retitle(self, title: Words) -> None:
        self.border_title = Text(" ".join(plain(title).split()))

    def refresh(self, *regions: Region, **what: bool) -> Self:
        """Textual refreshes a whole widget when its style or its title has changed."""
        if not regions and what.get("repaint", True):
            self._frame = None
        return super().refresh(*regions, **what)

    def render_line(self, y: int) -> Strip:
        return Strip([], 0)

    def render_lines(self, crop: Region) -> list[Strip]:
        size = self.outer_size.region.shrink(self.gutter).size
        if not size:
            return super().render_lines(crop)
        if size != self._painted_size:
            self._painted, self._painted_size = self.paint(*size)[: size.height], size
            self._is_stale = False
        elif self._is_stale:
            self._repaint()
        if not (self._frame and self._frame.suits(self)):
            self._frame = Frame(self, super().render_lines)
        strips = self._frame.around(self._painted, size.height)
        return [strip.crop(crop.x, crop.right) for strip in strips[crop.y : crop.bottom]]


def line_of(text: Text) -> Line:
    if not text.spans:
        return [Segment(text.plain, CONSOLE.get_style(text.style))] if text else []
    # `render` leaves out a text's own style, unless `assemble` has made a span of it.
    return list((Text.assemble(text) if text.style else text).render(CONSOLE))
