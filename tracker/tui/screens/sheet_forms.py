"""What every import of a spreadsheet can ask: the encoding, the sheet, and which column holds what."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tracker.i18n import Message, later
from tracker.spreadsheet import table_source
from tracker.table_header import Choices, Layout, UnknownColumns, header_of
from tracker.text import ENCODINGS, read_bytes
from tracker.tui.dialogs import Dialog
from tracker.tui.fields import ChoiceField, Field
from tracker.tui.form import Form, Values
from tracker.workbook import Workbook

WAY_BACK = later("If anything is misread, press Esc and choose the encoding or the columns.")


def encoding_field() -> Field:
    named = [(name, later("{name}: {use}", name=name, use=Message(use))) for name, use in ENCODINGS.items()]
    return ChoiceField("encoding", later("Encoding"), [(None, later("Recognise it")), *named])


def columns_field() -> Field:
    options = [(False, later("Recognise them")), (True, later("Let me choose"))]
    return ChoiceField("choose", later("Sheet and columns"), options)


@dataclass(frozen=True)
class SheetForms:
    layout: Layout
    file: Path | str
    """Or pasted text."""
    size_limit: int
    preview: Callable[[Choices], Dialog[Any]]

    def after(self, values: Values) -> Dialog[Any]:
        """What follows a form with the two fields above: the preview, or first the questions it needs."""
        choices = Choices(encoding=values.get("encoding"))
        if not values["choose"]:
            try:
                return self.preview(choices)
            except UnknownColumns as error:
                if len(error.header.headings) < 2:
                    raise
        source = (
            self.file
            if isinstance(self.file, str)
            else table_source(read_bytes(self.file, self.size_limit), choices)
        )
        if isinstance(source, str) or len(source.sheets) < 2:
            return self._columns_form(source, choices)
        likeliest = header_of(source, self.layout, choices).sheet
        return Form(
            later("Which sheet?"),
            [ChoiceField("sheet", later("Worksheet"), [(name, name) for name in source.sheets], likeliest)],
            lambda chosen: self._columns_form(source, replace(choices, sheet=chosen["sheet"])),
            done=later("Next"),
        )

    def _columns_form(self, source: str | Workbook, choices: Choices) -> Form:
        header = header_of(source, self.layout, choices)
        fields = [
            ChoiceField(column, Message(title), header.places_to_choose(column), header.place_of(column))
            for column, title in self.layout.titles.items()
        ]
        missing = self.layout.missing(header.places)
        return Form(
            later("Which column holds what?"),
            fields,
            lambda chosen: self.preview(replace(choices, columns=header.corrections(chosen))),
            done=later("Preview"),
            start_at=missing[0] if missing else "",
        )
