"""Trench Crusade: what is awkward to write as a formula."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from tracker.i18n import Message
from tracker.text import squash

T = TypeVar("T")
Row = Mapping[str, Any]
Named = str | Message | Row
"""A name, or a row of a table that has one as its title."""

FREE_PROMOTION_DICE = 2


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


def money(ducats: int, glory: int) -> dict[str, int]:
    return {"ducats": ducats, "glory": glory}


def gear(name: Named, ducats: int = 0, glory: int = 0) -> dict[str, object]:
    return {"name": name["title"] if isinstance(name, Mapping) else name, "cost": money(ducats, glory)}


def worth(base: Mapping[str, int], kit: Sequence[Row]) -> int:
    """A model's cost in ducats, which is what the threshold counts."""
    return base["ducats"] + sum(int(item["cost"]["ducats"]) for item in kit)


def promotion_takers(candidates: Sequence[T], assigned: Sequence[T]) -> list[T]:
    """Who may have the next promotion die: nobody gets a third until all have two, and so on."""
    fewest = min((assigned.count(model) for model in candidates), default=0)
    return [model for model in candidates if assigned.count(model) < max(FREE_PROMOTION_DICE, fewest + 1)]


def advancements_due(marks: Sequence[int], before: int, now: int, skills: int) -> int:
    """One for each mark passed, and any that experience from outside a game has left unrolled."""
    return max(sum(before < mark <= now for mark in marks), sum(mark <= now for mark in marks) - skills)


def skills_rolled(
    table: Mapping[int, Row], total: int, owned: Sequence[Named], patron_skills: Sequence[Row]
) -> list[Row]:
    """An owned skill gives way to the next lower, or else higher. Off the table are the patron's skills."""
    if total not in table:
        return [skill for skill in patron_skills if not times(owned, skill)]
    nearest_first = sorted(table, key=lambda number: (number > total, abs(number - total)))
    return [table[number] for number in nearest_first if not times(owned, table[number])][:1]


def distinct(items: Sequence[T]) -> list[T]:
    return [item for index, item in enumerate(items) if item not in items[:index]]


FUNCTIONS: dict[str, Callable[..., object]] = {
    function.__name__: function
    for function in (
        *(times, mentions, without, replaced, distinct),
        *(money, gear, worth, promotion_takers, advancements_due, skills_rolled),
    )
}
