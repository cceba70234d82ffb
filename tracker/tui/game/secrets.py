"""The steps that secrets take on screen: hand-over, entry, seal, looking again and passphrases."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from textual.app import App

from tracker.engine.commands import Command, Forget, Reenter
from tracker.engine.game_view import PUBLIC, SecretView
from tracker.engine.map_view import Edge
from tracker.i18n import _, joined, later
from tracker.service.play import Play
from tracker.tui.dialogs import Choose, Confirm
from tracker.tui.fields import PasswordField
from tracker.tui.form import Form, Values
from tracker.tui.game.private import Curtain, LookScreen, SecretEntryScreen, hand_over


class _GameScreen(Protocol):
    near: Edge

    @property
    def app(self) -> App[Any]: ...

    @property
    def play(self) -> Play: ...

    def send(self, command: Command) -> None: ...


class SecretKeeper:
    def __init__(self, screen: _GameScreen) -> None:
        self._screen = screen
        self._play = screen.play
        self._push = screen.app.push_screen

    def enter(self) -> None:
        """Take a secret. The game screen has already asked for the laptop to be passed over."""
        prompt = self._play.view.prompt
        shown = next((each for each in self._play.view.secrets if prompt and each.key == prompt.about), None)
        if shown and shown.locked:
            self._ask_passphrase(shown, then=partial(self._take, shown))
        else:
            self._take(shown, None)

    def _take(self, shown: SecretView | None, passphrase: str | None) -> None:
        """`shown` is a secret that the prompt needs, such as the hand to play from."""
        viewer = self._play.let_see(shown.key, passphrase) if shown else PUBLIC
        before = {secret.code for secret in self._play.view.secrets}
        prompt, was_in_action = self._play.view.prompt, self._play.view.in_action

        def cover(answered: bool | None) -> None:
            if not answered:
                return
            own = (each for each in self._play.view.secrets if prompt and prompt.owner in each.owner_ids)
            # What the app dealt or rolled is already sealed. Its code comes up once its owner has seen it.
            is_new = prompt is not None and (prompt.kind == "tell" or not was_in_action)
            sealed = next((each for each in own if each.code not in before), shown if is_new else None)
            if sealed:
                heading = later("{title}: sealed. Pass the laptop back.", title=sealed.title)
                advice = later(
                    "Opponent, note this code. At the end it shows that the secret was not changed."
                )
                self._push(Curtain(heading, advice, code=sealed.code))
            elif (waiting := self._play.view.prompt) and waiting.secret:
                self._push(Curtain(later("Covered. Pass the laptop back.")))

        self._push(SecretEntryScreen(self._play, self._screen.near, viewer), cover)

    def offer(self) -> None:
        options: list[tuple[Callable[[], None], str]] = []
        for secret in self._play.view.secrets:
            if secret.verdict is None:
                options += self._options(secret)
        codes = joined(
            "\n",
            (
                _("{title} ({side}): {code}", title=s.title, side=s.owner, code=s.code)
                for s in self._play.view.secrets
                if s.code
            ),
        )
        self._push(Choose(later("Secrets"), options, text=codes), lambda chosen: chosen and chosen())

    def _options(self, secret: SecretView) -> list[tuple[Callable[[], None], str]]:
        names = {"title": secret.title, "side": secret.owner}
        look = lambda: self._look(secret), _("{side} looks at {title}", **names)
        reenter = lambda: self._screen.send(Reenter(secret.key)), _("{side} enters {title} again", **names)
        forget = (
            lambda: self._forget(secret.key),
            _("{side} has forgotten the passphrase of {title}", **names),
        )
        can_look = (
            secret.readable and bool(secret.owner_ids) and not self._play.was_entered_at_a_seat(secret.key)
        )
        return [
            *[look] * can_look,
            *[reenter] * secret.can_be_reentered,
            *[forget] * (secret.readable and secret.locked),
        ]

    def _look(self, secret: SecretView) -> None:
        def show(passphrase: str | None) -> None:
            shown = self._play.look(secret.key, passphrase)
            cover = Curtain(later("Covered. Pass the laptop back."))
            self._push(LookScreen(self._play, self._screen.near, shown), lambda _none: self._push(cover))

        def handed_over(go_on: bool | None) -> None:
            if go_on and secret.locked:
                self._ask_passphrase(secret, then=show)
            elif go_on:
                show(None)

        self._push(hand_over(secret.owner), handed_over)

    def unlock(self, key: str, then: Callable[[], None]) -> None:
        secret = next(secret for secret in self._play.view.secrets if secret.key == key)
        self._ask_passphrase(secret, lambda _passphrase: then(), if_forgotten=then)

    def _ask_passphrase(
        self, secret: SecretView, then: Callable[[str], None], if_forgotten: Callable[[], None] = lambda: None
    ) -> None:
        def check(values: Values) -> None:
            if values["passphrase"]:
                self._play.unlock(secret.key, values["passphrase"])

        def closed(values: Values | None) -> None:
            if values and values["passphrase"]:
                then(values["passphrase"])
            elif values:
                self._forget(secret.key, if_forgotten)

        text = later("{side}, type your passphrase. If it is forgotten, leave it empty.", side=secret.owner)
        self._push(
            Form(secret.title, [PasswordField("passphrase", later("Passphrase"))], check, text=text), closed
        )

    def _forget(self, key: str, then: Callable[[], None] = lambda: None) -> None:
        text = later("You will declare each reveal by hand. The log marks those, and the seal, as unchecked.")
        confirm = Confirm(later("Forgotten passphrase"), text, accept=lambda: self._play.submit(Forget(key)))
        self._push(confirm, lambda agreed: then() if agreed else None)
