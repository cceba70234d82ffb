"""Finding a table's header in a CSV file or a workbook, and which column holds what."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from tracker.csv_text import DELIMITERS, records
from tracker.errors import TrackerError
from tracker.i18n import _, joined
from tracker.text import clean_line, fold, squash, visible
from tracker.workbook import Workbook, column_letters

MAX_ROWS_BEFORE_HEADER = 50
_NOWHERE, _AS_FOUND = -1, -2

Places = dict[str, list[int]]
"""Where each column is, counted from 0. One that holds a list, such as kit, can be in several places."""


class Line(NamedTuple):
    number: int
    cells: list[str]
    """Each on one line."""
    as_written: list[str]


@dataclass(frozen=True)
class Layout:
    """The columns of one kind of sheet."""

    titles: Mapping[str, str]
    """By column id."""
    recognise: Callable[[Sequence[str]], Places]
    """From a row of headings."""
    missing: Callable[[Collection[str]], list[str]]
    """The columns that are still needed when these have been found."""
    lists: Collection[str] = ()
    """The columns in which a line break starts another item."""


@dataclass(frozen=True)
class Choices:
    """What the user has said about a file. The rest is worked out from the file."""

    sheet: str | None = None
    encoding: str | None = None
    columns: Sequence[tuple[str, str | int]] = ()
    """Each column's id with its heading, its letter or its place. An empty heading leaves it unread."""


@dataclass(frozen=True)
class Header:
    number: int = 0
    """The row, or 0 if the table starts without headings."""
    headings: Sequence[str] = ()
    places: Places = field(default_factory=dict)
    example: Sequence[str] = ()
    """The row below."""
    sheet: str = ""

    def name(self, place: int) -> str:
        heading = self.headings[place][:40] if place < len(self.headings) else ""
        return f"{column_letters(place)} ({heading})" if heading else column_letters(place)

    def place_of(self, column: str) -> int:
        """The one of `places_to_choose` that was recognised."""
        found = self.places.get(column, [_NOWHERE])
        return _AS_FOUND if len(found) > 1 else found[0]

    def places_to_choose(self, column: str) -> list[tuple[int, str]]:
        options = [(_NOWHERE, "—")]
        if self.place_of(column) == _AS_FOUND:
            options.append((_AS_FOUND, ", ".join(map(self.name, self.places[column]))))
        for place, heading in enumerate(self.headings):
            example = self.example[place][:30] if place < len(self.example) else ""
            if heading or example:
                # The heading comes first, so that typing it finds the column.
                options.append((place, f"{heading or self.name(place)}: {example}".removesuffix(": ")))
        return options

    def corrections(self, chosen: Mapping[str, int]) -> list[tuple[str, str | int]]:
        """`Choices.columns`, from what the user has taken of `places_to_choose`."""
        changed = ((column, at) for column, at in chosen.items() if at != self.place_of(column))
        return [(column, "" if at == _NOWHERE else at) for column, at in changed]


class UnknownColumns(TrackerError):
    """No row has the headings that are needed. `header` is the row that comes closest."""

    def __init__(self, message: str, header: Header, needed: str) -> None:
        super().__init__(message)
        self.header = header
        self.needed = needed


def find_table(source: str | Workbook, layout: Layout, choices: Choices) -> tuple[Header, Iterator[Line]]:
    """The header, and every filled row of its sheet."""
    best = _best_header(source, layout, choices)
    if best.missing or best.absent:
        raise best.broken or _unknown_columns(best)
    return best.header, _lines(best.rows())


def header_of(source: str | Workbook, layout: Layout, choices: Choices) -> Header:
    """The row that comes closest to a header, for the user to say what its columns hold."""
    best = _best_header(source, layout, choices)
    if not best.header.headings:
        raise best.broken or _unknown_columns(best)
    return best.header


def later_header(
    header: Header, known: set[str], line: Line, layout: Layout, choices: Choices
) -> Header | None:
    """A sheet may have a table for each round or section, each with a header of its own."""
    number, cells = line.number, line.cells
    if cells == header.headings:
        return header
    if sum(cell.casefold() in known for cell in cells) < 2:
        return None
    candidate = _candidate(Header(number, cells), layout, choices)
    return candidate.header if candidate.is_clear else None


def heading_words(heading: str) -> Iterator[list[str]]:
    """A heading's words and numbers, and then those outside its brackets: `Score 1 (VP)`, `teamA`."""
    spaced = re.sub(r"(?<=[a-zа-я]{2})(?=[A-ZА-Я])", " ", heading[:100])
    for text in dict.fromkeys([spaced, re.sub(r"[(\[].*?[)\]]", " ", spaced)]):
        yield re.findall(r"[^\W\d_]+|\d+", fold(text))


