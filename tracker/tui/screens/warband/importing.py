"""The dialogs that import a roster or a price list."""

from functools import partial
from typing import Any

from tracker.i18n import _, joined, later
from tracker.rosters.roster import MAX_BYTES
from tracker.service.campaign import prices, warbands
from tracker.service.campaign.sheet_terms import sheet_terms
from tracker.service.campaign.warbands import WarbandSheet
from tracker.service.save import Save
from tracker.table_header import Choices
from tracker.tui.dialogs import Confirm, Dialog
from tracker.tui.fields import Field, LinesField, PathField, YesNoField
from tracker.tui.form import Form, Values
from tracker.tui.screens.sheet_forms import SheetForms, columns_field, encoding_field


class RosterImport:
    def __init__(self, save: Save, sheet: WarbandSheet) -> None:
        self.save = save
        self.sheet = sheet

    def import_file(self) -> Form:
        field = PathField("source", later("File"), hint=later("Type its path, or drop it here"))
        return self._form(field, encoding_field(), columns_field())

    def import_text(self) -> Form:
        field = LinesField("source", later("List"), required=True, hint=later("Paste it here"))
        return self._form(field, columns_field())

    def import_prices(self) -> Form:
        season = self.sheet.season

        def preview(values: Values, choices: Choices) -> Confirm:
            read = prices.read_prices(season, values["source"], choices)
            return Confirm(
                later("Price list"),
                later("It takes the place of the campaign's price list."),
                preview=[*read.notes, *prices.price_lines(season, read.prices)],
                yes=later("Import"),
                accept=partial(prices.import_prices, self.save, season.name, read.prices),
            )

        def submit(values: Values) -> Dialog[Any]:
            forms = SheetForms(
                prices.sheet_layout(season), values["source"], MAX_BYTES, partial(preview, values)
            )
            return forms.after(values)

        file = PathField("source", later("File"), hint=later("Type its path, or drop it here"))
        text = later(
            "A spreadsheet with the columns Name, Kind (model or kit) and Cost. Post-games offer from it."
        )
        fields = [file, encoding_field(), columns_field()]
        return Form(later("Price list"), fields, submit, text=text, done=later("Preview"))

    def _form(self, source: Field, *others: Field) -> Form:
        def submit(values: Values) -> Dialog[Any]:
            layout = sheet_terms(self.sheet.season.system, rules=self.sheet.rules).layout
            return SheetForms(layout, values["source"], MAX_BYTES, partial(self._preview, values)).after(
                values
            )

        return Form(
            later("Import a roster"),
            [source, YesNoField("pay", later("The strongbox pays"), True), *others],
            submit,
            text=later(
                "From New Recruit, BattleScribe or Trench Companion, a 9th Age list, or a spreadsheet."
            ),
            done=later("Preview"),
        )

    def _preview(self, values: Values, choices: Choices) -> Confirm:
        roster = warbands.read_roster(
            values["source"], self.sheet.season.system, choices=choices, rules=self.sheet.rules
        )
        merged = self.sheet.merged(roster, pay=values["pay"])
        size = _("{count} {count:model|models}", count=roster.size)
        return Confirm(
            later("Import"),
            joined(" · ", filter(None, [roster.name, roster.faction, size])),
            preview=self.sheet.import_preview(merged),
            yes=later("Import"),
            accept=partial(warbands.change, self.save, self.sheet, merged.changes),
        )
