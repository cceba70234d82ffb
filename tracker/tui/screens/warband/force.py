"""Choosing who takes the field."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from tracker.campaign.warband import force
from tracker.campaign.warband.describe import money
from tracker.campaign.warband.editing import names_text
from tracker.campaign.warband.state import Model
from tracker.errors import TrackerError
from tracker.i18n import _, later
from tracker.service.campaign.warbands import WarbandSheet
from tracker.tui.dialogs import Tick
from tracker.tui.theme import ACCENT, BAD
from tracker.tui.words import as_text, fitted

Forces = dict[int, list[str]]
"""The ids of the models that each warband fields."""


class ForceDialog(Tick[str]):
    """Asks for the first warband's force, then the next one's. `start` gets them all, and may refuse."""

    CSS_PATH = "warband.tcss"

    def __init__(
        self,
        sheets: Sequence[WarbandSheet],
        game_number: int,
        scenario: str,
        start: Callable[[Forces], None],
        chosen: Forces | None = None,
    ) -> None:
        self.sheet, *self._others = sheets
        self._game_number = game_number
        self._scenario = scenario
        self._start = start
        self._chosen = chosen or {}
        warband = self.sheet.warband
        super().__init__(
            later("{player}: the force for game {number}", player=self.sheet.player, number=game_number),
            [(model.id, partial(self._label, model)) for model in warband.models],
            ticked=[model.id for model in force.fit_to_fight(warband, self.sheet.rules)],
        )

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
        super().reload()
        rules, models = self.sheet.rules, self._force
        limits = self.sheet.limits(self._game_number, self._scenario)
        totals = _(
            "Cost {cost} of {threshold} · Models {count} of {strength}",
            cost=limits.cost(models),
            threshold="∞" if limits.threshold is None else limits.threshold,
            count=sum(model.count for model in models),
            strength="∞" if limits.field_strength is None else limits.field_strength,
        )
        warnings = [as_text(f"! {rules.say(warning)}") for warning in force.warnings(models, limits, rules)]
        lines = [Text(totals, f"bold {ACCENT}"), Text("\n", BAD).join(warnings)]
        if boons := self.sheet.warband.holdings.get(rules.reminders):
            lines.insert(0, as_text(_("Remember: {boons}", boons=names_text(boons, rules))))
        self.query_one("#totals", Static).update(Text("\n").join(lines))

    def action_accept(self) -> None:
        fielded = [model.id for model in self._force]
        chosen = self._chosen | {self.sheet.id: fielded}
        if not fielded:
            self.show_problem(_("Tick at least one model."))
        elif self._others:
            following = ForceDialog(self._others, self._game_number, self._scenario, self._start, chosen)
            self.app.push_screen(following, lambda answer: self.close(fielded) if answer else None)
        elif self.is_active:
            try:
                self._start(chosen)
            except TrackerError as error:
                self.show_problem(str(error))
            else:
                self.close(fielded)
