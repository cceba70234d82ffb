"""Sharing equal values, and pacing the garbage collector while the program starts."""

import gc
from collections.abc import Hashable
from functools import lru_cache
from typing import TypeVar, cast

Kept = TypeVar("Kept", bound=Hashable)

PAUSE_SECONDS = 2.0
_KEYS_TO_A_FULL_COLLECTION = 50


def shared(value: Kept) -> Kept:
    """An equal value that is held already, if there is one: a long season repeats each thousands of times."""
    return cast(Kept, _first(value))


@lru_cache(maxsize=2048, typed=True)
def _first(value: Hashable) -> Hashable:
    return value


def collect_rarely() -> None:
    """Python's own threshold, 700, would run the collector several times for each key."""
    gc.set_threshold(50_000)


def hold_collector() -> None:
    """Until `settle_memory`. Opening the app leaves next to nothing to collect."""
    gc.set_threshold(1_000_000)


def settle_memory() -> None:
    """Once the app has started, the collector runs again, and skips what is loaded."""
    keep_what_is_loaded()
    collect_rarely()


def keep_what_is_loaded() -> None:
    gc.freeze()


def collect_between_keys() -> None:
    """Then the collector has no reason to run during one. Only a full collection frees a closed screen."""
    _young, _older, since_full = gc.get_count()
    gc.collect(2 if since_full >= _KEYS_TO_A_FULL_COLLECTION else 1)


def tidy_memory() -> None:
    gc.collect()
