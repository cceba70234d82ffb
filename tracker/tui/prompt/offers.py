"""A form whose first line searches a list of offers. Taking one fills in the other lines."""

from dataclasses import replace

from rich.text import Text

from tracker.engine.prompt_view import OfferView, PromptView
from tracker.i18n import _
from tracker.text import fold
from tracker.tui.keys import KeyHint
from tracker.tui.prompt.editor import CURSOR, Drawn, Submit, clickable
from tracker.tui.prompt.inputs import InputsEditor, as_typed
from tracker.tui.prompt.typed_text import TypedText
from tracker.tui.theme import ACCENT, MUTED
from tracker.tui.words import fitted, hanging

SHOWN = 6


class OffersEditor(InputsEditor):
    def __init__(self, prompt: PromptView) -> None:
        super().__init__(prompt)
        self._cursor: int | None = None

    @property
    def _is_searching(self) -> bool:
        return self.row == 0 and bool(self._found)

    @property
    def _found(self) -> list[OfferView]:
        """Those that have every word typed. The ones that start with it come first."""
        typed = fold(self.values[0])
        found = [o for o in self.prompt.offers if all(word in fold(o.label) for word in typed.split())]
        return sorted(found, key=lambda offer: not fold(offer.label).startswith(typed))

    def _retype(self, text: TypedText) -> bool:
        super()._retype(text)
        typed = fold(self.values[0])
        is_begun = typed and self._is_searching and fold(self._found[0].label).startswith(typed)
        self._cursor = 0 if is_begun else None
        return True

    def draw(self, width: int) -> Drawn:
        if not self._is_searching:
            return super().draw(width)
        found, top = self._found, max(0, (self._cursor or 0) + 1 - SHOWN)
        typed, caret = self._text.draw(width)
        lines = [*hanging("  ", Text(self.inputs[0].label), width), *typed]
        cursor = len(lines) - len(typed) + caret
        for index, offer in enumerate(found[top : top + SHOWN], top):
            is_current = index == self._cursor
            number = str(index + 1) if index < SHOWN and not self.values[0] else " "
            label = Text(offer.label, CURSOR if is_current else "")
            line = Text.assemble(
                ("›" if is_current else " ", ACCENT), (f"{number} ", f"bold {ACCENT}"), label
            )
            lines.append(clickable(fitted(line, min(width, line.cell_len)), len(self.inputs) + index))
            cursor = len(lines) - 1 if is_current else cursor
        advice = _("{count} on offer. Type to search, or Tab for another.", count=len(found))
        return Drawn([*lines, *hanging("", Text(advice, MUTED), width)], cursor)

    def hints(self) -> list[KeyHint]:
        if not self._is_searching:
            return super().hints()
        enter = _("Next line") if self._cursor is None else _("Choose")
        return [KeyHint("enter", enter), KeyHint("down", _("Offers"), shown_as="↑↓")]

    def press(self, key: str, character: str) -> Submit | bool:
        if not self._is_searching:
            return super().press(key, character)
        found = self._found
        if key in ("down", "up"):
            place = (-1 if self._cursor is None else self._cursor) + (1 if key == "down" else -1)
            self._cursor = None if place < 0 else min(place, len(found) - 1)
        elif key == "enter" and self._cursor is not None:
            self._take(found[self._cursor])
        elif not self.values[0] and key in map(str, range(1, min(SHOWN, len(found)) + 1)):
            self._take(found[int(key) - 1])
        else:
            return super().press(key, character)
        return True

    def click(self, index: int) -> Submit | bool:
        if index < len(self.inputs):
            return super().click(index)
        self._take(self._found[index - len(self.inputs)])
        return True

    def _take(self, offer: OfferView) -> None:
        """The cursor goes to a text that is still to be typed, or else to the price."""
        for row, line in enumerate(self.inputs):
            if line.id in offer.values:
                self.values[row] = as_typed(replace(line, default=offer.values[line.id]))
        self._cursor = None
        self._go_to(self.values.index("") if "" in self.values else min(1, len(self.inputs) - 1))
