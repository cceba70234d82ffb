"""Screens for one player's eyes, and the curtain that hides them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.timer import Timer
from textual.widgets import Static

from tracker.engine.commands import Answer
from tracker.engine.game_view import PUBLIC, SecretView, Viewer
from tracker.engine.map_view import Edge
from tracker.engine.prompt_view import PromptView
from tracker.errors import TrackerError
from tracker.i18n import N_, Message, _, later
from tracker.service.play import Play
from tracker.tui.fields import PasswordField
from tracker.tui.form import Form, Values
from tracker.tui.game.placing import placement_screen
from tracker.tui.keys import KeyHint
from tracker.tui.map.ground import key_of
from tracker.tui.map.placement import PlacementScreen, Positions
from tracker.tui.map.widget import BattleMap
from tracker.tui.prompt.panel import PromptPanel
from tracker.tui.screens.base import Result, TrackerScreen
from tracker.tui.theme import ACCENT
from tracker.tui.widgets.panel import panel
from tracker.tui.words import as_text

IDLE_SECONDS = 30.0


class Curtain(TrackerScreen[bool]):
    """Covers the whole terminal. Closes with True on Enter."""

    CSS_PATH = "game.tcss"
    HAS_PALETTE = False
    ABOUT = N_("This screen hides a secret while the laptop changes hands.")
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "go_on", N_("Go on"))]

    def __init__(self, *lines: Message, code: str = "") -> None:
        super().__init__()
        self.lines = lines
        self.code = code

    def body(self) -> ComposeResult:
        first, *rest = map(as_text, self.lines)
        first.stylize("bold")
        code = [Text(self.code, f"bold {ACCENT}")] if self.code else []
        yield Static(Text("\n\n").join([first, *code, *rest]), id="curtain")

    def action_go_on(self) -> None:
        self.close(True)


def hand_over(owner: str) -> Curtain:
    return Curtain(later("Pass the laptop to {side}.", side=owner), later("Everybody else, look away."))


def _lines(secret: Sequence[str]) -> list[Text]:
    """With a blank line between the cards of a hand."""
    return [line for each in secret for line in (Text(), Text(str(each), f"bold {ACCENT}"))][1:]


class PrivateScreen(TrackerScreen[Result]):
    """A prompt panel beside the map. Left alone, it covers itself."""

    HAS_PALETTE = False
    CSS_PATH = "game.tcss"

    def __init__(self, play: Play, near: Edge) -> None:
        super().__init__()
        self.play = play
        self.near = near
        self._idle: Timer | None = None

    def body(self) -> ComposeResult:
        with Horizontal():
            yield panel(PromptPanel(id="prompt"))
            if self.play.view.map:
                yield panel(BattleMap(self.near), _("Battlefield"))

    def reload(self) -> None:
        self.wait_again()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.MouseDown):
            self.wait_again()
        await super().on_event(event)

    def wait_again(self) -> None:
        if self._idle:
            self._idle.stop()
        self._idle = self.set_timer(IDLE_SECONDS, self.cover)

    def leave(self) -> None:
        """Close, with whatever has been opened from here."""
        while self.app.screen is not self:
            self.app.pop_screen()
        self.close()

    def cover(self) -> None:
        raise NotImplementedError


class SecretEntryScreen(PrivateScreen[bool]):
    """Closes with True once the secret is sealed."""

    ABOUT = N_(
        "Only you should see this screen. Your answer is sealed with a short code for your opponent to note. "
        "With a passphrase it is also encrypted, so that nobody can read it from the save."
    )
    BINDINGS: ClassVar[list[BindingType]] = [Binding("l,ctrl+l", "lock", N_("Lock with a passphrase"))]

    def __init__(self, play: Play, near: Edge, viewer: Viewer = PUBLIC) -> None:
        super().__init__(play, near)
        self._viewer = viewer
        self._prompt = play.view.prompt
        self._passphrase: str | None = None
        self._placing: PlacementScreen | None = None
        self._layout: Positions = {}

    def reload(self) -> None:
        super().reload()
        prompt = self.play.view_as(self._viewer).prompt
        if not (prompt and self._prompt and prompt.token == self._prompt.token):
            self.close()
            return
        locked = _("It will be locked") if self._passphrase else ""
        self.set_title(_("For {side} only", side=prompt.side), prompt.title, locked)
        if prompt.kind == "place":
            prompt = replace(
                prompt, details=(*prompt.details, _("Enter opens the map with a suggested layout."))
            )
        self.query_one(PromptPanel).ask(prompt, body=_lines(prompt.private))
        self.on_prompt_panel_edited()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "lock":
            return bool(self._prompt and self._prompt.can_be_locked)
        return super().check_action(action, parameters)

    def key_hints(self) -> list[KeyHint]:
        return [*self.query_one(PromptPanel).hints(), *super().key_hints()]

    def on_prompt_panel_edited(self) -> None:
        self.wait_again()
        for battle_map in self.query(BattleMap):
            battle_map.show(self.play.view.map, *self.query_one(PromptPanel).marks)

    def on_battle_map_clicked(self, event: BattleMap.Clicked) -> None:
        if event.marker:
            self.query_one(PromptPanel).pick_marker(key_of(event.marker))

    def on_prompt_panel_answered(self, event: PromptPanel.Answered) -> None:
        if self._prompt and self._prompt.kind == "place":
            self._placing = placement_screen(self.play.view, self.near)
            self._layout = dict(self._placing.positions)
            self.app.push_screen(self._placing, self._send)
        else:
            self._send(event.answer)

    def _send(self, answer: object) -> None:
        self.wait_again()
        if answer is None or self._prompt is None:
            return
        try:
            self.play.submit(Answer(answer), lock_with=self._passphrase, asked=self._prompt.token)
            shows_more = self._go_on_to_the_look(self._prompt)
        except TrackerError as error:
            self.query_one(PromptPanel).refuse(str(error))
        else:
            if shows_more:
                self.reload()
            else:
                self.close(True)

    def _go_on_to_the_look(self, answered: PromptView) -> bool:
        """Whoever has had the app roll in secret sees the dice without another hand-over."""
        prompt = self.play.view.prompt
        if not (
            answered.kind == "roll"
            and prompt
            and prompt.about
            and prompt.kind == "tell"
            and prompt.owner == answered.owner
        ):
            return False
        self._viewer, self._prompt = self.play.let_see(prompt.about, self._passphrase), prompt
        return True

    def action_lock(self) -> None:
        def take(values: Values) -> None:
            if values["passphrase"] != values["again"]:
                raise TrackerError(_("The two passphrases differ."))
            self._passphrase = values["passphrase"] or None

        fields = [
            PasswordField("passphrase", later("Passphrase")),
            PasswordField("again", later("Once more")),
        ]
        text = later(
            "A few words are safer than a PIN, which can be guessed from a copy of the save. "
            "Leave it empty for no lock."
        )
        if self.play.view.in_action or self.play.view.redo:
            text = later("{advice} An earlier entry that had no lock stays readable there.", advice=text)
        self.app.push_screen(Form(later("Lock the secret"), fields, take, text=text))

    def cover(self) -> None:
        # Keys on the map do not reach this screen, but a marker that has moved shows that its owner is there.
        if self._placing and self._placing.positions != self._layout:
            self._layout = dict(self._placing.positions)
            self.wait_again()
        elif not isinstance(self.app.screen, Curtain):
            owner = (self._prompt and self._prompt.side) or ""
            self.app.push_screen(hand_over(owner), lambda go_on: self.wait_again() if go_on else self.leave())


class LookScreen(PrivateScreen[None]):
    ABOUT = N_("Only you should see this screen. It covers itself when left alone.")
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "back", N_("Cover it"))]

    def __init__(self, play: Play, near: Edge, secret: SecretView) -> None:
        super().__init__(play, near)
        self.secret = secret

    def reload(self) -> None:
        super().reload()
        secret = self.secret
        self.set_title(_("For {side} only", side=secret.owner), secret.title)
        lines = [
            *_lines(secret.lines),
            Text(),
            Text(_("seal {code}", code=secret.code)),
        ]
        self.query_one(PromptPanel).ask(None, body=lines)
        for battle_map in self.query(BattleMap):
            battle_map.show(self.play.view.map_with([secret]), picked=secret.markers)

    def cover(self) -> None:
        self.leave()
