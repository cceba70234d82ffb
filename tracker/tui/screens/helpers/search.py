"""The list of rule helpers, with a search box and the card of the one under the cursor."""

from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from tracker.dice.notation import parse
from tracker.dice.odds import distribution
from tracker.errors import TrackerError
from tracker.i18n import N_, _
from tracker.service.helper_list import Listing, all_listings, best_first, listings_of
from tracker.tui import routes
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.screens.helpers.texts import card_lines, chart_lines, cut
from tracker.tui.theme import MUTED
from tracker.tui.widgets.inputs import LineInput
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.sheet import Sheet
from tracker.tui.widgets.table import Row, Table
from tracker.tui.words import as_text, hanging

if TYPE_CHECKING:
    from tracker.service.play import Play


class HelpersScreen(TrackerScreen[None]):
    DEFAULT_CSS = """
    HelpersScreen #found { width: 55%; max-width: 60; }
    HelpersScreen LineInput { padding: 0 1; background: $primary 25%; }
    HelpersScreen #card { width: 1fr; height: 1fr; }
    """
    HEADING = N_("Rule helpers")
    ABOUT = N_(
        "Type part of a rule's name, in English or Russian, and press Enter for its form and its odds. "
        "Type dice, such as 3D6kh2>=7 or 10D6cs>=4, to see their odds at once."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", N_("Use"), priority=True),
        Binding("down", "step(1)", N_("Rule"), key_display="↑↓", priority=True),
        Binding("up", "step(-1)", priority=True),
        Binding("pagedown", "step(10)", priority=True),
        Binding("pageup", "step(-10)", priority=True),
    ]

    def __init__(self, game: "Play | None" = None) -> None:
        super().__init__()
        self._game = game
        self._cards = listings_of(game.program) if game else all_listings()
        self._sought = ""

    def body(self) -> ComposeResult:
        self._query = LineInput(self._sought, _("Search, or type dice"))
        self._table = Table[Listing](
            [_("Rule")] if self._game else [_("Rule"), _("Game")], empty=_("No rule matches.")
        )
        self._card = Sheet(self._card_lines, id="card")
        with Horizontal():
            with panel(Vertical(id="found")):
                yield self._query
                yield self._table
            yield panel(self._card)

    def reload(self) -> None:
        found = best_first(self._cards, self._sought)
        columns = len(self._table.columns)
        self._table.show(Row(card, [card.title, card.system_title][:columns]) for card in found)
        self.on_table_highlighted()

    async def retranslate(self) -> None:
        """The list is in the order of the titles, so the cursor follows its rule to another row."""
        chosen = self._table.current
        await super().retranslate()
        if chosen:
            self._table.move_to(best_first(self._cards, self._sought).index(chosen))

    def on_input_changed(self) -> None:
        if self._query.value != self._sought:
            self._sought = self._query.value
            self._table.move_to(0)
            self.reload()

    def on_table_highlighted(self) -> None:
        card = self._table.current
        self._card.border_title = as_text(card.title if card else _("Odds"))
        self._card.redraw()

    def _card_lines(self, width: int, height: int) -> list[Text]:
        if card := self._table.current:
            return cut(card_lines(card.text, width), height, "Enter")
        try:
            dice = parse(self._query.value)
        except TrackerError as error:
            is_dice = any(map(str.isdecimal, self._query.value))
            return hanging("", Text.assemble(as_text(str(error)), style=MUTED), width) if is_dice else []
        names = {0: _("No"), 1: _("Yes")} if dice.relation else {}
        odds = [(names.get(total, str(total)), chance) for total, chance in distribution(dice).items()]
        return chart_lines(odds, width, height)

    def action_step(self, by: int) -> None:
        self._table.action_step(by)

    def on_table_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        from tracker.service.helpers import Card, find_card

        if chosen := self._table.current:
            game, system = self._game, chosen.added_by or chosen.system
            card = Card(game.program, chosen.id) if game else find_card(system, chosen.id)
            self.app.push_screen(routes.helper(card, game), self._used)

    def _used(self, is_logged: bool | None) -> None:
        if is_logged:
            self.close()
