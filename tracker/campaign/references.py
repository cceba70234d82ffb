"""References from one ledger entry to another, which must be renumbered on their way to another save."""

from collections.abc import Callable
from typing import Annotated

from pydantic import PlainSerializer, SerializationInfo

Renumber = Callable[[int], int]


def _written(position: int, info: SerializationInfo) -> int:
    renumber: Renumber | None = info.context
    return renumber(position) if renumber else position


Position = Annotated[int, PlainSerializer(_written)]
"""The position of an entry, or the player or warband that it brought in. Give every such field this type."""
