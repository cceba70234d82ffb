"""The order of the game screen's keys, which decides those that fit the one-line key bar."""

from collections.abc import Sequence
from dataclasses import replace

from tracker.engine.game_view import ActionView, GameView
from tracker.i18n import _
from tracker.tui.game.board_keys import ATTACK_KEY, BOARD_KEY, CASUALTY
from tracker.tui.keys import KeyHint


def in_order(
    view: GameView,
    prompt: Sequence[KeyHint],
    actions: Sequence[ActionView],
    board: Sequence[KeyHint],
    screen: Sequence[KeyHint],
) -> list[KeyHint]:
    """The prompt's keys, then those that matter most at this moment. Undo, More and Help always end it."""
    keyed = [KeyHint(action.key, action.short) for action in actions if action.key]
    leading = [
        KeyHint(action.key, action.short) for action in actions if action.key and action.id != "concede"
    ]
    left = {hint.key: hint for hint in screen}

    def take(*keys: str, stays: bool = False) -> list[KeyHint]:
        return [replace(left.pop(key), stays=stays) for key in keys if key in left]

    if view.phase == "turn" and not view.in_action:
        attack = [hint for hint in board if hint.key == ATTACK_KEY]
        casualty = [KeyHint(action.key, action.short) for action in actions if action.id == CASUALTY]
        first = [*attack, *leading[:1], *casualty, *take(BOARD_KEY, "v"), *board, *leading[1:2]]
    else:
        first = take("enter", "o", "s", "ctrl+n", BOARD_KEY, "e", "y")
    last = [*take("u", "ctrl+z", "a", stays=True), *take("question_mark", "f1")]
    for leave in take("escape"):
        is_shown = view.in_action or view.prompt is None
        last.append(replace(leave, label=_("Cancel") if view.in_action else leave.label, in_bar=is_shown))
    hints: dict[str, KeyHint] = {}
    for hint in (*prompt, *first, *take("U", "r", "h", "v"), *keyed, *board, *left.values(), *last):
        hints.setdefault(hint.key, hint)
    return list(hints.values())
