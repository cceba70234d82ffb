"""A game again, step by step or turn by turn."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from tracker.campaign.results import scenario_title
from tracker.engine.game_view import GameView
from tracker.engine.map_view import Edge
from tracker.i18n import N_, _, later, live
from tracker.service.history.charts import score_by_turn
from tracker.service.history.replay import Replay, open_replay, write_account
from tracker.service.summaries import GameSummary
from tracker.text import fold
from tracker.tui.dialogs import Choose
from tracker.tui.fields import LinesField, TextField
from tracker.tui.form import Form
from tracker.tui.game import texts
from tracker.tui.map.screen import MapScreen
from tracker.tui.map.widget import BattleMap
from tracker.tui.screens.history import replay_texts
from tracker.tui.screens.history.figures import FigureScreen
from tracker.tui.screens.history.game_keys import GameKeysScreen
from tracker.tui.screens.text_page import TextPage
from tracker.tui.widgets.panel import panel
from tracker.tui.words import Words


class ReplayScreen(GameKeysScreen):
    ABOUT = N_(
        "The game as it stood after each step. It opens at the end; Home goes to the start. In the log, "
        "› marks what this step added and ✗ what had been undone by then. Secrets appear when they were "
        "revealed; once a game is finished, s shows them throughout."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "step(1)", N_("Step"), key_display="←→", priority=True),
        Binding("left", "step(-1)", priority=True),
        Binding("pagedown", "turn(1)", N_("Turn"), key_display="PgUp PgDn", priority=True),
        Binding("pageup", "turn(-1)", priority=True),
        Binding("home", "rewind", N_("Start"), priority=True),
        Binding("end", "wind_on", N_("End"), show=False, priority=True),
        Binding("s", "secrets", N_("Secrets")),
        Binding("v", "map", N_("Map")),
        Binding("f", "forces", N_("Forces")),
        Binding("g", "chart", N_("Chart")),
        Binding("a", "account", N_("Add an account")),
    ]

    def __init__(self, game_id: int) -> None:
        super().__init__()
        self.game_id = game_id
        self.replay: Replay | None = None
        self.view: GameView | None = None
        self.step = 0
        self.with_secrets = False
        self.near: Edge = "south"

    @property
    def game(self) -> GameSummary | None:
        return self.replay.summary if self.replay else None

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="telling"):
                yield panel(VerticalScroll(Static(id="log"), id="story"))
                yield panel(VerticalScroll(Static(id="models"), id="forces", can_focus=False), _("Forces"))
            with Vertical(id="board"):
                yield panel(BattleMap(), _("Battlefield"))
                yield panel(VerticalScroll(Static(id="standing"), id="sides", can_focus=False))

    def reload(self) -> None:
        at_end = self.replay is None or self.step == self.replay.last
        self.replay = open_replay(self.save, self.game_id)
        self._go(self.replay.last if at_end else self.step)

    def on_resize(self) -> None:
        if self.replay:
            self._show_title(self.replay)

    def _show_title(self, replay: Replay) -> None:
        title = " · ".join(
            filter(None, [scenario_title(replay.summary.title), str(replay.summary.played_on)])
        )
        if self.view:
            self.set_title(*texts.title_bar(self.view, title, self.app.size.width))
        else:
            self.set_title(title, "", replay.summary.score_line)

    def _go(self, step: int) -> None:
        if (replay := self.replay) is None:
            return
        self.step = step = max(0, min(step, replay.last))
        self.view = view = replay.view_at(step, self.with_secrets)
        self._show_title(replay)

        story = self.query_one("#story", VerticalScroll)
        story.border_title = _("Step {step} of {last}", step=step, last=replay.last) if view else _("Log")
        self.query_one("#log", Static).update(replay_texts.story(replay, step))
        story.anchor()

        self.query_one("#board").display = self.query_one("#forces").display = view is not None
        if view:
            battle_map = self.query_one(BattleMap)
            battle_map.display = view.map is not None
            battle_map.face(self.near)
            battle_map.show(
                view.map_with(view.secrets), picked=[key for secret in view.secrets for key in secret.markers]
            )
            self.query_one("#models", Static).update(Text("\n").join(replay_texts.forces(view)))
            self.query_one("#standing", Static).update(Text("\n").join(replay_texts.standing(view)))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "step" | "turn" | "rewind" | "wind_on" | "forces" | "chart":
                return self.view is not None
            case "map":
                return bool(self.view and self.view.map)
            case "secrets":
                return bool(self.replay and self.replay.has_opened_secrets)
            case "account":
                return bool(self.game and self.game.finished)
        return super().check_action(action, parameters)

    def action_step(self, by: int) -> None:
        self._go(self.replay.step_from(self.step, by) if self.replay else 0)

    def action_turn(self, by: int) -> None:
        stops = self.replay.turn_steps[::by] if self.replay else []
        self._go(next((stop for stop in stops if (stop - self.step) * by > 0), self.step))

    def action_rewind(self) -> None:
        self._go(0)

    def action_wind_on(self) -> None:
        self._go(self.replay.last if self.replay else 0)

    def action_secrets(self) -> None:
        self.with_secrets = not self.with_secrets
        self._go(self.step)

    def action_map(self) -> None:
        def turned(near: Edge | None) -> None:
            self.near = near or self.near
            self._go(self.step)

        if self.view and self.view.map:
            self.app.push_screen(MapScreen(self.view.map, self.near), turned)

    def _view_now(self) -> GameView:
        """The view in the present language, for a page that is open when F2 is pressed."""
        view = self.replay.view_at(self.step, self.with_secrets) if self.replay else None
        assert view is not None
        return view

    def action_forces(self) -> None:
        self.app.push_screen(
            TextPage(later("Scores and forces"), lambda: texts.forces_page(self._view_now()))
        )

    def action_chart(self) -> None:
        title = live(lambda: self._view_now().title)
        self.app.push_screen(FigureScreen(title, lambda: score_by_turn(self._view_now())))

    def action_account(self) -> None:
        if self.replay:
            authors = [side.name for side in self.replay.summary.result.sides]
            authors += [account.author for account in self.replay.accounts]
            options: list[tuple[str, Words]] = [(name, name) for name in dict.fromkeys(authors)]
            options.append(("", later("Somebody else")))
            self.app.push_screen(Choose(later("Whose account?"), options), self._write_account)

    def _write_account(self, author: str | None) -> None:
        if author is None or self.replay is None:
            return
        text = next((each.text for each in self.replay.accounts if fold(each.author) == fold(author)), "")
        name = [] if author else [TextField("author", later("Name"), required=True)]
        form = Form(
            later("An account of the battle"),
            [*name, LinesField("text", author or later("Account"), text)],
            lambda values: write_account(self.save, self.game_id, author or values["author"], values["text"]),
        )
        self.app.push_screen(form, lambda written: self.action_wind_on() if written else None)
