"""Where a story's holdings stand on its map. The terminal, the phones and the reports all draw this."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, count, product
from math import ceil, sqrt
from string import ascii_lowercase
from textwrap import wrap
from typing import TYPE_CHECKING

from tracker.i18n import _

if TYPE_CHECKING:
    from tracker.campaign.story.story_view import HoldingView, StoryView

Cell = tuple[int, int]
"""A column and a row."""
MARKS = "●■▲◆★○□△◇☆"
TITLE_LINES = 2
_MOST_REARRANGED = 36


@dataclass(frozen=True)
class Holder:
    name: str
    number: int
    """The same on every map of one campaign, so that a holder keeps its mark and its colour."""
    count: int

    @property
    def mark(self) -> str:
        return MARKS[self.number] if self.number < len(MARKS) else str(self.number + 1)

    @property
    def label(self) -> str:
        return f"{self.mark} {self.name}"


@dataclass(frozen=True)
class Place:
    holding: "HoldingView"
    cell: Cell
    holders: tuple[Holder, ...]
    letters: str
    """One for each of its links that has no line. The place at the other end has the same letter."""

    def title_lines(self, width: int) -> list[str]:
        lines = wrap(self.holding.title, width) or [""]
        return [*lines[: TITLE_LINES - 1], *filter(None, [" ".join(lines[TITLE_LINES - 1 :])])]

    def held_by(self, width: int) -> str:
        """Several holders whose names do not fit show only their marks."""
        named = " ".join(holder.label for holder in self.holders)
        return (
            named if len(named) <= width or len(self.holders) < 2 else " ".join(h.mark for h in self.holders)
        )


@dataclass(frozen=True)
class HoldingsMap:
    places: tuple[Place, ...]
    lines: tuple[tuple[Cell, Cell], ...]
    """The links that run straight and pass through no other place. Each starts at its left or upper end."""
    far_links: tuple[str, ...]
    """The others, in words."""
    holders: tuple[Holder, ...]

    @property
    def columns(self) -> int:
        return max(place.cell[0] for place in self.places) + 1

    @property
    def rows(self) -> int:
        return max(place.cell[1] for place in self.places) + 1

    def about(self, place: Place) -> list[str]:
        """What the box has no room for."""
        holding = place.holding
        linked = [other.holding.title for other in self.places if other.holding.id in holding.links]
        lines = [
            holding.text,
            *(f"{value.title}: {value.text}." for value in holding.values if value.title),
            _("A game is being played for it.") if holding.at_stake else "",
            _("It borders on {places}.", places=linked) if linked else "",
        ]
        return list(filter(None, lines))


def map_of(view: "StoryView") -> HoldingsMap | None:
    if not view.holdings:
        return None
    by_id = {holding.id: holding for holding in view.holdings}
    cells = _cells(by_id)
    links = [(one, other) for one, other in combinations(by_id, 2) if other in by_id[one].links]
    lines, far = [], []
    for one, other in links:
        start, end = sorted((cells[one], cells[other]))
        if _is_clear(start, end, list(cells.values())):
            lines.append((start, end))
        else:
            far.append((one, other))
    lettered = dict(zip(_letters(), far, strict=False))
    holders = _holders(view)
    places = (
        Place(
            holding,
            cells[id],
            tuple(holders[name] for name in holding.holders),
            " ".join(letter for letter, ends in lettered.items() if id in ends),
        )
        for id, holding in by_id.items()
    )
    return HoldingsMap(
        tuple(sorted(places, key=lambda place: place.cell[::-1])),
        tuple(lines),
        tuple(
            f"{letter}: {by_id[one].title} – {by_id[other].title}"
            for letter, (one, other) in lettered.items()
        ),
        tuple(holder for holder in holders.values() if holder.count),
    )


def _holders(view: "StoryView") -> dict[str, Holder]:
    held = [name for holding in view.holdings for name in holding.holders]
    names = [*(faction.title for faction in view.factions), *(player.name for player in view.players), *held]
    return {name: Holder(name, number, held.count(name)) for number, name in enumerate(dict.fromkeys(names))}


def _letters() -> Iterator[str]:
    return ("".join(each) for length in count(1) for each in product(ascii_lowercase, repeat=length))


def _is_clear(start: Cell, end: Cell, taken: Sequence[Cell]) -> bool:
    if _distance(start, end) == 1:
        return True
    between = product(range(start[0], end[0] + 1), range(start[1], end[1] + 1))
    is_straight = start[0] == end[0] or start[1] == end[1]
    return is_straight and set(between).intersection(taken) == {start, end}


def _distance(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _cells(holdings: Mapping[str, "HoldingView"]) -> dict[str, Cell]:
    """As the file has them, without its empty rows and columns. The rest go close to their links."""
    given = {id: each.at for id, each in holdings.items() if each.at}
    columns, rows = (sorted({cell[axis] for cell in given.values()}) for axis in (0, 1))
    placed: dict[Cell, str | None] = {}
    for id, (column, row) in given.items():
        placed.setdefault((columns.index(column), rows.index(row)), id)
    loose = [id for id in holdings if id not in placed.values()]
    width = max(len(columns), ceil(sqrt(len(holdings))))
    height = max(len(rows), ceil(len(holdings) / width))
    free = [(column, row) for row in range(height) for column in range(width) if (column, row) not in placed]
    cells = {id: cell for cell, id in placed.items() if id} | dict(zip(loose, free, strict=False))
    if len(loose) <= _MOST_REARRANGED:
        _shorten_links(holdings, cells, loose, free[: 2 * len(loose)])
    left, top = (min(cell[axis] for cell in cells.values()) for axis in (0, 1))
    return {id: (column - left, row - top) for id, (column, row) in cells.items()}


def _shorten_links(
    holdings: Mapping[str, "HoldingView"], cells: dict[str, Cell], loose: Sequence[str], free: Sequence[Cell]
) -> None:
    """Moves or swaps the `loose` places for as long as that makes their links shorter."""

    def length(moved: Mapping[str, Cell]) -> int:
        ends = ((moved[id], moved.get(other, cells[other])) for id in moved for other in holdings[id].links)
        return sum((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 for a, b in ends)

    has_improved = True
    while has_improved:
        has_improved = False
        for id, cell in product(loose, free):
            move = {other: cells[id] for other in loose if cells[other] == cell} | {id: cell}
            if length(move) < length({each: cells[each] for each in move}):
                cells.update(move)
                has_improved = True
