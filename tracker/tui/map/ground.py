"""Draws the table itself: zones, reaches, markers and the zones' names."""

import textwrap
from collections.abc import Collection
from functools import lru_cache
from math import dist

from rich.cells import cell_len
from rich.style import Style

from tracker.engine.map_view import MapView, MarkerView, Point, ZoneView
from tracker.tui.map.canvas import Canvas
from tracker.tui.map.legend import (
    OPEN_GROUND,
    REACH_INK,
    REACH_MARK,
    REACH_PAPER,
    ZONE_NAME,
    marker_ink,
    texture_of,
)
from tracker.tui.map.projection import CELL_ASPECT, Cell, Projection
from tracker.tui.theme import FAINT

MarkerKey = tuple[str, str]
"""A marker's kind and label."""
FOOTPRINT = "▒"
CURSOR = Style(reverse=True)
PICKED = Style(underline=True)
BOUNDARY = Style(color=FAINT)
LEFT_BOUNDARY, TOP_BOUNDARY = "▏", "▔"


def key_of(marker: MarkerView) -> MarkerKey:
    return marker.kind, marker.label


class Ground:
    def __init__(
        self, view: MapView, projection: Projection, cursor: MarkerKey | None, picked: Collection[MarkerKey]
    ) -> None:
        self.view, self.projection, self.cursor, self.picked = view, projection, cursor, picked
        self.canvas = Canvas(projection.columns, projection.rows)
        self.markers: dict[Cell, MarkerView] = {}
        self.crowded_out: list[MarkerView] = []
        """Markers for whose label no room was left."""
        self._labelled: set[Cell] = set()
        self._rings: set[Cell] = set()

        zones_canvas, zone_cells = _zones(view.zones, projection)
        self.canvas.paste(zones_canvas, (0, 0))
        placed = [(marker, marker.at) for marker in view.markers if marker.at and marker.symbol]
        self._draw_reaches([(at, marker.reach) for marker, at in placed if marker.reach])
        for marker, at in placed:
            if marker.size:
                self._fill(marker, at, marker.size)
        for marker, at in placed:
            if not marker.size or len(marker.symbol) > 1:
                self._label(marker, at)
        self._unnamed: list[tuple[str, frozenset[Cell]]] = []
        for zone, cells in zip(view.zones, zone_cells, strict=True):
            if zone.title.strip() and not self._name(str(zone.title), cells):
                self._unnamed.append((zone.title, cells))

    @property
    def unnamed_zones(self) -> list[str]:
        """The titles of the zones that had no room for them."""
        return [title for title, _cells in self._unnamed]

    def letter_zones(self, titles: Collection[str]) -> None:
        """Mark those unnamed zones whose letter a legend explains."""
        for title, cells in self._unnamed:
            if title in titles:
                self._name(texture_of(title, self.view.zones).mark, cells)

    def _ink(self, marker: MarkerView) -> Style:
        ink = marker_ink(self.view, marker)
        if key_of(marker) in self.picked:
            ink += PICKED
        return ink + CURSOR if key_of(marker) == self.cursor else ink

    def _draw_reaches(self, circles: list[tuple[Point, float]]) -> None:
        for centre, reach in circles:
            box = self.projection.box(_corners(centre, (2 * reach, 2 * reach)))
            disc = {cell for cell in box if dist(self.projection.point(cell), centre) <= reach}
            for cell in disc:
                self.canvas.tint(cell, REACH_PAPER)
                self.canvas.write(cell, " ")
                beside = ((cell[0] - 1, cell[1]), (cell[0] + 1, cell[1]))
                if any(near not in disc and self.projection.holds(near) for near in beside):
                    self._rings.add(cell)
        for cell in self._rings:
            self.canvas.write(cell, REACH_MARK, REACH_INK)

    def _fill(self, marker: MarkerView, at: Point, size: Point) -> None:
        """A symbol longer than one character is written once, on a shaded footprint."""
        filling, ink = marker.symbol if len(marker.symbol) == 1 else FOOTPRINT, self._ink(marker)
        if key_of(marker) == self.cursor:
            # Shading looks the same in reverse, but a blank turns solid.
            filling = " "
        for cell in self.projection.box(_corners(at, size)):
            self.canvas.write(cell, filling, ink)
            self.markers[cell] = marker

    def _label(self, marker: MarkerView, at: Point) -> None:
        text = f"[{marker.symbol}]" if key_of(marker) in self.picked else marker.symbol
        width = cell_len(text)
        column, row = self.projection.cell(at)
        for right, down in _nearest_first(self.projection.columns, self.projection.rows):
            start = (column - (width - 1) // 2 + right, row + down)
            cells = _run(start, width)
            # A gap on either side keeps 1 and 2 from reading as 12.
            spaced = _run((start[0] - 1, start[1]), width + 2)
            if all(map(self.projection.holds, cells)) and self._labelled.isdisjoint(spaced):
                self.canvas.write(start, text, self._ink(marker))
                self._labelled.update(cells)
                self.markers.update(dict.fromkeys(cells, marker))
                return
        self.crowded_out.append(marker)

    def _name(self, title: str, cells: frozenset[Cell]) -> bool:
        """The name goes on the highest row that has room for it. Returns whether any has."""
        beside_labels = {near for cell in self._labelled for near in _run((cell[0] - 1, cell[1]), 3)}
        free = cells - self.markers.keys() - self._rings - beside_labels
        if not free:
            return False
        left, right = min(cell[0] for cell in cells), max(cell[0] for cell in cells) + 1
        for width in (right - left, (right - left) // 2 + 1):
            lines = textwrap.wrap(title, width, break_long_words=False)
            widest = max(map(cell_len, lines))
            if widest > right - left:
                return False
            middle = (left + right - widest) / 2
            for column, row in sorted(free, key=lambda cell: (cell[1], abs(cell[0] - middle), cell[0])):
                block = (cell for down in range(len(lines)) for cell in _run((column, row + down), widest))
                if all(cell in free for cell in block):
                    for down, line in enumerate(lines):
                        self.canvas.write((column, row + down), line.center(widest), ZONE_NAME)
                    return True
        return False


@lru_cache(maxsize=8)
def _zones(zones: tuple[ZoneView, ...], projection: Projection) -> tuple[Canvas, list[frozenset[Cell]]]:
    """The part of the picture that play does not change, and the cells where each zone's name may go."""
    areas = [projection.polygon(zone.outline) for zone in zones]
    # Small zones lie on top of large ones.
    order = sorted(range(len(zones)), key=lambda index: -len(areas[index]))
    owner = {cell: index for index in order for cell in areas[index]}
    papers = [texture_of(zone.title, zones).paper for zone in zones]
    canvas = Canvas(projection.columns, projection.rows)
    boundary: set[Cell] = set()
    for row in range(projection.rows):
        for column in range(projection.columns):
            here = owner.get(cell := (column, row))
            canvas.tint(cell, OPEN_GROUND if here is None else papers[here])
            for before, mark in (((column, row - 1), TOP_BOUNDARY), ((column - 1, row), LEFT_BOUNDARY)):
                if projection.holds(before) and owner.get(before) != here:
                    canvas.write(cell, mark, BOUNDARY)
                    boundary.add(cell)
    shown = (frozenset(cell for cell in area if owner[cell] == index) for index, area in enumerate(areas))
    return canvas, [cells - boundary or cells for cells in shown]


@lru_cache(maxsize=8)
def _nearest_first(columns: int, rows: int) -> list[Cell]:
    steps = [(right, down) for right in range(-columns, columns) for down in range(-rows, rows)]
    return sorted(steps, key=lambda step: step[0] ** 2 + (step[1] * CELL_ASPECT) ** 2)


def _corners(centre: Point, size: Point) -> list[Point]:
    return [(centre[0] + sign * size[0] / 2, centre[1] + sign * size[1] / 2) for sign in (-1, 1)]


def _run(start: Cell, length: int) -> list[Cell]:
    return [(start[0] + step, start[1]) for step in range(length)]
