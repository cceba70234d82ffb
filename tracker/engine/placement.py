"""Where markers of one kind may stand: live counts, explained problems, and a suggested layout."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

from tracker.engine.geometry import TOLERANCE, bounds, distance_to_box, spread, wholly_within
from tracker.engine.map_view import MarkerView, Point, ZoneView
from tracker.i18n import _

Layout = Mapping[str, Point]
GRIDS_TRIED = 60
RANDOM_TRIES = 60
ELBOW_ROOM = 2
"""Inches that a suggestion leaves between a marker's edge and those of other kinds."""


@dataclass(frozen=True)
class ZoneQuota:
    zone: ZoneView
    least: int
    most: int | None


@dataclass(frozen=True)
class Placement:
    kind: str
    labels: tuple[str, ...]
    """The markers being placed."""
    current: Layout
    """Every marker of the kind that already has a position."""
    table: Point
    quotas: tuple[ZoneQuota, ...]
    radius: float
    apart: float
    from_edge: float
    others: tuple[MarkerView, ...] = ()
    """The markers of other kinds. No limit concerns them."""

    def review(self, positions: Layout) -> tuple[list[str], list[str]]:
        """A count for each limit, and every way in which the layout breaks them."""
        layout = {**self.current, **positions}
        counts, problems = [], list(self._position_problems(layout))
        for quota in self.quotas:
            inside = sum(self._in(quota, point) for point in layout.values())
            values = {"zone": quota.zone.title, "count": inside, "least": quota.least, "most": quota.most}
            if quota.least:
                counts.append(_("{zone}: {count} (at least {least})", **values))
            if quota.most is not None:
                counts.append(_("{zone}: {count} (at most {most})", **values))
            if inside < quota.least:
                problems.append(_("{zone}: at least {least} must be wholly inside, not {count}.", **values))
            if quota.most is not None and inside > quota.most:
                problems.append(_("{zone}: at most {most} may be inside, not {count}.", **values))
        return counts, problems

    def _position_problems(self, layout: Layout) -> Iterator[str]:
        zones = [quota.zone.title for quota in self.quotas]
        for label, point in layout.items():
            if self._edge_distance(point) < 0:
                yield _("Marker {label} is off the table.", label=label)
            elif self.quotas and not any(self._in(quota, point) for quota in self.quotas):
                yield _("Marker {label} must be wholly inside one of: {zones}.", label=label, zones=zones)
            elif not self._clear_of_edges(point):
                yield _('Marker {label} must be over {gap}" from the edges.', label=label, gap=self.from_edge)
        for (one, here), (other, there) in combinations(layout.items(), 2):
            if not self._apart(here, there):
                yield _(
                    'Markers {one} and {other} must be over {gap}" apart.',
                    one=one,
                    other=other,
                    gap=self.apart,
                )

    def suggestion(self) -> dict[str, Point]:
        """Placed markers stay put. The others fill the zones in order, leaving each its minimum."""
        layout = dict(self.current)
        width, depth = self.table
        quotas = self._areas
        for quota in quotas:
            waiting = [label for label in self.labels if label not in layout]
            kept_for_later = sum(later.least for later in quotas[quotas.index(quota) + 1 :])
            room = (
                len(waiting)
                if quota.most is None
                else quota.most - sum(self._in(quota, at) for at in layout.values())
            )
            count = max(0, min(room, len(waiting) - kept_for_later))
            layout.update(zip(waiting, self._free_points(quota, count, list(layout.values())), strict=False))
        return {label: layout.get(label, (width / 2, depth / 2)) for label in self.labels}

    @property
    def _areas(self) -> tuple[ZoneQuota, ...]:
        width, depth = self.table
        anywhere = ZoneQuota(ZoneView("", "", ((0, 0), (width, 0), (width, depth), (0, depth))), 0, None)
        return self.quotas or (anywhere,)

    def at_random(self, draw: Callable[[int], int]) -> dict[str, Point]:
        """The suggestion, with each marker moved to a random legal point. `draw(n)` gives 1 to n."""
        layout, areas = {**self.current, **self.suggestion()}, self._areas
        waiting = list(self.labels)
        while waiting:
            label = waiting.pop(draw(len(waiting)) - 1)
            others = [at for other, at in layout.items() if other != label]
            counts = [sum(self._in(area, at) for at in others) for area in areas]
            for _try in range(RANDOM_TRIES):
                west, south, east, north = bounds(areas[draw(len(areas)) - 1].zone.outline)
                point = (
                    west + (draw(int(2 * (east - west)) + 1) - 1) / 2,
                    south + (draw(int(2 * (north - south)) + 1) - 1) / 2,
                )
                if self._fits(point, others, counts):
                    layout[label] = point
                    break
        # The suggestion fills the zones in the order of the labels, which would tell whose zone is which.
        points = [layout[label] for label in self.labels]
        return {label: points.pop(draw(len(points)) - 1) for label in self.labels}

    def _fits(self, point: Point, others: list[Point], counts: list[int]) -> bool:
        """`counts` says how many of the others each area has."""
        inside = [self._in(area, point) for area in self._areas]
        keeps_quotas = all(
            area.least <= count + is_in <= (math.inf if area.most is None else area.most)
            for area, count, is_in in zip(self._areas, counts, inside, strict=True)
        )
        is_free = all(point != other and self._apart(point, other) for other in others)
        return (
            any(inside)
            and keeps_quotas
            and is_free
            and self._clear_of_edges(point)
            and self._edge_distance(point) >= 0
        )

    def _free_points(self, quota: ZoneQuota, count: int, taken: list[Point]) -> list[Point]:
        """Clear of the other kinds of marker, unless that leaves too few."""
        clear = self._on_a_grid(quota, count, taken, avoiding=self.others)
        return clear if len(clear) == count else self._on_a_grid(quota, count, taken, avoiding=())

    def _on_a_grid(
        self, quota: ZoneQuota, count: int, taken: list[Point], avoiding: tuple[MarkerView, ...]
    ) -> list[Point]:
        best: list[Point] = []
        for density in range(count, count + GRIDS_TRIED) if count else ():
            found: list[Point] = []
            for point in spread(quota.zone.outline, density):
                is_free = all(point != other and self._apart(point, other) for other in (*taken, *found))
                is_legal = is_free and self._in(quota, point) and self._clear_of_edges(point)
                if is_legal and not any(self._crowds(point, marker) for marker in avoiding):
                    found.append(point)
            best = max(best, found, key=len)
            if len(best) >= count:
                break
        count = min(count, len(best))
        return [best[index * len(best) // count] for index in range(count)]

    def _crowds(self, point: Point, marker: MarkerView) -> bool:
        if marker.at is None:
            return False
        return distance_to_box(point, marker.at, marker.size or (0, 0)) <= self.radius + ELBOW_ROOM

    def _in(self, quota: ZoneQuota, point: Point) -> bool:
        return wholly_within(quota.zone.outline, point, self.radius)

    def _edge_distance(self, point: Point) -> float:
        return min(*point, self.table[0] - point[0], self.table[1] - point[1])

    def _clear_of_edges(self, point: Point) -> bool:
        return not self.from_edge or self._edge_distance(point) > self.from_edge + TOLERANCE

    def _apart(self, one: Point, other: Point) -> bool:
        return not self.apart or math.dist(one, other) > self.apart + TOLERANCE
