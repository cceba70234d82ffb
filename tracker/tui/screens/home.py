"""The first screen: games to continue, campaigns, what is owed, the last results, and the way to the rest."""

import asyncio
import sys
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from tracker.errors import TrackerError
from tracker.i18n import N_, _, translate
from tracker.memory import tidy_memory
from tracker.service.save import Save
from tracker.service.summaries import (
    GameSummary,
    campaign_names,
    last_results,
    last_scenario,
    unfinished_games,
)
from tracker.tui import routes
from tracker.tui.keys import KeyHint
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.theme import ACCENT, MUTED
from tracker.tui.widgets.bars import share
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.sheet import Sheet
from tracker.tui.widgets.table import Row, Table
from tracker.tui.words import hanging

if TYPE_CHECKING:
    from tracker.campaign.outlook import Chore
    from tracker.service.campaign.headlines import Headlines

HEADLINES_DELAY = 0.1
"""Seconds. Whoever has left by then is not slowed down by the reading of every season."""
_LAST_FRAMES = 0.015
"""Seconds in which the screen finishes drawing."""
_SOON_NEEDED = (
    "yaml",
    *(f"tracker.{name}" for name in ("service.scenarios", "scenario.steps", "scenario.outline")),
    *(f"tracker.engine.{name}" for name in ("events", "scope", "machine", "asking", "start", "view")),
)
"""Most ways on from here need these. They are imported one by one, for as long as no key is pressed."""
_BORDERS = 2
_OTHER_ROWS = 3


