"""A screen's help: a few words about it, and every key that works there."""

from math import ceil
from typing import Any, ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from tracker.i18n import N_, later, translate
from tracker.tui.dialogs import Dialog
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.theme import ACCENT

MOST_IN_ONE_COLUMN = 14


class HelpDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,enter,question_mark,f1", "cancel", N_("Close"))]

    def __init__(self, subject: TrackerScreen[Any]) -> None:
        super().__init__(later("Help"))
        self.subject = subject

    def body(self) -> ComposeResult:
        if self.subject.ABOUT:
            yield Static(Text(translate(self.subject.ABOUT)), classes="lead")
        keys = Table.grid(padding=(0, 2))
        cells = [(Text(hint.name), Text(hint.label)) for hint in self.subject.key_hints()]
        rows = len(cells) if len(cells) <= MOST_IN_ONE_COLUMN else ceil(len(cells) / 2)
        for _column in range(ceil(len(cells) / rows)):
            keys.add_column(justify="right", style=f"bold {ACCENT}", no_wrap=True)
            keys.add_column()
        for row in range(rows):
            keys.add_row(*(text for cell in cells[row::rows] for text in cell))
        yield Static(keys)
