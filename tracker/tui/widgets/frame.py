"""Puts a widget's lines inside its border. Textual's own way is too slow for panels that move at each key."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


class _EmptyRow(NamedTuple):
    left: tuple[Segment, ...]
    width: int
    right: tuple[Segment, ...]
    style: Style
    background: Color
    filters: tuple[LineFilter, ...]


class Frame:
    """A widget's border and padding as Textual draws them, for any height."""

    def __init__(self, widget: Widget, draw: Callable[[Region], list[Strip]]) -> None:
        """`draw` gives a part of the widget with nothing in it."""
        (width, height), gutter = widget.outer_size, widget.gutter
        *self._above, self._blank = draw(Region(0, 0, width, gutter.top + 1))
        self._below = draw(Region(0, height - gutter.bottom, width, gutter.bottom)) if gutter.bottom else []
        self._row = _EmptyRow(
            tuple(self._blank.crop(0, gutter.left)),
            width - gutter.width,
            tuple(self._blank.crop(width - gutter.right)),
            widget.visual_style.rich_style,
            widget.background_colors[1],
            tuple(widget.get_line_filters()),
        )

    def suits(self, widget: Widget) -> bool:
        is_as_wide = self._blank.cell_length == widget.outer_size.width
        return is_as_wide and self._row.filters == tuple(widget.get_line_filters())

    def around(self, lines: Sequence[Sequence[Segment]], height: int) -> list[Strip]:
        rows = (_filled(self._row, tuple(line)) for line in lines)
        return [*self._above, *rows, *[self._blank] * (height - len(lines)), *self._below]


@lru_cache(maxsize=128)
def _filled(row: _EmptyRow, line: tuple[Segment, ...]) -> Strip:
    segments = list(Segment.apply_style(Segment.adjust_line_length(list(line), row.width), row.style))
    for each in row.filters:
        segments = each.apply(segments, row.background)
    return Strip([*row.left, *segments, *row.right])
