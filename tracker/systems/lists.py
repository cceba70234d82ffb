"""Functions on lists and names that the formulas of every system may call."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from tracker.i18n import Message
from tracker.text import squash

T = TypeVar("T")
Row = Mapping[str, Any]
Named = str | Message | Row
"""A name, or a row of a table that has one as its title."""


def _key(named: Named) -> str:
    name = named["title"] if isinstance(named, Mapping) else named
    return squash(name.text if isinstance(name, Message) else name)


def times(names: Sequence[Named], name: Named) -> int:
    """How often a skill, an injury or a find is among `names`, however it is spelt."""
    return [_key(each) for each in names].count(_key(name))


def mentions(text: Named, names: Sequence[Named]) -> bool:
    """`Favoured Yoke Fiend 2` is still a `Yoke Fiend`."""
    return any(_key(name) in _key(text) for name in names)


def without(items: Sequence[T], item: T) -> list[T]:
    """One fewer of `item`: a model may carry two."""
    left = list(items)
    if item in left:
        left.remove(item)
    return left


def replaced(faces: Sequence[int], position: int, face: int) -> list[int]:
    return [face if place == position else old for place, old in enumerate(faces, 1)]


def distinct(items: Sequence[T]) -> list[T]:
    return [item for index, item in enumerate(items) if item not in items[:index]]