@dataclass(frozen=True)
class _Candidate:
    """A row that may be the header."""

    header: Header
    recognised: int
    missing: list[str]
    absent: list[str]
    """Headings that the user gave and this row lacks."""
    rows: Callable[[], Iterable[list[str]]] = list
    broken: TrackerError | None = None

    @property
    def filled(self) -> int:
        return sum(map(bool, self.header.headings))

    @property
    def is_clear(self) -> bool:
        """Unlike a title row such as `Name, The Grey Pilgrims`."""
        return not (self.missing or self.absent) and self.recognised >= max(2, self.filled // 2 + 1)

    @property
    def rank(self) -> tuple[bool, int, int]:
        return not (self.missing or self.absent), self.recognised, len(self.header.headings)


def _best_header(source: str | Workbook, layout: Layout, choices: Choices) -> _Candidate:
    found = [_find_header(name, rows, layout, choices) for name, rows in _grids(source, choices.sheet)]
    if not found:
        raise TrackerError(_("The file is empty."))
    # Among sheets the first clear table wins. Among delimiters, the one that reveals most.
    clear = (each for each in found if each.header.sheet and each.is_clear)
    return next(clear, None) or max(found, key=lambda each: each.rank)


def _grids(source: str | Workbook, sheet: str | None) -> list[tuple[str, Callable[[], Iterable[list[str]]]]]:
    """Each way to see rows in the file, with the name of its sheet."""
    if isinstance(source, str):
        if sheet:
            raise TrackerError(_("The file is not a workbook, so it has no sheets."))
        return [("", partial(records, source, delimiter)) for delimiter in DELIMITERS]
    names = source.sheets
    if sheet:
        names = [name for name in names if name == sheet] or [n for n in names if fold(n) == fold(sheet)]
        if not names and sheet in map(str, range(1, len(source.sheets) + 1)):
            names = [source.sheets[int(sheet) - 1]]
        if not names:
            raise TrackerError(
                _("There is no sheet called {name}. There are: {names}.", name=sheet, names=source.sheets)
            )
    return [(name, partial(source.rows, name)) for name in names]


def _lines(rows: Iterable[list[str]]) -> Iterator[Line]:
    """The numbered rows, but for those that are empty or only a ruled line."""
    clean = cache(lambda cell: clean_line(visible(cell)))
    for number, cells in enumerate(rows, 1):
        if any(cells) and "".join(cells).strip(" -=:"):
            cleaned = list(map(clean, cells))
            if any(cleaned):
                yield Line(number, cleaned, cells)


def _find_header(
    sheet: str, rows: Callable[[], Iterable[list[str]]], layout: Layout, choices: Choices
) -> _Candidate:
    head: list[Line] = []
    broken = None
    try:
        head.extend(islice(_lines(rows()), MAX_ROWS_BEFORE_HEADER + 1))
    except TrackerError as error:
        # It may come only from trying the wrong delimiter or sheet.
        broken = error
    best = _candidate(Header(), layout, choices)
    for index, (number, cells, _written) in enumerate(head):
        upper = head[index - 1].cells if index and head[index - 1].number == number - 1 else []
        example = head[index + 1].cells if index + 1 < len(head) else []
        each = _candidate(Header(number, cells, example=example), layout, choices)
        if each.recognised > 1 and upper:
            each = _candidate(replace(each.header, headings=_under(upper, cells, layout)), layout, choices)
        if not index or each.is_clear or _is_better(each, best):
            best = each
        if best.is_clear:
            break
    header = best.header
    if not best.recognised and any(re.fullmatch(r"\d[\d./:-]*", cell) for cell in header.headings):
        header = Header(0, [""] * len(header.headings), header.places, header.headings)
    return replace(best, header=replace(header, sheet=sheet), rows=rows, broken=broken)


def _under(upper: list[str], cells: list[str], layout: Layout) -> list[str]:
    """In a header of two rows, a heading such as Date may be in the upper row alone."""
    known = {place for places in layout.recognise(upper).values() for place in places}
    return [cell or (upper[place] if place in known else "") for place, cell in enumerate(cells)]


def _is_better(new: _Candidate, old: _Candidate) -> bool:
    if new.rank[:2] != old.rank[:2]:
        return new.rank[:2] > old.rank[:2]
    if not new.recognised:
        return old.filled <= 2 < new.filled
    # The title `Name, The Grey Pilgrims` gives way to a header that also starts with Name.
    (first, *rest), (old_first, *old_rest) = new.header.headings, old.header.headings
    return old.filled == 2 and squash(first) == squash(old_first) and rest != old_rest


def _candidate(header: Header, layout: Layout, choices: Choices) -> _Candidate:
    headings = header.headings
    own = layout.recognise(headings)
    recognised = {place for places in own.values() for place in places}
    given: Places = {}
    absent = []
    for column, wanted in choices.columns:
        places = given.setdefault(column, [])
        if isinstance(wanted, int):
            places.append(wanted)
        elif named := wanted and _places_of(wanted, headings):
            places.append(next((at for at in named if not any(at in p for p in given.values())), named[0]))
            recognised.add(places[-1])
        elif lettered := [at for at in range(len(headings)) if column_letters(at) == wanted.upper()]:
            places += lettered
        elif wanted:
            absent.append(wanted)
    taken = {place for places in given.values() for place in places}
    kept = {column: [place for place in places if place not in taken] for column, places in own.items()}
    found = {column: places for column, places in (kept | given).items() if places}
    return _Candidate(replace(header, places=found), len(recognised), layout.missing(found), absent)


def _places_of(heading: str, headings: Sequence[str]) -> list[int]:
    exact = [place for place, cell in enumerate(headings) if fold(cell) == fold(heading)]
    return exact or [
        at for at, cell in enumerate(headings) if squash(cell) and squash(cell) == squash(heading)
    ]


def _unknown_columns(closest: _Candidate) -> TrackerError:
    header = closest.header
    if not header.headings:
        return TrackerError(_("The file is empty."))
    names = closest.absent or closest.missing
    lines = [_("The file has no header row with {names:this column|these columns}: {names}.", names=names)]
    if header.number:
        headings = [header.name(place) for place, cell in enumerate(header.headings) if cell][:30]
        lines.append(_("Row {row} has: {headings}.", row=header.number, headings=headings))
    return UnknownColumns(joined("\n", lines), header, next(iter(closest.missing or header.places)))
