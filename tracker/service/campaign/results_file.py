"""Reading a spreadsheet of results from disk."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from tracker.campaign.dates import DateOrder
from tracker.campaign.results import Result
from tracker.campaign.results_columns import LAYOUT
from tracker.campaign.results_file import MAX_FILE_SIZE, ResultsSheet, read_sheet
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign.system_files import scenarios_of
from tracker.spreadsheet import read_table, table_source
from tracker.storage.tables import new_uid
from tracker.table_header import Choices
from tracker.text import assumed_encoding, read_bytes
from tracker.workbook import is_workbook


def read_results_sheet(
    path: Path, system: str, choices: Choices, order: DateOrder | None = None
) -> ResultsSheet:
    data = read_bytes(path, MAX_FILE_SIZE)
    if data.startswith(b"PK\x03\x04") and not is_workbook(data):
        raise TrackerError(
            _("{path} is not a whole .xlsx, .xls or .ods workbook, nor a CSV file.", path=path)
        )
    source = table_source(data, choices)
    sheet = read_sheet(read_table(source, LAYOUT, choices), scenarios_of(system), order, date.today())
    sheet.results = [replace(result, uid=new_uid()) for result in sheet.results]
    if isinstance(source, str) and not choices.encoding:
        sheet.assumed_encoding = assumed_encoding(data)
    return sheet


def read_results_file(
    path: Path, system: str, order: DateOrder | None = None, encoding: str | None = None
) -> list[Result]:
    return read_results_sheet(path, system, Choices(encoding=encoding), order).results
