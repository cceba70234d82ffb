"""The CSV form of the roster sheet. Nothing in it is guessed, so a warband comes back exactly as it was.

Each row is a model. What belongs to the whole warband is in further columns of the first row.
"""

import re
from collections.abc import Mapping, Sequence

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.numbers import whole_number
from tracker.rosters import notation
from tracker.rosters.roster import Entry, Kit, Roster, add_costs
from tracker.spreadsheet import BadCells, Row, read_table
from tracker.table_header import Choices, Layout, Places, UnknownColumns
from tracker.text import fold
from tracker.workbook import Workbook

_HALLMARK = "weapon profiles"
_RECORD = ("kit", "tags", "experience", "skills", "injuries", "scars", "counters")
_CARD = ("profile", _HALLMARK, "abilities", "builder id")
_OF_WARBAND = ("warband", "faction", "arsenal", "details", "holdings")
_COLUMNS = ("name", "type", "count", *_RECORD, *_CARD, *_OF_WARBAND)
_MONEY = re.compile(r"(cost|strongbox) \((.+)\)")
_PRICED = re.compile(r"(.+) \((-?\d{1,7}(?: [^()]*)?)\)")
_ENOUGH_FOR_HEADER = 5000


def rows(roster: Roster, currencies: Sequence[str]) -> list[list[str | int]]:
    money = {kind: [f"{kind} ({currency})" for currency in currencies] for kind in ("cost", "strongbox")}
    header = [*_COLUMNS[:3], *money["cost"], *_COLUMNS[3:], *money["strongbox"]]
    cells = [_model_cells(entry, currencies) for entry in roster.models] or [{}]
    cells[0] |= _warband_cells(roster, currencies)
    return [[*header], *([row.get(column, "") for column in header] for row in cells)]


def _model_cells(entry: Entry, currencies: Sequence[str]) -> dict[str, str | int]:
    return {
        "name": entry.name,
        "type": entry.type,
        "count": entry.count,
        **{f"cost ({currency})": int(entry.costs.get(currency, 0)) for currency in currencies},
        "kit": _kit_text(entry.kit),
        "tags": notation.names_text(entry.tags),
        "experience": entry.experience,
        "skills": notation.names_text(entry.skills),
        "injuries": notation.names_text(entry.injuries),
        "scars": entry.scars or 0,
        "counters": notation.profile_text(entry.counters),
        "profile": notation.profile_text(entry.profile),
        _HALLMARK: notation.weapons_text(entry.weapons),
        "abilities": notation.abilities_text(entry.abilities),
        "builder id": entry.source_id,
    }


def _warband_cells(roster: Roster, currencies: Sequence[str]) -> dict[str, str | int]:
    holdings = {topic: notation.names_text(names) for topic, names in roster.holdings.items() if names}
    return {
        "warband": roster.name or "",
        "faction": roster.faction or "",
        "arsenal": _kit_text(roster.stash or ()),
        "details": notation.profile_text(roster.details),
        "holdings": notation.profile_text(holdings),
        **{f"strongbox ({each})": int((roster.unspent or {}).get(each, 0)) for each in currencies},
    }


def _kit_text(kit: Sequence[Kit]) -> str:
    """`Rifle (10 ducats), Club`."""

    def text(item: Kit) -> str:
        name = notation.escaped(item.name, ",;()" if _PRICED.fullmatch(item.name) else ",;")
        price = " + ".join(f"{amount} {currency}" for currency, amount in item.costs.items())
        return f"{name} ({price})" if price else name

    return ", ".join(map(text, kit))


def _recognise(headings: Sequence[str]) -> Places:
    named = enumerate(map(fold, headings))
    return {name: [place] for place, name in named if name in _COLUMNS or _MONEY.fullmatch(name)}


_LAYOUT = Layout(
    {column: column for column in _COLUMNS},
    _recognise,
    lambda found: [column for column in ("name", _HALLMARK) if column not in found],
)


def read(source: str | Workbook, choices: Choices) -> Roster | None:
    """None if `source` is some other table."""
    if choices.columns or (isinstance(source, str) and _HALLMARK not in source[:_ENOUGH_FOR_HEADER].lower()):
        return None
    try:
        table = read_table(source, _LAYOUT, choices)
    except UnknownColumns:
        return None
    roster = Roster(format="csv", stash=[] if "arsenal" in table.header.places else None)
    for row in table.rows:
        try:
            _read_row(row, roster)
        except TrackerError as error:
            raise BadCells(_("Row {row}: {problem}", row=row.number, problem=error)) from error
    roster.skipped += [*table.column_notes(), *table.row_notes()]
    roster.notes += table.sheet_notes()
    return roster


def _read_row(row: Row, roster: Roster) -> None:
    cells = row.cells
    costs, strongbox = (_money(cells, kind) for kind in ("cost", "strongbox"))
    currency = next((found[2] for column in cells if (found := _MONEY.fullmatch(column))), "points")
    roster.name = roster.name or cells["warband"] or None
    roster.faction = roster.faction or cells["faction"] or None
    roster.unspent = (roster.unspent or {}) | strongbox or None
    if roster.stash is not None:
        roster.stash += _kit(cells["arsenal"], currency)
    for name, value in notation.parse_profile(cells["details"]).items():
        roster.details[name] = int(value) if re.fullmatch(r"0|[1-9][0-9]{0,5}", value) else value
    for topic, names in notation.parse_profile(cells["holdings"]).items():
        roster.holdings[topic] = notation.parse_names(names)
    if cells["name"] or cells["type"] or costs:
        counters = notation.parse_profile(cells["counters"])
        roster.models.append(
            Entry(
                name=cells["name"],
                type=cells["type"],
                count=whole_number(cells["count"] or "1"),
                costs=add_costs([costs]),
                kit=_kit(cells["kit"], currency),
                tags=notation.parse_names(cells["tags"]),
                experience=whole_number(cells["experience"] or "0"),
                skills=notation.parse_names(cells["skills"]),
                injuries=notation.parse_names(cells["injuries"]),
                scars=whole_number(cells["scars"]) if cells["scars"] else None,
                source_id=cells["builder id"],
                profile=notation.parse_profile(cells["profile"]),
                weapons=notation.parse_weapons(cells[_HALLMARK]),
                abilities=notation.parse_abilities(cells["abilities"]),
                counters={name: whole_number(count) for name, count in counters.items()},
            )
        )


def _money(cells: Mapping[str, str], kind: str) -> dict[str, float]:
    columns = ((_MONEY.fullmatch(column), cell) for column, cell in cells.items() if cell)
    return {found[2]: whole_number(cell, price=True) for found, cell in columns if found and found[1] == kind}


def _kit(text: str, first_currency: str) -> list[Kit]:
    kit = []
    for part in notation.parts(text, ",;"):
        priced = _PRICED.fullmatch(part)
        amounts = (amount.strip().partition(" ") for amount in priced[2].split("+")) if priced else ()
        costs = {
            currency or first_currency: float(whole_number(number)) for number, _gap, currency in amounts
        }
        kit.append(Kit(name=notation.unescaped(priced[1] if priced else part), costs=costs))
    return kit
