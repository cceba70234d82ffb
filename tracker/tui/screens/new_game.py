"""Choosing a scenario, with a preview of its map, length and rules."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.timer import Timer
from textual.widgets import Static

from tracker.errors import TrackerError
from tracker.i18n import N_, _, later
from tracker.scenario.program import Program
from tracker.service.campaign.campaigns import system_of
from tracker.service.scenario_preview import preview
from tracker.service.scenarios import find_scenario, list_scenarios, system_titles
from tracker.service.summaries import last_scenario
from tracker.tui import routes
from tracker.tui.fields import TextField
from tracker.tui.form import Form, Values
from tracker.tui.game.starting import options_form, sides_form
from tracker.tui.game.texts import rules_page
from tracker.tui.map.widget import BattleMap
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.screens.text_page import TextPage
from tracker.tui.theme import ACCENT, BAD
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.table import Row, Table
from tracker.tui.words import as_text

PREVIEW_DELAY = 0.08


class NewGameScreen(TrackerScreen[None]):
    DEFAULT_CSS = """
    NewGameScreen Table { width: 54%; max-width: 56; }
    NewGameScreen #about { height: auto; max-height: 60%; }
    """
    HEADING = N_("New game")
    ABOUT = N_("Choose a scenario. Your own scenarios are listed too: tracker copy starts one.")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "play", N_("Play"), priority=True),
        Binding("r", "rules", N_("Rules")),
        Binding("o", "options", N_("House rules")),
        Binding("p", "sheet", N_("Table sheet")),
        Binding("f", "open_file", N_("From a file")),
    ]

    def __init__(
        self,
        campaign: str | None = None,
        scenario: str = "",
        names: Sequence[str] = (),
        day: date | None = None,
    ) -> None:
        super().__init__()
        self._campaign = campaign
        self._wanted: str | None = scenario
        self._names = names
        self._day = day
        self._load = cache(lambda file: find_scenario(str(file)))
        self._options: dict[Path, Values] = {}
        self._pending: Timer | None = None
        self._listed: list[Path] = []

    def body(self) -> ComposeResult:
        self._table = Table[Path]([_("Scenario"), _("Game")])
        with Horizontal():
            yield panel(self._table)
            with panel(Vertical()):
                yield Static(id="about")
                yield BattleMap()

    def reload(self) -> None:
        systems, scenarios = system_titles(), list_scenarios()
        if self._campaign:
            system = system_of(self.save, self._campaign)
            scenarios = [info for info in scenarios if info.system == system]
        sizes = Counter(info.system for info in scenarios)
        scenarios.sort(key=lambda info: (-sizes[info.system], info.system, not info.featured, info.title))
        self._listed = [info.file for info in scenarios]
        self._table.show(
            Row(
                info.file,
                [
                    info.title,
                    Text(_("broken"), BAD) if info.problem else systems.get(info.system, info.system),
                ],
            )
            for info in scenarios
        )
        if self._wanted is not None:
            wanted, self._wanted = self._wanted or last_scenario(self.save), None
            self._table.move_to(next((row for row, info in enumerate(scenarios) if info.id == wanted), 0))
        self.call_after_refresh(self._show_preview)

    async def retranslate(self) -> None:
        """The list is in the order of the titles, so the cursor follows its scenario to another row."""
        chosen = self._table.current
        await super().retranslate()
        if chosen in self._listed:
            self._table.move_to(self._listed.index(chosen))

    @property
    def _file(self) -> Path:
        assert self._table.current, "this screen is only opened with scenarios to list"
        return self._table.current

    def on_table_highlighted(self) -> None:
        # Loading a scenario is too slow to do for every row that the cursor passes.
        if self._pending:
            self._pending.stop()
        self._pending = self.set_timer(PREVIEW_DELAY, self._show_preview)

    def _show_preview(self) -> None:
        about, battle_map = self.query_one_optional("#about", Static), self.query_one_optional(BattleMap)
        if about is None or battle_map is None:
            return  # A quick typist has started the game, and this screen is being taken down.
        try:
            shown = preview(self._load(self._file))
        except TrackerError as error:
            about.update(Text.assemble(as_text(str(error)), style=BAD))
            battle_map.show(None)
            return
        length = _("Turns: {turns}", turns=shown.turns) if shown.turns else ""
        about.update(Text.assemble((shown.title, f"bold {ACCENT}"), "  ", length, "\n", shown.summary))
        battle_map.show(shown.map)

    def on_table_selected(self) -> None:
        self.action_play()

    def action_play(self) -> None:
        self._ask_for_sides(self._load(self._file), self._options.get(self._file, {}))

    def _ask_for_sides(self, program: Program, options: Values) -> None:
        started: list[int] = []

        def open_game(values: Values | None) -> None:
            if values:
                self.app.switch_screen(routes.game(started[0]))

        form = sides_form(self.save, program, options, self._campaign, self._names, started.append, self._day)
        self.app.push_screen(form, open_game)

    def action_rules(self) -> None:
        program = self._load(self._file)
        self.app.push_screen(TextPage(later("Rules"), lambda: rules_page(preview(program).rules)))

    def action_options(self) -> None:
        chosen = self._options.setdefault(self._file, {})
        self.app.push_screen(options_form(self._load(self._file), chosen))

    def action_sheet(self) -> None:
        self.app.push_screen(routes.table_sheet(self._load(self._file)))

    def action_open_file(self) -> None:
        found: list[Program] = []
        field = TextField("file", later("File"), required=True)
        form = Form(
            later("Play a scenario file"),
            [field],
            lambda values: found.append(find_scenario(values["file"].strip("\"'"))),
        )
        self.app.push_screen(form, lambda values: self._ask_for_sides(found[0], {}) if values else None)
