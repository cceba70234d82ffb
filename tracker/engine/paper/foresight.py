"""Formulas and texts as far as they can be worked out before a game has begun."""

import ast
import re

from tracker.engine.scope import Scope
from tracker.errors import TrackerError
from tracker.i18n import Message, later
from tracker.scenario.formula import parse
from tracker.scenario.values import Value

BLANK = "___"
UNKNOWN = object()


class Somebody(dict[str, Value]):
    """A side that can only be described, such as the winner of a roll-off. Its models have no names."""

    def __init__(self, title: Message, *, has_enemy: bool = True) -> None:
        super().__init__(title=title, named=False)
        if has_enemy:
            self["team"] = Somebody(title, has_enemy=False)
            self["enemy"] = Somebody(later("the opponent"), has_enemy=False)

    def __eq__(self, other: object) -> bool:
        raise LookupError

    __ne__ = __eq__


class Unrolled:
    """Stands for a roll's total: no number yet, but its notation can be printed."""

    def __init__(self, notation: str) -> None:
        self.notation = notation


class Foresight(Scope):
    """Knows only its own names. A text has blanks where it needs more."""

    def plus(self, **names: Value) -> "Foresight":
        return Foresight(self.program, self.state, {**self.names, **names})

    def lookup(self, name: str) -> Value:
        value = self.names.get(name, UNKNOWN)
        if value is UNKNOWN or isinstance(value, Unrolled):
            raise LookupError(name)
        return value

    def value(self, formula: str) -> Value:
        try:
            return super().value(formula)
        except TrackerError:
            return UNKNOWN

    def label(self, value: Value) -> int | float | str | Message:
        return BLANK if value is UNKNOWN else super().label(value)

    def message(self, template: str) -> Message:
        values = super().message(template).values
        return Message(template, {f: self._with_dice(f) if v == BLANK else v for f, v in values.items()})

    def _with_dice(self, formula: str) -> str:
        """`6 + extra` reads `6+D3` when `extra` is a roll."""
        words = re.findall(r"\w+|\S", formula)
        rolls = {word: roll for word in words if isinstance(roll := self.names.get(word), Unrolled)}
        if rolls and all(word in rolls or word.isdecimal() or word == "+" for word in words):
            return "".join(rolls[word].notation if word in rolls else word for word in words)
        return BLANK

    def foresee(self, condition: str | None) -> bool | None:
        """None when it depends on the game. One known part can settle an `and` or an `or`."""
        if condition is None:
            return True
        node = parse(condition)
        if not isinstance(node, ast.BoolOp):
            value = self.value(condition)
            return None if value is UNKNOWN else bool(value)
        parts = [self.foresee(ast.unparse(part)) for part in node.values]
        settling = isinstance(node.op, ast.Or)
        return settling if settling in parts else None if None in parts else not settling
