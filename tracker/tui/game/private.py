"""Screens for one player's eyes, and the curtain that hides them."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.timer import Timer
from textual.widgets import Static

from tracker.engine.commands import Answer
from tracker.engine.game_view import SecretView
from tracker.engine.map_view import Edge
from tracker.errors import TrackerError
from tracker.i18n import N_, Message, _, later
from tracker.service.play import Play
from tracker.tui.fields import PasswordField
from tracker.tui.form import Form, Values
from tracker.tui.keys import KeyHint
from tracker.tui.map.ground import key_of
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

    def cover(self) -> None:
        raise NotImplementedError


class SecretEntryScreen(PrivateScreen[bool]):
    """Closes with True once the secret is sealed."""

    ABOUT = N_(
        "Only you should see this screen. Your answer is sealed with a short code for your opponent to note. "
        "With a passphrase it is also encrypted, so that nobody can read it from the save."
    )
    BINDINGS: ClassVar[list[BindingType]] = [Binding("l,ctrl+l", "lock", N_("Lock with a passphrase"))]

    def __init__(self, play: Play, near: Edge) -> None:
        super().__init__(play, near)
        self._position = play.view.position
        self._passphrase: str | None = None

    def reload(self) -> None:
        super().reload()
        prompt = self.play.view.prompt
        if prompt is None or self.play.view.position != self._position:
            self.close()
            return
        locked = _("It will be locked") if self._passphrase else ""
        self.set_title(_("For {side} only", side=prompt.side), prompt.title, locked)
        self.query_one(PromptPanel).ask(prompt)
        self.on_prompt_panel_edited()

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
        try:
            self.play.submit(Answer(event.answer), self._position, lock_with=self._passphrase)
        except TrackerError as error:
            self.query_one(PromptPanel).refuse(str(error))
        else:
            self.close(True)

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
        if not isinstance(self.app.screen, Curtain):
            prompt = self.play.view.prompt
            self.app.push_screen(
                hand_over((prompt and prompt.side) or ""), lambda go_on: None if go_on else self.close()
            )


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
            Text(str(secret.value or ""), f"bold {ACCENT}"),
            Text(),
            Text(_("seal {code}", code=secret.code)),
        ]
        self.query_one(PromptPanel).ask(None, body=lines)
        for battle_map in self.query(BattleMap):
            battle_map.show(self.play.view.map, picked=secret.markers)

    def cover(self) -> None:
        while self.app.screen is not self:
            self.app.pop_screen()
        self.close()
