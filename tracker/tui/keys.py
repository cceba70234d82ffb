"""Keys: what they are called, and which Latin key a Russian layout meant."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from textual import actions
from textual.binding import Binding
from textual.dom import DOMNode
from textual.keys import key_to_character
from textual.widget import Widget

from tracker.i18n import N_, _, translate

_LETTERS = dict(zip("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm", strict=True))
_TWINS = {
    **_LETTERS,
    **{russian.upper(): latin.upper() for russian, latin in _LETTERS.items()},
    "х": "left_square_bracket",
    "ъ": "right_square_bracket",
    # Under a Russian layout, the key marked / and ? types a full stop and a comma.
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
    "plus": "+",
    "minus": "-",
}


def latin_twin(key: str) -> str:
    """The name of the same physical key under a Latin layout: `ctrl+ы` is `ctrl+s`."""
    modifiers, plus, name = key.rpartition("+")
    return modifiers + plus + _TWINS.get(name, name)


@cache
def _character_or_name(key: str) -> str:
    character = key_to_character(key)
    return character if character and character.isprintable() else key.title()


def key_name(key: str) -> str:
    if "+" in key:
        return "+".join(key_name(part).title() for part in key.split("+"))
    if key in _NAMES:
        return translate(_NAMES[key])
    return _character_or_name(key)


@dataclass(frozen=True)
class KeyHint:
    """A key as the key bar and the help page show it."""

    key: str
    label: str
    in_bar: bool = True
    shown_as: str = ""
    stays: bool = False
    """It keeps its place when the bar is too short for every key."""

    @property
    def name(self) -> str:
        return self.shown_as or key_name(self.key)


def hints_of(node: DOMNode, focused: Widget | None) -> Iterator[KeyHint]:
    """A hint for each key of `node` that has a label and works now. Textual's own keys are left out."""
    seen: set[str] = set()
    for binding, characters in _own_bindings(*type(node).__mro__):
        keys = [
            key
            for key, character in characters.items()
            if key not in seen and not (focused and focused.check_consume_key(key, character))
        ]
        if keys and _is_enabled(node, binding):
            seen.update(keys)
            if binding.description:
                yield KeyHint(keys[0], _(binding.description), binding.show, binding.key_display or "")


@cache
def _own_bindings(*classes: type) -> list[tuple[Binding, dict[str, str | None]]]:
    """The bindings that our classes declare, each with the characters that its keys type."""
    own = (cls for cls in classes if not cls.__module__.startswith("textual."))
    entries = (entry for cls in own for entry in vars(cls).get("BINDINGS", ()))
    bindings = (entry if isinstance(entry, Binding) else Binding(*entry) for entry in entries)
    return [(each, {key: key_to_character(key) for key in each.key.split(",")}) for each in bindings]


def _is_enabled(node: DOMNode, binding: Binding) -> bool:
    namespace, action, parameters = actions.parse(binding.action)
    target = getattr(node.app, namespace) if namespace else node
    return bool(target.check_action(action, parameters))
