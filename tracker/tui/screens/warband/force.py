"""Choosing who takes the field."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList, Static

from tracker.campaign.warband import force
from tracker.campaign.warband.describe import money
from tracker.campaign.warband.editing import names_text
from tracker.campaign.warband.owed import owed_line
from tracker.campaign.warband.state import Model
from tracker.errors import TrackerError
from tracker.i18n import N_, _, later
from tracker.service.campaign import campaigns
from tracker.service.campaign.force_limits import RoleLimits
from tracker.service.campaign.system_files import post_games_owed
from tracker.service.campaign.warbands import WarbandSheet
from tracker.tui.dialogs import Tick
from tracker.tui.screens.warband.post_games import open_post_game
from tracker.tui.theme import ACCENT, BAD
from tracker.tui.words import as_text, fitted

Forces = dict[int, list[str]]
"""The ids of the models that each warband fields."""


class ForceDialog(Tick[str]):
    """Asks for the first warband's force, then the next one's. `start` gets them all, and may refuse."""

    CSS_PATH = "warband.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("o", "post_game", N_("Post-game"))]
    _left_for_post_game = False

    def __init__(
        self,
        sheets: Sequence[WarbandSheet],
        game_number: int,
        scenario: str,
        start: Callable[[Forces], None],
        chosen: Forces | None = None,
        by_role: Callable[[], RoleLimits] = RoleLimits,
    ) -> None:
        """`game_number` is the table's. Each warband has the limits of its own next game.

        A force that is in `chosen` already starts out ticked.
        """
        self.sheet, *self._others = sheets
        self._game_number = game_number
        self._scenario = scenario
        self._start = start
        self._chosen = chosen or {}
        self._find_roles = by_role
        own_number = self.sheet.season.limits_number(self.sheet.id, game_number)
        super().__init__(
            later("{player}: the force for game {number}", player=self.sheet.player, number=own_number), []
        )
        self._list_models()
        if usual := self._chosen.get(self.sheet.id):
            self.ticked = {index for index, (id, _label) in enumerate(self.options) if id in usual}

    def _list_models(self) -> None:
        models, fit = self.sheet.warband.models, force.fit_to_fight(self.sheet.warband, self.sheet.rules)
        self.options = [(model.id, partial(self._label, model)) for model in models]
        self.ticked = {index for index, model in enumerate(models) if model in fit}
        self._by_role = self._find_roles()
        self._owed = post_games_owed(self.sheet.season, self.sheet.id)

    def _afresh(self, sheet: WarbandSheet) -> WarbandSheet:
        return WarbandSheet(campaigns.load(self.save, sheet.season.name), sheet.id)

    def _label(self, model: Model) -> Text:
        rules = self.sheet.rules
        cells = fitted(model.label, 24), fitted(rules.say(money(model.cost)), 20)
        line = Text(" ").join([*cells, as_text(names_text(model.tags, rules))])
        notes = (as_text(rules.say(note)) for injury in model.injuries if (note := rules.injury_note(injury)))
        return Text("\n  ").join([line, *notes])

    def body(self) -> ComposeResult:
        yield Static(id="totals")
        yield from super().body()

    @property
    def _force(self) -> list[Model]:
        return [self.sheet.warband.models[index] for index in sorted(self.ticked)]

    def reload(self) -> None:
        if self._left_for_post_game:
            self._left_for_post_game = False
            self._catch_up()
        super().reload()
        rules, models = self.sheet.rules, self._force
        limits = self._by_role.limits(self.sheet, self._game_number, self._scenario)
        totals = limits.totals(models)
        problems = [force.unpaid(self.sheet.warband, models, rules), *force.warnings(models, limits, rules)]
        warnings = [as_text(f"! {rules.say(problem)}") for problem in problems if problem]
        if self._owed:
            # A season holds its games' titles in one language, so F2 needs it read again.
            season = self._afresh(self.sheet).season
            for oldest in post_games_owed(season, self.sheet.id)[:1]:
                owed = _("{owed} Press o to do it first.", owed=owed_line(season, oldest))
                warnings.insert(0, as_text(f"! {owed}"))
        notes = map(as_text, self._by_role.notes(self.sheet, self._game_number, self._scenario))
        lines = [*notes, Text(totals, f"bold {ACCENT}"), Text("\n", BAD).join(warnings)]
        if boons := rules.to_remember(self.sheet.warband):
            lines.insert(0, as_text(_("Remember: {boons}", boons=names_text(boons, rules))))
        self.query_one("#totals", Static).update(Text("\n").join(lines))

    def _catch_up(self) -> None:
        """A finished post-game has changed the roster, so the choice starts again."""
        sheet = self._afresh(self.sheet)
        if sheet.season.changes(sheet.id) != self.sheet.season.changes(sheet.id):
            self.sheet = sheet
            self._list_models()
            self.query_one(OptionList).set_options(map(self._line, range(len(self.options))))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "post_game" or bool(self._owed)

    def action_post_game(self) -> None:
        open_post_game(self, self.sheet)
        self._left_for_post_game = True

    def action_accept(self) -> None:
        fielded = [model.id for model in self._force]
        chosen = self._chosen | {self.sheet.id: fielded}
        if not fielded:
            self.show_problem(_("Tick at least one model."))
        elif self._others:
            others = list(map(self._afresh, self._others))
            following = ForceDialog(
                others, self._game_number, self._scenario, self._start, chosen, self._find_roles
            )
            self.app.push_screen(following, lambda answer: self.close(fielded) if answer else None)
        elif self.is_active:
            try:
                self._start(chosen)
            except TrackerError as error:
                self.show_problem(str(error))
            else:
                self.close(fielded)
