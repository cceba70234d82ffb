"""Trench Crusade: what is awkward to write as a formula."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from tracker.i18n import Message
from tracker.systems.lists import Named, Row
from tracker.systems.lists import distinct as distinct
from tracker.systems.lists import mentions as mentions
from tracker.systems.lists import replaced as replaced
from tracker.systems.lists import times as times
from tracker.systems.lists import without as without

T = TypeVar("T")
FREE_PROMOTION_DICE = 2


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


def team_name(one: Named, other: Named) -> str:
    return " + ".join(name.text if isinstance(name, Message) else str(name) for name in (one, other))


def skills_rolled(
    table: Mapping[int, Row], total: int, owned: Sequence[Named], patron_skills: Sequence[Row]
) -> list[Row]:
    """An owned skill gives way to the next lower, or else higher. Off the table are the patron's skills."""
    if total not in table:
        return [skill for skill in patron_skills if not times(owned, skill)]
    nearest_first = sorted(table, key=lambda number: (number > total, abs(number - total)))
    return [table[number] for number in nearest_first if not times(owned, table[number])][:1]


FUNCTIONS: dict[str, Callable[..., object]] = {
    function.__name__: function
    for function in (money, gear, worth, promotion_takers, advancements_due, skills_rolled, team_name)
}
