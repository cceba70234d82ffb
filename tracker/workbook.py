"""Workbooks (.xlsx, .xls and .ods): their sheets as rows of text, within limits."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from tracker.errors import TrackerError
from tracker.i18n import _

MAX_UNPACKED_MB = 64
MAX_ROWS = 100_000
MAX_COLUMNS = 256
MAX_CELLS = 5_000_000
"""Rows times columns, up to a sheet's last filled cell."""

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FILLED_XLSX_CELL = re.compile(
    rb"""<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["']([A-Z]{1,9})(\d{1,18})["'][^<>]*+(?<!/)>(?!</)"""
)
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^<>]*|/)?>")
_ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,18})""")


def is_workbook(data: bytes) -> bool:
    # A zip file keeps the names of its parts unpacked.
    parts = (b"xl/workbook.", b"content.xml")
    return data.startswith(_OLD_EXCEL) or (data.startswith(_ZIP) and any(part in data for part in parts))


class Workbook:
    def __init__(self, data: bytes) -> None:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

        with _refusing_damage():
            if data.startswith(_ZIP):
                _check_archive(data)
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        sheets.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
        self.sheets = [sheet.name for sheet in sheets]
        """Hidden ones come last."""

    def rows(self, name: str) -> Iterator[list[str]]:
        with _refusing_damage():
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
            last_row, last_column = sheet.end or (0, 0)
            _check_size(last_row + 1, last_column + 1)
            rows = sheet.to_python(skip_empty_area=False)
        return (list(map(_text, row)) for row in rows)


def column_letters(place: int) -> str:
    """A for 0, as spreadsheets name their columns."""
    return (column_letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def _text(value: object) -> str:
    if isinstance(value, timedelta):
        # A spreadsheet takes a score such as 25:10 for a length of time.
        return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    return f"{value:.15g}" if isinstance(value, float) else str(value)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (TrackerError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        # Damage can make calamine panic, which raises no ordinary exception.
        raise TrackerError(
            _("The workbook is damaged or has a password. Save it again with none, or save it as CSV.")
        ) from error


def _check_archive(data: bytes) -> None:
    """calamine makes room for every cell up to the last, so sheets are measured before it sees them."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB * 1024 * 1024:
            raise TrackerError(
                _("The workbook unpacks to more than the limit of {size} MB.", size=MAX_UNPACKED_MB)
            )
        for part in archive.infolist():
            with archive.open(part) as file:
                content = file.read(part.file_size + 1)
            (_check_ods if part.filename == "content.xml" else _check_xlsx)(content)


def _check_xlsx(xml: bytes) -> None:
    rows, last_column = 0, b""
    for cell in _FILLED_XLSX_CELL.finditer(xml):
        rows, last_column = max(rows, int(cell[2])), max(last_column, cell[1].rjust(9))
    columns = 0
    for letter in last_column.strip():
        columns = columns * 26 + letter - ord("A") + 1
    _check_size(rows, columns)


def _check_ods(xml: bytes) -> None:
    row = column = widest = 0
    for tag in _ODS_TAG.finditer(xml):
        attributes = tag[2] or b""
        repeats = int(match[1]) if (match := _ODS_REPEATS.search(attributes)) else 1
        if tag[1] == b"table":
            row = widest = 0
        elif tag[1] == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"value" in attributes or b"formula" in attributes:
                widest = max(widest, column)
                _check_size(row, widest)


def _check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise TrackerError(
            _(
                "A sheet reaches row {row} and column {column}. The limits are {rows} rows, "
                "{columns} columns and {cells} cells.",
                row=rows,
                column=columns,
                rows=MAX_ROWS,
                columns=MAX_COLUMNS,
                cells=MAX_CELLS,
            )
        )
