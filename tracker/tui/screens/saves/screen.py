"""The saves screen: export, import, backups and the doctor."""

import re
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType

from tracker.errors import TrackerError
from tracker.i18n import N_, Message, _, joined, later
from tracker.service.campaign import campaigns
from tracker.service.saves import backups
from tracker.service.saves.doctor import diagnose
from tracker.service.saves.exporting import export_campaign
from tracker.tui.dialogs import Choose
from tracker.tui.fields import PathField
from tracker.tui.form import Form, Values
from tracker.tui.screens.saves.backups import BackupsScreen
from tracker.tui.screens.saves.importing import ImportGuide
from tracker.tui.working import Working


class SavesScreen(BackupsScreen[None]):
    HEADING = N_("Saves and backups")
    ABOUT = N_(
        "An export holds one campaign. Importing it on another laptop merges what each has done, "
        "after a preview. "
        "A backup holds the whole save, and restoring it replaces everything, after keeping what was there. "
        "Automatic backups are on the same disk as the save, so copy it elsewhere now and then."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("e", "export", N_("Export")),
        Binding("i", "import", N_("Import")),
        Binding("b", "back_up", N_("Back up now")),
        Binding("c", "copy", N_("Back up to a file")),
        Binding("d", "doctor", N_("Check the save")),
    ]

    def about(self) -> list[str]:
        return [
            str(self.path.absolute()),
            backups.describe_contents(self.path),
            _("Backups are made as you play, and before an upgrade or a restore."),
        ]

    def restore(self, backup: Path) -> Path | None:
        return backups.restore_open(self.save, backup)

    def action_export(self) -> None:
        names = list(campaigns.listed(self.save))
        if not names:
            raise TrackerError(_("There is no campaign to export. A backup holds one-off games too."))
        if len(names) == 1:
            self._export(names[0])
        else:
            self.app.push_screen(Choose(later("Export"), [(name, name) for name in names]), self._export)

    def _export(self, name: str | None) -> None:
        def export(path: Path) -> str:
            export_campaign(self.save, name or "", path)
            return _("{name} is exported to {path}", name=name, path=path.absolute())

        if name:
            stem = "-".join(re.findall(r"\w+", name))[:60] or "campaign"
            self._write_file(later("Export {name}", name=name), f"{stem}.json", export)

    def action_import(self) -> None:
        ImportGuide(self).start()

    def action_back_up(self) -> None:
        self.app.push_screen(Working(later("Back up now"), lambda: backups.back_up(self.save)))

    def action_copy(self) -> None:
        def copy(path: Path) -> str:
            return _("The save is backed up to {path}", path=backups.back_up(self.save, path).absolute())

        self._write_file(later("Back up to a file"), f"tracker-{date.today()}.sqlite", copy)

    def _write_file(self, title: Message, suggested: str, write: Callable[[Path], str]) -> None:
        def submit(values: Values) -> Working[str]:
            return Working(title, lambda: write(values["file"]), telling=True)

        text = later("A name without a folder goes into {folder}", folder=str(Path.cwd()))
        self.app.push_screen(Form(title, [PathField("file", later("File"), suggested)], submit, text=text))

    def action_doctor(self) -> None:
        report = Working(
            later("Check the save"), lambda: joined("\n", diagnose(self.save).lines()), telling=True
        )
        self.app.push_screen(report)
