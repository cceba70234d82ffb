"""A text box of one line."""

from textual.widgets import Input

from tracker.text import printable
from tracker.tui.failures import SurvivesRefusals
from tracker.tui.words import Words, plain


class LineInput(SurvivesRefusals, Input):
    """A one-line text box that keeps pasted escape codes off the screen."""

    def __init__(
        self, value: str = "", hint: Words = "", *, password: bool = False, id: str | None = None
    ) -> None:
        super().__init__(value, plain(hint), password=password, id=id, compact=True)
        self.cursor_blink = False
        self.prefilled = value

    def validate_value(self, value: str) -> str:
        return printable(value)

    def carry_on_from(self, old: "LineInput") -> None:
        # What the app filled in and the player has left alone changes language with the rest.
        if not old.value == old.prefilled != self.prefilled:
            self.value, self.selection = old.value, old.selection
