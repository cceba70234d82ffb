"""New Recruit's lists as text, in several layouts: `Warriors [538 pts]: Wrath`, `5x Yeoman (150 pts)`."""

import re
from dataclasses import dataclass, field

from tracker.i18n import later
from tracker.rosters.roster import (
    ELITE,
    LEADER,
    MERCENARY,
    Entry,
    Kit,
    Roster,
    add_costs,
    resembles,
    split_list,
)

LEADER_OPTIONS = ("general", "warlord", "генерал")
COUNTED = re.compile(r"(\d{1,4}) ?[x×х]? (.+)")

_AMOUNT = r"([-+]?(?:\d{1,3}[ ,.]\d{3}|\d{1,6})) ?([^\W\d][^\d,|()\[\]]{0,30})"
_PRICE = re.compile(rf"[\[(] ?{_AMOUNT}(?:(?:[,|]|\] ?\[) ?{_AMOUNT}){{0,4}}[\])]")
_CURRENCIES = {"pts": "Points", "pt": "Points", "points": "Points", "ducats": "Ducats", "ducat": "Ducats"}
_CURRENCIES |= {"glory": "Glory Points", "glory points": "Glory Points", "glory point": "Glory Points"}
_CURRENCIES |= {"gc": "Gold Crowns", "gold crowns": "Gold Crowns", "credits": "Credits"}
_TAG_OF_HEADING = {"elite": ELITE, "elites": ELITE, "mercenary": MERCENARY, "mercenaries": MERCENARY}
_SIGNATURES = ("Created with", "Exported with", "Data Version")
_BULLETS = ("•", "◦", "·", "* ", "- ", ". ")
_FROM_TABLE = re.compile(r"(.+) \[(\d\d?)\]")
_HIGHEST_SKILL_ROLL = 12
_SMALLEST_ARMY = 200


@dataclass
class _Line:
    text: str
    name: str
    costs: dict[str, float] | None = None
    options: str | None = None
    """What follows the price or a colon."""
    below: list["_Line"] = field(default_factory=list)


def priced_lines(lines: list[str]) -> int:
    return sum(_parsed(line).costs is not None for line in lines)


def read(lines: list[str]) -> Roster:
    roster = Roster(format="new-recruit-text")
    parsed = [_parsed(line) for line in lines if line.strip("+-= ") and not line.startswith(_SIGNATURES)]
    units: list[tuple[_Line, str]] = []
    section = ""
    for line in parsed:
        if line.text.startswith(("#", "+", "&")):
            section = _read_heading(line, roster, section)
        elif line is parsed[0] and _is_bare_title(line, parsed[1:]):
            roster.name, roster.costs = line.name, line.costs or {}
        elif line.costs is not None and line.name.endswith(" -") and not units:
            faction, _dash, roster.name = line.name.removesuffix(" -").rpartition(" - ")
            roster.faction, roster.costs = faction or None, line.costs
        elif line.name.lower() in ("total", "итого") and line.costs is not None:
            roster.costs = line.costs
        elif line.name == "Warband Variant" and line.options:
            roster.details["variant"] = line.options
        elif section == "configuration":
            roster.skipped.append(later("{name}: a setting of the army builder.", name=line.name))
        elif units and (line.text.startswith((*_BULLETS, "Enhancement: ")) and _is_below(line, units[-1][0])):
            units[-1][0].below.append(line)
        elif line.costs is None or (not units and _is_size_of_game(line, roster, parsed)):
            roster.skipped.append(later("The line “{line}”.", line=line.text))
        else:
            units.append((line, section))
    roster.models = [_entry(line, section) for line, section in units]
    return roster


def _parsed(text: str) -> _Line:
    bare = re.sub(r"^(?:[•◦·#+&]+|[-*.] )[ +]*(?:Char\d+: )?|^Char\d+: |[ +]+$", "", text)
    for price in _PRICE.finditer(bare):
        name, rest = bare[: price.start()].strip(), bare[price.end() :].strip()
        amounts = [(_CURRENCIES.get(unit.strip().lower()), n) for n, unit in re.findall(_AMOUNT, price[0])]
        if any(currency for currency, _amount in amounts):
            if ": " in name and text.startswith(_BULLETS):
                break  # The price is an option's.
            costs = add_costs({c: int(re.sub(r"[ ,.]", "", n))} for c, n in amounts if c)
            return _Line(text, name.rstrip(" +:"), costs, rest.lstrip(":, ") if rest else None)
    name, colon, options = bare.partition(":")
    return _Line(text, name.strip(), None, options.strip() if colon else None)


