"""What every import of a spreadsheet can ask: the encoding, the sheet, and which column holds what."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tracker.i18n import Message, later
from tracker.spreadsheet import table_source
from tracker.table_header import Choices, Header, Layout, UnknownColumns, header_of
from tracker.text import ENCODINGS, read_bytes
from tracker.tui.dialogs import Dialog
from tracker.tui.fields import ChoiceField, Field
from tracker.tui.form import Form, Values
from tracker.tui.words import Words
from tracker.workbook import Workbook

WAY_BACK = later("If anything is misread, press Esc and choose the encoding or the columns.")
_NONE, _AS_FOUND = -1, -2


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
        fields = [_column_field(header, column, title) for column, title in self.layout.titles.items()]

        def submit(values: Values) -> Dialog[Any]:
            changed = [
                (field.name, values[field.name]) for field in fields if values[field.name] != field.value
            ]
            return self.preview(
                replace(choices, columns=[(name, "" if at == _NONE else at) for name, at in changed])
            )

        missing = self.layout.missing(header.places)
        return Form(
            later("Which column holds what?"),
            fields,
            submit,
            done=later("Preview"),
            start_at=missing[0] if missing else "",
        )


def _column_field(header: Header, column: str, title: str) -> ChoiceField:
    options: list[tuple[int, Words]] = [(_NONE, "—")]
    found = header.places.get(column, [_NONE])
    if len(found) > 1:
        options.append((_AS_FOUND, ", ".join(map(header.name, found))))
    for place, heading in enumerate(header.headings):
        example = header.example[place][:30] if place < len(header.example) else ""
        if heading or example:
            # The heading comes first, so that typing it finds the column.
            options.append((place, f"{heading or header.name(place)}: {example}".removesuffix(": ")))
    return ChoiceField(column, Message(title), options, _AS_FOUND if len(found) > 1 else found[0])
