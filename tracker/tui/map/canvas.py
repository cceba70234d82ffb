"""A grid of characters to draw on."""

from functools import cache, lru_cache
from itertools import groupby

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from tracker.tui.map.projection import Cell

PLAIN = Style()


class Canvas:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self._characters = [[" "] * columns for _ in range(rows)]
        self._inks = [[PLAIN] * columns for _ in range(rows)]
        self._papers = [[PLAIN] * columns for _ in range(rows)]

    def tint(self, cell: Cell, paper: Style) -> None:
        self._papers[cell[1]][cell[0]] = paper

    def write(self, cell: Cell, text: str, ink: Style = PLAIN) -> None:
        """Whatever falls outside is cut off."""
        column, row = cell
        if text and _is_narrow(text) and 0 <= row < self.rows and 0 <= column <= self.columns - len(text):
            self._put(column, row, list(text), ink)
            return
        for character in text:
            width = cell_len(character)
            if width and 0 <= row < self.rows and 0 <= column <= self.columns - width:
                # A wide character's second cell is empty.
                self._put(column, row, [character, ""][:width], ink)
            column += width

    def _put(self, column: int, row: int, characters: list[str], ink: Style) -> None:
        line, end = self._characters[row], column + len(characters)
        if not line[column]:
            line[column - 1] = " "
        if end < self.columns and not line[end]:
            line[end] = " "
        line[column:end] = characters
        self._inks[row][column:end] = [ink] * len(characters)

    def paste(self, other: "Canvas", corner: Cell) -> None:
        columns = slice(corner[0], corner[0] + other.columns)
        for row in range(other.rows):
            self._characters[corner[1] + row][columns] = other._characters[row]
            self._inks[corner[1] + row][columns] = other._inks[row]
            self._papers[corner[1] + row][columns] = other._papers[row]

    def segments(self, row: int) -> list[Segment]:
        return _segments(tuple(self._characters[row]), tuple(self._papers[row]), tuple(self._inks[row]))

    def __str__(self) -> str:
        return "\n".join("".join(line) for line in self._characters)


@lru_cache(maxsize=256)
def _is_narrow(text: str) -> bool:
    return all(cell_len(character) == 1 for character in text)


@lru_cache(maxsize=256)
def _segments(
    characters: tuple[str, ...], papers: tuple[Style, ...], inks: tuple[Style, ...]
) -> list[Segment]:
    """Cached, since a change to the map leaves most of its rows as they were."""
    cells = zip(characters, map(_combine, papers, inks), strict=True)
    runs = groupby((cell for cell in cells if cell[0]), key=lambda cell: cell[1])
    return [Segment("".join(cell[0] for cell in run), style) for style, run in runs]


@cache
def _combine(paper: Style, ink: Style) -> Style:
    return paper + ink
