"""A roster that a player has sent from a phone, until its preview is accepted."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from tracker.campaign.warband.merge import Merge
from tracker.service.campaign import warbands
from tracker.service.campaign.sheet_terms import sheet_terms
from tracker.spreadsheet import table_source
from tracker.storage.tables import new_uid
from tracker.table_header import Choices, Header, Layout, header_of
from tracker.workbook import Workbook


@dataclass(frozen=True)
class Upload:
    sheet: warbands.WarbandSheet
    sent: bytes | str
    """A file, or pasted text."""
    pay: bool
    choices: Choices = field(default_factory=Choices)

    @cached_property
    def id(self) -> str:
        """Ties an acceptance to the preview that was read."""
        return new_uid()

    @cached_property
    def merged(self) -> Merge:
        with TemporaryDirectory() as folder:
            file = Path(folder, "roster")
            if isinstance(self.sent, bytes):
                file.write_bytes(self.sent)
            source = self.sent if isinstance(self.sent, str) else file
            roster = warbands.read_roster(
                source, self.sheet.season.system, choices=self.choices, rules=self.sheet.rules
            )
        return self.sheet.merged(roster, pay=self.pay)

    @cached_property
    def _table(self) -> str | Workbook:
        return self.sent if isinstance(self.sent, str) else table_source(self.sent, self.choices)

    @property
    def worksheets(self) -> list[str]:
        return [] if isinstance(self._table, str) else list(self._table.sheets)

    @property
    def layout(self) -> Layout:
        return sheet_terms(self.sheet.season.system, rules=self.sheet.rules).layout

    def header(self, worksheet: str | None) -> Header:
        """As the app recognises it. With no `worksheet`, the likeliest is taken."""
        return header_of(self._table, self.layout, Choices(worksheet, self.choices.encoding))

    def with_columns(self, header: Header, chosen: dict[str, int]) -> "Upload":
        choices = Choices(header.sheet or None, self.choices.encoding, header.corrections(chosen))
        return replace(self, choices=choices)
