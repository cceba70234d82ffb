"""A roster kept in a spreadsheet: a row for each model, among titles, sections and totals."""

import re
from collections.abc import Sequence
from itertools import pairwise

from tracker.i18n import N_, later
from tracker.rosters.roster import ELITE, LEADER, MERCENARY, Kit, Roster, add_costs
from tracker.rosters.table_cells import Cells
from tracker.rosters.table_columns import COLUMNS as COLUMNS
from tracker.rosters.table_columns import KIT, NUMBER, Terms
from tracker.spreadsheet import (
    ABOVE_HEADER,
    DELIMITERS,
    MAX_ROWS_BEFORE_HEADER,
    REPEATED_HEADER,
    TOTALS,
    Row,
    Table,
    read_table,
)
from tracker.table_header import Choices
from tracker.text import fold, mixed_alphabets, squash
from tracker.workbook import Workbook

_HEADING, _SUBTOTAL, _NO_NAME = N_("a heading"), N_("a total"), N_("no name")
_FALLEN, _NO_MODEL = N_("among the fallen"), N_("not a model")
_STASH = "stash"
# The labels of rows that are no models, matched without spaces and punctuation.
_SECTIONS = {
    ELITE: "elites?|элита|элитные",
    LEADER: "leaders?|лидеры?",
    MERCENARY: "mercenar(y|ies)|наемники?",
    _FALLEN: "dead|killed|slain|fallen|retired|graveyard|(погибш|павш)ие|(погиб(ла)?|мертва?|убита?)",
    _STASH: "stash|arsenal|armou?ry|арсенал|склад",
    "": "troops|heroes|henchmen|characters|core|special|infantry|reserves?|войска|рядовые|пехота|герои"
    "|резерв",
}
_LABELS = {
    "name": "name|(warband|army|roster|list)(name)?|имя|название(отряда|банды|группы|армии)?|банда|отряд"
    "|армия",
    "faction": "faction|(warband|army)type|фракция|тип(отряда|банды|группы|армии)",
    "unspent": "strongbox|treasury|(unspent|remaining)(ducats|glory|points)?|(ducats|glory|points)(left"
    "|remaining)"
    "|казна|остаток",
    "total": "(grand|warband|army)?total(cost|value|points|ducats|spent)?|warband(value|cost|rating)"
    "|(итого?|всего|сумма)(стоимость|потрачено|дукатов|очков)?|общаястоимость|стоимость(отряда|банды|группы)",
    "other": "ducats|glory|дукаты|слава|player|patron|budget|(points|ducats?)limit|notes?|игрок|покровитель"
    "|бюджет|лимит|заметки|rating|рейтинг",
}


def recognises(text: str) -> bool:
    headings = {squash(heading) for heading in COLUMNS["name"]}
    lines = text.lstrip().split("\n", MAX_ROWS_BEFORE_HEADER)[:MAX_ROWS_BEFORE_HEADER]
    return any(squash(cell) in headings for line in lines for cell in re.split(f"[{DELIMITERS}]", line))


def read(text: str | Workbook, choices: Choices | None = None, terms: Terms | None = None) -> Roster:
    choices, terms = choices or Choices(), terms or Terms()
    return _Reader(read_table(text, terms.layout, choices), terms).read(choices)


