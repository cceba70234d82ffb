"""CSV files: read as spreadsheets really save them, and written so that text stays text."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.numbers import in_digits as in_digits
from tracker.text import clean_line, squash

DELIMITERS = ",;\t|"
MAX_ROWS_BEFORE_HEADER = 50
# Where a spreadsheet would see a formula begin, even one that splits cells at semicolons.
_CELL_START, _FORMULA = r"(?m)(?:^|(?<=[;\t]))", r"""(?=[\s"']*[-+=@＝＋－＠])"""

Columns = Mapping[str, Collection[str]]
"""Each column's id, and the headings that it may have."""


@dataclass(frozen=True)
class Row:
    number: int
    """As the spreadsheet numbers it."""
    cells: dict[str, str]
    """By column id. A column that the file lacks is empty."""


def read_rows(text: str, columns: Columns, required: Collection[str]) -> list[Row]:
    """The rows under the header, without the empty ones.

    The delimiter is whichever reveals the header, which may come after title rows. Headings match in any case
    and order, whatever their spaces and punctuation; other columns are ignored.
    """
    ids = {squash(heading): column for column, headings in columns.items() for heading in headings}
    text = re.sub(r"\A\"?sep=.\"?\n", "", text.replace("\0", ""))
    # A table copied from a chat may still be in its code fence.
    text = re.sub(r"\n```\s*\Z", "", text)
    closest: dict[str, int] = {}
    for delimiter in DELIMITERS:
        lines = _lines(text, delimiter)
        for number, cells in lines:
            places = _places(cells, ids)
            if all(column in places for column in required):
                return _body(lines, cells, places, columns)
            closest = max(closest, places, key=len)
            if number > MAX_ROWS_BEFORE_HEADER:
                break
    missing = [next(iter(columns[column])) for column in required if column not in closest]
    raise TrackerError(
        _("The file has no header row with {names:this column|these columns}: {names}.", names=missing)
    )


def to_csv(rows: Iterable[Sequence[str | int]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _inert(cell: str | int) -> str | int:
    """An apostrophe keeps a spreadsheet from reading a formula."""
    return cell if isinstance(cell, int) else re.sub(_CELL_START + _FORMULA, "'", cell)


def _as_typed(cell: str) -> str:
    """Undoes `_inert`."""
    return clean_line(re.sub(f"{_CELL_START}'{_FORMULA}", "", cell) if "'" in cell else cell)


def _places(cells: list[str], ids: Mapping[str, str]) -> dict[str, int]:
    keys = reversed(list(enumerate(map(squash, cells))))
    return {ids[key]: place for place, key in keys if key in ids}


def _lines(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    number = 0
    try:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        for number, cells in enumerate(reader, 1):
            yield number, list(map(_as_typed, cells))
    except csv.Error as error:
        raise TrackerError(
            _("Row {row} has a cell that is too long. Is a closing quote missing?", row=number + 1)
        ) from error


def _body(
    lines: Iterator[tuple[int, list[str]]], header: list[str], places: Mapping[str, int], columns: Columns
) -> list[Row]:
    rows = []
    for number, cells in lines:
        if any(cells[len(header) :]):
            raise TrackerError(_("Row {row} has more cells than the header.", row=number))
        known = {column: cells[place] for column, place in places.items() if place < len(cells)}
        if any(known.values()) and cells != header:
            rows.append(Row(number, dict.fromkeys(columns, "") | known))
    return rows
