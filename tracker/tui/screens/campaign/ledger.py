"""The ledger, where any entry can be corrected or voided."""

from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from tracker.campaign.corrections import correct, original_fact
from tracker.campaign.editing import Slot, edited, slots
from tracker.campaign.ledger import Fact
from tracker.campaign.proposals import Proposal
from tracker.campaign.season import Season
from tracker.campaign.wording import Line, ledger_lines
from tracker.errors import TrackerError
from tracker.i18n import N_, Message, _, later, live
from tracker.service.save import Save
from tracker.text import fold
from tracker.tui.dialogs import Dialog
from tracker.tui.fields import ChoiceField, Field, NumberField, TextField
from tracker.tui.form import Form, Values
from tracker.tui.screens.campaign.base import SeasonScreen
from tracker.tui.screens.campaign.previews import proposed
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.table import Column, Row, Table
from tracker.tui.words import Words, as_text

REASON = TextField("reason", later("Reason"), required=True)


def entry_form(save: Save, season: Season, position: int, text: Words = "") -> Form:
    """Corrects an entry, or restores one that was voided."""
    fact = season.facts.get(position) or original_fact(season, position)
    editable = slots(season, fact)
    if not editable and position in season.facts:
        raise TrackerError(_("This entry has nothing to retype. It can be voided."))

    def submit(values: Values) -> Dialog[Any]:
        replacement = edited(fact, {slot.path: values[str(slot.path)] for slot in editable})
        return _previewed(save, season, position, replacement, values["reason"])

    title = Message(
        N_("Correct entry {entry}") if position in season.facts else N_("Restore entry {entry}"),
        {"entry": position},
    )
    fields = [
        _field(slot, live(lambda index: slots(season, fact)[index].label, index))
        for index, slot in enumerate(editable)
    ]
    return Form(title, [*fields, REASON], submit, text=text, done=later("Preview"))


def _field(slot: Slot, label: Words) -> Field:
    if slot.options:
        return ChoiceField(str(slot.path), label, slot.options, slot.value)
    if isinstance(slot.value, int):
        return NumberField(str(slot.path), label, slot.value)
    return TextField(str(slot.path), label, slot.value)


def _previewed(
    save: Save, season: Season, position: int, replacement: Fact | None, reason: str
) -> Dialog[Any]:
    return proposed(
        save, season.name, lambda now: Proposal(correct(now, position, replacement, reason), reason=reason)
    )


class LedgerScreen(SeasonScreen):
    DEFAULT_CSS = "LedgerScreen #entry { height: 6; }"
    HEADING = N_("Ledger")
    ABOUT = N_(
        "Everything that has happened to the players and their warbands, newest first. A correction is "
        "a further entry, so the old value and the reason stay here. "
        "Results are corrected from the list of games."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,c", "correct", N_("Correct"), priority=True),
        Binding("v", "void", N_("Void")),
        Binding("f", "find", N_("Find")),
    ]
    sought = ""

    def body(self) -> ComposeResult:
        columns: list[Column | str] = [
            Column("#", right=True),
            _("Date"),
            Column(_("Game"), right=True),
            _("Entry"),
        ]
        yield panel(Table(columns, empty=_("No entry matches. Press f to look for something else.")))
        yield panel(VerticalScroll(Static(id="text"), id="entry"), _("In full"))

    def show(self) -> None:
        self.set_title(_("Ledger"), self.season.name, self.sought)
        words = fold(self.sought).split()
        lines = [line for line in ledger_lines(self.season) if all(word in fold(line.text) for word in words)]
        self.query_one(Table).show(
            Row(line, [line.position, str(line.day), line.game or "", line.with_state])
            for line in reversed(lines)
        )
        self.on_table_highlighted()

    @property
    def line(self) -> Line | None:
        return self.query_one(Table).current

    def _quoted(self, line: Line) -> Words:
        def text(season: Season) -> str:
            return next((each for each in ledger_lines(season) if each.position == line.position), line).text

        return self.about_season(text)

    def on_table_highlighted(self) -> None:
        self.query_one("#text", Static).update(as_text(self.line.with_state if self.line else ""))

    def on_table_selected(self) -> None:
        self.action_correct()

    def action_correct(self) -> None:
        if self.line:
            self.open(entry_form(self.save, self.season, self.line.position, self._quoted(self.line)))

    def action_void(self) -> None:
        if not (line := self.line):
            return

        def submit(values: Values) -> Dialog[Any]:
            return _previewed(self.save, self.season, line.position, None, values["reason"])

        title = later("Void entry {entry}", entry=line.position)
        self.open(Form(title, [REASON], submit, text=self._quoted(line), done=later("Preview")))

    def action_find(self) -> None:
        def submit(values: Values) -> None:
            self.sought = values["words"]
            self.query_one(Table).move_to(0)

        field = TextField("words", later("Words"), self.sought, hint=later("Such as: Anna ducats"))
        self.open(Form(later("Find entries"), [field], submit, done=later("Find")))
