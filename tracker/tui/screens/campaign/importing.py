"""Bringing in past results from a spreadsheet: the file, a preview, then the import with its progress."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from textual import work
from textual.app import ComposeResult
from textual.widgets import ProgressBar

from tracker.campaign.proposals import import_summary, importing
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.errors import TrackerError
from tracker.i18n import later, live
from tracker.service.campaign import campaigns
from tracker.service.campaign.results_file import read_results_file
from tracker.service.campaign.system_files import scenarios_of
from tracker.service.save import Save
from tracker.tui.dialogs import Confirm, Dialog
from tracker.tui.fields import ChoiceField, PathField
from tracker.tui.form import Form, Values


def import_form(save: Save, season: Season) -> Form:
    def submit(values: Values) -> Dialog[Any]:
        rows = read_results_file(values["file"], season.system, values["order"], values["encoding"])
        return ImportDialog(season, rows)

    orders = [
        (None, later("Ask if it is unclear")),
        ("dmy", later("Day first")),
        ("mdy", later("Month first")),
    ]
    encodings = [(None, later("Recognise it")), *((name, name) for name in ("utf-8", "cp1251", "cp1252"))]
    fields = [
        PathField("file", later("CSV file")),
        ChoiceField("order", later("Dates like 03/04/2026"), orders),
        ChoiceField("encoding", later("Encoding"), encodings),
    ]
    text = later("The columns are date, scenario, player 1, score 1, player 2 and score 2. New names join.")
    return Form(later("Import results"), fields, submit, text=text, done=later("Preview"))


class ImportDialog(Confirm):
    busy = False

    def __init__(self, season: Season, rows: Sequence[Result]) -> None:
        proposal = importing(season, rows)

        def summary() -> str:
            titles = scenarios_of(season.system).titles
            added = [replace(game, title=titles.get(game.scenario, game.title)) for game in proposal.added]
            return "\n".join(import_summary(season, len(rows), replace(proposal, added=added)))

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
