"""Reading a spreadsheet of results from disk."""

from dataclasses import replace
from pathlib import Path

from tracker.campaign.dates import DateOrder
from tracker.campaign.results import Result
from tracker.campaign.results_file import MAX_FILE_SIZE, read_results
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign.system_files import scenarios_of
from tracker.storage.tables import new_uid
from tracker.text import decode, read_bytes


def read_results_file(
    path: Path, system: str, order: DateOrder | None = None, encoding: str | None = None
) -> list[Result]:
    data = read_bytes(path, MAX_FILE_SIZE)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise TrackerError(_("{path} is a workbook. Save its sheet as CSV first.", path=path))
    return [
        replace(row, uid=new_uid())
        for row in read_results(decode(data, encoding), scenarios_of(system), order)
    ]
