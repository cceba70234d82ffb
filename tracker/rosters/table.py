"""A roster kept in a spreadsheet: a row for each model."""

import re

from tracker.errors import TrackerError
from tracker.i18n import _, later
from tracker.rosters.roster import ELITE, LEADER, MERCENARY, Entry, Kit, Roster, add_costs, split_list
from tracker.spreadsheet import DELIMITERS, MAX_ROWS_BEFORE_HEADER, Row, in_digits, read_rows
from tracker.text import squash

COLUMNS = {
    "name": ["name", "model", "model name", "unit", "fighter", "имя", "название", "модель", "боец", "отряд"],
    "type": ["type", "model type", "тип"],
    "count": ["count", "number", "quantity", "qty", "models", "количество", "кол-во", "число"],
    "Points": ["cost", "points", "pts", "price", "стоимость", "цена", "очки"],
    "Ducats": ["ducats", "дукаты"],
    "Glory": ["glory", "glory points", "слава"],
    "kit": ["kit", "equipment", "battlekit", "wargear", "снаряжение"],
    "tags": ["tags", "keywords", "метки", "ключевые слова"],
    ELITE: ["elite", "элита"],
    LEADER: ["leader", "лидер"],
    "experience": ["experience", "xp", "опыт"],
    "skills": ["skills", "навыки"],
    "injuries": ["injuries", "травмы", "ранения"],
    "scars": ["scars", "шрамы"],
    "faction": ["faction", "фракция"],
}
_CURRENCIES = ("Points", "Ducats", "Glory")
_TAGS = {"элита": ELITE, "лидер": LEADER, "наемник": MERCENARY}
_YES = {"yes", "y", "true", "1", "x", "+", "✓", "да", "истина", "х"}
_NO = {"", "no", "n", "false", "0", "-", "—", "нет", "ложь"}
_WHOLE_NUMBER = re.compile(r"\+?(\d{1,3}(?:[ ,.'’]\d{3})+|\d{1,9})(?:[.,]00?)?")


def recognises(text: str) -> bool:
    headings = {squash(heading) for heading in COLUMNS["name"]}
    lines = text.lstrip().split("\n")[:MAX_ROWS_BEFORE_HEADER]
    return any(squash(cell) in headings for line in lines for cell in re.split(f"[{DELIMITERS}]", line))


def read(text: str) -> Roster:
    roster = Roster(format="csv")
    for row in read_rows(text, COLUMNS, required=["name"]):
        name = row.cells["name"] or row.cells["type"]
        if squash(name) in ("total", "итого", "всего"):
            roster.costs = _costs(row)
        elif not name:
            roster.skipped.append(later("Row {row}: no name.", row=row.number))
        else:
            roster.models.append(_entry(name, row))
            roster.faction = roster.faction or row.cells["faction"] or None
    return roster


def _entry(name: str, row: Row) -> Entry:
    lists = {column: split_list(row.cells[column], ",;|") for column in ("kit", "tags", "skills", "injuries")}
    tags = [_TAGS.get(squash(tag), tag.lower()) for tag in lists["tags"]]
    count = _number(row, "count")
    return Entry(
        name=name,
        type=row.cells["type"],
        count=1 if count is None else count,
        costs=_costs(row),
        kit=[Kit(name=item) for item in lists["kit"]],
        tags=list(dict.fromkeys([tag for tag in (ELITE, LEADER) if _is_ticked(row, tag)] + tags)),
        experience=_number(row, "experience") or 0,
        skills=lists["skills"],
        injuries=lists["injuries"],
        scars=_number(row, "scars"),
    )


def _costs(row: Row) -> dict[str, float]:
    return add_costs({currency: _number(row, currency) or 0} for currency in _CURRENCIES)


def _number(row: Row, column: str) -> int | None:
    cell = in_digits(row.cells[column])
    if cell in ("", "-", "—"):
        return None
    if not (number := _WHOLE_NUMBER.fullmatch(cell)):
        raise TrackerError(_("Row {row}: “{value}” is not a whole number.", row=row.number, value=cell))
    return int(re.sub(r"\D", "", number[1]))


def _is_ticked(row: Row, column: str) -> bool:
    cell = row.cells[column].lower()
    if cell not in _YES | _NO and cell not in COLUMNS[column]:
        raise TrackerError(_("Row {row}: “{value}” is neither yes nor no.", row=row.number, value=cell))
    return cell not in _NO
