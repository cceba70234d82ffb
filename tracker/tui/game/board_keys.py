"""The keys and clicks that work the board. None of them moves the prompt."""

from collections.abc import Iterator
from functools import partial

from tracker.engine.commands import Command, Track
from tracker.engine.game_view import NEUTRALS, UnitView
from tracker.i18n import _, later, live
from tracker.service.helpers import attack_cards
from tracker.tui import routes
from tracker.tui.dialogs import Choose
from tracker.tui.game.board import Board, fielded
from tracker.tui.game.card import CARD_KEY, CardPage, CardStrip
from tracker.tui.game.controls import TWIN_KEYS, Control, controls_of
from tracker.tui.game.pages import GamePages
from tracker.tui.keys import KeyHint, key_name

ATTACK_KEY = "z"
BOARD_KEY = "f3"
CASUALTY = "casualty"
"""The action whose key asks for one model by name. The action itself, under More, takes several."""
_MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class BoardKeys(GamePages):
    _board: Board
    _card: CardStrip

    def send(self, command: Command) -> None:
        raise NotImplementedError

    @property
    def _unit(self) -> UnitView | None:
        """The model under the cursor, if the board is in sight."""
        return self._board.unit if self.is_open and self._board.display else None

    @property
    def _is_on_board(self) -> bool:
        return self.focused is self._board

    @property
    def _prompt_takes_keys(self) -> bool:
        prompt = self.play.view.prompt
        return prompt is not None and prompt.kind not in ("tell", "confirm", "place")

    @property
    def _has_the_keys(self) -> bool:
        """A key that a question has no use for must not change a model by accident."""
        return self._is_on_board or not self._prompt_takes_keys

    @property
    def _controls(self) -> list[Control]:
        view, unit = self.play.view, self._board.unit
        return list(controls_of(view, unit)) if unit and not view.result else []

    @property
    def _can_attack(self) -> bool:
        view, unit = self.play.view, self._unit
        is_free = unit and unit.state in ("standing", "down") and view.turn and not view.in_action
        return bool(is_free and not view.verdict and attack_cards(self.play.program))

    def show_card(self) -> None:
        if unit := self._board.unit:
            self._card.show(
                unit, self.play.card(unit.id), self._controls, "" if self._has_the_keys else BOARD_KEY
            )

    def press_on_board(self, key: str) -> bool:
        """Says whether the key meant anything."""
        if (unit := self._unit) is None:
            return False
        changes = {own: change for control in self._controls for own, change in control.changes.items()}
        if key in _MOVES:
            self._board.move(*_MOVES[key])
            self._cursor_moved()
        elif change := changes.get(TWIN_KEYS.get(key, key)):
            self.send(change)
        elif key == CARD_KEY:
            self.app.push_screen(CardPage(self.play, unit.id))
        elif key == ATTACK_KEY and self._can_attack:
            self.app.push_screen(routes.attack(self.play, unit.id))
        else:
            return False
        return True

    def _cursor_moved(self) -> None:
        self.show_card()
        self.refresh_bindings()

    def board_hints(self) -> Iterator[KeyHint]:
        """The card's strip shows the controls, so only the help page lists them."""
        if self._unit is None:
            return
        if self._can_attack:
            yield KeyHint(ATTACK_KEY, _("Attack"))
        yield KeyHint(CARD_KEY, _("Card"))
        yield KeyHint("down", _("Another model"), in_bar=False, shown_as="←↑↓→")
        for control in self._controls:
            keys = list(control.changes)
            yield KeyHint(keys[0], control.label, in_bar=False, shown_as=" ".join(map(key_name, keys)))

    def on_board_clicked(self, event: Board.Clicked) -> None:
        self._cursor_moved()
        if event.on_tick:
            self.press_on_board("space")

    def on_card_strip_pressed(self, event: CardStrip.Pressed) -> None:
        self.press_on_board(event.key)

    def name_a_casualty(self) -> None:
        """Any model by its name, starting from the one under the cursor; then who did it."""
        sides = self.play.view.forces
        units = [unit.id for side in sides for unit in fielded(side) if unit.state != "reserve"]
        current = self._board.unit.id if self._board.unit else None
        options = [(id, live(self._named, id)) for id in units]
        self.app.push_screen(Choose(later("Who fell?"), options, current=current), self._ask_who_did_it)

    def _ask_who_did_it(self, fallen: str | None) -> None:
        if fallen is None:
            return
        forces = self.play.view.forces
        own = next(side for side in forces if any(unit.id == fallen for unit in side.units))
        others = (
            side
            for side in forces
            if side.id == NEUTRALS
            or not (side.id == own.id or side.is_out or (own.team and side.team == own.team))
        )
        enemies = [
            unit.id
            for side in others
            for unit in side.units
            if unit.state in ("standing", "down") and unit.id != fallen
        ]
        options = [("", later("Leave it unsaid")), *((id, live(self._named, id)) for id in enemies)]
        question = Choose(later("Who did it?"), options, text=live(self._named, fallen))
        self.app.push_screen(question, partial(self._fell, fallen))

    def _fell(self, fallen: str, by: str | None) -> None:
        if by is not None:
            self._board.go_to(fallen)
            self.send(Track(fallen, set={"state": "out"}, by=by or None))

    def _named(self, id: str) -> str:
        view = self.play.view
        unit = view.unit(id)
        side = next(side for side in view.forces if unit in side.units)
        return f"{unit.name} ({side.name})" + (
            "" if unit.exact_state == "standing" else f" · {unit.state_title}"
        )
