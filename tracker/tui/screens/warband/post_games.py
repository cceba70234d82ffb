"""Who has done which post-game, the way into each, and the changes that it made."""

from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Literal

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from tracker.campaign.results import Result
from tracker.campaign.warband.owed import awaited, concluded, was_fought
from tracker.campaign.wording import score_line
from tracker.i18n import N_, _, later, translate
from tracker.service.campaign import campaigns, post_game
from tracker.service.campaign.warbands import WarbandSheet
from tracker.service.save import Save
from tracker.service.summaries import game_summary
from tracker.tui import routes
from tracker.tui.dialogs import Confirm
from tracker.tui.screens.base import BaseScreen, TrackerScreen
from tracker.tui.screens.campaign.base import SeasonScreen
from tracker.tui.screens.text_page import CopyPage
from tracker.tui.theme import ACCENT, MUTED
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.table import Column, Row, Table

Progress = Literal["under way", "owed", "done"]
PROGRESS: dict[Progress, str] = {"under way": N_("under way"), "owed": N_("to do"), "done": N_("done")}


@dataclass(frozen=True)
class Task:
    game: Result
    warband: int
    progress: Progress


class PostGamesScreen(SeasonScreen):
    CSS_PATH = "warband.tcss"
    HEADING = N_("Post-games")
    ABOUT = N_(
        "Each side does its own post-game, on any day; the result has already counted. Enter starts or "
        "continues one, and lists the changes of one that is done."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", N_("Open"), priority=True),
        Binding("w", "waive", N_("Done on paper")),
        Binding("r", "restart", N_("Start again")),
    ]

    def __init__(self, campaign: str, *, warband: int | None = None, game: int | None = None) -> None:
        """Of one warband or one game, if that is given."""
        super().__init__(campaign)
        self._warband = warband
        self._game = game

    def body(self) -> ComposeResult:
        columns: list[Column | str] = [
            _("Player"),
            _("State"),
            Column("#", right=True),
            _("Scenario"),
            _("Score"),
        ]
        self._table = Table[Task](
            columns, empty=_("A post-game follows each game that is fought to its result.")
        )
        yield panel(self._table)

    def show(self) -> None:
        self.set_title(_("Post-games"), self.season.name)
        # What is still to do comes first, in the order in which to do it.
        tasks = self._tasks()
        tasks = [t for t in tasks if t.progress != "done"] + [
            t for t in reversed(tasks) if t.progress == "done"
        ]
        self._table.page(
            lambda offset, limit: list(map(self._row, tasks[offset : offset + limit])), len(tasks)
        )

    def _tasks(self) -> list[Task]:
        season, running = self.season, post_game.under_way(self.save, self.campaign)
        warbands = list(season.warbands) if self._warband is None else [self._warband]
        done = {warband: concluded(season, warband) for warband in warbands}
        return [
            Task(game, side.warband, progress)
            for game in season.games
            for side in (game.sides if self._game in (None, game.id) else ())
            if side.warband in done
            and (
                progress := _progress(
                    game, game.uid in done[side.warband], (game.id, side.warband) in running
                )
            )
        ]

    def _row(self, task: Task) -> Row[Task]:
        state = Text(translate(PROGRESS[task.progress]), MUTED if task.progress == "done" else ACCENT)
        game = task.game
        return Row(
            task,
            [self.season.owner(task.warband).name, state, game.id, game.title, score_line(self.season, game)],
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        task = self._table.current if self.is_mounted else None
        progress = task and task.progress
        needs = {"open": task is not None, "waive": progress == "owed", "restart": progress == "under way"}
        return needs.get(action, True)

    def on_table_highlighted(self) -> None:
        self.refresh_bindings()

    def on_table_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        if (task := self._table.current) is None:
            return
        if task.progress == "done":
            self.open(changes_page(WarbandSheet(self.season, task.warband), task.game.id))
        else:
            self.open(routes.game(post_game.begin(self.save, self.campaign, task.warband, task.game.id)))

    def action_restart(self) -> None:
        if (task := self._table.current) is None:
            return
        text = later(
            "The answers so far are dropped, and the post-game begins again from the roster as it stands. "
            "Rolls that the app has made count as undone."
        )
        restart = partial(post_game.restart, self.save, self.campaign, task.warband, task.game.id)
        question = Confirm(later("Start again"), text, accept=restart)
        self.app.push_screen(question, lambda is_done: self.action_open() if is_done else None)

    def action_waive(self) -> None:
        if (task := self._table.current) is None:
            return
        sheet, waiting = WarbandSheet(self.season, task.warband), awaited(self.season, task.warband)
        games = waiting[: waiting.index(task.game) + 1]
        text = later(
            "{player} no longer owes the post-game of {games:game|games} {games}. The roster is not changed.",
            player=sheet.player,
            games=[game.id for game in games],
        )
        self.open(
            Confirm(later("Done on paper"), text, accept=lambda: post_game.waive(self.save, sheet, games))
        )


def _progress(game: Result, is_done: bool, is_running: bool) -> Progress | None:
    if is_done or is_running:
        return "done" if is_done else "under way"
    return "owed" if was_fought(game) else None


def open_post_game(screen: BaseScreen[Any], sheet: WarbandSheet) -> None:
    """Go on with the warband's post-game that is under way, or begin the oldest that it owes."""
    game = post_game.next_game(screen.save, sheet)
    screen.app.push_screen(routes.game(post_game.begin(screen.save, sheet.season.name, sheet.id, game)))


def screen_after(save: Save, campaign: str, game_id: int) -> TrackerScreen[None]:
    """A game leads to its post-games, and a post-game to its changes."""
    summary = game_summary(save, game_id)
    if summary.is_scene:
        return PostGamesScreen(campaign)
    if summary.follows_id is None:
        return PostGamesScreen(campaign, game=game_id)
    sheet = WarbandSheet(campaigns.load(save, campaign), int(summary.result.sides[0].member))
    return changes_page(sheet, summary.follows_id)


def changes_page(sheet: WarbandSheet, game_id: int) -> CopyPage:
    title = later("{player}: changes to copy into the army builder", player=sheet.player)
    return CopyPage(title, lambda: "\n".join(post_game.changes_to_copy(sheet, game_id)))
