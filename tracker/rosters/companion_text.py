"""Trench Companion's text export."""

import re

from tracker.errors import TrackerError
from tracker.i18n import _, later
from tracker.rosters.companion_export import GAME, costs, unspent
from tracker.rosters.roster import ELITE, MERCENARY, Entry, Kit, Roster, Vocabulary, add_costs, split_list

_HEADING = re.compile(r"##(.+)##")
_PRICE = re.compile(r"(-?\d{1,7}) ?Ducats? ?\| ?(-?\d{1,7}) ?Glory", re.IGNORECASE)
_MODEL_SECTIONS = {"elites": [ELITE], "troops": [], "mercenaries": [MERCENARY], "reserves": []}
_GONE_SECTIONS = ("dead", "lost & captured")
_KIT_LABELS = ("equipment", "battlekit", "upgrades & choices")
_LABELS = (*_KIT_LABELS, "cost", "skills", "injuries", "experience")
_BULLETS = "•·*- "


def recognises(lines: list[str]) -> bool:
    return any(title.lower() in _MODEL_SECTIONS for title, _body in _sections(lines))


def read(lines: list[str], names: Vocabulary) -> Roster:
    roster = Roster(format="trench-companion-text", game=GAME)
    for title, body in _sections(lines):
        section = title.lower()
        if section in _MODEL_SECTIONS:
            entries = _entries(body, _MODEL_SECTIONS[section], names, roster)
            roster.models += entries
            if section == "reserves":
                roster.reserves = add_costs(entry.costs for entry in entries)
        elif section in _GONE_SECTIONS:
            gone = [_name_and_type(line, names)[0] for line in body if _is_name(line)]
            roster.skipped.append(later("{section}: {names}.", section=title, names=[*gone]))
        elif section == "stash":
            _read_stash(body, roster)
        elif section == "locations":
            roster.holdings["locations"] = [line for line in body if line[0] not in _BULLETS]
        elif not roster.models and roster.name is None:
            roster.name = title or None
            _read_head(body, roster)
        else:
            roster.skipped.append(later("The section {name}.", name=title))
    return roster


def _sections(lines: list[str]) -> list[tuple[str, list[str]]]:
    sections: list[tuple[str, list[str]]] = [("", [])]
    for line in lines:
        if line.startswith("---") and len(sections) > 1:
            break  # Only a link follows.
        if heading := _HEADING.fullmatch(line.strip("* ")):
            sections.append((heading[1].strip("# "), []))
        elif line:
            sections[-1][1].append(line)
    return sections if sections[0][1] else sections[1:]


def _labelled(line: str) -> tuple[str, str]:
    label, colon, value = line.lstrip(_BULLETS).partition(":")
    return (label.strip("* ").lower(), value.strip("* ")) if colon else ("", line)


def _price(text: str) -> dict[str, float]:
    if not (price := _PRICE.fullmatch(text)):
        raise TrackerError(_("“{text}” is not a cost such as “70 Ducats | 0 Glory”.", text=text))
    return costs(int(price[1]), int(price[2]))


def _read_head(lines: list[str], roster: Roster) -> None:
    for line in lines:
        label, value = _labelled(line)
        if label == "faction":
            roster.faction = value
        elif label == "rating":
            roster.costs = _price(value)
        elif label != "patron":
            roster.skipped.append(later("The line “{line}”.", line=line))
        elif value.lower() not in ("", "none"):
            roster.details["patron"] = value


def _read_stash(lines: list[str], roster: Roster) -> None:
    bank: dict[str, int] = {}
    roster.stash = []
    for label, value in map(_labelled, lines):
        if label not in ("stashed ducats", "unspent glory"):
            roster.stash += [Kit(name=name) for name in split_list(value)]
        elif re.fullmatch(r"-?\d{1,15}", value):
            bank[label] = int(value)
    roster.unspent = unspent(bank.get("stashed ducats"), bank.get("unspent glory"))


def _is_name(line: str) -> bool:
    bulleted = line[0] in _BULLETS and not line.startswith("**")
    return not (bulleted or _labelled(line)[0] in _LABELS or _PRICE.fullmatch(line))


def _entries(lines: list[str], tags: list[str], names: Vocabulary, roster: Roster) -> list[Entry]:
    entries: list[Entry] = []
    remaining = iter(lines)
    for line in remaining:
        label, value = _labelled(line)
        if _is_name(line):
            name, kind = _name_and_type(line, names)
            entries.append(Entry(name=name, type=kind, tags=tags))
        elif not entries or label not in _LABELS:
            roster.skipped.append(later("The line “{line}”.", line=line))
        else:
            # A label without a bullet has its list on the next line.
            value = value or ("" if line[0] in _BULLETS else next(remaining, ""))
            _read_field(entries[-1], label, value)
    return entries


def _read_field(entry: Entry, label: str, value: str) -> None:
    if label == "cost":
        entry.costs = _price(value)
    elif label == "skills":
        entry.skills += split_list(value)
    elif label == "injuries":
        entry.injuries += split_list(value)
    elif label in _KIT_LABELS:
        entry.kit += [Kit(name=name) for name in split_list(value)]
    elif digits := re.match(r"\d{1,6}", value):
        entry.experience = int(digits[0])


def _name_and_type(line: str, names: Vocabulary) -> tuple[str, str]:
    """From `Name - Type`, `**Name (Type)**` or a bare type. Some versions put the type first."""
    text = line.strip("* ")
    if line.startswith("**") and text.endswith(")") and " (" in text:
        name, _bracket, kind = text[:-1].rpartition(" (")
        return name, kind
    first, dash, rest = text.partition(" - ")
    name, _dash, kind = text.rpartition(" - ")
    if not dash:
        return text, text
    return (rest, first) if first in names and kind not in names else (name, kind)
