"""Bringing in past results from a spreadsheet: the file, a preview, then the import with its progress."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from textual import work
from textual.app import ComposeResult
from textual.widgets import ProgressBar

from tracker.campaign.outlook import result_warnings
from tracker.campaign.proposals import import_summary, importing
from tracker.campaign.results import Result
from tracker.campaign.results_columns import LAYOUT
from tracker.campaign.results_file import MAX_FILE_SIZE
from tracker.campaign.season import Season
from tracker.errors import TrackerError
from tracker.i18n import Message, later, live
from tracker.service.campaign import campaigns
from tracker.service.campaign.results_file import read_results_sheet
from tracker.service.campaign.system_files import scenarios_of
from tracker.service.save import Save
from tracker.table_header import Choices
from tracker.tui.dialogs import Confirm, Dialog
from tracker.tui.fields import ChoiceField, PathField
from tracker.tui.form import Form, Values
from tracker.tui.screens.sheet_forms import WAY_BACK, SheetForms, columns_field, encoding_field


def import_form(save: Save, season: Season) -> Form:
    def submit(values: Values) -> Dialog[Any]:
        def preview(choices: Choices) -> Dialog[Any]:
            sheet = read_results_sheet(values["file"], season.system, choices, values["order"])
            return ImportDialog(season, sheet.results, sheet.notes())

        return SheetForms(LAYOUT, values["file"], MAX_FILE_SIZE, preview).after(values)

    orders = [
        (None, later("Ask if it is unclear")),
        ("dmy", later("Day first")),
        ("mdy", later("Month first")),
    ]
    fields = [
        PathField("file", later("File"), hint=later("Type its path, or drop it here")),
        ChoiceField("order", later("Dates like 03/04/2026"), orders),
        encoding_field(),
        columns_field(),
    ]
    text = later(
        "A CSV, Excel or ODS file with a row for each game: two players, and their scores or the winner. "
        "New names join."
    )
    return Form(later("Import results"), fields, submit, text=text, done=later("Preview"))


class ImportDialog(Confirm):
    DEFAULT_CSS = "ImportDialog Bar { width: 1fr; }"
    busy = False

    def __init__(self, season: Season, rows: Sequence[Result], notes: Sequence[Message] = ()) -> None:
        proposal = importing(season, rows)

        def summary() -> str:
            titles = scenarios_of(season.system).titles
            added = [replace(game, title=titles.get(game.scenario, game.title)) for game in proposal.added]
            counts, *games = import_summary(season, len(rows), replace(proposal, added=added))
            doubts = ["", *(note.render() for note in (*notes, WAY_BACK)), ""] if notes else []
            warnings = (f"! {line}" for line in result_warnings(season, added))
            return "\n".join([counts, *warnings, *doubts, *games])

        super().__init__(later("Import results"), preview=[live(summary)], yes=later("Import"))
        self.campaign = season.name
        self.rows = rows

    def body(self) -> ComposeResult:
        bar = ProgressBar(show_eta=False)
        bar.display = self.busy
        yield bar
        yield from super().body()

    def action_accept(self) -> None:
        if not self.busy:
            self._set_busy(True)
            self._import()

    def action_cancel(self) -> None:
        if not self.busy:
            super().action_cancel()

    def _set_busy(self, busy: bool) -> None:
        self.busy = self.query_one(ProgressBar).display = busy

    @work(thread=True)
    def _import(self) -> None:
        on_screen = self.app.call_from_thread

        def progress(done: int, total: int) -> None:
            on_screen(lambda: self.query_one(ProgressBar).update(total=total, progress=done))

        try:
            campaigns.carry_out(
                self.save, self.campaign, partial(importing, results=self.rows), progress=progress
            )
        except TrackerError as error:
            on_screen(self._set_busy, False)
            on_screen(self.show_problem, str(error))
        else:
            on_screen(self.close, True)
