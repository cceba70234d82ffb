"""Lays out the whole map: the table, its frame and rulers, and a legend where there is room."""

from collections.abc import Collection

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from rich.text import Text

from tracker.engine.map_view import Edge, MapView, MarkerView, Point
from tracker.i18n import _
from tracker.tui.map.canvas import PLAIN, Canvas
from tracker.tui.map.ground import Ground, MarkerKey
from tracker.tui.map.legend import NARROWEST_LEGEND, edge_name, legend_within
from tracker.tui.map.projection import Cell, Projection, Viewpoint
from tracker.tui.theme import ACCENT, FAINT, MUTED
from tracker.tui.words import fitted

ROWS_FOR_RULERS = 16
LEGEND_ROWS = 3
RULER_WIDTH = 3
RULER_STEP = 12
RULER_STEP_IN_CM = 20
FRAME = Style(color=FAINT)
CAPTION = Style(color=MUTED)
SIDE_NAME = Style(color=ACCENT)
_CONSOLE = Console()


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
        # In a small panel every row goes to the table, which then has only its left and right edges.
        self._roomy = rows >= ROWS_FOR_RULERS
        left, top, bottom = (RULER_WIDTH + 1, 1, 2) if self._roomy else (1, 0, 0)
        viewpoint = Viewpoint(view.width, view.depth, near)
        self.projection = Projection.fit(viewpoint, columns - left - 1, rows - top - bottom)
        has_room_beside = columns - left - self.projection.columns - 2 >= NARROWEST_LEGEND
        if with_legend and rows >= 4 * LEGEND_ROWS and not has_room_beside:
            self.projection = Projection.fit(viewpoint, columns - left - 1, rows - top - bottom - LEGEND_ROWS)
        self.ground = Ground(view, self.projection, cursor, picked)

        used_columns, used_rows = left + self.projection.columns + 1, top + self.projection.rows + bottom
        if not (with_legend and self._draw_legend((used_columns + 1, top))):
            if with_legend:
                self._draw_legend((0, used_rows))
            left += (columns - used_columns) // 2
        self.corner = (left, top)
        self.canvas.paste(self.ground.canvas, self.corner)
        self._draw_frame()
        if self._roomy:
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
        near, left_edge, far, right_edge = self.projection.viewpoint.edges
        for column, edge in ((left - 1, left_edge), (left + columns, right_edge)):
            for row in range(rows):
                self.canvas.write((column, top + row), "│", FRAME)
            caption, ink = self._caption(edge, rows)
            letters = [letter for letter in caption if cell_len(letter) == 1]
            for row, letter in enumerate(letters, top + (rows - len(letters)) // 2):
                self.canvas.write((column, row), letter, ink)
        if self._roomy:
            for row, edge, corners in ((top - 1, far, "┌┐"), (top + rows, near, "└┘")):
                self.canvas.write((left - 1, row), corners[0] + "─" * columns + corners[1], FRAME)
                caption, ink = self._caption(edge, columns - 2)
                self.canvas.write((left - 1 + (columns - cell_len(caption)) // 2, row), f" {caption} ", ink)

    def _caption(self, edge: Edge, room: int) -> tuple[str, Style]:
        """The name of the edge's owner, and its compass direction if there is room."""
        names = [name for name, own in self.view.edges if own == edge]
        caption = " · ".join([edge_name(edge), *names] if self._roomy else names)
        return fitted(caption, room).plain.rstrip(), SIDE_NAME if names else CAPTION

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

    def _draw_legend(self, corner: Cell) -> bool:
        """Returns whether there was room."""
        width, room = self.canvas.columns - corner[0], self.canvas.rows - corner[1]
        if not (lines := legend_within(self.view, width, room)):
            return False
        note = list(Text(self.view.note).wrap(_CONSOLE, width)) if self.view.note else []
        if len(lines) + len(note) < room:
            lines += [Text(), *(Text.assemble((line.plain, CAPTION)) for line in note)]
        for row, line in enumerate(lines[:room], corner[1]):
            column = corner[0]
            for segment in fitted(line, width).render(_CONSOLE):
                self.canvas.write((column, row), segment.text, segment.style or PLAIN)
                column += segment.cell_length
        return True
