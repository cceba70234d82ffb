"""The functions that every formula may call. `tracker.systems` adds each game's own."""

import math
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from tracker import systems
from tracker.engine import card_reading, warbands
from tracker.i18n import _
from tracker.scenario.values import Value, as_list, formula_name
from tracker.systems import lists

MAX_RANGE = 1_000


def _from_to(first: int, last: int) -> list[int]:
    if last - first >= MAX_RANGE:
        raise ValueError(_("a range has at most {limit} numbers", limit=MAX_RANGE))
    return list(range(first, last + 1))


def _get(table: Value, key: Value, otherwise: Value = None) -> Value:
    return table.get(key, otherwise) if isinstance(table, dict) else otherwise


def _extreme(pick: Callable[..., Value]) -> Callable[..., Value]:
    def of(first: Value, *others: Value) -> Value:
        try:
            return pick(first, *others)
        except ValueError:
            raise ValueError(_("an empty list has no least or greatest value")) from None

    return of


def _distance(one: Value, other: Value) -> float:
    if len(one) != len(other):
        raise TypeError
    return math.dist(one, other)


COMMON: dict[str, Callable[..., Value]] = {
    "abs": abs,
    "all": all,
    "any": any,
    "ceil": math.ceil,
    "floor": math.floor,
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": lambda numbers: sum(numbers),
    "count": len,
    "sorted": sorted,
    "from_to": _from_to,
    "first": lambda items, otherwise=None: items[0] if items else otherwise,
    "list": lambda value: list(value) if isinstance(value, dict) else as_list(value),
    "rows": lambda table: [{"id": id, **row} for id, row in table.items()],
    "get": _get,
    "distance": _distance,
    "times": lists.times,
    "mentions": lists.mentions,
    "without": lists.without,
    "distinct": lists.distinct,
    "replaced": lists.replaced,
}
# These read the game, so each Scope supplies them.
OF_THE_GAME = ("has", "tag", "marked", *card_reading.FUNCTIONS, *warbands.FUNCTIONS)


@cache
def functions_of(system: str) -> Mapping[str, Callable[..., Value]]:
    """Only modules that ship in `tracker.systems` are ever imported, whatever a file calls its system."""
    shipped = {module.name for module in iter_modules(systems.__path__)}
    name = formula_name(system)
    own = getattr(import_module(f"{systems.__name__}.{name}"), "FUNCTIONS", {}) if name in shipped else {}
    return {**COMMON, **own}
