"""Choosing a scenario, with a preview of its map, length and rules."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.timer import Timer
from textual.widgets import Static

from tracker.errors import TrackerError
from tracker.i18n import N_, _, language, later
from tracker.scenario.program import Program
from tracker.service.scenario_preview import preview, preview_without_rules
from tracker.service.scenarios import (
    ScenarioInfo,
    find_scenario,
    list_scenarios,
    outline_of,
    system_titles,
    systems_within,
)
from tracker.service.summaries import last_scenario
from tracker.tui import routes
from tracker.tui.map.widget import BattleMap
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.screens.text_page import TextPage
from tracker.tui.seeking import closeness
from tracker.tui.theme import ACCENT, BAD
from tracker.tui.widgets.inputs import LineInput
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.table import Row, Table
from tracker.tui.words import as_text

PREVIEW_DELAY = 0.08
Values = dict[str, Any]


class NewGameScreen(TrackerScreen[None]):
    DEFAULT_CSS = """
    NewGameScreen #found { width: 54%; max-width: 56; }
    NewGameScreen LineInput { padding: 0 1; background: $primary 25%; }
    NewGameScreen #about { height: auto; max-height: 60%; }
    """
    HEADING = N_("New game")
    ABOUT = N_(
        "Type part of a scenario's name or of its game's, in English or Russian, and press Enter. "
        "Your own scenarios are listed too: tracker copy starts one."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "play", N_("Play"), priority=True),
        Binding("ctrl+r", "rules", N_("Rules")),
        Binding("ctrl+t", "options", N_("House rules")),
        Binding("ctrl+s", "sheet", N_("Table sheet")),
        Binding("ctrl+o", "open_file", N_("From a file")),
        Binding("down", "step(1)", priority=True),
        Binding("up", "step(-1)", priority=True),
        Binding("pagedown", "step(10)", priority=True),
        Binding("pageup", "step(-10)", priority=True),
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
        self._outline = cache(lambda file, _language: outline_of(file))
        self._options: dict[Path, Values] = {}
        self._pending: Timer | None = None
        self._listed: list[ScenarioInfo] = []
        self._sought = ""

    def body(self) -> ComposeResult:
        self._search = LineInput(self._sought, _("Type to search"))
        self._table = Table[Path]([_("Scenario"), _("Game")], empty=_("No scenario matches."))
        self._table.can_focus = False
        self._previewed: Path | None = None
        with Horizontal():
            with panel(Vertical(id="found")):
                yield self._search
                yield self._table
            with panel(Vertical()):
                yield Static(id="about")
                yield BattleMap()

    def reload(self) -> None:
        self._systems, scenarios = system_titles(), list_scenarios()
        if self._campaign:
            from tracker.service.campaign.seasons import system_of

            system = system_of(self.save, self._campaign)
            systems = systems_within(system)
            scenarios = [info for info in scenarios if info.system in systems]
        sizes = Counter(info.system for info in scenarios)
        scenarios.sort(key=lambda info: (-sizes[info.system], info.system, not info.featured, info.title))
        self._scenarios = scenarios
        self._list()
        if self._wanted is not None:
            wanted, self._wanted = self._wanted or last_scenario(self.save), None
            self._table.move_to(next((row for row, info in enumerate(scenarios) if info.id == wanted), 0))
        self._show_preview()

    def _list(self) -> None:
        ranks = [(rank, info) for info in self._scenarios if (rank := self._rank(info)) is not None]
        self._listed = [info for _rank, info in sorted(ranks, key=lambda ranked: ranked[0])]
        self._table.show(
            Row(info.file, [info.title, Text(_("broken"), BAD) if info.problem else self._game_of(info)])
            for info in self._listed
        )
        self.refresh_bindings()

    def _game_of(self, info: ScenarioInfo) -> str:
        return self._systems.get(info.system, info.system)

    def _rank(self, info: ScenarioInfo) -> tuple[bool, int] | None:
        """A match in the scenario's own name comes before one in its game's."""
        if not self._sought.strip():
            return False, 0
        for is_game, names in ((False, [*info.titles.values(), info.id]), (True, [self._game_of(info)])):
            ranks = [rank for name in names if (rank := closeness(name, self._sought)) is not None]
            if ranks:
                return is_game, min(ranks)
        return None

    def on_input_changed(self) -> None:
        if self._search.value != self._sought:
            self._sought = self._search.value
            self._table.move_to(0)
            self._list()
            self.on_table_highlighted()

    def action_step(self, by: int) -> None:
        self._table.action_step(by)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._listed) or action not in ("play", "rules", "options", "sheet")

    async def retranslate(self) -> None:
        """The list is in the order of the titles, so the cursor follows its scenario to another row."""
        chosen = self._table.current
        await super().retranslate()
        self._table.move_to(next((row for row, info in enumerate(self._listed) if info.file == chosen), 0))

    @property
    def _file(self) -> Path:
        if self._table.current is None:
            raise TrackerError(_("No scenario matches."))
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
        if self._listed and self._previewed == self._table.current:
            return
        self._previewed = self._table.current
        try:
            program = self._outline(self._file, language()) or self._load(self._file)
            shown = preview_without_rules(program)
        except TrackerError as error:
            about.update(Text.assemble(as_text(str(error)), style=BAD) if self._listed else "")
            battle_map.show(None)
            return
        length = _("Turns: {turns}", turns=shown.turns) if shown.turns else ""
        length += "" if shown.sides == "2" else "\n" + _("Players: {count}", count=shown.sides)
        about.update(Text.assemble((shown.title, f"bold {ACCENT}"), "  ", length, "\n", shown.summary))
        battle_map.show(shown.map)

    def on_table_selected(self) -> None:
        self.action_play()

    def action_play(self) -> None:
        self._ask_for_sides(self._load(self._file), self._options.get(self._file, {}))

    def _ask_for_sides(self, program: Program, options: Values) -> None:
        from tracker.tui.game.starting import sides_form

        started: list[int] = []

        def open_game(values: Values | None) -> None:
            if values:
                self.app.switch_screen(routes.game(started[0]))

        form = sides_form(self.save, program, options, self._campaign, self._names, started.append, self._day)
        self.app.push_screen(form, open_game)

    def action_rules(self) -> None:
        from tracker.tui.game.texts import rules_page

        program = self._load(self._file)
        self.app.push_screen(TextPage(later("Rules"), lambda: rules_page(preview(program).rules)))

    def action_options(self) -> None:
        from tracker.tui.game.starting import options_form

        chosen = self._options.setdefault(self._file, {})
        self.app.push_screen(options_form(self._load(self._file), chosen))

    def action_sheet(self) -> None:
        self.app.push_screen(routes.table_sheet(self._load(self._file)))

    def action_open_file(self) -> None:
        from tracker.tui.fields import PathField
        from tracker.tui.form import Form

        found: list[Program] = []
        field = PathField("file", later("File"))
        form = Form(
            later("Play a scenario file"),
            [field],
            lambda values: found.append(find_scenario(str(values["file"]))),
        )
        self.app.push_screen(form, lambda values: self._ask_for_sides(found[0], {}) if values else None)
