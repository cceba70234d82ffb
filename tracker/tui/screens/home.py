"""The first screen: games to continue, campaigns, and the way to everything else."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from tracker.i18n import N_, _, translate
from tracker.service.summaries import campaign_names, last_scenario, unfinished_games
from tracker.tui import routes
from tracker.tui.keys import KeyHint
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.theme import ACCENT
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.sheet import Sheet
from tracker.tui.widgets.table import Row, Table
from tracker.tui.words import hanging


class HomeScreen(TrackerScreen[None]):
    DEFAULT_CSS = """
    HomeScreen #save { height: auto; max-height: 3; padding: 0 1; color: $muted; }
    HomeScreen #welcome { display: none; height: 1fr; }
    """
    ABOUT = N_(
        "tracker walks you through a scenario, keeps its secrets and remembers your campaign. "
        "There is no Save button: every answer is stored at once, and a game can be left at any step."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "new_game", N_("New game")),
        Binding("c", "new_campaign", N_("New campaign")),
        Binding("h", "history", N_("History")),
        Binding("r", "helpers", N_("Rule helpers")),
        Binding("s", "saves", N_("Saves")),
        Binding("o", "settings", N_("Settings")),
        Binding("tab", "other_list", N_("Other list")),
        Binding("q", "app.quit", N_("Quit")),
        Binding("f2", "app.switch_language", "English / Русский"),
        Binding("escape", "app.bell", show=False),
    ]

    def body(self) -> ComposeResult:
        columns = [_("Players"), _("Scenario"), _("Stage"), _("Campaign")]
        self._games = Table[int](
            columns, empty=_("No game is in progress. Press n to start one."), id="games"
        )
        self._campaigns = Table[str](
            [_("Campaign")], empty=_("No campaign yet. Press c to start one."), id="campaigns"
        )
        yield panel(self._games, _("Games to continue"))
        yield panel(self._campaigns, _("Campaigns"))
        self._welcome = Sheet(_welcome, id="welcome")
        yield panel(self._welcome, _("Welcome"))
        yield Static(Text(_("Saved in {path}", path=self.save.path.absolute())), id="save")

    def reload(self) -> None:
        self.set_title("tracker", right=_("a campaign tracker for tabletop wargames"))
        campaigns = campaign_names(self.save)
        self._games.show(
            Row(
                game.id,
                [game.score_line, game.title, game.verdict, campaigns.get(game.campaign_id or 0, "—")],
            )
            for game in unfinished_games(self.save)
        )
        self._campaigns.show(Row(name, [name]) for name in campaigns.values())
        is_new = not (campaigns or self._games.row_count or last_scenario(self.save))
        self._welcome.display = is_new
        self._games.display = self._campaigns.display = not is_new
        if campaigns and not self._games.row_count:
            self.set_focus(self._campaigns)
        elif is_new or not self.focused:
            self.set_focus(None if is_new else self._games)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return not self._welcome.display if action == "other_list" else True

    def action_other_list(self) -> None:
        self.focus_next()

    def key_hints(self) -> list[KeyHint]:
        can_open = isinstance(self.focused, Table) and self.focused.row_count
        return [*([KeyHint("enter", _("Open"))] if can_open else []), *super().key_hints()]

    def on_table_selected(self, event: Table.Selected) -> None:
        if event.table is self._games:
            self.app.push_screen(routes.game(event.value))
        else:
            self._open_campaign(event.value)

    def _open_campaign(self, name: str) -> None:
        self.app.push_screen(routes.campaign(name))

    def action_new_campaign(self) -> None:
        form = routes.new_campaign(self.save)
        self.app.push_screen(form, lambda values: self._open_campaign(values["name"]) if values else None)

    def action_new_game(self) -> None:
        self.app.push_screen(routes.new_game())

    def action_history(self) -> None:
        self.app.push_screen(routes.history())

    def action_helpers(self) -> None:
        self.app.push_screen(routes.helpers())

    def action_settings(self) -> None:
        self.app.push_screen(routes.settings())

    def action_saves(self) -> None:
        self.app.push_screen(routes.saves(self.save.path))


def _welcome(width: int, height: int) -> list[Text]:
    ways = {
        "n": _("Play a game. Two names and the number of their models are enough."),
        "c": _("Start a campaign, with standings, game nights and warbands."),
        "r": _("Look up a rule and its exact odds."),
        "s": _("Bring in a campaign or a backup from another computer."),
    }
    lines = [*hanging("", Text(translate(HomeScreen.ABOUT)), width), Text()]
    for key, way in ways.items():
        lines += hanging(Text(f"  {key}  ", f"bold {ACCENT}"), Text(way), width)
    demo = _("To look round a sample season first, quit with q and run: tracker demo")
    return [*lines, Text(), *hanging("", Text(demo), width)]
