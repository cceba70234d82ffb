"""Choosing one thing, or picking several, by number, arrows or mouse."""

from dataclasses import replace

from rich.cells import cell_len
from rich.text import Text

from tracker.engine.prompt_view import OptionView, PromptView
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.tui.keys import KeyHint
from tracker.tui.map.ground import MarkerKey
from tracker.tui.prompt.editor import CURSOR, Drawn, Editor, Submit, clickable
from tracker.tui.theme import ACCENT, MUTED
from tracker.tui.words import fitted, hanging

# The rest of the keyboard's number row, so that each of a dozen markers takes one key.
_PAST_NINE = {"0": "10", "-": "11", "=": "12"}


class ListEditor(Editor):
    """One digit chooses from a short list. To pick several, type their numbers with spaces between."""

    def __init__(self, prompt: PromptView) -> None:
        super().__init__(prompt)
        self.options = prompt.options
        self.on_map = bool(self.options) and all(option.marker for option in self.options)
        self.single = prompt.most == 1 and prompt.least != 0
        wanted = prompt.default if isinstance(prompt.default, list) else [prompt.default]
        offered = [index for index, option in enumerate(self.options) if option.id in wanted]
        self.picked = set() if self.single else set(offered)
        self._picked_at_first = frozenset(self.picked)
        # A stray Enter must not reveal a marker or a card, so there the cursor starts nowhere.
        first = None if prompt.about or (self.on_map and len(self.options) > 1) else 0
        self.cursor = offered[0] if offered else first
        self.typed = ""
        self._after_comma = False
        self._columns = 1
        labels = [option.marker[1] for option in self.options if option.marker]
        self._by_label = self.on_map and len(set(labels)) == len(labels) and all(map(str.isdecimal, labels))
        numbers = [str(option.number or place) for place, option in enumerate(self.options, 1)]
        self._numbers = labels if self._by_label else numbers
        self._shortcuts = {key: n for key, n in _PAST_NINE.items() if self._by_label and n in labels}

    def carry_on_from(self, old: "ListEditor") -> None:
        """Ticks and the cursor follow their options, which may have moved or gone."""
        places = {option.id: index for index, option in enumerate(self.options)}
        moved = {index: places[option.id] for index, option in enumerate(old.options) if option.id in places}
        same_list = list(places) == [option.id for option in old.options]
        picked = old.picked if same_list else old._shown_picks
        if not self.single:
            self.picked |= {moved[index] for index in picked - old._picked_at_first if index in moved}
            self.picked -= {moved[index] for index in old._picked_at_first - picked if index in moved}
        if old.cursor in moved:
            self.cursor = moved[old.cursor]
        self.typed = old.typed if same_list else ""

    def answer(self, indexes: set[int]) -> object:
        ids = [self.options[index].id for index in sorted(indexes)]
        return ids if self.prompt.kind == "pick" else ids[0]

    @property
    def _typed_index(self) -> int | None:
        return self._numbers.index(self.typed) if self.typed in self._numbers else None

    @property
    def _shown_picks(self) -> set[int]:
        return self.picked if self._typed_index is None else self.picked ^ {self._typed_index}

    @property
    def marks(self) -> tuple[MarkerKey | None, list[MarkerKey]]:
        markers = (self.options[index].marker for index in self._shown_picks)
        under_cursor = self.options[self.cursor].marker if self.options and self.cursor is not None else None
        return under_cursor, [marker for marker in markers if marker]

    def draw(self, width: int) -> Drawn:
        cells = [self._cell(index) for index in range(len(self.options))]
        widest = max((lead.cell_len + label.cell_len for lead, label in cells), default=0) + 2
        self._columns = max(1, min(6, width // widest)) if len(cells) > 5 else 1
        lines: list[Text] = []
        cursor_line = 0
        for index, (lead, label) in enumerate(cells):
            if self._columns == 1:
                lines += [clickable(line, index) for line in hanging(lead, label, width)]
            else:
                lines += [Text()] if index % self._columns == 0 else []
                lines[-1].append_text(clickable(fitted(lead + label, widest), index))
            cursor_line = len(lines) - 1 if index == self.cursor else cursor_line
        return Drawn([*lines, *hanging("", self._footer(), width)], cursor_line + (len(cells) <= 12))

    def _cell(self, index: int) -> tuple[Text, Text]:
        option, number = self.options[index], self._numbers[index]
        is_current = index == self.cursor
        box = "" if self.single else "[x] " if index in self._shown_picks else "[ ] "
        lead = Text.assemble(("›" if is_current else " ", ACCENT), (box, "bold"))
        if not (self._by_label and option.label == number):
            lead.append(number.rjust(max(map(cell_len, self._numbers))) + " ", f"bold {ACCENT}")
        return lead, Text(option.label, CURSOR if is_current else "")

    def _footer(self) -> Text:
        least, most = self.prompt.least, self.prompt.most
        if self.single:
            count = ""
        elif least == most:
            count = _("{count} of {total} picked.", count=len(self._shown_picks), total=most)
        else:
            count = _("{count} picked.", count=len(self._shown_picks))
        if self.typed:
            return Text.assemble((count, MUTED), " ", (f"{self.typed}_", f"bold {ACCENT}"))
        how = "" if self.single else _("Type numbers, with spaces.")
        keys = [f"{key} → {number}" for key, number in self._shortcuts.items()]
        return Text(
            " ".join(filter(None, [count, how, _("Short keys: {keys}.", keys=keys) if keys else ""])), MUTED
        )

    def hints(self) -> list[KeyHint]:
        if self.single:
            return [KeyHint("enter", _("Choose"))]
        return [KeyHint("enter", _("Accept")), KeyHint("space", _("Tick"))]

    def press(self, key: str, character: str) -> Submit | bool:
        steps = {
            "up": -self._columns,
            "down": self._columns,
            "left": -1,
            "right": 1,
            "tab": 1,
            "shift+tab": -1,
        }
        if key in steps and self.options:
            self._take_typed()
            self.cursor = 0 if self.cursor is None else (self.cursor + steps[key]) % len(self.options)
        elif character in self._shortcuts and not self.typed:
            return self._type_digit(self._shortcuts[character])
        elif key.isdecimal():
            return self._type_digit(key)
        elif key == "backspace":
            self.typed = self.typed[:-1]
        elif character in (" ", ","):
            if (
                not self._take_typed()
                and self.cursor is not None
                and key == "space"
                and not self._after_comma
            ):
                self._toggle(self.cursor)
            self._after_comma = character == ","
        elif key == "enter":
            return self._finish()
        else:
            return False
        return True

    def _type_digit(self, digit: str) -> Submit | bool:
        self.typed = (self.typed + digit)[-3:]
        if self._typed_index is None:
            return True
        self.cursor = self._typed_index
        is_instant = self.single and all(len(number) == 1 for number in self._numbers)
        return self._finish() if is_instant else True

    def _take_typed(self) -> bool:
        index, typed, self.typed = self._typed_index, self.typed, ""
        if typed and index is None:
            raise TrackerError(_("That number is not on the list."))
        if index is not None:
            self._toggle(index)
        return index is not None

    def _toggle(self, index: int) -> None:
        if not self.single and self.options:
            self.picked ^= {index}

    def _finish(self) -> Submit:
        self._take_typed()
        if self.picked or self.prompt.least == 0:
            return Submit(self.answer(self.picked))
        if self.cursor is None:
            raise TrackerError(_("Type a number, or pick with the arrows or the mouse."))
        return Submit(self.answer({self.cursor}))

    def click(self, index: int) -> Submit | bool:
        self.typed, self.cursor = "", index
        self._toggle(index)
        return self._finish() if self.single and not self.on_map else True


class YesNoEditor(ListEditor):
    def __init__(self, prompt: PromptView) -> None:
        options = OptionView("yes", _("Yes")), OptionView("no", _("No"))
        super().__init__(
            replace(prompt, options=options, least=1, most=1, default="yes" if prompt.default else "no")
        )

    def hints(self) -> list[KeyHint]:
        return [*super().hints(), KeyHint("y", _("Yes")), KeyHint("n", _("No"))]

    def press(self, key: str, character: str) -> Submit | bool:
        return Submit(key == "y") if key in ("y", "n") else super().press(key, character)
