"""Plane geometry in inches."""

import math
from collections.abc import Iterator, Sequence

from tracker.engine.map_view import Point

TOLERANCE = 1e-9


def _edges(outline: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return zip(outline, [*outline[1:], outline[0]], strict=True)


def _distance_to_edge(point: Point, start: Point, end: Point) -> float:
    across, up = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * across + (point[1] - start[1]) * up) / (across**2 + up**2 or 1)
    along = min(1, max(0, along))
    return math.dist(point, (start[0] + along * across, start[1] + along * up))


def distance_to_box(point: Point, centre: Point, size: Point) -> float:
    across, up = (max(0, abs(point[axis] - centre[axis]) - size[axis] / 2) for axis in (0, 1))
    return math.hypot(across, up)


def contains(outline: Sequence[Point], point: Point) -> bool:
    x, y = point
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in _edges(outline)
    )
    return crossings % 2 == 1


def wholly_within(outline: Sequence[Point], centre: Point, radius: float) -> bool:
    clearance = min(_distance_to_edge(centre, *edge) for edge in _edges(outline))
    return clearance >= radius - TOLERANCE and (clearance < TOLERANCE or contains(outline, centre))


def bounds(outline: Sequence[Point]) -> tuple[float, float, float, float]:
    """West, south, east and north."""
    xs, ys = [x for x, _ in outline], [y for _, y in outline]
    return min(xs), min(ys), max(xs), max(ys)


def spread(outline: Sequence[Point], count: int) -> list[Point]:
    """At least `count` whole-inch points in an even grid over the outline's bounds, from the north-west."""
    west, south, east, north = bounds(outline)
    width, depth = east - west, north - south
    columns = min(count, max(1, round(math.sqrt(count * width / (depth or 1)))))
    rows = math.ceil(count / columns)
    return [
        (round(west + width * (column + 0.5) / columns), round(north - depth * (row + 0.5) / rows))
        for column in range(columns)
        for row in range(rows)
    ]