class HomeScreen(TrackerScreen[None]):
    DEFAULT_CSS = """
    HomeScreen #save { height: auto; max-height: 3; padding: 0 1; color: $muted; }
    HomeScreen #welcome { display: none; height: 1fr; }
    """
    AUTO_FOCUS = ""
    ABOUT = N_(
        "tracker walks you through a scenario, keeps its secrets and remembers your campaign. "
        "There is no Save button: every answer is stored at once, and a game can be left at any step."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "new_game", N_("New game")),
        Binding("a", "rematch", N_("Rematch")),
        Binding("g", "night", N_("Game night")),
        Binding("ctrl+p", "app.palette", N_("Search")),
        Binding("p", "phones", N_("Phones")),
        Binding("r", "helpers", N_("Rule helpers")),
        Binding("s", "saves", N_("Saves")),
        Binding("o", "settings", N_("Settings")),
        Binding("q", "app.quit", N_("Quit")),
        Binding("tab", "other_list", N_("Other list")),
        Binding("c", "new_campaign", N_("New campaign")),
        Binding("h", "history", N_("History")),
        Binding("shift+tab", "other_list(-1)"),
        Binding("escape", "app.bell", show=False),
    ]

    def __init__(self, name: str | None = None, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(name, id, classes)
        self._names: dict[int, str] = {}
        self._headlines: dict[str, Headlines] = {}
        self._is_filled = self._was_covered = False

    def body(self) -> ComposeResult:
        self._games = Table[GameSummary](
            [_("Players"), _("Scenario"), _("Stage"), _("Campaign")],
            empty=_("No game is in progress. Press n to start one."),
            id="games",
        )
        self._campaigns = Table[str](
            [_("Campaign"), _("Leader"), _("Games each")],
            empty=_("No campaign yet. Press c to start one."),
            id="campaigns",
        )
        self._owed: Table[tuple[str, Chore]] = Table([_("To do"), _("Campaign")], id="owed")
        self._results = Table[GameSummary](
            [_("Date"), _("Score"), _("Scenario"), _("Winner")],
            empty=_("No game has been finished yet. Press n to play one."),
            id="results",
        )
        self._lists: list[Table[Any]] = [self._games, self._campaigns, self._owed, self._results]
        self._games.border_subtitle = _key("p", _("Phones"))
        self._campaigns.border_subtitle = _key("c", _("New campaign"))
        self._results.border_subtitle = Text("  ").join([_key("a", _("Rematch")), _key("h", _("History"))])
        yield panel(self._games, _("Games to continue"))
        yield panel(self._campaigns, _("Campaigns"))
        yield panel(self._owed, _("Outstanding"))
        yield panel(self._results, _("Last results"))
        self._welcome = Sheet(_welcome, id="welcome")
        yield panel(self._welcome, _("Welcome"))
        yield Static(Text(_("Saved in {path}", path=self.save.path.absolute())), id="save")

    def reload(self) -> None:
        """Only summary rows are read here, so that launch is quick however long the seasons are."""
        self.set_title(
            "tracker", _("a campaign tracker for tabletop wargames"), _key("F2", "English / Русский")
        )
        self._names = names = campaign_names(self.save, latest_first=True)
        self._games.show(
            Row(game, [game.score_line, game.title, game.verdict, names.get(game.campaign_id or 0, "—")])
            for game in unfinished_games(self.save)
        )
        self._show_results(last_results(self.save))
        self._welcome.display = not (names or self._games.row_count or last_scenario(self.save))
        self._show_campaigns()
        self._is_filled = True
        self.workers.cancel_node(self)
        self.call_after_refresh(self._prepare)

    def _show_results(self, games: list[GameSummary]) -> None:
        self._results.show(
            Row(game, [Text(str(game.played_on), MUTED), game.score_line, game.title, _winner(game)])
            for game in games
        )

    def _show_campaigns(self) -> None:
        chosen, names = self._campaigns.current, list(self._names.values())
        known = {name: self._headlines[name] for name in names if name in self._headlines}
        self._campaigns.show(
            Row(name, [name, *((known[name].leader, known[name].progress) if name in known else ("…", ""))])
            for name in names
        )
        if chosen in names:
            self._campaigns.move_to(names.index(chosen))
        self._owed.show(
            Row((name, chore), [chore.text, name]) for name, each in known.items() for chore in each.owed
        )
        self._arrange()
        if not (isinstance(self.focused, Table) and self.focused.row_count):
            self.set_focus(next((table for table in self._lists if table.row_count), None))
        self.refresh_bindings()

    @work(exclusive=True)
    async def _prepare(self) -> None:
        """Works while the keyboard rests."""
        if not self.is_active:
            return
        await asyncio.sleep(_LAST_FRAMES)
        if self._was_covered:
            # Widgets refer to each other, so only a full collection frees the screens that have closed.
            tidy_memory()
        for module in _SOON_NEEDED:
            if module not in sys.modules:
                await asyncio.to_thread(import_module, module)
        if self._names:
            await asyncio.sleep(HEADLINES_DELAY)
            for name in self._names.values():
                self._headlines[name] = await asyncio.to_thread(_headlines, self.save, name)
                self._show_campaigns()
            self._show_results(await asyncio.to_thread(_results_with_present_names, self.save))

    def on_screen_suspend(self) -> None:
        self._was_covered = True
        self.workers.cancel_node(self)

    def on_resize(self) -> None:
        if self._is_filled:
            self._arrange()

    def _arrange(self) -> None:
        """Each list gets the rows that it needs, and the results take what is left."""
        for table in self._lists:
            table.display = not self._welcome.display and bool(table.row_count or table.empty)
        shown = [table for table in self._lists if table.display]
        heights = share(
            [table.row_count + 1 + _BORDERS for table in shown], self.app.size.height - _OTHER_ROWS
        )
        for table, height in zip(shown[:-1], heights, strict=False):
            table.styles.height = height

    @property
    def _to_play_again(self) -> GameSummary | None:
        """The result under the cursor, which starts on the latest."""
        game = self._results.current or self._games.current
        return game if game and not game.follows_id else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        needs = {
            "other_list": sum(bool(table.row_count) for table in self._lists) > 1,
            "rematch": self._to_play_again,
            "night": self._campaigns.row_count,
        }
        return bool(needs.get(action, True))

    def action_other_list(self, by: int = 1) -> None:
        filled = [table for table in self._lists if table.row_count]
        place = next((index for index, table in enumerate(filled) if table is self.focused), -by)
        self.set_focus(filled[(place + by) % len(filled)])

    def key_hints(self) -> list[KeyHint]:
        can_open = isinstance(self.focused, Table) and self.focused.row_count
        hints = (replace(hint, stays=hint.key in ("n", "g", "ctrl+p", "q")) for hint in super().key_hints())
        return [*([KeyHint("enter", _("Open"))] if can_open else []), *hints]

    def on_table_selected(self, event: Table.Selected) -> None:
        if event.table is self._campaigns:
            self._open_campaign(event.value)
        elif event.table is self._owed:
            self.app.push_screen(_screen_for(*event.value))
        elif event.value.finished:
            self.app.push_screen(routes.replay(event.value.id))
        else:
            self.app.push_screen(routes.game(event.value.id))

    def _open_campaign(self, name: str) -> None:
        self.app.push_screen(routes.campaign(name))

    def action_new_campaign(self) -> None:
        form = routes.new_campaign(self.save)
        self.app.push_screen(form, lambda values: self._open_campaign(values["name"]) if values else None)

    def action_new_game(self) -> None:
        self.app.push_screen(routes.new_game())

    def action_rematch(self) -> None:
        started: list[int] = []

        def open_game(_answer: object) -> None:
            if started:
                self.app.push_screen(routes.game(started[0]))

        if game := self._to_play_again:
            self.app.push_screen(routes.rematch(self.save, game.id, started.append), open_game)

    def action_night(self) -> None:
        if campaign := self._campaigns.current:
            self.app.push_screen(routes.game_night(campaign))

    def action_history(self) -> None:
        self.app.push_screen(routes.history())

    def action_helpers(self) -> None:
        self.app.push_screen(routes.helpers())

    def action_settings(self) -> None:
        self.app.push_screen(routes.settings())

    def action_phones(self) -> None:
        self.app.push_screen(routes.phones())

    def action_saves(self) -> None:
        self.app.push_screen(routes.saves(self.save.path))


def _headlines(save: Save, campaign: str) -> "Headlines":
    from tracker.service.campaign.headlines import headlines

    return headlines(save, campaign)


def _results_with_present_names(save: Save) -> list[GameSummary]:
    from tracker.service.history.present_players import PresentPlayers

    games = last_results(save)
    with suppress(TrackerError), save.read() as session:
        return list(map(PresentPlayers(session).in_summary, games))
    return games


def _winner(game: GameSummary) -> str:
    """Only an ordinary win needs no more words than a name."""
    result = game.result
    is_ordinary = result.status == "played" and not game.struck
    return result.sides[result.winner].name if is_ordinary and result.winner is not None else game.verdict


def _screen_for(campaign: str, chore: "Chore") -> routes.Page:
    if chore.kind == "story":
        return routes.story(campaign)
    if chore.kind == "post-game":
        return routes.post_games(campaign, warband=chore.warband)
    return routes.roster(campaign, chore.warband) if chore.kind == "roster" else routes.campaign(campaign)


def _key(key: str, label: str) -> Text:
    return Text.assemble((key, f"bold {ACCENT}"), " ", label)


def _welcome(width: int, height: int) -> list[Text]:
    ways = {
        "n": _("Play a game. Two names and the number of their models are enough."),
        "c": _("Start a campaign, with standings, game nights and warbands."),
        "r": _("Look up a rule and its exact odds."),
        "s": _("Bring in a campaign or a backup from another computer."),
        "o": _("Choose a light theme, or say that you throw real dice."),
    }
    lines = [*hanging("", Text(translate(HomeScreen.ABOUT)), width), Text()]
    for key, way in ways.items():
        lines += hanging(Text(f"  {key}  ", f"bold {ACCENT}"), Text(way), width)
    demo = _("To look round a sample season first, quit with q and run: tracker demo")
    return [*lines, Text(), *hanging("", Text(demo), width)]
