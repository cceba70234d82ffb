"""The settings: theme, dice and language. Each takes effect, and is saved, as it is switched."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widgets import OptionList

from tracker.i18n import LANGUAGES, N_, _, language, later
from tracker.tui.dialogs import Choose
from tracker.tui.keys import KeyHint
from tracker.tui.words import fitted

_ACTIONS = ("switch_theme", "switch_dice", "switch_language")
_NAME_WIDTH = 10


class SettingsDialog(Choose[str]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,left,right", "switch"),
        Binding("escape", "cancel", N_("Close")),
    ]

    def __init__(self) -> None:
        super().__init__(
            later("Settings"),
            [(action, partial(self._line, action)) for action in _ACTIONS],
            text=later("With real dice, Enter never rolls for you: type what you threw, or press Ctrl+R."),
        )

    def _line(self, action: str) -> Text:
        name, choices, chosen = {
            "switch_theme": (_("Theme"), [_("Dark"), _("Light")], self.preferences.light_theme),
            "switch_dice": (_("Dice"), [_("Enter rolls"), _("Real dice")], self.preferences.real_dice),
            "switch_language": (_("Language"), [*LANGUAGES.values()], [*LANGUAGES].index(language())),
        }[action]
        boxes = (
            Text(f"(•) {choice}", "bold") if index == chosen else Text(f"( ) {choice}")
            for index, choice in enumerate(choices)
        )
        return Text.assemble(fitted(name, _NAME_WIDTH), *(fitted(box, 24) for box in boxes))

    def key_hints(self) -> list[KeyHint]:
        return [KeyHint("enter", _("Change")), *super().key_hints()[1:]]

    def action_switch(self) -> None:
        self.query_one(OptionList).action_select()

    def activate(self, index: int) -> None:
        self.app.call_later(self._switch, _ACTIONS[index])

    async def _switch(self, action: str) -> None:
        await self.app.run_action(action)
        if action != "switch_language":
            await self.retranslate()
