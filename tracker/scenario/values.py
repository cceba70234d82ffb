"""What formulas compute with, beyond numbers, text, lists and tables."""

from dataclasses import dataclass
from typing import Any, Literal, Self

from tracker.i18n import Message

# Formulas are typed at run time, by the people who write them.
Value = Any
Simple = bool | int | str
"""What a story campaign can keep between games."""
ThingKind = Literal["side", "unit", "marker", "deed", "campaign", "player", "faction", "holding"]
"""Only the games of a story campaign have the last four."""


@dataclass(frozen=True, eq=False)
class Ref:
    """Names one side, unit, marker or deed of a game.

    Equal refs are one object, because formulas hash and compare them all the time.
    """

    kind: ThingKind
    key: str

    def __new__(cls, kind: ThingKind | None = None, key: str = "") -> "Ref":
        # To check a ref from a file, pydantic makes a blank one and fills it in.
        blank = super().__new__(cls)
        return blank if kind is None else _REFS.setdefault((kind, key), blank)

    def __getnewargs__(self) -> tuple[ThingKind, str]:
        return self.kind, self.key


_REFS: dict[tuple[ThingKind, str], Ref] = {}


class Choice(str):
    """A chosen option: its id to a formula, its label to a reader."""

    label: Message

    def __new__(cls, id: str, label: Message) -> Self:
        choice = super().__new__(cls, id)
        choice.label = label
        return choice


def as_list(value: Value) -> list[Value]:
    if isinstance(value, list | tuple):
        return list(value)
    return [] if value is None else [value]


def formula_name(id: str) -> str:
    """Ids have hyphens, which a formula would read as minus signs."""
    return id.replace("-", "_")
