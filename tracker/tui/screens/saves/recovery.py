"""What opens in place of the app when the save cannot be used."""

from pathlib import Path
from typing import Any, ClassVar

from textual.binding import Binding, BindingType
from textual.screen import Screen

from tracker.i18n import N_, _
from tracker.service.save import UnusableSave
from tracker.service.saves import backups
from tracker.tui.app import BaseApp
from tracker.tui.screens.saves.backups import BackupsScreen


class RecoveryScreen(BackupsScreen[None]):
    HEADING = N_("The save cannot be opened")
    ABOUT = N_(
        "Restoring a backup first moves the present file into the folder of backups. Nothing is deleted."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        # The language is remembered in the save, so here it may be the wrong one.
        Binding("f2", "app.switch_language", "English / Русский"),
        Binding("escape,q", "app.quit", N_("Quit")),
    ]

    def __init__(self, path: Path, problem: str) -> None:
        super().__init__(path)
        self.problem = problem

    def about(self) -> list[str]:
        if not self.path.exists():
            renamed = (
                _("{path} looks like this save under another name. If it is, rename it back.", path=path.name)
                for path in backups.renamed_saves(self.path)
            )
            advice = _("Nothing was created. Restore a backup, or quit and put the file back.")
            return [_(self.problem, path=self.path), "", *renamed, advice]
        return [
            _(self.problem, path=self.path),
            "",
            _("It was left as it is. Restore a backup, or quit and name another save with --save."),
        ]

    def restore(self, backup: Path) -> Path | None:
        return backups.restore(self.path, backup)

    def restored(self) -> None:
        self.app.exit(True)


class RecoveryApp(BaseApp[bool]):
    """Ends with True if the save was restored."""

    CSS_PATH = "../../app.tcss"

    def __init__(self, path: Path, refusal: UnusableSave) -> None:
        super().__init__()
        self._recovery = RecoveryScreen(path, refusal.problem)

    def first_screen(self) -> Screen[Any]:
        return self._recovery
