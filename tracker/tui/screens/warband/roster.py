"""A warband's roster."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from tracker.campaign.warband.changes import Revive
from tracker.campaign.warband.describe import money
from tracker.campaign.warband.editing import names_text
from tracker.campaign.warband.of_season import UNSHARED_EXPERIENCE
from tracker.campaign.warband.state import Fallen, Model
from tracker.campaign.warband.wording import model_lines, rule_texts, shown_counters, summary_lines
from tracker.i18n import N_, _, joined, later, live
from tracker.service.campaign.warbands import WarbandSheet
from tracker.tui import routes
from tracker.tui.dialogs import Dialog
from tracker.tui.screens.campaign.base import Offer, SeasonScreen
from tracker.tui.screens.warband.forms import RosterForms
from tracker.tui.screens.warband.importing import RosterImport
from tracker.tui.theme import BAD, MUTED
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.table import Column, Row, Table
from tracker.tui.words import as_text


class RosterScreen(SeasonScreen):
    CSS_PATH = "warband.tcss"
    HEADING = N_("Roster")
    ABOUT = N_(
        "Names and prices are typed or imported; nothing is checked against an army list. Importing again "
        "updates the models and keeps their history. Every edit is a line in the campaign's ledger, where it "
        "can be corrected. Tab moves to a panel that is too long, to scroll it."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "edit", N_("Edit"), priority=True),
        Binding("n", "new", N_("New model")),
        Binding("c", "card", N_("Card")),
        Binding("i", "import", N_("Import a file")),
        Binding("p", "paste", N_("Paste a list")),
        Binding("s", "strongbox", N_("Strongbox")),
        Binding("s", "faction", N_("Faction")),
        Binding("r", "print", N_("Print or post")),
        Binding("e", "share", N_("Share out XP")),
        Binding("x", "remove", N_("Remove")),
        Binding("f", "fallen", N_("The fallen")),
        Binding("o", "post_games", N_("Post-game")),
        Binding("l", "prices", N_("Price list")),
    ]
    sheet: WarbandSheet | None = None

    def __init__(self, campaign: str, warband: int) -> None:
        super().__init__(campaign)
        self.warband = warband

    def body(self) -> ComposeResult:
        empty = _(
            "Press i to import a file from an army builder, p to paste a list, or n to type in a model."
        )
        self._table = Table[Model]([], empty=empty)
        self._summary, self._details = Static(), Static()
        yield VerticalScroll(self._summary, id="summary")
        yield panel(self._table)
        yield panel(VerticalScroll(self._details, id="model"))

    def show(self) -> None:
        self.sheet = sheet = WarbandSheet(self.season, self.warband)
        self.forms = RosterForms(self.save, sheet)
        warband, rules = sheet.warband, sheet.rules
        self.set_title(sheet.title, self.season.name, _("{count} {count:model|models}", count=warband.size))
        problems = rules.broken_limits(warband)
        if warband.shortfall:
            problems.append(later("The strongbox is short of {amounts}.", amounts=money(warband.shortfall)))
        lines = [
            *(Text.assemble("! ", as_text(rules.say(problem)), style=BAD) for problem in problems),
            *map(as_text, summary_lines(warband, sheet.currencies, rules, strongbox=sheet.has_strongbox)),
        ]
        self._summary.update(Text("\n").join(lines))
        counters = shown_counters(warband, rules)
        titles = [rules.translate(counter.short or counter.title) for counter in counters.values()]
        figures = [_("Cost"), *titles, *([_("Games")] if counters else [])]
        self._table.columns = [
            *map(Column, (_("Name"), _("Type"), _("Tags"))),
            *(Column(title, right=True) for title in figures),
        ]
        self._table.show(_row(sheet, model, list(counters)) for model in warband.models)
        self._table.focus()
        self.on_table_highlighted()

    def on_table_highlighted(self) -> None:
        model, sheet = self._table.current, self.sheet
        lines = list(model_lines(model, sheet.currencies, sheet.rules)) if model and sheet else []
        texts = rule_texts(model, sheet.rules) if model and sheet else []
        card = [*map(as_text, lines), *(Text(f"{name}: {text}", MUTED) for name, text in texts)]
        hint = _("Enter edits its kit, skills and injuries; c, its profile, weapons and abilities.")
        self._details.update(Text("\n").join(card) if card else Text(hint if model else "", MUTED))
        self.query_one("#model").border_title = as_text(model.name if model else "")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.sheet is None:
            return action in ("back", "help")
        warband = self.sheet.warband
        needs: dict[str, object] = {
            "edit": warband.models,
            "card": warband.models,
            "print": warband.models,
            "strongbox": self.sheet.has_strongbox,
            "faction": not self.sheet.has_strongbox,
            "remove": warband.models,
            "share": warband.models and warband.details.get(UNSHARED_EXPERIENCE),
            "fallen": warband.fallen,
            "prices": self.sheet.rules.sequence,
            "post_games": self.sheet.rules.sequence,
        }
        return bool(needs.get(action, True))

    def on_table_selected(self) -> None:
        self.action_edit()

    def action_edit(self) -> None:
        self.open(self.forms.model(self._table.current))

    def action_new(self) -> None:
        self.open(self.forms.model(None))

    def action_import(self) -> None:
        self.open(RosterImport(self.save, self.forms.sheet).import_file())

    def action_prices(self) -> None:
        self.open(RosterImport(self.save, self.forms.sheet).import_prices())

    def action_paste(self) -> None:
        self.open(RosterImport(self.save, self.forms.sheet).import_text())

    def action_strongbox(self) -> None:
        self.open(self.forms.belongings())

    def action_faction(self) -> None:
        self.action_strongbox()

    def action_card(self) -> None:
        if model := self._table.current:
            self.open(self.forms.card(model))

    def action_print(self) -> None:
        # Reports are slow to import.
        from tracker.tui.screens.report import roster_sheet

        self.open(roster_sheet(self.forms.sheet))

    def action_share(self) -> None:
        self.open(self.forms.share_experience())

    def action_remove(self) -> None:
        if model := self._table.current:
            self.open(self.forms.remove(model))

    def action_fallen(self) -> None:
        sheet = self.forms.sheet
        offers: list[Offer] = [
            (_epitaph(sheet, fallen), partial(self._revival, fallen))
            for fallen in reversed(sheet.warband.fallen)
        ]
        self.menu(later("The fallen"), offers, later("Choose one to bring it back."))

    def _revival(self, fallen: Fallen) -> Dialog[bool]:
        return self.forms.confirm(later("Revive"), [Revive(model=fallen.model.id)])

    def action_post_games(self) -> None:
        self.open(routes.post_games(self.campaign, warband=self.warband))


def _row(sheet: WarbandSheet, model: Model, counters: list[str]) -> Row[Model]:
    first, rules = sheet.currencies[0], sheet.rules
    others = [f"{amount} {rules.translate(c)}" for c, amount in model.cost.items() if c != first]
    cost = " + ".join(([str(model.cost[first])] if first in model.cost else []) + others)
    type_name = rules.translate(model.type)
    kind = "" if model.name.startswith((model.type, type_name)) else type_name
    figures = [figure or "" for figure in (*map(model.counter, counters), model.games) if counters]
    return Row(model, [model.label, kind, names_text(model.tags, rules), cost, *map(str, figures)])


def _epitaph(sheet: WarbandSheet, fallen: Fallen) -> str:
    name, fate = fallen.model.name, live(sheet.rules.translate, fallen.fate)
    if fallen.game is None:
        return joined(": ", [name, fate])
    return _("{name}: {fate}, after game {number}", name=name, fate=fate, number=fallen.game)
