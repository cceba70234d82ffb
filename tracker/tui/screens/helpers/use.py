"""One rule helper in use: its unit, its form, its dice and its answer, with the odds beside them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import ClassVar, Literal

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from tracker.engine.prompt_view import InputView, OptionView, PromptView
from tracker.errors import TrackerError
from tracker.i18n import N_, _, live
from tracker.service.helpers import Card, Consultation, attacks_by
from tracker.service.logs import StaleInput
from tracker.service.play import Play
from tracker.tui.keys import KeyHint
from tracker.tui.prompt.inputs import InputsEditor
from tracker.tui.prompt.lists import ListEditor
from tracker.tui.prompt.panel import PromptPanel
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.screens.helpers.texts import card_lines, chart_lines, cut, figures_lines
from tracker.tui.screens.text_page import TextPage
from tracker.tui.theme import ACCENT, BAD, MUTED
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.sheet import Sheet
from tracker.tui.words import as_text, hanging

_NO_UNIT = "none"


class HelperScreen(TrackerScreen[bool]):
    """Closes with True if it has written to a game's log."""

    DEFAULT_CSS = """
    HelperScreen #prompt { width: 54%; max-width: 70; border-title-style: bold; }
    HelperScreen #beside { width: 1fr; height: 1fr; }
    """
    ABOUT = N_(
        "Fill in the form, and the odds follow as you type. Enter goes on to the dice: type yours, or press "
        "Enter again and the app rolls. In a game the answer is logged, and applied to the unit if you "
        "accept it."
    )
    BINDINGS: ClassVar[list[BindingType]] = [Binding("r", "card", N_("The whole rule"))]

    def __init__(self, card: Card, game: Play | None = None, attacks: Sequence[Consultation] = ()) -> None:
        super().__init__()
        self._game = game
        self._helper = Consultation(card, game)
        self._stage: Literal["unit", "weapon", "target", "form", "dice"] = "unit"
        if attacks:
            self._offer(attacks)
        elif len(units := self._helper.units) <= 1:
            self._choose_unit(units[0].id if units else None)

    @property
    def _card(self) -> Card:
        return self._helper.card

    def _choose_unit(self, unit: str | None) -> None:
        if unit and self._game and self._card.target_question:
            self._offer(attacks_by(self._game, unit, [self._card]))
        else:
            self._helper.unit, self._stage = unit, "form"

    def _offer(self, attacks: Sequence[Consultation]) -> None:
        self._attacks = attacks
        self._choose_attack(attacks[0])
        if len(attacks) > 1:
            self._stage = "weapon"

    def _choose_attack(self, attack: Consultation) -> None:
        first, *others = attack.targets
        self._helper, attack.target, self._stage = attack, first.id, "target" if others else "form"

    def body(self) -> ComposeResult:
        self._panel = PromptPanel(id="prompt")
        self._beside = Sheet(self._beside_lines, id="beside")
        with Horizontal():
            yield panel(self._panel)
            yield panel(self._beside)

    def reload(self) -> None:
        helper = self._helper
        warning = _("Not logged") if self._game and not helper.in_game else ""
        self.set_title(
            _("Attack") if self._stage == "weapon" else self._card.title, warning, self._card.system_title
        )
        unit = next((unit.label for unit in helper.units if unit.id == helper.unit), self._card.title)
        self._panel.border_title = as_text(unit)
        if self._stage == "unit":
            nobody = OptionView(_NO_UNIT, _("Nobody in particular"))
            self._panel.ask(_list_prompt(self._card.unit_question, [*helper.units, nobody]))
        elif self._stage == "weapon":
            ways = [OptionView(str(place), attack.way) for place, attack in enumerate(self._attacks)]
            self._panel.ask(_list_prompt(_("How does it attack?"), ways))
        elif self._stage == "target":
            self._panel.ask(_list_prompt(self._card.target_question, helper.targets))
        elif self._stage == "form":
            inputs = tuple(map(self._as_typed, helper.inputs))
            target = next((each.label for each in helper.targets if each.id == helper.target), "")
            text = f"{helper.way} → {target}" if target else _("Check the numbers.")
            self._panel.ask(PromptView("", "form" if inputs else "tell", "", text, {}, {}, inputs=inputs))
        elif (view := helper.view).roll:
            self._panel.ask(view.roll, view.working)
        else:
            self._panel.ask(PromptView("", "tell", "", view.answer, True, True), view.working)
        self._beside.redraw()
        self.refresh_bindings()

    def _as_typed(self, line: InputView) -> InputView:
        if line.id not in self._helper.values:
            return line
        typed = self._helper.values[line.id]
        return replace(line, default=typed == "yes" if line.kind == "yes-no" else typed)

    def _beside_lines(self, width: int, height: int) -> list[Text]:
        lines = [] if self._stage in ("unit", "weapon") else self._preview_lines(width, height)
        if figures := self._figures_lines(width):
            lines += [Text(), *figures] if lines else figures
        card = [Text.assemble(line, style=MUTED) for line in card_lines(self._card.text, width)]
        return cut([*lines, Text(), *card] if lines else card, height, _("r shows the whole rule"))

    def _figures_lines(self, width: int) -> list[Text]:
        """The profiles from which an attack's form was filled in."""
        helper, game = self._helper, self._game
        if not (game and helper.unit and helper.target):
            return []
        names = {unit.id: unit.name for side in game.view.forces for unit in side.units}
        card = game.card(helper.unit)
        profiles = [(names[helper.unit], card.profile)]
        profiles += [(line.name, line.profile) for line in card.lines if line.name == helper.weapon_name]
        if self._stage != "weapon":
            profiles += [(names[helper.target], game.card(helper.target).profile)]
        return [line for name, profile in profiles for line in figures_lines(name, profile, width)]

    def _preview_lines(self, width: int, height: int) -> list[Text]:
        try:
            view, odds = self._helper.view, self._helper.odds_from_here
        except TrackerError as error:
            return hanging("", Text.assemble(as_text(str(error)), style=BAD), width)
        lines: list[Text] = []
        if self._stage == "form":
            answer = _("Roll {dice}.", dice=view.roll.notation) if view.roll else view.answer
            lines += [line for text in view.working for line in hanging("• ", as_text(text), width)]
            lines += hanging("", Text.assemble(as_text(answer), style=f"bold {ACCENT}"), width)
            lines += [Text()] if odds else []
        return lines + chart_lines(
            [(each.label, each.chance) for each in odds], width, height - len(lines) - 1
        )

    def on_prompt_panel_edited(self) -> None:
        editor = self._panel.editor
        if isinstance(editor, InputsEditor) and editor.answers != self._helper.values:
            self._helper.values = editor.answers
            self._beside.redraw()
        elif isinstance(editor, ListEditor) and editor.cursor is not None:
            # The panel beside the list follows the cursor.
            if self._stage == "weapon":
                self._helper = self._attacks[editor.cursor]
                self._helper.target = self._helper.targets[0].id
            elif self._stage == "target":
                self._helper.target = editor.options[editor.cursor].id
            self._beside.redraw()
        self.refresh_bindings()

    def on_prompt_panel_answered(self, event: PromptPanel.Answered) -> None:
        try:
            self._take(event.answer)
        except TrackerError as error:
            self._panel.refuse(str(error))

    def _take(self, answer: object) -> None:
        helper = self._helper
        if self._stage == "unit":
            self._choose_unit(None if answer == _NO_UNIT else str(answer))
        elif self._stage == "weapon":
            self._choose_attack(self._attacks[int(str(answer))])
        elif self._stage == "target":
            helper.target, self._stage = str(answer), "form"
        elif self._stage == "form":
            self.on_prompt_panel_edited()
            # An answer that needs no dice is already shown beside the form, so it is applied at once.
            if not helper.view.roll and helper.in_game:
                self._accept()
                return
            self._stage = "dice"
        elif helper.view.roll:
            helper.roll(answer)
        elif helper.in_game:
            self._accept()
            return
        else:
            self._start_again()
        self._panel.forget_typing()
        self.reload()

    def _accept(self) -> None:
        self._helper.apply()
        self.close(True)

    def _start_again(self) -> None:
        self._helper.leave()
        self._stage = "form"

    def key_hints(self) -> list[KeyHint]:
        hints = self._panel.hints()
        if self._stage == "dice" and not self._helper.view.roll:
            hints = [KeyHint("enter", _("Apply") if self._helper.in_game else _("Again"))]
        return [*hints, *super().key_hints()]

    def action_back(self) -> None:
        if self._helper.in_game and self._helper.has_begun:
            # If another terminal has moved the game on, the helper has already ended.
            with suppress(StaleInput):
                self._helper.leave()
            self.close(True)
        elif self._stage == "dice":
            self._start_again()
            self.reload()
        else:
            self.close()

    def action_card(self) -> None:
        self.app.push_screen(
            TextPage(live(lambda: self._card.title), lambda: as_text(self._card.text.replace("\n", "\n\n")))
        )


def _list_prompt(question: str, options: Sequence[OptionView]) -> PromptView:
    return PromptView(question, "choose", "", question, "", "", options=tuple(options), least=1, most=1)


def attack_screen(game: Play, unit_id: str) -> HelperScreen:
    attacks = attacks_by(game, unit_id)
    return HelperScreen(attacks[0].card, game, attacks)
