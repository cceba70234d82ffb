"""A table that draws only the rows on screen, so that its length costs nothing."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from tracker.tui.failures import SurvivesRefusals
from tracker.tui.theme import MUTED
from tracker.tui.widgets.bars import GAP, share
from tracker.tui.words import Words, as_text, fitted

Value = TypeVar("Value")
PAGE = 100


@dataclass(frozen=True)
class Column:
    title: Words
    right: bool = False


@dataclass(frozen=True)
class Row(Generic[Value]):
    value: Value
    """What the row stands for."""
    cells: Sequence[Words | int]


class Table(SurvivesRefusals, ScrollView, Generic[Value], can_focus=True):
    ALLOW_SELECT = False
    COMPONENT_CLASSES: ClassVar[set[str]] = {"table--cursor"}
    DEFAULT_CSS = """
    Table { height: 1fr; overflow-x: hidden; }
    Table > .table--cursor { background: $block-cursor-blurred-background; }
    Table:focus > .table--cursor {
        background: $block-cursor-background;
        color: $block-cursor-foreground;
        text-style: bold;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "select"),
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("pageup", "leap(-1)"),
        Binding("pagedown", "leap(1)"),
        Binding("home", "first"),
        Binding("end", "last"),
    ]

    @dataclass
    class _RowMessage(Message):
        table: "Table[Any]"
        value: Any

        @property
        def control(self) -> "Table[Any]":
            return self.table

    class Highlighted(_RowMessage):
        """The cursor moved to another row."""

    class Selected(_RowMessage):
        """Enter, or a click on the row under the cursor."""

    def __init__(
        self, columns: Sequence[Column | Words], *, empty: Words = "", id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self.columns = [column if isinstance(column, Column) else Column(column) for column in columns]
        self.empty = empty
        self.index = 0
        self.show([])

    def show(self, rows: Iterable[Row[Value]]) -> None:
        """Replace the rows. The cursor keeps its place."""
        listed = list(rows)
        self.page(lambda offset, limit: listed[offset : offset + limit], len(listed))

    def page(self, fetch: Callable[[int, int], Sequence[Row[Value]]], total: int | None = None) -> None:
        """Take rows from `fetch(offset, limit)` as they come into view.

        Without a `total` the table grows for as long as `fetch` gives full pages.
        """
        self._fetch = fetch
        self._pages: dict[int, Sequence[Row[Value]]] = {}
        self._wanted = [as_text(column.title).cell_len for column in self.columns]
        self._open_ended = total is None
        self.row_count = total or 0
        self._load(0)
        self._load(self.index // PAGE)
        self.index = max(0, min(self.index, self.row_count - 1))
        self.refresh()

    @property
    def current(self) -> Value | None:
        row = self._row(self.index)
        return row.value if row else None

    def move_to(self, index: int) -> None:
        index = max(0, min(index, self.row_count - 1))
        moved, self.index = index != self.index, index
        self._keep_cursor_in_view()
        self.refresh()
        if moved:
            self.post_message(self.Highlighted(self, self.current))

    def carry_on_from(self, old: "Table[Value]") -> None:
        self.move_to(old.index)

    def _keep_cursor_in_view(self) -> None:
        # The heading covers the first line, so the row above the cursor is asked for too.
        if self.size.height:
            self.scroll_to_region(Region(0, self.index, 1, 2), animate=False, force=True, immediate=True)

    def _load(self, number: int) -> Sequence[Row[Value]]:
        if number not in self._pages:
            # A page whose fetch is refused stays blank, and is not asked for at every repaint.
            self._pages[number] = ()
            self._pages[number] = rows = self._fetch(number * PAGE, PAGE)
            for row in rows:
                widths = (_text(cell).cell_len for cell in row.cells)
                self._wanted = [max(pair) for pair in zip(self._wanted, widths, strict=True)]
            if self._open_ended and rows:
                self.row_count = max(self.row_count, number * PAGE + len(rows))
            self.virtual_size = Size(0, self.row_count + 1)
        return self._pages[number]

    def _row(self, index: int) -> Row[Value] | None:
        rows = self._load(index // PAGE)
        return rows[index % PAGE] if index % PAGE < len(rows) else None

    def render_lines(self, crop: Region) -> list[Strip]:
        # Fetching may widen the columns, so it comes before the first line is drawn.
        top = self.scroll_offset.y
        for number in range(top // PAGE, (top + self.size.height) // PAGE + 1):
            self._load(number)
        self._widths = share(self._wanted, self.scrollable_content_region.width - GAP * len(self.columns))
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        width = self.scrollable_content_region.width
        index = self.scroll_offset.y + y - 1
        if not self.row_count:
            lines = as_text(self.empty).wrap(self.app.console, max(width - 2, 1))
            line = Text.assemble(" ", lines[y] if y < len(lines) else "", style=MUTED)
        elif y == 0:
            line = self._line([column.title for column in self.columns], " ")
            line.stylize(f"bold {MUTED}")
        elif row := self._row(index):
            line = self._line(row.cells, "›" if index == self.index else " ")
        else:
            line = Text()
        line.truncate(width, pad=True)
        if self.row_count and y and index == self.index:
            line.stylize(self.get_component_rich_style("table--cursor"))
        line.stylize_before(self.rich_style + Style.parse(str(line.style or "none")))
        return Strip(line.render(self.app.console), width)

    def _line(self, cells: Sequence[Words | int], mark: str) -> Text:
        parts = zip(cells, self._widths, self.columns, strict=True)
        fitting = (fitted(_text(cell), width, right=column.right) for cell, width, column in parts)
        return Text.assemble(mark, Text(" " * GAP).join(fitting))

    def action_select(self) -> None:
        if row := self._row(self.index):
            self.post_message(self.Selected(self, row.value))

    def action_step(self, by: int) -> None:
        self.move_to(self.index + by)

    def action_leap(self, pages: int) -> None:
        self.move_to(self.index + pages * max(self.size.height - 2, 1))

    def action_first(self) -> None:
        self.move_to(0)

    def action_last(self) -> None:
        self.move_to(self.row_count - 1)

    def on_resize(self) -> None:
        self._keep_cursor_in_view()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None or offset.y == 0:
            return
        index = self.scroll_offset.y + offset.y - 1
        if index == self.index:
            self.action_select()
        elif index < self.row_count:
            self.move_to(index)


def _text(cell: Words | int) -> Text:
    return as_text(str(cell) if isinstance(cell, int) else cell)
