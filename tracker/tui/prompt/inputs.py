"""A form of numbers, choices and texts. A lone number or text is a form of one line."""

from rich.cells import cell_len
from rich.text import Text

from tracker.engine.prompt_view import InputView, OptionView, PromptView
from tracker.i18n import _
from tracker.tui.keys import KeyHint
from tracker.tui.prompt.editor import CURSOR, Drawn, Editor, Submit, clickable
from tracker.tui.prompt.typed_text import TypedText
from tracker.tui.theme import ACCENT, MUTED
from tracker.tui.words import fitted, hanging

_MOVES = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1, "space": 1}


class InputsEditor(Editor):
    """Enter accepts the whole form. It moves down instead after typing, or if a later text is empty."""

    _just_typed: bool
    _text: TypedText

    def __init__(self, prompt: PromptView) -> None:
        super().__init__(prompt)
        is_text = prompt.kind == "write"
        alone = InputView(
            prompt.id, "", "text" if is_text else "number", prompt.default, prompt.least, prompt.most
        )
        self.inputs = prompt.inputs or (alone,)
        self.values = [as_typed(line) for line in self.inputs]
        self._go_to(0)

    def carry_on_from(self, old: "InputsEditor") -> None:
        """A line that was left alone takes its new default."""
        lines = zip(old.inputs, old.values, strict=True)
        changed = {line.id: value for line, value in lines if value != as_typed(line)}
        for row, line in enumerate(self.inputs):
            allowed = [option.id for option in _options(line)]
            if line.id in changed and (not allowed or changed[line.id] in allowed):
                self.values[row] = changed[line.id]
            if line.id == old.inputs[old.row].id:
                self._go_to(row)
                if self.values[row] == old.values[old.row]:
                    self._just_typed, self._text = old._just_typed, old._text

    @property
    def answers(self) -> dict[str, str]:
        return {line.id: value for line, value in zip(self.inputs, self.values, strict=True)}

    @property
    def is_typing(self) -> bool:
        return self.inputs[self.row].kind == "text"

    def paste(self, text: str) -> bool:
        return self.is_typing and self._retype(self._text.inserted(text))

    def _retype(self, text: TypedText) -> bool:
        self._text, self.values[self.row], self._just_typed = text, str(text), True
        return True

    def draw(self, width: int) -> Drawn:
        if self.prompt.kind == "write":
            return Drawn(*self._text.draw(width))
        shown = [self._shown(row) for row in range(len(self.inputs))]
        value_width = min(max(map(cell_len, shown)) + 2, width // 2)
        label_width = min(max(cell_len(line.label) for line in self.inputs), width - value_width - 3)
        lines: list[Text] = []
        cursor = 0
        for row, line in enumerate(self.inputs):
            is_current = row == self.row
            if is_current and self.is_typing:
                typed, caret = self._text.draw(width)
                lines += hanging("  ", Text(line.label), width)
                cursor = len(lines) + caret
                lines += typed
                continue
            *first, last = hanging(
                Text("› " if is_current else "  ", ACCENT), Text(line.label), label_width + 2
            )
            value = fitted(Text(f" {shown[row]} "), min(cell_len(shown[row]) + 2, value_width))
            value.stylize(CURSOR if is_current else "bold")
            last = Text.assemble(fitted(last, label_width + 3), value)
            lines += [clickable(part, row) for part in (*first, last)]
            cursor = len(lines) if is_current else cursor
        return Drawn([*lines, *hanging("", Text(self._advice(), MUTED), width)], cursor)

    def _shown(self, row: int) -> str:
        options = {option.id: option.label for option in _options(self.inputs[row])}
        return options.get(self.values[row], self.values[row]) or "_"

    def _advice(self) -> str:
        line = self.inputs[self.row]
        if line.kind == "text":
            return ""
        if _options(line):
            return _("←→ changes it.")
        if line.most is None:
            return _("Type a number, or use ←→.")
        return _("Type {least} to {most}, or use ←→.", least=line.least, most=line.most)

    @property
    def _enter_moves_on(self) -> bool:
        # The cursor must reach an empty text first, or the words typed next would run the screen's commands.
        a_text_is_to_come = "" in self.values[self.row + 1 :]
        return a_text_is_to_come or (self._just_typed and self.row < len(self.inputs) - 1)

    def hints(self) -> list[KeyHint]:
        enter = KeyHint("enter", _("Next line") if self._enter_moves_on else _("Accept"))
        return [enter, *([KeyHint("down", _("Line"), shown_as="↑↓")] if len(self.inputs) > 1 else [])]

    def press(self, key: str, character: str) -> Submit | bool:
        line = self.inputs[self.row]
        if key == "enter" and not self._enter_moves_on:
            return Submit(self.answers if self.prompt.kind == "form" else self.values[0])
        if self.is_typing and (edited := self._text.pressed(key, character)):
            return self._retype(edited)
        if key == "enter" or key in _MOVES:
            self._go_to((self.row + _MOVES.get(key, 1)) % len(self.inputs))
            return True
        if line.kind == "text":
            return False
        if key in ("left", "right"):
            self._step(1 if key == "right" else -1)
            return True
        return self._choose(key) if _options(line) else self._edit_number(key, character)

    def _step(self, by: int) -> None:
        line, value = self.inputs[self.row], self.values[self.row]
        if ids := [option.id for option in _options(line)]:
            self.values[self.row] = ids[(ids.index(value) + by) % len(ids)]
            return
        try:
            number = float(value.replace(",", ".")) + by
        except ValueError:
            number = line.least or 0
        if (line.least is None or number >= line.least) and (line.most is None or number <= line.most):
            self.values[self.row] = f"{number:g}"
        self._just_typed = False

    def _choose(self, key: str) -> bool:
        line = self.inputs[self.row]
        shortcuts = {str(number): option.id for number, option in enumerate(_options(line), 1)}
        shortcuts |= {"y": "yes", "n": "no"} if line.kind == "yes-no" else {}
        if key in shortcuts:
            self.values[self.row], self._just_typed = shortcuts[key], True
        return key in shortcuts

    def _edit_number(self, key: str, character: str) -> bool:
        value = self.values[self.row]
        if key == "backspace":
            self.values[self.row] = value[:-1]
        elif character and character in "0123456789-+.,":
            self.values[self.row] = ((value if self._just_typed else "") + character)[:10]
        else:
            return False
        self._just_typed = True
        return True

    def refused(self) -> None:
        self._just_typed = False

    def _go_to(self, row: int) -> None:
        self.row, self._just_typed, self._text = row, False, TypedText(self.values[row])

    def click(self, index: int) -> Submit | bool:
        if index == self.row and not self.is_typing:
            self._step(1)
        self._go_to(index)
        return True


def _options(line: InputView) -> tuple[OptionView, ...]:
    return (OptionView("yes", _("Yes")), OptionView("no", _("No"))) if line.kind == "yes-no" else line.options


def as_typed(line: InputView) -> str:
    if line.kind == "yes-no":
        return "yes" if line.default else "no"
    return f"{line.default:g}" if isinstance(line.default, float) else str(line.default)
