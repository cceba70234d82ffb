"""Importing a campaign in the app: the file, a choice for each conflict, a preview, the import."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from tracker.campaign.conflicts import Conflict, Keep
from tracker.i18n import N_, _, joined, later, translate
from tracker.service.saves.importing import (
    KEEP_WORDS,
    CheckedExport,
    Imported,
    NeedsAnotherName,
    NeedsChoices,
    check_export,
    import_campaign,
)
from tracker.tui.dialogs import Choose, Confirm, Notice
from tracker.tui.fields import PathField, TextField
from tracker.tui.form import Form, Values
from tracker.tui.screens.base import BaseScreen
from tracker.tui.words import as_text
from tracker.tui.working import Working

TITLE = later("Import a campaign")


class ImportGuide:
    _checked: CheckedExport

    def __init__(self, screen: BaseScreen[Any]) -> None:
        self._save = screen.save
        self._show = screen.app.push_screen
        self._name: str | None = None
        self._choices: dict[str, Keep] = {}

    def start(self) -> None:
        def read(values: Values) -> CheckedExport:
            self._checked = check_export(values["file"])
            return self._checked

        form = Form(
            TITLE,
            [PathField("file", later("Exported file"))],
            lambda values: Working(TITLE, partial(read, values)),
            text=later("Type the file's path, or drag the file here."),
            done=later("Preview"),
        )
        self._show(form, lambda values: self._compare() if values else None)

    def _run(self, *, dry_run: bool) -> Imported:
        return import_campaign(
            self._save, self._checked, name=self._name, merge=True, dry_run=dry_run, keep=self._choices
        )

    def _compare(self) -> None:
        def preview() -> Imported | NeedsAnotherName:
            try:
                return self._run(dry_run=True)
            except NeedsAnotherName as problem:
                return problem

        def go_on(found: Imported | NeedsAnotherName | None) -> None:
            if isinstance(found, NeedsChoices):
                self._ask(found.conflicts)
            elif isinstance(found, NeedsAnotherName):
                self._ask_name(str(found))
            elif found:
                self._confirm(found)

        self._show(Working(TITLE, preview), go_on)

    def _ask(self, conflicts: Sequence[Conflict], index: int = 0) -> None:
        """Escape goes back to the conflict before, and from the first one it gives up."""
        if index == len(conflicts):
            self._compare()
            return
        conflict = conflicts[index]

        def chosen(keep: Keep | None) -> None:
            if keep:
                self._choices[conflict.key] = keep
            if keep or index:
                self._ask(conflicts, index + (1 if keep else -1))

        def label(keep: Keep) -> Text:
            return Text.assemble((translate(KEEP_WORDS[keep]), "bold"), "\n", as_text(conflict.ways[keep]))

        question = Choose(
            later("Conflict {number} of {count}", number=index + 1, count=len(conflicts)),
            [(keep, partial(label, keep)) for keep in conflict.ways],
            text=conflict.what,
            current=self._choices.get(conflict.key),
        )
        self._show(question, chosen)

    def _ask_name(self, problem: str = "") -> None:
        def named(values: Values | None) -> None:
            if values:
                self._name, self._choices = values["name"], {}
                self._compare()

        suggested = self._name or f"{self._checked.campaign.name} 2"
        field = TextField("name", later("Import it as"), suggested, required=True)
        self._show(Form(TITLE, [field], text=problem, done=later("Preview")), named)

    def _confirm(self, preview: Imported) -> None:
        def carry_out() -> str:
            imported = self._run(dry_run=False)
            lines = [_("{name} is imported.", name=imported.name)]
            if imported.backup:
                lines.append(_("The save as it was is among the backups."))
            return joined("\n", lines)

        def start(agreed: bool | None) -> None:
            if agreed:
                self._show(Working(TITLE, carry_out, telling=True))

        if not preview.added:
            self._show(Notice(TITLE, preview.lines()[0]))
        elif preview.only_here:
            self._show(_MergePreview(preview, self._ask_name), start)
        else:
            self._show(Confirm(TITLE, preview=preview.lines(), yes=later("Import")), start)


class _MergePreview(Confirm):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("s", "separate", N_("As a separate campaign"))]

    def __init__(self, preview: Imported, separate: Callable[[], None]) -> None:
        super().__init__(later("Merge two laptops"), preview=preview.lines(), yes=later("Merge"))
        self._separate = separate

    def action_separate(self) -> None:
        self.close()
        self._separate()
