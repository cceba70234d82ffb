"""A story's map in characters, for the terminal and for Markdown."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from rich.cells import cell_len, set_cell_size

from tracker.reports.holdings_map import TITLE_LINES, Cell, HoldingsMap, Place
from tracker.text import printable

BOX_HEIGHT = TITLE_LINES + 2
_NARROWEST, _WIDEST = 12, 22
_FREE, _HELD, _CHOSEN = "╭╮╰╯─│", "┏┓┗┛━┃", "╔╗╚╝═║"
_CROSSINGS = {frozenset("╲╱"): "╳", frozenset("─│"): "┼"}


@dataclass(frozen=True)
class Run:
    text: str
    place: Place | None = None
    """None for a link or a gap."""
    is_title: bool = False


class TextMap:
    """It fits `width` and `height` if it can."""

    def __init__(self, board: HoldingsMap, width: int, height: int) -> None:
        self._board = board
        self._gap = 2 if board.rows * (BOX_HEIGHT + 2) - 2 <= height else 1
        room = (width + self._gap) // board.columns - self._gap
        self.box_width = max(_NARROWEST, min(room, _WIDEST))
        right, bottom = self.corner((board.columns, board.rows))
        self.width, self.height = right - self._gap, bottom - self._gap

    def corner(self, cell: Cell) -> Cell:
        return cell[0] * (self.box_width + self._gap), cell[1] * (BOX_HEIGHT + self._gap)

    def place_at(self, x: int, y: int) -> Place | None:
        for place in self._board.places:
            left, top = self.corner(place.cell)
            if 0 <= x - left < self.box_width and 0 <= y - top < BOX_HEIGHT:
                return place
        return None

    def rows(self, chosen: Place | None = None) -> list[list[Run]]:
        links: dict[Cell, str] = {}
        for spot, character in (each for line in self._board.lines for each in self._link(*line)):
            links[spot] = _CROSSINGS.get(frozenset((links.get(spot, ""), character)), character)
        starts = {spot: [Run(character)] for spot, character in links.items()}
        for place in self._board.places:
            left, top = self.corner(place.cell)
            starts |= {(left, y): runs for y, runs in enumerate(self._box(place, place == chosen), top)}
        rows: list[list[Run]] = [[] for _row in range(self.height)]
        for (x, y), runs in sorted(starts.items()):
            rows[y] += Run(" " * (x - sum(cell_len(run.text) for run in rows[y]))), *runs
        return rows

    def __str__(self) -> str:
        return "\n".join("".join(run.text for run in row) for row in self.rows())

    def _link(self, start: Cell, end: Cell) -> Iterator[tuple[Cell, str]]:
        (left, top), (far_left, far_top) = self.corner(start), self.corner(end)
        right, bottom = left + self.box_width, top + BOX_HEIGHT
        if top == far_top:
            yield from (((x, top + 1), "─") for x in range(right, far_left))
        elif left == far_left:
            yield from ((spot, "│") for spot in product([left + self.box_width // 2], range(bottom, far_top)))
        elif top < far_top:
            yield from (((right + step, bottom + step), "╲") for step in range(self._gap))
        else:
            yield from (((right + step, top - 1 - step), "╱") for step in range(self._gap))

    def _box(self, place: Place, is_chosen: bool) -> Iterator[list[Run]]:
        *corners, level, upright = list(_CHOSEN if is_chosen else _HELD if place.holders else _FREE)
        inner = self.box_width - 2

        def edge(label: str, first: str, last: str) -> list[Run]:
            spaced = f" {label} " if label and cell_len(label) + 2 <= inner else label
            return [Run(first + _centred(spaced, inner, level) + last, place)]

        yield edge(" ".join(filter(None, [place.letters, "!" * place.holding.at_stake])), *corners[:2])
        for line in [*place.title_lines(inner), ""][:TITLE_LINES]:
            yield [Run(upright, place), Run(_centred(line, inner, " "), place, True), Run(upright, place)]
        yield edge(place.held_by(inner), *corners[2:])


def _centred(text: str, width: int, filler: str) -> str:
    text = printable(text)
    if cell_len(text) > width:
        return set_cell_size(text, width - 1) + "…"
    spare = width - cell_len(text)
    return filler * (spare // 2) + text + filler * (spare - spare // 2)
