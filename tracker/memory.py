"""Keeps memory small without stalling a key, as Python's garbage collector would if left alone."""

import gc
from collections.abc import Hashable
from functools import lru_cache
from typing import TypeVar, cast

Kept = TypeVar("Kept", bound=Hashable)

TIDY_SECONDS = 2.0
_WORTH_COLLECTING = 700
"""New objects: Python's own threshold."""


def shared(value: Kept) -> Kept:
    """An equal value that is held already, if there is one: a long season repeats each thousands of times."""
    return cast(Kept, _first(value))


@lru_cache(maxsize=2048, typed=True)
def _first(value: Hashable) -> Hashable:
    return value


def collect_rarely() -> None:
    """Most of what start-up and commands allocate stays, and the app calls `tidy_memory` between keys."""
    gc.set_threshold(50_000)


def settle_memory() -> None:
    """Set aside all that is alive now, so that the collections that follow are short."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def tidy_memory() -> None:
    """Widgets refer to each other, so only a full collection frees a screen that has closed."""
    if not gc.get_freeze_count():
        gc.freeze()
    elif gc.get_count()[0] > _WORTH_COLLECTING:
        gc.collect()
