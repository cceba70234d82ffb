"""The palette's dialog: a search box over whatever it finds.

Textual's own palette would not follow F2, and drops an Enter that is typed before its search has ended.
"""

import asyncio
from collections.abc import Callable
from typing import Any, ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from tracker.i18n import N_, _, later
from tracker.tui.dialogs import Dialog
from tracker.tui.palette.finder import Finder
from tracker.tui.screens.base import BaseScreen
from tracker.tui.theme import MUTED
from tracker.tui.widgets.inputs import LineInput
from tracker.tui.widgets.table import Row, Table
from tracker.tui.words import plain


class PaletteDialog(Dialog[None]):
    DEFAULT_CSS = """
    PaletteDialog LineInput { padding: 0 1; background: $primary 25%; }
    PaletteDialog Table { height: 60vh; margin-top: 1; background: $surface; }
    """
    BODY_TAKES_FOCUS = False
    HAS_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", N_("Choose"), priority=True),
        Binding("down", "step(1)", priority=True),
        Binding("up", "step(-1)", priority=True),
        Binding("pagedown", "step(10)", priority=True),
        Binding("pageup", "step(-10)", priority=True),
    ]

    def __init__(self, subject: BaseScreen[Any]) -> None:
        super().__init__(later("Search"))
        self._finder = Finder(subject)
        self._sought = ""

    def body(self) -> ComposeResult:
        self._search = LineInput(self._sought, _("An action, a rule, a player or a game"))
        self._table = Table[Callable[[], object]]([_("Found"), ""], empty=_("Nothing has that name."))
        self._table.can_focus = False
        yield self._search
        yield self._table

    def on_mount(self) -> None:
        self._reading = self._read_rules()

    @work
    async def _read_rules(self) -> None:
        await asyncio.to_thread(self._finder.read_rules)
        self.call_next(self.reload)

    def reload(self) -> None:
        found = self._finder.find(self._sought)
        self._table.show(Row(hit.act, [hit.label, Text(plain(hit.note), MUTED)]) for hit in found)

    def on_input_changed(self) -> None:
        if self._search.value != self._sought:
            self._sought = self._search.value
            self._table.move_to(0)
            self.reload()

    def action_step(self, by: int) -> None:
        self._table.action_step(by)

    async def on_table_selected(self) -> None:
        await self.action_open()

    async def action_open(self) -> None:
        self.on_input_changed()
        if self._table.current is None:
            # A quick typist may be after a rule that is still being read.
            await self._reading.wait()
            self.reload()
        if self.is_active and (act := self._table.current):
            self.close()
            # A key that a screen simulates would stop at that screen, short of the bindings.
            self.app.call_later(act)
