"""Uids and clocks for entries and games that format 1 stored without them.

They are worked out from the entries alone, so two laptops that upgrade apart agree on their common past.
Saves depend on these exact values: never change how they are made.
"""

import hashlib
from collections.abc import Iterable, Sequence
from datetime import datetime

Stamp = tuple[str, int]
"""A uid and a clock."""


def stamps_for(ledger: Sequence[tuple[str, str]]) -> list[Stamp]:
    """`ledger` is the time and the data of each entry, from the first."""
    uids, uid = [], ""
    for at, data in ledger:
        # The same words mean another thing after another past, since they name players by position.
        uid = hashlib.sha256(f"{uid}\n{at}\n{data}".encode()).hexdigest()[:32]
        uids.append(uid)
    return list(zip(uids, clocks_for(at for at, _data in ledger), strict=True))


def clocks_for(times: Iterable[str]) -> list[int]:
    """They keep the order of `times`, even where the laptop's own clock went back."""
    clocks, clock = [], 0
    for at in times:
        clock = max(clock + 1, _microseconds(at))
        clocks.append(clock)
    return clocks


def _microseconds(at: str) -> int:
    try:
        return int(datetime.fromisoformat(at).timestamp()) * 1_000_000
    except (ValueError, TypeError, OverflowError, OSError):
        # A damaged time must not keep the save from opening. The doctor reports it.
        return 0
