"""CSV text: split as spreadsheets save it, and written so that text stays text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from tracker.errors import TrackerError
from tracker.i18n import _

DELIMITERS = ",;\t|"

_FORMULA_SIGNS = "-+=@＝＋－＠"


def records(text: str, delimiter: str) -> Iterator[list[str]]:
    """The cells of each row."""
    text = re.sub(r"\A\"?sep=.\"?\n", "", text.replace("\0", ""))
    # A table copied from a chat may still be in its code fence.
    text = re.sub(r"\n```\s*\Z", "", re.sub(r"\A```[a-z]*(?=\n)", "", text))
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    number = lines_read = 0
    try:
        for number, cells in enumerate(reader, 1):
            if reader.line_num > lines_read + 1 and _runs_on(lines[lines_read : reader.line_num], delimiter):
                raise TrackerError(
                    _(
                        'Row {row} (line {line}) has a quote (") that is not closed, and takes in the rows '
                        "below it. Close or remove the quote.",
                        row=number,
                        line=lines_read + 1,
                    )
                )
            lines_read = reader.line_num
            yield [_as_typed(cell, delimiter) if "'" in cell else cell for cell in cells]
    except csv.Error as error:
        raise TrackerError(
            _("Row {row} has a cell that is too long. Is a closing quote missing?", row=number + 1)
        ) from error


def to_csv(rows: Iterable[Sequence[str | int]], delimiter: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(
        [cell if isinstance(cell, int) else _inert(cell, delimiter) for cell in row] for row in rows
    )
    return text.getvalue()


def _runs_on(lines: list[str], delimiter: str) -> bool:
    """Whether a row of several lines comes from a stray quote, and not from line breaks inside a cell."""
    first, *rest = (line.split(delimiter) for line in lines if line.strip())
    try:
        rows = list(
            csv.reader(
                (line.rstrip() for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
            )
        )
    except csv.Error:
        return bool(rest)
    # A second stray quote may close the first. The lines between are then shaped like the first line.
    numbers = _places_of_numbers(first)
    wide = (cells for cells in rest if len(cells) >= max(len(rows[0]), 1 if numbers else 3))
    return any(
        numbers <= _places_of_numbers(cells) if numbers else len(cells) == len(first) for cells in wide
    )


def _places_of_numbers(cells: list[str]) -> set[int]:
    return {place for place, cell in enumerate(cells) if re.fullmatch(r"\d[\d./:-]*", cell.strip())}


def _inert(cell: str, delimiter: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula."""
    return _before_formulas(cell, delimiter, lambda lead: re.sub("(?m)^|(?<=\t)", "'", lead))


def _as_typed(cell: str, delimiter: str) -> str:
    """Undoes `_inert`."""
    return _before_formulas(cell, delimiter, lambda lead: re.sub("(?m)(?:^|(?<=\t))'", "", lead))


def _before_formulas(cell: str, delimiter: str, change: Callable[[str], str]) -> str:
    """Changes the blanks and quotes before each formula, also one seen only if cells are split wrongly."""
    splits = ";\t," if delimiter == ";" else ";\t"
    return re.sub(
        rf"""(?m)(?:^|(?<=[{splits}]))([\s"']*)([{_FORMULA_SIGNS}]?)""",
        lambda match: change(match[1]) + match[2] if match[2] else match[0],
        cell,
    )
