"""A club's price list, kept in a spreadsheet: a row for each model or item."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from tracker.errors import TrackerError
from tracker.i18n import N_, Message, _
from tracker.numbers import whole_number
from tracker.rosters.roster import ELITE, MERCENARY, split_list
from tracker.spreadsheet import BadCells, Row, read_table
from tracker.table_header import Choices, Layout, Places, heading_words
from tracker.text import MAX_NAME_LENGTH, squash
from tracker.workbook import Workbook

MAX_PRICES = 1_000
MAX_PRICE = 1_000_000
_HEADINGS = {
    "name": "name item model unit entry название имя предмет модель",
    "kind": "kind type category section вид тип категория раздел",
    "tags": "tags keywords метки ключевыеслова",
    "faction": "faction warband list фракция",
}
_PLAIN_COST = ["cost", "price", "points", "pts", "цена", "стоимость", "очки"]
_TAGS = {
    "elites": ELITE,
    "элита": ELITE,
    "mercenaries": MERCENARY,
    "наемник": MERCENARY,
    "наемники": MERCENARY,
}
_MODEL_WORDS = (
    "model models unit units troop troops warrior warriors hero heroes henchman henchmen "
    "модель модели боец бойцы рядовой рядовые войска герой герои"
)
_MODELS = {*_MODEL_WORDS.split(), ELITE, MERCENARY, *_TAGS}

Currencies = Mapping[str, Sequence[str]]
"""Each currency's id with its names. A column called Cost holds the first."""


@dataclass(frozen=True)
class Listed:
    name: str
    is_model: bool | None
    """None if the sheet does not say."""
    cost: dict[str, int]
    tags: tuple[str, ...]
    faction: str


def layout(currencies: Currencies) -> Layout:
    ids = {word: column for column, words in _HEADINGS.items() for word in words.split()}
    ids |= dict.fromkeys(_PLAIN_COST, next(iter(currencies)))
    named = {squash(name): id for id, names in currencies.items() for name in (id, *names)}

    def recognise(headings: Sequence[str]) -> Places:
        places: dict[str, list[int]] = {}
        for place, heading in enumerate(headings):
            # Such as “Cost (glory)”.
            bare = ("".join(w for w in words if w not in _PLAIN_COST) for words in heading_words(heading))
            currency = next((named[word] for word in bare if word in named), None)
            if column := currency or ids.get(squash(heading)):
                places.setdefault(column, [place])
        return places

    def missing(found: Collection[str]) -> list[str]:
        return [*{"name"} - set(found), *([] if set(found) & set(currencies) else list(currencies)[:1])]

    titles = {"name": N_("Name"), "kind": N_("Model or kit"), "tags": N_("Tags"), "faction": N_("Faction")}
    return Layout(titles | {id: id for id in currencies}, recognise, missing)


def read(
    source: str | Workbook, currencies: Currencies, choices: Choices
) -> tuple[list[Listed], list[Message]]:
    """The entries, and notes on what was not read. A row with only a name is a heading for those below."""
    table = read_table(source, layout(currencies), choices)
    entries, section = [], ""
    for row in table.rows:
        cost = {id: _price(row, row.cells[id]) for id in currencies if row.cells[id].strip("-–— ")}
        if row.cells["name"] and cost:
            entries.append(_entry(row, cost, section))
        elif len(row.texts) == 1 and not cost:
            section = row.texts[0]
            table.pass_over(row, N_("a heading, or no price"))
        else:
            table.pass_over(row, N_("no price") if row.cells["name"] else N_("no name"))
    if not 0 < len(entries) <= MAX_PRICES:
        raise TrackerError(_("A price list needs from 1 to {limit} rows with a price.", limit=MAX_PRICES))
    return entries, [*table.sheet_notes(), *table.column_notes(), *table.row_notes()]


def _entry(row: Row, cost: dict[str, int], section: str) -> Listed:
    kind = squash(row.cells["kind"])
    said = kind or (squash(section) if squash(section) in _MODELS else "")
    words = [*split_list(row.cells["tags"], ",;|"), *([said] if said in (ELITE, MERCENARY, *_TAGS) else [])]
    return Listed(
        name=row.cells["name"][:MAX_NAME_LENGTH],
        is_model=said in _MODELS if said else None,
        cost={id: amount for id, amount in cost.items() if amount},
        tags=tuple(dict.fromkeys(_TAGS.get(squash(word), word.lower()) for word in words)),
        faction=row.cells["faction"][:MAX_NAME_LENGTH],
    )


def _price(row: Row, cell: str) -> int:
    try:
        price = whole_number(cell, price=True)
    except TrackerError as error:
        raise BadCells(_("Row {row}: {problem}", row=row.number, problem=error)) from error
    if not 0 <= price <= MAX_PRICE:
        problem = _("Enter a whole number from {least} to {most}.", least=0, most=MAX_PRICE)
        raise BadCells(_("Row {row}: {problem}", row=row.number, problem=problem))
    return price
