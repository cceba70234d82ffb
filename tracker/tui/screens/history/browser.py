"""Every game in the save, newest first, narrowed by a search and by filters."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Static

from tracker.engine.results import winner_names
from tracker.engine.verdicts import by_team
from tracker.i18n import N_, Message, _, later, translate
from tracker.service.history import game_search
from tracker.service.history.game_search import ONE_OFF, GameFilter, Outcome
from tracker.service.summaries import GameSummary, campaign_names
from tracker.tui import routes
from tracker.tui.fields import ChoiceField, DateField, FieldError, LineInput, TextField
from tracker.tui.form import Form, Values
from tracker.tui.screens.history.game_keys import GameKeysScreen
from tracker.tui.theme import MUTED
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.table import Column, Row, Table
from tracker.tui.words import Words, as_text, live_titles, plain

OUTCOMES: dict[Outcome, str] = {
    "won": N_("won"),
    "lost": N_("lost"),
    "drawn": N_("drawn"),
    "unfinished": N_("unfinished"),
    "forfeit": N_("forfeit"),
    "adjourned": N_("adjourned"),
    "practice": N_("practice"),
    "void": N_("void"),
}


class HistoryScreen(GameKeysScreen):
    AUTO_FOCUS = "Table"
    HEADING = N_("History")
    ABOUT = N_(
        "Every game, newest first. The search looks through players, scenarios, campaigns and the players' "
        "accounts, in any case. The filter narrows by campaign, player, scenario, result and date."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "replay", N_("Replay"), priority=True),
        Binding("enter,down", "leave_search", N_("To the games"), priority=True),
        Binding("s,slash", "search", N_("Search")),
        Binding("f", "filter", N_("Filter")),
        Binding("x", "show_all", N_("Show all")),
        Binding("g", "figures", N_("Charts")),
    ]

    def __init__(self, campaign: str | None = None) -> None:
        super().__init__()
        self._opened_on = campaign
        self.wanted = GameFilter()
        self._campaigns: dict[int, str] = {}
        self._scenarios: dict[str, Message] = {}

    @property
    def table(self) -> Table[GameSummary]:
        return self.query_one(Table)

    @property
    def game(self) -> GameSummary | None:
        return self.table.current if self.is_mounted else None

    def body(self) -> ComposeResult:
        yield LineInput(self.wanted.text, _("Search"), id="search")
        players: list[Column | Words] = [Column(_("Player"), right=True), _("Score"), _("Against")]
        yield panel(Table([Column("#", right=True), _("Date"), _("Scenario"), *players, _("Winner")]))
        yield Static(id="about", classes="muted")

    def reload(self) -> None:
        if self._opened_on is not None:
            self.wanted = GameFilter(game_search.campaign_id(self.save, self._opened_on))
            self._opened_on = None
        self._campaigns = campaign_names(self.save)
        save, wanted, table = self.save, self.wanted, self.table
        total = game_search.count_games(save, wanted)
        table.empty = (
            _("No games yet. Start one from the home screen.")
            if wanted == GameFilter()
            else _("No game matches. Press x to show them all.")
        )
        table.page(
            lambda offset, limit: list(
                map(_row, game_search.find_games(save, wanted, offset, limit, newest_first=True))
            ),
            total,
        )
        table.border_title = Text(" · ".join(self._conditions()))
        self.set_title(translate(self.HEADING), right=_("{count} {count:game|games}", count=total))
        self.on_table_highlighted()

    def _conditions(self) -> Iterator[str]:
        wanted = self.wanted
        if wanted.campaign_id is not None:
            yield self._campaigns.get(wanted.campaign_id, _("One-off games"))
        if wanted.player:
            yield wanted.player
        if wanted.scenario:
            yield plain(self._scenarios.get(wanted.scenario, wanted.scenario))
        if wanted.outcome:
            yield translate(OUTCOMES[wanted.outcome])
        if wanted.since or wanted.until:
            yield f"{wanted.since or '…'} – {wanted.until or '…'}"

    def _narrow(self, wanted: GameFilter) -> None:
        self.wanted = wanted
        self.table.move_to(0)
        self.reload()

    def on_table_highlighted(self) -> None:
        about = ""
        if game := self.game:
            campaign = self._campaigns.get(game.campaign_id or ONE_OFF, _("One-off game"))
            remarks = [_("from paper")] * game.on_paper + [_("* corrected")] * game.corrected
            about = " · ".join([campaign, game.verdict, *remarks])
        self.query_one("#about", Static).update(as_text(about))
        self.refresh_bindings()

    def on_table_selected(self) -> None:
        self.action_replay()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value != self.wanted.text:
            self._narrow(replace(self.wanted, text=event.value))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        searching = isinstance(self.focused, Input)
        if action == "leave_search":
            return searching
        if action == "replay":
            return not searching and self.game is not None
        if action == "show_all":
            return self.wanted != GameFilter()
        return super().check_action(action, parameters)

    def action_replay(self) -> None:
        if self.game:
            self.app.push_screen(routes.replay(self.game.id))

    def action_figures(self) -> None:
        """Show the charts of the campaign in the filter, or else of the game under the cursor."""
        campaign = self.wanted.campaign_id or (self.game and self.game.campaign_id)
        self.app.push_screen(routes.figures(self._campaigns.get(campaign or ONE_OFF)))

    def action_search(self) -> None:
        self.set_focus(self.query_one(Input))

    def action_leave_search(self) -> None:
        self.set_focus(self.table)

    def action_back(self) -> None:
        if isinstance(self.focused, Input):
            self.action_leave_search()
        else:
            self.close()

    def action_show_all(self) -> None:
        self.query_one(Input).clear()
        self._narrow(GameFilter())

    def action_filter(self) -> None:
        wanted, anything = self.wanted, later("any")
        self._scenarios = live_titles(lambda: game_search.scenarios_played(self.save))
        campaigns: list[tuple[int | None, Words]] = [(None, anything), *self._campaigns.items()]
        campaigns.append((ONE_OFF, later("One-off games")))
        outcomes = [(None, anything), *((outcome, Message(name)) for outcome, name in OUTCOMES.items())]
        fields = [
            ChoiceField("campaign_id", later("Campaign"), campaigns, wanted.campaign_id),
            TextField("player", later("Player"), wanted.player, hint=anything),
            ChoiceField(
                "scenario", later("Scenario"), [("", anything), *self._scenarios.items()], wanted.scenario
            ),
            ChoiceField("outcome", later("Result"), outcomes, wanted.outcome),
            DateField("since", later("From date"), wanted.since, required=False, hint=anything),
            DateField("until", later("To date"), wanted.until, required=False, hint=anything),
        ]
        self.app.push_screen(Form(later("Filter"), fields, self._take_filter, done=later("Show")))

    def _take_filter(self, values: Values) -> None:
        wanted = replace(self.wanted, **values)
        if wanted.since and wanted.until and wanted.since > wanted.until:
            raise FieldError("since", _("The first date is after the last."))
        if wanted.outcome in ("won", "lost") and not wanted.player:
            raise FieldError("player", _("Name the player who won or lost."))
        self._narrow(wanted)


def _row(game: GameSummary) -> Row[GameSummary]:
    (first, first_score), *others = by_team(game.result)
    score = ":".join([f"{first_score:2}", *(str(score) for _name, score in others)])
    players = [first, score if game.result.has_scores else "  –", ", ".join(name for name, _score in others)]
    number = f"{'*' * game.corrected}{game.id}"
    return Row(game, [number, str(game.played_on), game.title, *players, _winner(game)])


def _winner(game: GameSummary) -> Words:
    result = game.result
    if game.struck or not game.finished:
        return Text(game.verdict, MUTED)
    if result.status == "played" and result.winners:
        return ", ".join(winner_names(result))
    if result.status == "played":
        return Text(translate(OUTCOMES[result.verdict_for(result.leaders[0])]), MUTED)
    return Text(translate(OUTCOMES[result.status]), MUTED)
