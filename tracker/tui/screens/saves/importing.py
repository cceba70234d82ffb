"""Importing a campaign in the app: the file, a way out if the copies differ, a preview, the import."""

from functools import partial
from typing import Any

from tracker.i18n import _, later
from tracker.service.saves.importing import (
    Arrival,
    Imported,
    NeedsAnotherName,
    NeedsMerging,
    import_campaign,
    read_arrival,
)
from tracker.tui.dialogs import Choose, Confirm, Notice
from tracker.tui.fields import PathField, TextField
from tracker.tui.form import Form, Values
from tracker.tui.screens.base import BaseScreen
from tracker.tui.working import Working

TITLE = later("Import a campaign")


class ImportGuide:
    _arrival: Arrival

    def __init__(self, screen: BaseScreen[Any]) -> None:
        self._save = screen.save
        self._show = screen.app.push_screen

    def start(self) -> None:
        def read(values: Values) -> Arrival:
            self._arrival = read_arrival(values["file"])
            return self._arrival

        form = Form(
            TITLE,
            [PathField("file", later("Exported file"))],
            lambda values: Working(TITLE, partial(read, values)),
            text=later("Type the file's path, or drag the file here."),
            done=later("Preview"),
        )
        self._show(form, lambda values: self._compare() if values else None)

    def _compare(self) -> None:
        try:
            self._confirm(self._preview())
        except NeedsAnotherName as problem:
            self._ask_name(str(problem))
        except NeedsMerging as problem:
            ways = [
                ("merge", later("Join them, keeping both")),
                ("copy", later("Import as a separate campaign")),
            ]
            self._show(Choose(TITLE, ways, text=str(problem)), self._take_way)

    def _take_way(self, way: str | None) -> None:
        if way == "merge":
            self._confirm(self._preview(merge=True), merge=True)
        elif way:
            self._ask_name("")

    def _ask_name(self, problem: str) -> None:
        def named(values: Values | None) -> None:
            if values:
                self._confirm(self._preview(name=values["name"]), name=values["name"])

        form = Form(
            TITLE,
            [TextField("name", later("Import it as"), f"{self._arrival.campaign.name} 2", required=True)],
            lambda values: self._preview(name=values["name"]),
            text=problem,
            done=later("Preview"),
        )
        self._show(form, named)

    def _preview(self, **how: Any) -> Imported:
        return import_campaign(self._save, self._arrival, dry_run=True, **how)

    def _confirm(self, preview: Imported, **how: Any) -> None:
        def carry_out() -> str:
            imported = import_campaign(self._save, self._arrival, **how)
            return _("{name} is imported.", name=imported.name)

        def start(agreed: bool | None) -> None:
            if agreed:
                self._show(Working(TITLE, carry_out, telling=True))

        if not preview.added:
            self._show(Notice(TITLE, preview.lines()[0]))
            return
        question = Confirm(TITLE, preview=preview.lines(), yes=later("Import"))
        self._show(question, start)
