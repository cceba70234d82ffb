"""The board: each side's models in a panel of its own, with one cursor between them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message

from tracker.engine.game_view import ACTIVATED, GameView, SideView, TrackerView, UnitView
from tracker.i18n import _
from tracker.tui.failures import SurvivesRefusals
from tracker.tui.game.texts import short
from tracker.tui.prompt.editor import CURSOR
from tracker.tui.theme import ACCENT, BAD, COOL, FAINT, MUTED
from tracker.tui.widgets.painted import Line, Painted
from tracker.tui.widgets.panel import panel
from tracker.tui.words import fitted

MOST_SYMBOLS = 3
"""A counter past this is drawn as one symbol and a number."""
_SHORTEST_NAME = 10
_FULL_PANEL = 26
"""If the panels cannot all be this wide, the one with the cursor is, and the others share the rest."""
_NARROW = 16
"""Inside a narrower panel a model has only its tick, a short name and a sign for its state."""
_STATE_SIGNS = {"standing": "", "down": "↓", "out": "×"}
_ELSEWHERE = "~"


def fielded(side: SideView) -> list[UnitView]:
    return [unit for unit in side.units if unit.state != "benched"]


class Board(SurvivesRefusals, Horizontal, can_focus=True):
    """It has the focus only while the prompt would otherwise take its keys."""

    FOCUS_ON_CLICK: ClassVar[bool] = False

    @dataclass
    class Clicked(Message):
        """A click on a model, which has moved the cursor there."""

        on_tick: bool

    def __init__(self, sides: int) -> None:
        super().__init__(id="board")
        self._panels = [_SidePanel(column) for column in range(sides + 1)]
        self._columns: list[list[UnitView]] = []
        self._view: GameView | None = None
        self._column = self._row = 0
        self._wide: int | None = None

    def compose(self) -> ComposeResult:
        yield from map(panel, self._panels)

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
        # The last panel is for neutral models, which can come and go.
        self._panels[-1].display = bool(view.neutrals)
        self._column = min(self._column, len(forces) - 1)
        for each, side, units in zip(self._panels, forces, self._columns, strict=False):
            each.show(view, side, units, self.unit)
        self._widen_current()

    def on_resize(self) -> None:
        self._widen_current()

    def _widen_current(self) -> None:
        is_crowded = len(self._columns) > 2 and self.size.width < _FULL_PANEL * len(self._columns)
        if (wide := self._column if is_crowded else None) != self._wide:
            self._wide = wide
            for column, each in enumerate(self._panels):
                each.styles.width = _FULL_PANEL if column == wide else None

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
        self._captions = "", ""
        self._side: SideView | None = None
        self._phase = ""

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
            self._keep_cursor_in_sight(self.size.height)
            self.redraw()

    def _caption(self) -> None:
        side, width = self._side, self.size.width
        if side and (captions := _captions(side, self._phase, width or _FULL_PANEL * 2)) != self._captions:
            self._captions = captions
            self.retitle(captions[0])
            self.border_subtitle = Text(captions[1])

    def _keep_cursor_in_sight(self, height: int) -> None:
        if self._cursor is not None and height:
            # One row of margin, since the first and last rows may be saying that there are more.
            self._top = max(min(self._top, self._cursor - 1), self._cursor + 2 - height)

    def on_resize(self) -> None:
        self._caption()
        self._keep_cursor_in_sight(self.size.height)
        self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self._top -= 2
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self._top += 2
        self.redraw()

    def paint(self, width: int, height: int) -> list[Line]:
        top = self._top = max(0, min(self._top, len(self._units) - height))
        shown = self._units[top : top + height]
        marks = [_marks(unit, self._trackers) for unit in shown]
        longest = max((Text(unit.name).cell_len for unit in shown), default=0)
        lines = [
            _row(unit, own, longest, width, is_current=row == self._cursor)
            if width >= _NARROW
            else _narrow_row(unit, width)
            for row, (unit, own) in enumerate(zip(shown, marks, strict=True), top)
        ]
        if height > 2:
            if top:
                lines[0] = _more("↑", top + 1, width)
            if below := len(self._units) - top - len(shown):
                lines[-1] = _more("↓", below + 1, width)
        return self.lines_of(lines)


def _more(arrow: str, count: int, width: int) -> Text:
    return Text(
        f"  {arrow} " + _("+{count} more", count=count) if width >= _NARROW else f"{arrow} +{count}", MUTED
    )


def _captions(side: SideView, phase: str, width: int) -> tuple[str, str]:
    """Above and below a panel. What does not fit between its corners is said more briefly."""
    if side.is_out:
        return short(side.name), gone if cell_len(gone := _("out of the game")) <= width - 4 else _("out")
    heading, tally = _heading(side, phase), _tally(side)
    if width < _FULL_PANEL - 2 and cell_len(heading) > width - 4:
        heading = side.name
    if width < _FULL_PANEL:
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


def _is_waiting(unit: UnitView) -> bool:
    return unit.state in ("standing", "down") and not unit.trackers.get(ACTIVATED)


def _tick(unit: UnitView) -> tuple[str, str]:
    if unit.trackers.get(ACTIVATED):
        return "✓", COOL
    return "·" if _is_waiting(unit) and ACTIVATED in unit.trackers else " ", FAINT


def _narrow_row(unit: UnitView, width: int) -> Text:
    """A name keeps its number, which may be all that tells it from the next."""
    sign = _STATE_SIGNS.get(unit.state, _ELSEWHERE)
    words, _space, number = unit.name.rpartition(" ")
    room = width - 2
    name = unit.name
    if cell_len(name) > room and number.isdecimal():
        name = words[: max(0, room - len(number) - 1)] + "…" + number
    row = Text.assemble(_tick(unit), fitted(name, room), (sign, BAD if unit.state == "down" else MUTED))
    row.stylize_before("" if _is_waiting(unit) else MUTED)
    row.stylize(Style(meta={"unit": unit.id, "tick": False}))
    return row


def _row(unit: UnitView, marks: Text, longest_name: int, width: int, *, is_current: bool) -> Text:
    is_waiting = _is_waiting(unit)
    lead = Text.assemble(("›" if is_current else " ", ACCENT), _tick(unit), " ")
    # Marks line up after the longest name, unless that would push this row's out of sight.
    name = fitted(
        unit.name, min(longest_name, max(_SHORTEST_NAME, width - lead.cell_len - 1 - marks.cell_len))
    )
    name.stylize(CURSOR if is_current else "" if is_waiting else MUTED)
    rest = fitted(Text.assemble(name, " ", marks), width - lead.cell_len)
    for part, is_tick in ((lead, True), (rest, False)):
        part.stylize(Style(meta={"unit": unit.id, "tick": is_tick}))
    return Text.assemble(lead, rest)


def _marks(unit: UnitView, trackers: Sequence[TrackerView]) -> Text:
    """A model's counters, its kills, and its state unless it simply stands."""
    parts = [
        Text(each.symbol * value if value <= MOST_SYMBOLS else f"{each.symbol}{value}", ACCENT)
        for each in trackers
        if each.id != ACTIVATED and unit.state != "out" and (value := unit.trackers.get(each.id, 0))
    ]
    if unit.kills:
        parts.append(Text(_("{count} {count:kill|kills}", count=unit.kills), COOL))
    if unit.exact_state != "standing":
        # A headcount says how many fell, but not who.
        parts.append(Text(unit.state_title + "?" * unit.guessed, BAD if unit.state == "down" else MUTED))
    return Text(" ").join(parts)
