"""The game screen: the next step, the player who takes it, and the keys."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region

from tracker.engine import commands
from tracker.engine.game_view import ActionView, GameView
from tracker.engine.map_view import Edge
from tracker.engine.prompt_view import PromptView
from tracker.errors import TrackerError
from tracker.i18n import N_, _, later, live
from tracker.service.helpers import Card
from tracker.service.summaries import GameSummary, game_summary, unfinished_games
from tracker.tui import routes
from tracker.tui.dialogs import Choose
from tracker.tui.game import layout, texts
from tracker.tui.game.board import Board
from tracker.tui.game.board_keys import BOARD_KEY, CASUALTY, BoardKeys
from tracker.tui.game.card import CardStrip
from tracker.tui.game.clock import ClockKeys, ClockStrip
from tracker.tui.game.key_order import in_order
from tracker.tui.game.panels import LogTail, StatusStrip
from tracker.tui.game.placing import placement_screen
from tracker.tui.game.secrets import SecretKeeper
from tracker.tui.keys import KeyHint, hints_of
from tracker.tui.map.ground import key_of
from tracker.tui.map.widget import BattleMap
from tracker.tui.prompt.panel import PromptPanel
from tracker.tui.widgets.bars import ALWAYS_SHOWN
from tracker.tui.widgets.boxes import LaidOutOnce, Placed
from tracker.tui.widgets.panel import panel

CATCH_UP_SECONDS = 2.0
_MOST_STATUS_ROWS = 4
_PADDING = 2
_BARS = 2


class GameScreen(BoardKeys, ClockKeys):
    CSS_PATH = "game.tcss"
    ABOUT = N_(
        "Do what the top panel asks. Any step can be skipped or undone, and every answer is saved at once. "
        "Under it is the board, for those who want it: move with the arrows and use the keys below the board."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u,ctrl+z", "undo", N_("Undo")),
        Binding("U,ctrl+y", "redo", N_("Redo")),
        Binding("ctrl+u", "undo_step", N_("Undo the last step, keep the board"), show=False),
        Binding("s,ctrl+n", "skip", N_("Skip")),
        Binding("a", "all_actions", N_("More")),
        Binding("k", "secrets", N_("Secrets")),
        Binding("t", "switch_game", N_("Other games")),
        Binding(BOARD_KEY, "board", N_("Board")),
    ]

    _shown: GameView | None = None

    def body(self) -> ComposeResult:
        self._panel = PromptPanel(id="prompt")
        self._heading = ""
        self._board, self._card = Board(len(self.play.view.sides)), CardStrip(id="card")
        self._map = BattleMap(self.near)
        self._log = LogTail(id="log")
        self._status, self._clock = StatusStrip(id="status"), ClockStrip(id="clock")
        framed = panel(self._panel), panel(self._map, _("Battlefield")), panel(self._log, _("Log"))
        self._desk = Placed(*framed, self._board, self._card, self._status, self._clock)
        yield self._desk

    def on_mount(self) -> None:
        self.set_interval(CATCH_UP_SECONDS, self._catch_up)

    def on_screen_resume(self) -> None:
        self._catch_up()

    def _catch_up(self) -> None:
        if self.is_active and self.is_open:
            self.host.catch_up()

    def on_game_pages_changed(self) -> None:
        if self.is_active and self._shown and self._shown.position != self.play.view.position:
            self.reload()

    def on_resize(self) -> None:
        if self.is_open:
            self._show_title()
            self._arrange()

    async def retranslate(self) -> None:
        await super().retranslate()
        if self.is_open:
            # Only now has the board got its focus back, on which the card's height depends.
            self.show_card()
            self._arrange()

    def reload(self) -> None:
        view, self.is_open = self.play.view, True
        was_on_board = self._is_on_board and self._shown and _token(self._shown) == _token(view)
        if self._shown is None or view.position != self._shown.position:
            self._panel.forget_typing()
        self._shown = view
        self._show_title()
        self._ask(view, take_focus=not was_on_board)
        if not view.is_post_game:
            self._board.show(view)
            self.show_card()
        self._log.show(self.play.newest_lines)
        self._status.show(view)
        self._clock.show(view.clock)
        self.on_prompt_panel_edited()

    def _show_title(self) -> None:
        view = self.play.view
        title = f"{view.title} · {self.campaign}" if self.campaign else view.title
        self.set_title(*texts.title_bar(view, title, self.app.size.width))

    def _arrange(self) -> None:
        """Give each panel the room that its content needs. Nothing is laid out again unless that changed."""
        view, (width, height) = self.play.view, self.app.size
        prompt = view.prompt
        needs_map = bool(prompt and (prompt.kind == "place" or any(each.marker for each in prompt.options)))
        has_side_column = width >= layout.WIDE or (needs_map and view.map is not None)
        main = layout.main_width(width, has_side_column)
        status = min(self._status.wanted_height(width - _PADDING), _MOST_STATUS_ROWS)
        above, below = Region(0, 0, width, height - _BARS).split_horizontal(-status - bool(view.clock))
        left, right = above.split_vertical(main)
        heights = layout.share_rows(
            above.height,
            self._panel.question_rows(inside := main - layout.FRAME - _PADDING),
            partial(self._panel.news_rows, inside),
            # A narrow window has room for the map or the board, but not for both.
            models=0 if has_side_column and width < layout.WIDE else self._board.rows,
            card=self._card.least_height(main - _PADDING) if self._has_the_keys else 0,
            # Players who have gone on to the board have read the news.
            board_first=view.undo_step is not None,
        )
        regions: dict[LaidOutOnce, Region] = {}
        regions[self._panel], rest = left.split_horizontal(heights.prompt)
        if heights.board:
            regions[self._board], regions[self._card] = rest.split_horizontal(heights.board)
        regions[self._map], regions[self._log] = layout.map_and_log(
            right, has_map=view.map is not None, has_log=width >= layout.WIDE
        )
        regions[self._status], regions[self._clock] = below.split_horizontal(status)
        self._desk.place(regions)

    def _ask(self, view: GameView, *, take_focus: bool) -> None:
        prompt = view.prompt
        # The last question of a scene lists its changes itself.
        listed = prompt.details if prompt and view.is_scene else ()
        news = [line.text for line in self.play.news() if line.text not in listed]
        if prompt is None:
            heading = view.verdict or _("Finished")
            self._panel.ask(None, body=[*texts.points(view), Text(), *texts.seals(view)])
        else:
            heading = " · ".join(filter(None, (texts.who_answers(view, prompt), prompt.title)))
            body = list(texts.points(view)) if prompt.kind == "confirm" else []
            self._panel.ask(
                _public_face(prompt), news, body, self.drafts.get(self._draft_key), take_focus=take_focus
            )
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
        asked, shown = self._draft_key, self._shown or self.play.view
        try:
            # What others do on the board meanwhile holds up neither an answer nor another change there.
            if isinstance(command, commands.Answer | commands.Skip | commands.Track):
                self.play.submit(
                    command, asked=None if isinstance(command, commands.Track) else _token(shown)
                )
            else:
                self.play.submit(command, shown.position)
        except commands.PassphraseNeeded as needed:
            SecretKeeper(self).unlock(needed.key, then=lambda: self._resend(command))
        except TrackerError as error:
            self.reload()
            self._panel.refuse(str(error))
            self._arrange()
        else:
            if isinstance(command, commands.Answer | commands.Skip | commands.Cancel):
                self.drafts.pop(asked, None)
            self.reload()
            if self.play.view.result and self.play.view.is_scene:
                self.close()
            elif self.play.view.result and game_summary(self.save, self.game_id).follows_id:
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
        self._arrange()
        self._map.face(self.near)
        self._map.show(self.play.view.map, *self._panel.marks)
        self.refresh_bindings()

    def on_battle_map_clicked(self, event: BattleMap.Clicked) -> None:
        if event.marker:
            self._panel.pick_marker(key_of(event.marker))

    def key_hints(self) -> list[KeyHint]:
        if not self.is_open:
            return super().key_hints()
        view, is_on_board = self.play.view, self._is_on_board
        return in_order(
            view,
            prompt=[KeyHint("enter", _("Back to the question"))] if is_on_board else self._panel.hints(),
            actions=[] if self._panel.is_typing and not is_on_board else view.actions,
            board=list(self.board_hints()) if self._has_the_keys else [],
            screen=super().key_hints(),
        )

    @property
    def _casualty_key(self) -> str | None:
        return next((action.key for action in self.play.view.actions if action.id == CASUALTY), None)

    def on_key(self, event: events.Key) -> None:
        if not self.is_open:
            return
        if event.key == "enter" and self._is_on_board:
            self.action_board()
        elif event.key == self._casualty_key:
            self.name_a_casualty()
        elif action := next((each for each in self.play.view.actions if each.key == event.key), None):
            self._start(action)
        elif not (self._has_the_keys and self.press_on_board(event.key)):
            return
        event.stop()
        event.prevent_default()

    def _start(self, action: ActionView) -> None:
        if action.helper:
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
            "undo_step": view.undo_step,
            "board": self._unit and self._prompt_takes_keys,
            "skip": view.prompt and view.prompt.kind != "confirm",
            "secrets": not view.in_action and any(secret.verdict is None for secret in view.secrets),
        }
        return bool(needs[action]) if action in needs else super().check_action(action, parameters)

    def action_back(self) -> None:
        if self.is_open and self._is_on_board:
            self.action_board()
        elif self.is_open and self.play.view.in_action:
            self.send(commands.Cancel())
        else:
            self.close()

    def action_undo(self) -> None:
        self.send(commands.Undo())

    def action_undo_step(self) -> None:
        self.send(commands.Undo(keep_board=True))

    def action_board(self) -> None:
        """Lend the board the keys that the waiting prompt would take, or give them back."""
        self.set_focus(self._panel if self._is_on_board else self._board)
        self.show_card()
        self.on_prompt_panel_edited()

    def action_redo(self) -> None:
        self.send(commands.Redo())

    def action_skip(self) -> None:
        self.send(commands.Skip())

    def offered_actions(self) -> list[tuple[Callable[[], object], str]]:
        """Everything that can be done now, with its key, since the key bar has room for only some of it."""
        options: list[tuple[Callable[[], object], str]] = [
            (partial(self._start, action), _with_key(action.title, action.key * (action.id != CASUALTY)))
            for action in self.play.view.actions
            if action.key or not action.helper
        ]
        options += [
            (partial(self.press_on_board, hint.key), _with_key(hint.label, hint.name))
            for hint in self.board_hints()
            if hint.in_bar
        ]
        return options + [
            (partial(self.app.simulate_key, hint.key), _with_key(hint.label, hint.name))
            for hint in hints_of(self, None)
            if hint.key not in ("a", *ALWAYS_SHOWN)
        ]

    def action_all_actions(self) -> None:
        self.app.push_screen(Choose(later("More"), self.offered_actions()), self._do)

    def _do(self, chosen: Callable[[], object] | None) -> None:
        if chosen:
            self.app.call_later(chosen)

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


def _token(view: GameView) -> str | None:
    return view.prompt.token if view.prompt else None


def _public_face(prompt: PromptView) -> PromptView:
    """Prompts that are answered on a screen of their own show only the way there."""
    if prompt.secret:
        text = _("Pass the laptop to {side}. Everybody else, look away.", side=prompt.side)
        on_paper = _("Using face-down tokens or paper? Skip this, and declare each reveal yourself.")
        details = (prompt.text,) if prompt.about else (prompt.text, on_paper)
        return PromptView(prompt.id, "tell", prompt.title, text, True, True, details=details)
    if prompt.kind == "place":
        return replace(prompt, details=(*prompt.details, _("Enter opens the map with a suggested layout.")))
    return prompt


def _game_line(game: GameSummary) -> str:
    return f"{game.score_line} · {game.title} · {game.verdict}"


def _with_key(label: str, key: str) -> str:
    return _("{label} ({key})", label=label, key=key) if key else label
