"""The table in a CSV file or a workbook: its rows by column, and what is passed over."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tracker.csv_text import DELIMITERS as DELIMITERS
from tracker.csv_text import to_csv as to_csv
from tracker.errors import TrackerError
from tracker.i18n import N_, Message, _, later
from tracker.numbers import in_digits as in_digits
from tracker.table_header import MAX_ROWS_BEFORE_HEADER as MAX_ROWS_BEFORE_HEADER
from tracker.table_header import Choices, Header, Layout, Line, find_table, later_header
from tracker.text import clean_line, decode, fold, squash, visible
from tracker.workbook import MAX_ROWS, Workbook, is_workbook

ROWS_QUOTED = 20
"""Of the rows passed over for one reason, so many are shown with their text. The rest are only numbered."""
TOTALS = frozenset({"total", "totals", "subtotal", "sum", "итого", "итог", "всего", "сумма"})
ABOVE_HEADER, REPEATED_HEADER = N_("above the header"), N_("another header")

Columns = Mapping[str, Collection[str]]
"""Each column's id, and the headings that it may have."""


class BadCells(TrackerError):
    """Some cells cannot be read, perhaps because a column holds something else than its heading suggests."""


@dataclass(frozen=True)
class Row:
    number: int
    """As the spreadsheet numbers it."""
    cells: dict[str, str]
    """By column id. A column that the file lacks is empty."""
    texts: Sequence[str] = field(default=(), compare=False)
    """Every cell that is filled, in any column."""

    @property
    def excerpt(self) -> str:
        text = ", ".join(self.texts)
        return text if len(text) <= 50 else text[:49] + "…"


@dataclass
class Table:
    header: Header
    rows: list[Row] = field(default_factory=list)
    other_sheets: Sequence[str] = ()
    unread_columns: list[str] = field(default_factory=list)
    unread_rows: dict[int, tuple[Row, str]] = field(default_factory=dict)
    """By number, each with the reason."""

    def pass_over(self, row: Row, reason: str) -> None:
        self.unread_rows[row.number] = row, reason

    def column_notes(self) -> list[Message]:
        names = self.unread_columns
        return [later("{names:Column|Columns} {names}: not read.", names=[*names])] if names else []

    def sheet_notes(self) -> list[Message]:
        if not self.other_sheets:
            return []
        return [
            later(
                "Only the sheet “{sheet}” is read, not: {others}.",
                sheet=self.header.sheet,
                others=[*self.other_sheets],
            )
        ]

    def row_notes(self, wanted: Callable[[str], bool] = lambda reason: True) -> list[Message]:
        """A line for each row that was passed over for a `wanted` reason."""
        by_reason: dict[str, list[int]] = {}
        notes = []
        for number, (row, reason) in sorted(self.unread_rows.items()):
            if wanted(reason):
                by_reason.setdefault(reason, []).append(number)
                if len(by_reason[reason]) <= ROWS_QUOTED:
                    notes.append(
                        later(
                            "Row {row} ({text}): {reason}.",
                            row=number,
                            text=row.excerpt,
                            reason=Message(reason),
                        )
                    )
        return notes + [
            later("{rows:Row|Rows} {rows}: {reason}.", rows=[*numbers[ROWS_QUOTED:]], reason=Message(reason))
            for reason, numbers in by_reason.items()
            if len(numbers) > ROWS_QUOTED
        ]


def table_source(data: bytes, choices: Choices) -> str | Workbook:
    return Workbook(data) if is_workbook(data) else decode(data, choices.encoding)


def read_table(source: str | Workbook, layout: Layout, choices: Choices | None = None) -> Table:
    """The first table that `layout` recognises, under any title rows, on any sheet or with any delimiter."""
    choices = choices or Choices()
    choices = replace(choices, columns=[(_column_id(name, layout), at) for name, at in choices.columns])
    header, lines = find_table(source, layout, choices)
    table = Table(header)
    if isinstance(source, Workbook):
        table.other_sheets = [name for name in source.sheets if name != header.sheet]
    _read_body(table, lines, layout, choices)
    return table


def read_rows(text: str, columns: Columns, required: Collection[str]) -> list[Row]:
    """The rows of a CSV table whose headings match in any case and order, whatever their punctuation."""
    ids = {squash(heading): column for column, headings in columns.items() for heading in headings}
    layout = Layout(
        {column: column for column in columns},
        lambda cells: {
            ids[key]: [at] for at, key in reversed([*enumerate(map(squash, cells))]) if key in ids
        },
        lambda found: [next(iter(columns[column])) for column in required if column not in found],
    )
    return [row for row in read_table(text, layout).rows if any(row.cells.values())]


def _column_id(name: str, layout: Layout) -> str:
    if column := next((c for c in layout.titles if squash(c) == squash(name)), None) or next(
        iter(layout.recognise([name])), None
    ):
        return column
    known = [column.lower() for column in layout.titles]
    raise TrackerError(_("There is no {name} here. There are: {names}.", name=name[:40], names=known))


def _read_body(table: Table, lines: Iterator[Line], layout: Layout, choices: Choices) -> None:
    header = table.header
    empty = dict.fromkeys(layout.titles, "")
    unread: dict[str, None] = {}
    read = {place for places in header.places.values() for place in places}
    known = {fold(header.headings[place]) for place in read if place < len(header.headings)} - {""}
    for count, line in enumerate(lines):
        number, cells = line.number, line.cells
        if count >= MAX_ROWS:
            raise TrackerError(_("A table can have at most {limit} rows. Split it.", limit=MAX_ROWS))
        texts = list(filter(None, cells))
        if number < header.number:
            table.pass_over(Row(number, empty, texts), ABOVE_HEADER)
        elif number == header.number:
            continue
        elif another := later_header(header, known, line, layout, choices):
            table.pass_over(Row(number, empty, texts), REPEATED_HEADER)
            header = another
            read = {place for places in header.places.values() for place in places}
        elif header.number and any(cells[len(header.headings) :]):
            raise TrackerError(
                _(
                    "Row {row} has more cells than the header. Give each column a heading, and put quotes "
                    "round a cell that holds the delimiter.",
                    row=number,
                )
            )
        else:
            held = {
                column: _held(line, places, is_list=column in layout.lists)
                for column, places in header.places.items()
            }
            table.rows.append(Row(number, empty | held, texts))
            unread.update((header.name(at), None) for at, cell in enumerate(cells) if cell and at not in read)
    table.unread_columns = list(unread)


def _held(line: Line, places: Sequence[int], *, is_list: bool) -> str:
    """What a column holds in this row. Several cells or items are joined by semicolons."""
    filled = [place for place in places if place < len(line.cells) and line.cells[place]]
    if is_list:
        items = (
            clean_line(visible(item)) for place in filled for item in line.as_written[place].splitlines()
        )
        return "; ".join(filter(None, items))
    return "; ".join(line.cells[place] for place in filled)
