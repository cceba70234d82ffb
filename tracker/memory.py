"""Sharing equal values, and pacing the garbage collector while the program starts."""

import gc
from collections.abc import Hashable
from functools import lru_cache
from typing import TypeVar, cast

Kept = TypeVar("Kept", bound=Hashable)

PAUSE_SECONDS = 2.0
_THRESHOLD_IN_THE_APP = 10_000
"""Python's own, 700, would run the collector several times for each key."""


def shared(value: Kept) -> Kept:
    """An equal value that is held already, if there is one: a long season repeats each thousands of times."""
    return cast(Kept, _first(value))


@lru_cache(maxsize=2048, typed=True)
def _first(value: Hashable) -> Hashable:
    return value


def collect_rarely() -> None:
    """For starting up and for commands: most of what they allocate stays."""
    gc.set_threshold(50_000)


def settle_memory() -> None:
    """Once the app has started, the collector runs more often again, and skips what is loaded."""
    keep_what_is_loaded()
    gc.set_threshold(_THRESHOLD_IN_THE_APP)


def keep_what_is_loaded() -> None:
    gc.freeze()


def collect_what_is_new() -> None:
    """Between two keys, so that the collector has no reason to run during one."""
    gc.collect(1)


def tidy_memory() -> None:
    gc.collect()
