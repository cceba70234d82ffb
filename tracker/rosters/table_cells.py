"""What the cells of a roster sheet's row hold: its model, costs, kit and profile."""

import re

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.numbers import whole_number
from tracker.rosters.roster import ELITE, LEADER, MERCENARY, Entry, Kit, add_costs, split_list
from tracker.rosters.table_columns import COLUMNS, KIT, Terms, column_of
from tracker.spreadsheet import BadCells, Row
from tracker.text import fold, squash

_TAGS = {"элита": ELITE, "лидер": LEADER, "наемник": MERCENARY}
_YES = {"yes", "y", "true", "1", "x", "+", "✓", "✔", "да", "истина", "х"}
_NO = {"", "no", "n", "false", "0", "-", "–", "—", "нет", "ложь"}
_NOTHING = {"", "-", "–", "—", "none", "n/a", "нет"}
_UNIT = re.compile(r"(?<=\d) ?(?:ducats?|glory|points?|pts?|xp|дук\w*|слав\w|очк\w+|👑)\.?$")
# An Armour or Melee column may hold a model's profile instead of its kit.
_CHARACTERISTIC = re.compile(r"""[-+−]?\d+ ?(?:[+"″”]|d|dice|куб\w*)?""")


class Cells:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms

    def entry(self, row: Row, section: str) -> Entry:
        tag_called = self.terms.tag_called
        tags = [tag_called(tag) or _TAGS.get(squash(tag), tag.lower()) for tag in _items(row, "tags")]
        marks = [tag for tag in self.terms.ticks if self._is_ticked(row, tag)]
        count = self.number(row, "count")
        return Entry(
            name=row.cells["name"] or row.cells["type"],
            type=row.cells["type"],
            count=1 if count is None else count,
            costs=self.costs(row),
            kit=self.kit(row),
            tags=list(dict.fromkeys(filter(None, [section, *marks, *tags]))),
            experience=self.number(row, "experience") or 0,
            skills=_items(row, "skills"),
            injuries=_items(row, "injuries"),
            scars=self.number(row, "scars"),
            profile=self._profile(row),
        )

    def kit(self, row: Row) -> list[Kit]:
        items = (item for column in KIT for item in _items(row, column))
        return [Kit(name=item) for item in items if not _is_figure(item)]

    def stray_numbers(self, row: Row, column: str) -> list[str]:
        """Those in a column of kit that are not in the profile either."""
        profile = self._profile(row).values()
        return [item for item in _items(row, column) if _is_figure(item) and item not in profile]

    def costs_given(self, row: Row) -> bool:
        return any(row.cells[currency] for currency in self.terms.costs)

    def costs(self, row: Row) -> dict[str, float]:
        """A cell may name its currency, as `4 Glory` under Cost."""
        return add_costs(
            {self.currency_in(row.cells[column]) or column: self.number(row, column) or 0}
            for column in self.terms.costs
        )

    def currency_in(self, text: str) -> str | None:
        columns = (found[0] for found in map(column_of, text.split()) if found)
        usual = (column for column in columns if column in ("Ducats", "Glory"))
        own = map(self.terms.currency_called, re.findall(r"[^\W\d]+(?:-\w+)?", text))
        return next(usual, None) or next(filter(None, own), None)

    def number(self, row: Row, column: str) -> int | None:
        cell = row.cells[column]
        return None if cell in ("", "-", "–", "—") else self.amount(row, cell)

    def amount(self, row: Row, cell: str) -> int:
        words = re.search(r"(?<=\d)\D+$", cell)
        bare = cell[: words.start()] if words and self.terms.currency_called(words[0]) else cell
        try:
            number = whole_number(_UNIT.sub("", bare.lower()), price=True)
        except TrackerError as error:
            raise BadCells(_("Row {row}: {problem}", row=row.number, problem=error)) from error
        if number < 0:
            raise BadCells(_("Row {row}: “{value}” cannot be negative.", row=row.number, value=cell))
        return number

    def _profile(self, row: Row) -> dict[str, str]:
        """A column that may also hold kit gives a characteristic only if it holds a number."""
        cells = {id: row.cells[id] for id in self.terms.profile}
        return {id: cell for id, cell in cells.items() if cell and (_is_figure(cell) or not column_of(id))}

    def _is_ticked(self, row: Row, column: str) -> bool:
        cell = row.cells[column].lower().rstrip(".")
        is_its_name = cell in COLUMNS.get(column, ()) or self.terms.tag_called(cell) == column
        if cell not in _YES | _NO and not is_its_name:
            raise BadCells(_("Row {row}: “{value}” is neither yes nor no.", row=row.number, value=cell[:40]))
        return cell not in _NO


def _items(row: Row, column: str) -> list[str]:
    return [item for item in split_list(row.cells[column], ",;|") if fold(item) not in _NOTHING]


def _is_figure(text: str) -> bool:
    return bool(_CHARACTERISTIC.fullmatch(fold(text)))
