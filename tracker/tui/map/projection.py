"""Between inches on the table and cells on the screen, from whichever edge one looks."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor

from tracker.engine.map_view import Edge, Point

Cell = tuple[int, int]
CELL_ASPECT = 2
"""A terminal's cell is about twice as tall as it is wide."""
CLOCKWISE: tuple[Edge, ...] = ("south", "west", "north", "east")


@dataclass(frozen=True)
class Viewpoint:
    """The table as somebody at its `near` edge sees it."""

    width: float
    depth: float
    near: Edge = "south"

    @property
    def edges(self) -> tuple[Edge, ...]:
        """Near, left, far and right."""
        start = CLOCKWISE.index(self.near)
        return CLOCKWISE[start:] + CLOCKWISE[:start]

    @property
    def extent(self) -> Point:
        """Inches across and away."""
        return (self.width, self.depth) if self.near in ("south", "north") else (self.depth, self.width)

    def measure(self, at: Point) -> Point:
        """Inches from the left edge and from the near edge."""
        x, y = at
        distance = {"west": x, "east": self.width - x, "south": y, "north": self.depth - y}
        return distance[self.edges[1]], distance[self.near]

    def locate(self, from_left: float, from_near: float) -> Point:
        """The opposite of `measure`."""
        distance = {self.edges[1]: from_left, self.near: from_near}
        x = distance["west"] if "west" in distance else self.width - distance["east"]
        y = distance["south"] if "south" in distance else self.depth - distance["north"]
        return x, y


@dataclass(frozen=True)
class Projection:
    viewpoint: Viewpoint
    columns: int
    rows: int

    @classmethod
    def fit(cls, viewpoint: Viewpoint, columns: int, rows: int) -> "Projection":
        """The largest picture to scale that the room allows."""
        across, away = viewpoint.extent
        per_inch = min(columns / across, rows * CELL_ASPECT / away)
        return cls(viewpoint, max(round(across * per_inch), 1), max(round(away * per_inch / CELL_ASPECT), 1))

    def exact(self, at: Point) -> Point:
        """In cells and their fractions, from the top left corner."""
        (from_left, from_near), (across, away) = self.viewpoint.measure(at), self.viewpoint.extent
        return from_left * self.columns / across, (away - from_near) * self.rows / away

    def cell(self, at: Point) -> Cell:
        column, row = self.exact(at)
        return _clamp(floor(column), self.columns), _clamp(floor(row), self.rows)

    def point(self, cell: Cell) -> Point:
        """The middle of a cell."""
        across, away = self.viewpoint.extent
        return self.viewpoint.locate(
            (cell[0] + 0.5) * across / self.columns, away - (cell[1] + 0.5) * away / self.rows
        )

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def box(self, corners: Sequence[Point]) -> list[Cell]:
        """The cells of the rectangle around `corners`: at least one, however small it is."""
        columns, rows = zip(*map(self.exact, corners), strict=True)
        return [(column, row) for row in _span(rows, self.rows) for column in _span(columns, self.columns)]

    def polygon(self, outline: Sequence[Point]) -> list[Cell]:
        """The cells whose middle is inside; for a zone too thin to have any, its box."""
        box = self.box(outline)
        (left, top), (right, bottom) = box[0], box[-1]
        # The box is rounded, so a cell just outside it may still have its middle on the outline.
        near = ((column, row) for row in range(top - 1, bottom + 2) for column in range(left - 1, right + 2))
        cells = [cell for cell in near if self.holds(cell) and _inside(self.point(cell), outline)]
        return cells or box


def _clamp(index: int, count: int) -> int:
    return max(0, min(index, count - 1))


def _span(ends: Sequence[float], count: int) -> range:
    low, high = min(ends), max(ends)
    first, last = floor(low + 0.5), floor(high + 0.5) - 1
    if first > last:
        first = last = floor((low + high) / 2)
    return range(_clamp(first, count), _clamp(last, count) + 1)


def _inside(point: Point, outline: Sequence[Point]) -> bool:
    """A ray from a point inside crosses the outline an odd number of times."""
    x, y = point
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in zip(outline, [*outline[1:], outline[0]], strict=True)
    )
    return crossings % 2 == 1