class _Reader:
    def __init__(self, table: Table, terms: Terms) -> None:
        self.table = table
        self.terms = terms
        self.cells = Cells(terms)
        self.roster = Roster(format="csv")
        self.currencies = [currency for currency in terms.costs if currency in table.header.places]
        self.has_figures = bool(self.currencies or terms.profile.keys() & table.header.places.keys())
        """Whether a model's row has more in it than a name, so that a row of one cell is a heading."""
        self.section = ""
        self.models: list[tuple[Row, str]] = []
        """Each with its section."""
        self.last_model_row = 0
        self.totals: list[Row] = []

    def read(self, choices: Choices) -> Roster:
        table, roster = self.table, self.roster
        for row, reason in list(table.unread_rows.values()):
            if reason == ABOVE_HEADER and self._read_title(row):
                del table.unread_rows[row.number]
        for row in table.rows:
            if why := self._sort(row):
                table.pass_over(row, why)
        rows = [row for row, _section in self.models]
        if not any(squash(column) == "count" for column, _at in choices.columns):
            self._drop_row_numbers(rows)
        self._drop_characteristics(rows)
        roster.models = [self.cells.entry(row, section) for row, section in self.models]
        roster.faction = roster.faction or next(filter(None, (row.cells["faction"] for row in rows)), None)
        self._read_totals()
        layout = (ABOVE_HEADER, REPEATED_HEADER, _HEADING)
        roster.skipped += [*table.column_notes(), *table.row_notes(lambda reason: reason not in layout)]
        roster.notes += [*table.sheet_notes(), *table.row_notes(lambda reason: reason in layout)]
        free = [
            row
            for row in rows
            if not (self.cells.costs(row) or all(row.cells[each] for each in self.currencies))
        ]
        if free:
            roster.notes.append(
                later("{rows:Row|Rows} {rows}: no cost is given.", rows=[row.number for row in free])
            )
        roster.notes += mixed_alphabets(entry.name for entry in roster.models)
        return roster

    def _read_title(self, row: Row) -> bool:
        """Reads labels with values, such as `Faction: New Antioch`. Says whether that was the whole row."""
        texts = [part.strip() for text in row.texts for part in text.split(":", 1) if part.strip()]
        used = 0
        for label, value in pairwise(texts):
            kind = self._label_kind(label)
            if kind in ("name", "faction") and not _matching(_LABELS, value):
                setattr(self.roster, kind, value)
            elif kind == "unspent" and value[0].isdigit():
                self._add_unspent({self._currency_in(label, value): self.cells.amount(row, value)})
            else:
                continue
            used += 2
        return used == len(texts)

    def _sort(self, row: Row) -> str | None:
        """Puts the row where it belongs, or gives the reason for passing it over."""
        cells = row.cells
        name = cells["name"] or cells["type"]
        label = row.texts[0] if row.texts else ""
        title = re.sub(r"\(.*", "", label)
        section = self.terms.tag_called(title) or _matching(_SECTIONS, title)
        if len(row.texts) == 1 and section is not None and (self.has_figures or label.isupper()):
            self.section = section
            return _HEADING
        if not (cells["name"] and cells["type"] and self.cells.costs_given(row)) and self._is_labelled(row):
            return None
        if (
            section is not None
            and label == name
            and label.isupper()
            and not any(cells[c] for c in ("type", *KIT))
        ):
            self.section = section
            return _HEADING
        if len(row.texts) == 1 and self.currencies and (label.isupper() or label.endswith(":")):
            self.section = ""
            return _HEADING
        if not name and self._continues_kit(row):
            return None
        if not name:
            return _NO_NAME
        if self.section == _FALLEN or _matching(_SECTIONS, cells["status"]) == _FALLEN:
            return _FALLEN
        if self.section == _STASH:
            self.roster.stash = [*(self.roster.stash or ()), Kit(name=name, costs=self.cells.costs(row))]
        else:
            self.models.append((row, self.section))
            self.last_model_row = row.number
        return None

    def _continues_kit(self, row: Row) -> bool:
        """A model's kit may go on below it, with an item in each row."""
        kit = {column: row.cells[column] for column in KIT if row.cells[column]}
        if row.number != self.last_model_row + 1 or not self.models or len(kit) != len(row.texts):
            return False
        above = self.models[-1][0].cells
        above |= {column: f"{above[column]}; {cell}" for column, cell in kit.items()}
        self.last_model_row = row.number
        return True

    def _is_labelled(self, row: Row) -> bool:
        """Reads a row such as `Total cost, 122` or `Strongbox, 578`."""
        label, *values = [*row.texts[0].split(":", 1), *row.texts[1:]] if row.texts else [""]
        kind = self._label_kind(label)
        words = set(fold(label).split())
        lacks_type = "type" in self.table.header.places and not row.cells["type"]
        if kind == "total":
            self.totals.append(row)
        elif TOTALS & words and (
            lacks_type or _matching(_SECTIONS, "".join(words - TOTALS) or "troops") is not None
        ):
            self.table.pass_over(row, _SUBTOTAL)
        elif kind == "unspent":
            amounts = [value.strip() for value in values if value.strip()[:1].isdigit()]
            if len(amounts) == 1 and (not self.cells.costs_given(row) or self.cells.currency_in(label)):
                self._add_unspent({self._currency_in(label, amounts[0]): self.cells.amount(row, amounts[0])})
            elif self.cells.costs_given(row):
                self._add_unspent(self.cells.costs(row))
            else:
                self.table.pass_over(row, _NO_MODEL)
        elif _matching(_SECTIONS, label) == _STASH and (kit := self.cells.kit(row)):
            self.roster.stash = [*(self.roster.stash or ()), *kit]
        elif kind in ("faction", "other") or (kind == "name" and ":" in row.texts[0]):
            if not self._read_title(row):
                self.table.pass_over(row, _NO_MODEL)
        else:
            return False
        return True

    def _label_kind(self, label: str) -> str | None:
        """A row such as `Gold, 35` is what the warband has left."""
        rest = re.sub(r"(?i)\b(left|remaining|unspent|treasury|остаток)\b", "", label)
        return _matching(_LABELS, label) or ("unspent" if self.terms.currency_called(rest) else None)

    def _currency_in(self, label: str, value: str) -> str:
        return self.cells.currency_in(f"{label} {value}") or next(iter(self.currencies), "Points")

    def _add_unspent(self, amounts: dict[str, float]) -> None:
        self.roster.unspent = (self.roster.unspent or {}) | amounts

    def _read_totals(self) -> None:
        """The last total is the roster's, unless each section has its own."""
        found = add_costs(entry.costs for entry in self.roster.models)
        stated = [row for row in self.totals if self.cells.costs_given(row)]
        by_section = len(stated) > 1 and add_costs(map(self.cells.costs, stated)) == found
        for row in self.totals:
            if stated and row is stated[-1] and not by_section:
                self.roster.costs = self.cells.costs(row)
            else:
                self.table.pass_over(row, _SUBTOTAL)
        # Where every model's cell names its currency, a bare sum is in the main one.
        if found and "Points" not in found:
            for sums in (self.roster.costs, self.roster.unspent or {}):
                if "Points" in sums:
                    sums[max(found, key=found.__getitem__)] = sums.pop("Points")

    def _drop_row_numbers(self, rows: Sequence[Row]) -> None:
        header = self.table.header
        places = header.places
        if "count" not in places or squash(header.headings[place := places["count"][0]]) not in NUMBER:
            return
        numbers = [self.cells.number(row, "count") or 0 for row in rows]
        if set(numbers) <= {0, 1}:
            return
        in_order = all(after == before + 1 for before, after in pairwise([0, *numbers]))
        comes_first = place < min(places.get("name") or places["type"])
        # Several models do not share a name of their own.
        named = all(
            row.cells["type"] and fold(row.cells["name"]) not in ("", fold(row.cells["type"])) for row in rows
        )
        if (in_order and (comes_first or len(rows) > 2)) or (named and comes_first and len(rows) > 1):
            for row in rows:
                row.cells["count"] = ""
            note = N_("Column {name} is taken to number the rows. If it counts models, call it Count.")
        else:
            note = N_("Column {name} is taken to count models. If it numbers the rows, call it No.")
        self.roster.notes.append(later(note, name=header.name(place)))

    def _drop_characteristics(self, rows: Sequence[Row]) -> None:
        """Lists the columns that have a heading for kit but hold numbers."""
        header = self.table.header
        for column in KIT:
            if any(self.cells.stray_numbers(row, column) for row in rows):
                names = [header.name(place) for place in header.places.get(column, ())]
                self.roster.skipped.append(
                    later("The numbers in {names:column|columns} {names}, which are not kit.", names=[*names])
                )


def _matching(patterns: dict[str, str], label: str) -> str | None:
    key = squash(label[:100])
    return next((kind for kind, pattern in patterns.items() if re.fullmatch(pattern, key)), None)
