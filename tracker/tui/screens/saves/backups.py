"""What the saves screen and the recovery screen share: a list of backups, and restoring one."""

from pathlib import Path
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from tracker.i18n import N_, Message, _, joined, later, translate
from tracker.service.saves import backups
from tracker.tui.dialogs import Confirm
from tracker.tui.fields import PathField
from tracker.tui.form import Form
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.table import Column, Row, Table
from tracker.tui.words import as_text
from tracker.tui.working import Working

Result = TypeVar("Result")


class BackupsScreen(TrackerScreen[Result]):
    DEFAULT_CSS = "BackupsScreen #about { height: auto; max-height: 50%; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "restore", N_("Restore"), priority=True),
        Binding("o", "restore_other", N_("Restore from a file")),
    ]

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path

    def about(self) -> list[str]:
        raise NotImplementedError

    def restore(self, backup: Path) -> Path | None:
        raise NotImplementedError

    def restored(self) -> None:
        """Called once the player has read that it is done."""

    def body(self) -> ComposeResult:
        columns = [Column(_("Made")), Column(_("Reason")), Column(_("Holds"))]
        self._backups = Table[Path](columns, empty=_("There are no backups yet."))
        yield panel(Static(id="about"), _("This save"))
        yield panel(self._backups, _("Backups"))

    def reload(self) -> None:
        self._backups.show(
            Row(
                each.path,
                [
                    each.local_time,
                    translate(backups.REASONS[each.reason]),
                    backups.describe_contents(each.path),
                ],
            )
            for each in backups.usable_backups(self.path)
        )
        self.query_one("#about", Static).update(as_text("\n".join(self.about())))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "restore" or self._backups.current is not None

    def on_table_selected(self) -> None:
        self.action_restore()

    def action_restore(self) -> None:
        if backup := self._backups.current:
            self._preview(backup)

    def action_restore_other(self) -> None:
        form = Form(later("Restore from a file"), [PathField("file", later("Backup"))], done=later("Preview"))
        self.app.push_screen(form, lambda values: self._preview(values["file"]) if values else None)

    def _preview(self, backup: Path) -> None:
        def ask(preview: list[Message] | None) -> None:
            if preview:
                text = later("Replace the whole save with this backup?")
                question = Confirm(later("Restore"), text, preview=preview, yes=later("Restore"))
                self.app.push_screen(question, lambda yes: self._restore(backup) if yes else None)

        self.app.push_screen(
            Working(later("Restore"), lambda: backups.preview_restore(self.path, backup)), ask
        )

    def _restore(self, backup: Path) -> None:
        def restore() -> str:
            return joined("\n\n", backups.restored_lines(self.restore(backup)))

        working = Working(later("Restore"), restore, telling=True)
        self.app.push_screen(working, lambda done: self.restored() if done else None)
