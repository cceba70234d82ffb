"""The dialogs that import a roster."""

from functools import partial

from tracker.i18n import _, joined, later
from tracker.service.campaign import warbands
from tracker.service.campaign.warbands import WarbandSheet
from tracker.service.save import Save
from tracker.tui.dialogs import Confirm
from tracker.tui.fields import Field, LinesField, PathField, YesNoField
from tracker.tui.form import Form, Values


class RosterImport:
    def __init__(self, save: Save, sheet: WarbandSheet) -> None:
        self.save = save
        self.sheet = sheet

    def import_file(self) -> Form:
        field = PathField("source", later("File"), hint=later("Type its path, or drop it here"))
        return self._import_form(field)

    def import_text(self) -> Form:
        return self._import_form(
            LinesField("source", later("List"), required=True, hint=later("Paste it here"))
        )

    def _import_form(self, field: Field) -> Form:
        def preview(values: Values) -> Confirm:
            roster = warbands.read_roster(values["source"], self.sheet.season.system)
            merged = self.sheet.merged(roster, pay=values["pay"])
            size = _("{count} {count:model|models}", count=roster.size)
            return Confirm(
                later("Import"),
                joined(" · ", filter(None, [roster.name, roster.faction, size])),
                preview=self.sheet.import_preview(merged),
                yes=later("Import"),
                accept=partial(warbands.change, self.save, self.sheet, merged.changes),
            )

        return Form(
            later("Import a roster"),
            [field, YesNoField("pay", later("The strongbox pays"), True)],
            preview,
            text=later("From New Recruit, BattleScribe or Trench Companion, a 9th Age list, or a CSV table."),
            done=later("Preview"),
        )
