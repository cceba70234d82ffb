"""Dialogs that save or copy a report, a table sheet or a roster sheet."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import OptionList

from tracker.i18n import N_, Message, _, later, live
from tracker.reports.formats import Format, file_name, formats_of, sheet_format, write
from tracker.reports.game import GameReport
from tracker.reports.roster_formats import roster_formats
from tracker.reports.season import SeasonReport
from tracker.scenario.program import Program
from tracker.service.campaign.warbands import WarbandSheet
from tracker.service.save import Save
from tracker.tui.dialogs import Choose, Confirm
from tracker.tui.fields import PathField
from tracker.tui.form import Form, Values
from tracker.tui.keys import KeyHint
from tracker.tui.words import Words, plain


def game_report(save: Save, game_id: int) -> "ReportDialog":
    return ReportDialog(GameReport(save, game_id))


def season_report(save: Save, campaign: str) -> "ReportDialog":
    return ReportDialog(SeasonReport(save, campaign))


def roster_sheet(sheet: WarbandSheet) -> "FormatDialog":
    return FormatDialog(later("Print or post"), sheet.title, roster_formats(sheet))


def table_sheet(program: Program) -> "SaveDialog":
    return SaveDialog(sheet_format(program), program.scenario.id)


class FormatDialog(Choose[Format]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "copy", N_("Copy to the clipboard"))]

    def __init__(self, title: Words, subject: Words, formats: Mapping[str, Format]) -> None:
        self._subject = subject
        super().__init__(title, [(form, Message(form.title)) for form in formats.values()])

    def key_hints(self) -> list[KeyHint]:
        others = (hint for hint in super().key_hints() if hint.key != "enter")
        return [KeyHint("enter", _("Save as a file")), *others]

    def activate(self, index: int) -> None:
        saving = SaveDialog(self.options[index][0], self._subject)
        self.app.push_screen(saving, lambda values: self.close() if values else None)

    def action_copy(self) -> None:
        form, _label = self.options[self.query_one(OptionList).highlighted or 0]
        self.app.copy_to_clipboard(form.make())
        self.notify(_("Copied. If nothing pastes, this terminal has no clipboard: save a file instead."))
        self.close()


class ReportDialog(FormatDialog):
    def __init__(self, report: GameReport | SeasonReport) -> None:
        subject = live(lambda: report.name)
        super().__init__(later("Report: {name}", name=subject), subject, formats_of(report))


class SaveDialog(Form):
    def __init__(self, form: Format, name: Words) -> None:
        self._file_name = live(lambda: file_name(plain(name), form.suffix))
        field = PathField("path", later("File"), self._file_name)
        text = later("A name without a folder goes into {folder}", folder=str(Path.cwd()))
        super().__init__(Message(form.title), [field], self._save, text=text, done=later("Save"))
        self._form = form

    def _save(self, values: Values) -> Confirm | None:
        path = values["path"]
        if path.is_dir():
            path /= self._file_name.render()
        if path.exists():
            question = later("{path} already exists. Replace it?", path=str(path))
            return Confirm(self.heading, question, yes=later("Replace"), accept=lambda: self._write(path))
        self._write(path)
        return None

    def _write(self, path: Path) -> None:
        write(path, self._form)
        self.notify(_("Saved as {path}", path=path.absolute()))
