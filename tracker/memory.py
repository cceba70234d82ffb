"""Keeps memory small without stalling a key, as Python's garbage collector would if left alone."""

import gc
from collections.abc import Hashable
from functools import lru_cache
from typing import TypeVar, cast

Kept = TypeVar("Kept", bound=Hashable)

PAUSE_SECONDS = 2.0
_FEW_OBJECTS = 700


def shared(value: Kept) -> Kept:
    """An equal value that is held already, if there is one: a long season repeats each thousands of times."""
    return cast(Kept, _first(value))


@lru_cache(maxsize=2048, typed=True)
def _first(value: Hashable) -> Hashable:
    return value


def collect_rarely() -> None:
    """For starting up and for commands: most of what they allocate stays."""
    gc.set_threshold(50_000)


def keep_what_is_loaded() -> None:
    """For the app once it has started: no collection need look at its libraries again."""
    gc.freeze()


def settle_memory() -> None:
    """For play: age all that is alive now, so that collections can be frequent and short."""
    gc.collect()
    gc.set_threshold(_FEW_OBJECTS, 1, 1_000)


def tidy_memory() -> None:
    """For a pause. Widgets refer to each other, so only a full collection frees a screen that has closed."""
    new_objects, *short_collections = gc.get_count()
    if new_objects > _FEW_OBJECTS or any(short_collections):
        gc.collect()
