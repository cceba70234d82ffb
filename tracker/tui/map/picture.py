"""Lays out the whole map: the table, its frame and rulers, and a legend where there is room."""

from collections.abc import Collection

from rich.cells import cell_len
from rich.text import Text

from tracker.engine.map_view import Edge, MapView, MarkerView, Point
from tracker.i18n import _
from tracker.tui.map.canvas import PLAIN, Canvas
from tracker.tui.map.frame import CAPTION, FRAME, frame_lines
from tracker.tui.map.ground import Ground, MarkerKey
from tracker.tui.map.legend import NARROWEST_LEGEND, as_lines, entries_within
from tracker.tui.map.projection import Cell, Projection, Viewpoint
from tracker.tui.words import CONSOLE

ROOM_FOR_RULERS = (48, 18)
LEGEND_ROWS = 3
FEWEST_ROWS = 10
"""The table is not made smaller than this for the sake of a legend."""
RULER_WIDTH = 3
RULER_STEP = 12
RULER_STEP_IN_CM = 20


class Picture:
    def __init__(
        self,
        view: MapView,
        size: Cell,
        near: Edge = "south",
        cursor: MarkerKey | None = None,
        picked: Collection[MarkerKey] = (),
        with_legend: bool = True,
    ) -> None:
        self.view = view
        columns, rows = max(size[0], RULER_WIDTH + 3), max(size[1], 1)
        self.canvas = Canvas(columns, rows)
        has_rulers = columns >= ROOM_FOR_RULERS[0] and rows >= ROOM_FOR_RULERS[1]
        left, bottom = (RULER_WIDTH + 1, 2) if has_rulers else (1, 1)
        room = (columns - left - 1, max(rows - 1 - bottom, 1))
        viewpoint = Viewpoint(view.width, view.depth, near)
        self.projection = _leaving_room(viewpoint, room) if with_legend else Projection.fit(viewpoint, *room)
        self.ground = Ground(view, self.projection, cursor, picked)

        spare = room[0] - self.projection.columns
        if with_legend and spare > NARROWEST_LEGEND:
            self._draw_legend((columns - spare + 1, 1))
        else:
            if with_legend:
                self._draw_legend((0, 1 + self.projection.rows + bottom))
            else:
                self.ground.letter_zones(self.ground.unnamed_zones)
            left += spare // 2
        self.corner = (left, min(1, rows - 1))
        self.canvas.paste(self.ground.canvas, self.corner)
        self._draw_frame()
        if has_rulers:
            self._draw_rulers()
        if self.ground.crowded_out:
            more = _("+{count} more", count=len(self.ground.crowded_out))
            self.canvas.write((columns - cell_len(more), rows - 1), more, CAPTION)

    def marker_at(self, cell: Cell) -> MarkerView | None:
        return self.ground.markers.get(self._on_table(cell))

    def point_at(self, cell: Cell) -> Point | None:
        on_table = self._on_table(cell)
        return self.projection.point(on_table) if self.projection.holds(on_table) else None

    def _on_table(self, cell: Cell) -> Cell:
        return cell[0] - self.corner[0], cell[1] - self.corner[1]

    def _draw_frame(self) -> None:
        (left, top), columns, rows = self.corner, self.projection.columns, self.projection.rows
        for row in range(top, top + rows):
            self.canvas.write((left - 1, row), "│", FRAME)
            self.canvas.write((left + columns, row), "│", FRAME)
        upper, lower = frame_lines(self.view, self.projection.viewpoint, columns)
        self._write((left - 1, top - 1), upper)
        self._write((left - 1, top + rows), lower)

    def _draw_rulers(self) -> None:
        """Distances from the left edge and from the near one."""
        (left, top), viewpoint = self.corner, self.projection.viewpoint
        across, away = viewpoint.extent
        step = RULER_STEP_IN_CM if self.view.in_cm else RULER_STEP
        step *= int(max(across, away)) // (8 * step) + 1
        # There is room for “cm” only once, at the corner.
        mark = "" if self.view.in_cm else "″"
        for gap in range(0, int(across) + 1, step):
            column = left + self.projection.cell(viewpoint.locate(gap, 0))[0] - len(str(gap)) // 2
            label = f"{gap}{mark}" if gap else self.view.distance(0)
            self.canvas.write((column, top + self.projection.rows + 1), label, CAPTION)
        for gap in range(step, int(away) + 1, step):
            row = top + self.projection.cell(viewpoint.locate(0, gap))[1]
            self.canvas.write((left - 1 - RULER_WIDTH, row), f"{gap}{mark}".rjust(RULER_WIDTH), CAPTION)

    def _draw_legend(self, corner: Cell) -> None:
        width, room = self.canvas.columns - corner[0], self.canvas.rows - corner[1]
        is_below = corner[0] == 0
        entries = entries_within(self.view, self.ground.unnamed_zones, width, room, packed=is_below)
        lines = as_lines(entries.values(), width, packed=is_below)
        self.ground.letter_zones(entries)
        note = list(Text(self.view.note).wrap(CONSOLE, width)) if self.view.note else []
        if len(lines) + len(note) < room:
            lines += [Text(), *(Text.assemble((line.plain, CAPTION)) for line in note)]
        for row, line in enumerate(lines, corner[1]):
            self._write((corner[0], row), line)

    def _write(self, cell: Cell, line: Text) -> None:
        column, row = cell
        for segment in line.render(CONSOLE):
            self.canvas.write((column, row), segment.text, segment.style or PLAIN)
            column += segment.cell_length


def _leaving_room(viewpoint: Viewpoint, room: Cell) -> Projection:
    """The largest table that has room for a legend beside or below it, unless that would be too small."""
    columns, rows = room
    beside = Projection.fit(viewpoint, max(columns - NARROWEST_LEGEND - 1, 1), rows)
    below = Projection.fit(viewpoint, columns, max(rows - LEGEND_ROWS, 1))
    larger = max(beside, below, key=lambda projection: projection.columns)
    return larger if larger.rows >= FEWEST_ROWS else Projection.fit(viewpoint, columns, rows)
