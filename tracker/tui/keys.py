"""Keys: what they are called, and which Latin key a Russian layout meant."""

from collections.abc import Iterator
from dataclasses import dataclass

from textual.binding import Binding
from textual.dom import DOMNode
from textual.keys import key_to_character
from textual.widget import Widget

from tracker.i18n import N_, translate

_LETTERS = dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True))
_TWINS = {
    **_LETTERS,
    **{russian.upper(): latin.upper() for russian, latin in _LETTERS.items()},
    "х": "left_square_bracket",
    "ъ": "right_square_bracket",
    # The key marked / and ? types these two.
    "full_stop": "slash",
    "comma": "question_mark",
}
_NAMES = {
    "escape": "Esc",
    "space": N_("Space"),
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "delete": "Del",
}


def latin_twin(key: str) -> str:
    """The name of the same physical key under a Latin layout: `ctrl+ы` is `ctrl+s`."""
    modifiers, plus, name = key.rpartition("+")
    return modifiers + plus + _TWINS.get(name, name)


def key_name(key: str) -> str:
    if "+" in key:
        return "+".join(key_name(part).title() for part in key.split("+"))
    if key in _NAMES:
        return translate(_NAMES[key])
    character = key_to_character(key)
    return character if character and character.isprintable() else key.title()


@dataclass(frozen=True)
class KeyHint:
    """A key as the key bar and the help page show it."""

    key: str
    label: str
    in_bar: bool = True
    shown_as: str = ""

    @property
    def name(self) -> str:
        return self.shown_as or key_name(self.key)


def hints_of(node: DOMNode, focused: Widget | None) -> Iterator[KeyHint]:
    """The described bindings that our own classes give `node`, if they would work now."""
    seen: set[str] = set()
    for cls in type(node).__mro__:
        if cls.__module__.startswith("textual."):
            continue
        for entry in vars(cls).get("BINDINGS", ()):
            binding = entry if isinstance(entry, Binding) else Binding(*entry)
            keys = [key for key in binding.key.split(",") if key not in seen]
            keys = [key for key in keys if not (focused and _is_typed(key, focused))]
            if keys and _is_enabled(node, binding):
                seen.update(keys)
                if binding.description:
                    label = translate(binding.description)
                    yield KeyHint(keys[0], label, binding.show, binding.key_display or "")


def _is_typed(key: str, focused: Widget) -> bool:
    return focused.check_consume_key(key, key_to_character(key))


def _is_enabled(node: DOMNode, binding: Binding) -> bool:
    target, action, parameters = node.app._parse_action(binding.action, node)
    return bool(target.check_action(action, parameters))
