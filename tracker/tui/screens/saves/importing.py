"""Importing a campaign in the app: the file, a choice for each conflict, a preview, the import."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, TypeVar

from rich.text import Text
from textual.binding import Binding, BindingType

from tracker.campaign.conflicts import Conflict, Keep
from tracker.i18n import N_, _, joined, later, live, per_language, translate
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
from tracker.tui.words import Words, as_text
from tracker.tui.working import Working

TITLE = later("Import a campaign")
Found = TypeVar("Found")
WorkedOut = Callable[[], Imported | NeedsAnotherName]
"""What the import would do, or what stops it, in the language of the moment."""


class ImportGuide:
    _checked: CheckedExport
    _first: WorkedOut

    def __init__(self, screen: BaseScreen[Any]) -> None:
        self._save = screen.save
        self._show = screen.app.push_screen
        self._name: str | None = None
        self._choices: dict[str, Keep] = {}

    def start(self) -> None:
        def read(values: Values) -> WorkedOut:
            self._checked = check_export(values["file"])
            self._first = self._work_out()
            return self._first

        form = Form(
            TITLE,
            [PathField("file", later("Exported file"))],
            lambda values: Working(TITLE, partial(read, values)),
            text=later("Type the file's path, or drag the file here."),
            done=later("Preview"),
        )
        self._show(form, lambda values: self._go_on(self._first) if values else None)

    def _run(self, name: str | None, choices: dict[str, Keep], *, dry_run: bool = False) -> Imported:
        return import_campaign(
            self._save, self._checked, name=name, merge=True, dry_run=dry_run, keep=choices
        )

    def _work_out(self) -> WorkedOut:
        name, choices = self._name, dict(self._choices)

        def preview() -> Imported | NeedsAnotherName:
            try:
                return self._run(name, choices, dry_run=True)
            except NeedsAnotherName as problem:
                return problem

        return per_language(preview)

    def _compare(self) -> None:
        self._show(Working(TITLE, self._work_out), lambda found: self._go_on(found) if found else None)

    def _go_on(self, worked_out: WorkedOut) -> None:
        found = worked_out()
        if isinstance(found, NeedsChoices):
            self._ask(lambda: _same_kind(worked_out(), found).conflicts)
        elif isinstance(found, NeedsAnotherName):
            self._ask_name(str(found))
        else:
            self._confirm(lambda: _same_kind(worked_out(), found))

    def _ask(self, conflicts: Callable[[], Sequence[Conflict]], index: int = 0) -> None:
        asked = conflicts()
        if index >= len(asked):
            self._compare()
            return

        def conflict() -> Conflict:
            return next((each for each in conflicts() if each.key == asked[index].key), asked[index])

        def chosen(keep: Keep | None) -> None:
            if keep:
                self._choices[asked[index].key] = keep
            if keep or index:
                self._ask(conflicts, index + (1 if keep else -1))

        def label(keep: Keep) -> Text:
            return Text.assemble((translate(KEEP_WORDS[keep]), "bold"), "\n", as_text(conflict().ways[keep]))

        question = _ChooseWhatToKeep(
            later("Conflict {number} of {count}", number=index + 1, count=len(asked)),
            [(keep, partial(label, keep)) for keep in KEEP_WORDS],
            text=live(lambda: conflict().what),
            current=self._choices.get(asked[index].key),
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

    def _confirm(self, preview: Callable[[], Imported]) -> None:
        def carry_out() -> str:
            imported = self._run(self._name, self._choices)
            lines = [_("{name} is imported.", name=imported.name)]
            if imported.backup:
                lines.append(_("The save as it was is among the backups."))
            return joined("\n", lines)

        def start(agreed: bool | None) -> None:
            if agreed:
                self._show(Working(TITLE, carry_out, telling=True))

        words = live(lambda: joined("\n", preview().lines()))
        if not preview().added:
            self._show(Notice(TITLE, words))
        elif preview().only_here:
            self._show(_MergePreview(words, self._ask_name), start)
        else:
            self._show(Confirm(TITLE, preview=[words], yes=later("Import")), start)


def _same_kind(now: object, first: Found) -> Found:
    """F2 works the preview out again, by when another terminal may have changed the save."""
    return now if isinstance(now, type(first)) else first


class _ChooseWhatToKeep(Choose[Keep]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "cancel", N_("Back"))]


class _MergePreview(Confirm):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("s", "separate", N_("As a separate campaign"))]

    def __init__(self, preview: Words, separate: Callable[[], None]) -> None:
        super().__init__(later("Merge two laptops"), preview=[preview], yes=later("Merge"))
        self._separate = separate

    def action_separate(self) -> None:
        self.close()
        self._separate()