def _is_below(line: _Line, unit: _Line) -> bool:
    """In a list where every unit has a bullet, a bullet with a price is the next unit."""
    return line.costs is None or line.text[0] != unit.text[0]


def _read_heading(line: _Line, roster: Roster, section: str) -> str:
    """Gives the section that the lines below it are in."""
    name = line.name.lower()
    if name == "faction keyword":
        roster.faction = line.options
    elif name == "total army points":
        roster.costs = _parsed(f"Total ({line.options})").costs or {}
    elif line.options is not None or line.text.startswith("&"):
        roster.skipped.append(later("The line “{line}”.", line=line.text))
    else:
        roster.costs = (line.costs if name == "total" else None) or roster.costs
        return name
    return section


def _is_bare_title(first: _Line, others: list[_Line]) -> bool:
    """`Night Raiders (1,000 Points)` looks like a unit, but costs about as much as all the others."""
    if not first.costs or first.options is not None or COUNTED.match(first.name) or first.name.endswith(" -"):
        return False
    currency, limit = max(first.costs.items(), key=lambda cost: cost[1])
    units = (line for line in others if not line.text.startswith(("#", "+", *_BULLETS)))
    prices = [line.costs.get(currency, 0) for line in units if line.costs]
    spent = sum(price for price in prices if price < limit)
    return limit >= _SMALLEST_ARMY and 0.9 * limit <= spent <= limit


def _is_size_of_game(line: _Line, roster: Roster, lines: list[_Line]) -> bool:
    """Such as `Skirmish (1,000 Points)`, above the units."""
    # One model may well hold all of a lesser currency.
    currency = max(roster.costs, key=roster.costs.__getitem__, default=None)
    as_large = currency and line.costs and line.costs.get(currency, 0) >= roster.costs[currency]
    later_lines = lines[lines.index(line) + 1 :] if as_large else []
    return any(other.costs and not other.text.startswith(("#", "+", *_BULLETS)) for other in later_lines)


def _entry(line: _Line, section: str) -> Entry:
    counted = COUNTED.fullmatch(line.name)
    name = counted[2] if counted else line.name
    tags = [_TAG_OF_HEADING[section]] if section in _TAG_OF_HEADING else []
    entry = Entry(name=name, type=name, costs=line.costs or {}, tags=tags)
    members = _members(line, name)
    entry.count = int(counted[1]) if counted else sum(members.values()) or 1
    options = split_list(line.options or "")
    for place, below in enumerate(line.below):
        if place in members:
            options += [option for option in split_list(below.options or "") if option not in options]
        else:
            options.append(below.text.lstrip("".join(_BULLETS)).removeprefix("Enhancement: "))
    for option in options:
        _read_option(option, entry)
    return entry


def _members(unit: _Line, name: str) -> dict[int, int]:
    """How many models each bullet stands for, by its place. Other bullets are kit: `• 1x Banner`."""
    counted = {
        place: (int(match[1]), match[2], line)
        for place, line in enumerate(unit.below)
        if not line.text.startswith("◦") and (match := COUNTED.fullmatch(line.name))
    }
    has_own_kit = any(line.text.startswith("◦") for line in unit.below)
    if has_own_kit or any(line.options or resembles(kind, name) for _n, kind, line in counted.values()):
        return {place: count for place, (count, _kind, _line) in counted.items()}
    # Bullets under a colon with nothing after it are the unit's models.
    return {place: count for place, (count, *_) in counted.items()} if unit.options == "" else {}


def _read_option(option: str, entry: Entry) -> None:
    parsed = _parsed(option)
    name = option if parsed.costs is None else " ".join(filter(None, [parsed.name, parsed.options]))
    counted = re.fullmatch(r"(\d{1,4})(?: ?[x×]| with) (.+)", name)
    number, name = (int(counted[1]), counted[2]) if counted else (1, name)
    if name.lower() in LEADER_OPTIONS:
        entry.tags.append(LEADER)
    elif name == "Elite Promotion":
        entry.tags = list(dict.fromkeys([ELITE, *entry.tags]))
    elif name == "Experience":
        entry.experience = number
    elif name == "Scar(s)":
        entry.scars = number
    elif rolled := _FROM_TABLE.fullmatch(name):
        (entry.skills if int(rolled[2]) <= _HIGHEST_SKILL_ROLL else entry.injuries).append(rolled[1])
    else:
        entry.kit += Kit.several(name, parsed.costs or {}, number, entry.count if counted else None)
