"""Lays out a line chart for SVG. Each line has its own shape and its name at its end, as well as a colour."""

import math
from dataclasses import dataclass

from tracker.reports.drawing import LETTER_WIDTH, shortened
from tracker.service.history.charts import Chart

WIDTH, HEIGHT = 420, 250
TOP, BOTTOM = 12, HEIGHT - 26
MOST_LINES = 8
MOST_MARKS = 30
LONGEST_NAME = 14
LINE_HEIGHT = 13


@dataclass(frozen=True)
class Line:
    name: str
    points: list[tuple[float, float]]
    marks: list[tuple[float, float]]
    name_y: float


class Plot:
    width, height, bottom = WIDTH, HEIGHT, BOTTOM

    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._series = [series for series in chart.series if series.points][:MOST_LINES]
        self._ticks = chart.ticks(most=8)
        self.left = round(12 + LETTER_WIDTH * max(len(str(tick)) for tick in self._ticks))
        self._names = _short_names([series.name for series in self._series])
        longest = max(map(len, self._names), default=0)
        self.right = round(WIDTH - 32 - (LETTER_WIDTH + 0.6) * longest)

    def _x(self, index: int) -> float:
        return round(self.left + (self.right - self.left) * index / max(1, len(self._chart.x_labels) - 1), 1)

    def _y(self, value: int) -> float:
        low, high = self._ticks[0], self._ticks[-1]
        return round(BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low), 1)

    @property
    def y_ticks(self) -> list[tuple[float, int]]:
        return [(self._y(tick), tick) for tick in self._ticks]

    @property
    def x_ticks(self) -> list[tuple[float, str]]:
        """As many labels as fit, evenly spaced back from the last."""
        labels = self._chart.x_labels
        room = LETTER_WIDTH * max(map(len, labels)) + 6
        every = math.ceil(room * (len(labels) - 1) / (self.right - self.left)) or 1
        return [(self._x(index), labels[index]) for index in range(len(labels) - 1, -1, -every)]

    @property
    def lines(self) -> list[Line]:
        paths = [[(self._x(x), self._y(y)) for x, y in series.points] for series in self._series]
        heights = _spread([path[-1][1] for path in paths])
        return [
            Line(name, path, path[:: 1 + len(path) // MOST_MARKS], height)
            for name, path, height in zip(self._names, paths, heights, strict=True)
        ]


def _short_names(names: list[str]) -> list[str]:
    """A name such as `Anna · The Ashen Choir` keeps its first part, if that tells the lines apart."""
    heads = [name.partition(" · ")[0] for name in names]
    return [shortened(name, LONGEST_NAME) for name in (heads if len(set(heads)) == len(heads) else names)]


def _spread(wanted: list[float]) -> list[float]:
    """Heights for the names, as near to `wanted` as they can be without touching."""
    heights, floor = list(wanted), float(TOP)
    for place, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__), 1):
        heights[index] = min(max(wanted[index], floor), BOTTOM - (len(wanted) - place) * LINE_HEIGHT)
        floor = heights[index] + LINE_HEIGHT
    return heights
