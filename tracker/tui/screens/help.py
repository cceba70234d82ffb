"""A screen's help: a few words about it, and every key that works there."""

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


class HelpDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,enter,question_mark,f1", "cancel", N_("Close"))]

    def __init__(self, subject: TrackerScreen[Any]) -> None:
        super().__init__(later("Help"))
        self.subject = subject

    def body(self) -> ComposeResult:
        if self.subject.ABOUT:
            yield Static(Text(translate(self.subject.ABOUT)), classes="lead")
        keys = Table.grid(padding=(0, 2))
        keys.add_column(justify="right", style=f"bold {ACCENT}")
        for hint in self.subject.key_hints():
            keys.add_row(Text(hint.name), Text(hint.label))
        yield Static(keys)
