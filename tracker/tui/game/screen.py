"""The game screen: the next step, the player who takes it, and the keys."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from tracker.engine import commands
from tracker.engine.game_view import ActionView, GameView
from tracker.engine.map_view import Edge
from tracker.engine.prompt_view import PromptView
from tracker.errors import TrackerError
from tracker.i18n import N_, _, later, live
from tracker.service.summaries import GameSummary, game_summary, unfinished_games
from tracker.tui import routes
from tracker.tui.dialogs import Choose
from tracker.tui.game import texts
from tracker.tui.game.pages import GamePages
from tracker.tui.game.panels import LogTail, StatusStrip
from tracker.tui.game.placing import placement_screen
from tracker.tui.game.secrets import SecretKeeper
from tracker.tui.keys import KeyHint, hints_of
from tracker.tui.map.ground import key_of
from tracker.tui.map.widget import BattleMap
from tracker.tui.prompt.panel import PromptPanel
from tracker.tui.widgets.bars import ALWAYS_SHOWN
from tracker.tui.widgets.panel import panel

CATCH_UP_SECONDS = 2.0
_LEADING_ACTIONS = 6
_ALWAYS_IN_THE_BAR = ("o", "u", "U", "s", "a", "r", "h")


class GameScreen(GamePages):
    CSS_PATH = "game.tcss"
    ABOUT = N_(
        "Do what the left panel asks. For a roll, type your dice and press Enter, or press Enter alone and "
        "the app rolls. Any step can be skipped or undone, and every answer is saved at once."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u,ctrl+z", "undo", N_("Undo")),
        Binding("U,ctrl+y", "redo", N_("Redo")),
        Binding("s,ctrl+n", "skip", N_("Skip")),
        Binding("a", "all_actions", N_("More")),
        Binding("k", "secrets", N_("Secrets")),
        Binding("t", "switch_game", N_("Other games")),
    ]

    _shown_position = 0

    def body(self) -> ComposeResult:
        self._panel = PromptPanel(id="prompt")
        self._heading = ""
        self._map = BattleMap(self.near)
        self._log = LogTail(id="log")
        self._status = StatusStrip(id="status")
        with Horizontal():
            yield panel(self._panel)
            with Vertical(id="beside"):
                yield panel(self._map, _("Battlefield"))
                yield panel(self._log, _("Log"))
        yield self._status

    def on_mount(self) -> None:
        self.set_interval(CATCH_UP_SECONDS, self._catch_up)

    def on_screen_resume(self) -> None:
        self._catch_up()

    def _catch_up(self) -> None:
        if self.is_active and self.is_open and self.play.catch_up():
            self.reload()

    def reload(self) -> None:
        view, self.is_open = self.play.view, True
        if view.position != self._shown_position:
            self._shown_position = view.position
            self._panel.forget_typing()
        title = f"{view.title} · {self.campaign}" if self.campaign else view.title
        self.set_title(title, texts.stage(view), texts.score_line(view, self.app.size.width))
        self._ask(view)
        self._map.display = view.map is not None
        self._log.show(self.play.newest_lines)
        self._status.show(view)
        self.on_prompt_panel_edited()

    def _ask(self, view: GameView) -> None:
        prompt = view.prompt
        news = [line.text for line in self.play.log(since=view.position - 1)]
        if prompt is None:
            heading = view.verdict or _("Finished")
            self._panel.ask(None, body=[*texts.points(view), Text(), *texts.seals(view)])
        else:
            side = next((texts.with_role(side) for side in view.sides if side.name == prompt.side), "")
            heading = " · ".join(filter(None, (side, prompt.title)))
            body = list(texts.points(view)) if prompt.kind == "confirm" else []
            self._panel.ask(_public_face(prompt), news, body, self.drafts.get(self._draft_key))
            if self._panel.editor:
                self.drafts[self._draft_key] = self._panel.editor
        if heading != self._heading:
            self._heading = heading
            self._panel.retitle(heading)

    @property
    def _draft_key(self) -> Hashable:
        prompt = self.play.view.prompt
        return prompt and (self.game_id, prompt.token)

    def send(self, command: commands.Command) -> None:
        asked = self._draft_key
        try:
            self.play.submit(command, self._shown_position)
        except commands.PassphraseNeeded as needed:
            SecretKeeper(self).unlock(needed.key, then=lambda: self._resend(command))
        except TrackerError as error:
            self.reload()
            self._panel.refuse(str(error))
        else:
            if isinstance(command, commands.Answer | commands.Skip | commands.Cancel):
                self.drafts.pop(asked, None)
            self.reload()
            if self.play.view.result and game_summary(self.save, self.game_id).follows_id:
                self.app.switch_screen(self.post_game())

    def _resend(self, command: commands.Command) -> None:
        self.reload()
        self.send(command)

    def on_prompt_panel_answered(self, event: PromptPanel.Answered) -> None:
        view = self.play.view
        if view.prompt and view.prompt.secret:
            SecretKeeper(self).enter()
        elif view.prompt and view.prompt.kind == "place":
            placing = placement_screen(view, self.near)
            self.app.push_screen(placing, lambda positions: self._placed(positions, placing.near))
        else:
            self.send(commands.Answer(event.answer))

    def _placed(self, positions: object, near: Edge) -> None:
        self.near = near
        if positions is not None:
            self.send(commands.Answer(positions))

    def on_prompt_panel_edited(self) -> None:
        self._map.face(self.near)
        self._map.show(self.play.view.map, *self._panel.marks)
        self.refresh_bindings()

    def on_battle_map_clicked(self, event: BattleMap.Clicked) -> None:
        if event.marker:
            self._panel.pick_marker(key_of(event.marker))

    def key_hints(self) -> list[KeyHint]:
        if not self.is_open:
            return super().key_hints()
        view, own = self.play.view, self._panel.hints()
        taken = {"", *(hint.key for hint in own)}
        actions = [] if self._panel.is_typing else view.actions
        keys = [KeyHint(action.key, action.short) for action in actions if action.key not in taken]
        general = [
            KeyHint("escape", _("Cancel")) if hint.key == "escape" and view.in_action else hint
            for hint in super().key_hints()
        ]
        first = [hint for key in _ALWAYS_IN_THE_BAR for hint in general if hint.key == key]
        others = [hint for hint in general if hint not in first]
        return [*own, *first, *keys[:_LEADING_ACTIONS], *others, *keys[_LEADING_ACTIONS:]]

    def on_key(self, event: events.Key) -> None:
        actions = self.play.view.actions if self.is_open else ()
        if action := next((action for action in actions if action.key == event.key), None):
            event.stop()
            self._start(action)

    def _start(self, action: ActionView) -> None:
        if action.helper:
            from tracker.service.helpers import Card

            self.app.push_screen(routes.helper(Card(self.play.program, action.helper), self.play))
        else:
            self.send(commands.StartAction(action.id))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not self.is_open:
            return super().check_action(action, parameters)
        view = self.play.view
        needs: dict[str, object] = {
            "undo": view.undo,
            "redo": view.redo,
            "skip": view.prompt and view.prompt.kind != "confirm",
            "secrets": not view.in_action and any(secret.verdict is None for secret in view.secrets),
        }
        return bool(needs[action]) if action in needs else super().check_action(action, parameters)

    def action_back(self) -> None:
        if self.is_open and self.play.view.in_action:
            self.send(commands.Cancel())
        else:
            self.close()

    def action_undo(self) -> None:
        self.send(commands.Undo())

    def action_redo(self) -> None:
        self.send(commands.Redo())

    def action_skip(self) -> None:
        self.send(commands.Skip())

    def action_all_actions(self) -> None:
        """Everything that can be done now, since the key bar has room for only some of it."""
        options: list[tuple[Callable[[], object], str]] = [
            (partial(self._start, action), _with_key(action.title, action.key))
            for action in self.play.view.actions
            if action.key or not action.helper
        ]
        options += [
            (partial(self.app.simulate_key, hint.key), _with_key(hint.label, hint.name))
            for hint in hints_of(self, None)
            if hint.key not in (*_ALWAYS_IN_THE_BAR, *ALWAYS_SHOWN)
        ]
        self.app.push_screen(Choose(later("More"), options), self._do)

    def _do(self, chosen: Callable[[], object] | None) -> None:
        if chosen:
            self.call_later(chosen)

    def action_secrets(self) -> None:
        SecretKeeper(self).offer()

    def action_switch_game(self) -> None:
        games = sorted(unfinished_games(self.save, limit=10), key=lambda game: game.id)
        others = [game.id for game in games if game.id != self.game_id]
        if not others:
            raise TrackerError(_("No other game is in progress."))
        options = [(game.id, live(_game_line, game)) for game in games]
        following = next((other for other in others if other > self.game_id), others[0])
        self.app.push_screen(Choose(later("Games in progress"), options, current=following), self._switch)

    def _switch(self, game_id: int | None) -> None:
        if game_id not in (None, self.game_id):
            self.app.switch_screen(GameScreen(game_id))


def _public_face(prompt: PromptView) -> PromptView:
    """Prompts that are answered on a screen of their own show only the way there."""
    if prompt.secret:
        text = _("Pass the laptop to {side}. Everybody else, look away.", side=prompt.side)
        details = (
            prompt.text,
            _("Using face-down tokens or paper? Skip this, and declare each reveal yourself."),
        )
        return PromptView(prompt.id, "tell", prompt.title, text, True, True, details=details)
    if prompt.kind == "place":
        return replace(prompt, details=(*prompt.details, _("Enter opens the map with a suggested layout.")))
    return prompt


def _game_line(game: GameSummary) -> str:
    return f"{game.score_line} · {game.title} · {game.verdict}"


def _with_key(label: str, key: str) -> str:
    return _("{label} ({key})", label=label, key=key) if key else label
