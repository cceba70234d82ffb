"""The battlefield as anybody may see it. Distances are in the table's unit, from its south-west corner."""

from dataclasses import dataclass
from typing import Literal

from tracker.i18n import _

Point = tuple[float, float]
Edge = Literal["north", "east", "south", "west"]


@dataclass(frozen=True)
class ZoneView:
    id: str
    title: str
    outline: tuple[Point, ...]


@dataclass(frozen=True)
class MarkerView:
    kind: str
    label: str
    state: str
    legend: str
    """What markers of this kind and state are called."""
    symbol: str
    """What is drawn, label included. A marker with a size is filled with it."""
    at: Point | None
    """The centre, or None when the players have not given a position."""
    size: Point | None = None
    reach: float = 0


@dataclass(frozen=True)
class MapView:
    width: float
    depth: float
    zones: tuple[ZoneView, ...]
    markers: tuple[MarkerView, ...]
    edges: tuple[tuple[str, Edge], ...] = ()
    """Each side's name and its own table edge, once that is known."""
    note: str = ""
    in_cm: bool = False

    def distance(self, amount: float) -> str:
        number = f"{round(amount, 2):g}"
        return _("{number} cm", number=number) if self.in_cm else f"{number}″"
