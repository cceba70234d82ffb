"""The board: each side's models in a panel of its own, with one cursor between them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.geometry import Size
from textual.message import Message

from tracker.engine.game_view import GameView, SideView, TrackerView, UnitView
from tracker.i18n import _
from tracker.tui.failures import SurvivesRefusals
from tracker.tui.game.board_row import NARROW, row_of
from tracker.tui.game.layout import FRAME, FULL_PANEL, side_by_side
from tracker.tui.game.texts import short
from tracker.tui.theme import MUTED
from tracker.tui.widgets.boxes import Placed
from tracker.tui.widgets.painted import Line, Painted, line_of
from tracker.tui.widgets.panel import panel


def fielded(side: SideView) -> list[UnitView]:
    return [unit for unit in side.units if unit.state != "benched"]


class Board(SurvivesRefusals, Placed, can_focus=True):
    """It has the focus only while the prompt would otherwise take its keys."""

    FOCUS_ON_CLICK: ClassVar[bool] = False

    @dataclass
    class Clicked(Message):
        """A click on a model, which has moved the cursor there."""

        on_tick: bool

    def __init__(self, sides: int) -> None:
        # The last panel is for neutral models, which can come and go.
        self._panels = [panel(_SidePanel(column)) for column in range(sides + 1)]
        super().__init__(*self._panels, id="board")
        self._columns: list[list[UnitView]] = []
        self._view: GameView | None = None
        self._column = self._row = 0
        self._room = Size()

    @property
    def unit(self) -> UnitView | None:
        """The model under the cursor."""
        units = self._columns[self._column] if self._columns else []
        return units[min(self._row, len(units) - 1)] if units else None

    @property
    def rows(self) -> int:
        return max(map(len, self._columns), default=0)

    def show(self, view: GameView) -> None:
        forces = view.forces
        self._view, self._columns = view, [fielded(side) for side in forces]
        self._column = min(self._column, len(forces) - 1)
        for each, side, units in zip(self._panels, forces, self._columns, strict=False):
            each.show(view, side, units, self.unit)
        self._arrange()

    def expect_size(self, size: Size) -> None:
        self._room = size
        self._arrange()

    def _arrange(self) -> None:
        if self._columns:
            regions = side_by_side(self._room, len(self._columns), self._column)
            self.place(dict(zip(self._panels, regions, strict=False)))

    def move(self, across: int, down: int) -> None:
        self._column = (self._column + across) % len(self._columns)
        if count := len(self._columns[self._column]):
            self._row = (min(self._row, count - 1) + down) % count
        self._redraw()

    def go_to(self, unit_id: str) -> None:
        for column, units in enumerate(self._columns):
            for row, unit in enumerate(units):
                if unit.id == unit_id:
                    self._column, self._row = column, row
        self._redraw()

    def carry_on_from(self, old: "Board") -> None:
        if old.unit:
            self.go_to(old.unit.id)
            self.post_message(self.Clicked(on_tick=False))

    def _redraw(self) -> None:
        if self._view:
            self.show(self._view)

    def on_click(self, event: events.Click) -> None:
        if unit_id := event.style.meta.get("unit"):
            self.go_to(unit_id)
            self.post_message(self.Clicked(on_tick=event.style.meta["tick"]))


class _SidePanel(Painted):
    def __init__(self, column: int) -> None:
        super().__init__(id=f"side-{column + 1}")
        self._units: Sequence[UnitView] = ()
        self._trackers: Sequence[TrackerView] = ()
        self._cursor: int | None = None
        self._top = 0
        self._follows_cursor = True
        self._captions = "", ""
        self._side: SideView | None = None
        self._phase = ""
        self._room = 0

    def show(
        self,
        view: GameView,
        side: SideView,
        units: Sequence[UnitView],
        cursor: UnitView | None,
    ) -> None:
        row = next((row for row, unit in enumerate(units) if unit is cursor), None)
        self._side, self._phase = side, view.phase
        self.set_class(side.is_out, "out")
        self._caption()
        if (units, row) != (self._units, self._cursor):
            self._units, self._trackers, self._cursor = units, view.trackers, row
            self._follows_cursor = True
            self.redraw()

    def _caption(self) -> None:
        if self._side and (captions := _captions(self._side, self._phase, self._room)) != self._captions:
            self._captions = captions
            self.retitle(captions[0])
            self.border_subtitle = Text(captions[1])

    def expect_size(self, size: Size) -> None:
        super().expect_size(size)
        self._room = size.width - FRAME
        self._caption()

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-2)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(2)

    def _scroll(self, rows: int) -> None:
        self._top, self._follows_cursor = self._top + rows, False
        self.redraw()

    def paint(self, width: int, height: int) -> list[Line]:
        if self._cursor is not None and self._follows_cursor:
            # One row of margin, since the first and last rows may be saying that there are more.
            self._top = max(min(self._top, self._cursor - 1), self._cursor + 2 - height)
        top = self._top = max(0, min(self._top, len(self._units) - height))
        shown = self._units[top : top + height]
        longest = max((cell_len(unit.name) for unit in shown), default=0)
        lines = [
            row_of(unit, self._trackers, longest, width, is_current=row == self._cursor)
            for row, unit in enumerate(shown, top)
        ]
        if height > 2:
            if top:
                lines[0] = _more("↑", top + 1, width)
            if below := len(self._units) - top - len(shown):
                lines[-1] = _more("↓", below + 1, width)
        return lines


def _more(arrow: str, count: int, width: int) -> Line:
    words = f"  {arrow} " + _("+{count} more", count=count) if width >= NARROW else f"{arrow} +{count}"
    return line_of(Text(words, MUTED))


def _captions(side: SideView, phase: str, width: int) -> tuple[str, str]:
    """Above and below a panel. What does not fit between its corners is said more briefly."""
    if side.is_out:
        return short(side.name), gone if cell_len(gone := _("out of the game")) <= width - 4 else _("out")
    heading, tally = _heading(side, phase), _tally(side)
    if width < FULL_PANEL - 2 and cell_len(heading) > width - 4:
        heading = side.name
    if width < FULL_PANEL:
        briefer = (tally, f"{side.on_table}/{len(fielded(side))}")
        tally = next((each for each in briefer if cell_len(each) <= width - 4), str(side.on_table))
    return heading, tally


def _heading(side: SideView, phase: str) -> str:
    waiting = side.to_activate if phase.startswith("turn") else None
    left = _("{count} to activate", count=waiting) if waiting is not None and side.on_table else ""
    return " · ".join(filter(None, (short(side.name), left)))


def _tally(side: SideView) -> str:
    """How many are not on the table, in the scenario's own words."""
    gone = (unit for state in ("reserve", "away", "out") for unit in side.units if unit.state == state)
    away = [f"{title}: {count}" for title, count in Counter(unit.state_title for unit in gone).items()]
    return " · ".join(away) or _("{count} on the table", count=side.on_table)
