"""A model's card and lists as text on one line, for a form's field or a spreadsheet's cell.

A backslash before a separator makes it part of the text, and `\\n` is a line break.
"""

import re
from collections.abc import Iterable, Mapping

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.rosters.card import Ability, Weapon


def escaped(text: str, separators: str) -> str:
    return re.sub(rf"[\\{re.escape(separators)}]", r"\\\g<0>", text).replace("\n", r"\n")


def unescaped(text: str) -> str:
    return re.sub(r"\\([\W]|n)", lambda match: "\n" if match[1] == "n" else match[1], text).strip()


def parts(text: str, separators: str) -> list[str]:
    """What stands between separators, still escaped."""
    found = re.findall(rf"(?:\\.|[^{re.escape(separators)}])+", text)
    return [part.strip() for part in found if part.strip()]


def names_text(names: Iterable[str]) -> str:
    return ", ".join(escaped(name, ",;") for name in names)


def parse_names(text: str) -> list[str]:
    return list(map(unescaped, parts(text, ",;")))


def profile_text(profile: Mapping[str, object]) -> str:
    """`Movement: 6"; Armour: -1`."""
    pairs = (f"{escaped(name, ':;|')}: {escaped(str(value), ';|')}" for name, value in profile.items())
    return "; ".join(pair.strip() for pair in pairs)


def parse_profile(text: str) -> dict[str, str]:
    """It also reads `Movement 6", Armour -1`."""
    is_plain = not re.search("[:;]", text) and all(" " in part for part in parts(text, ","))
    profile = {}
    for part in parts(text, "," if is_plain else ";"):
        name, value = _head(part, ":") or _head(part, " ") or ("", "")
        if not name:
            raise TrackerError(_("“{text}” needs a name and a value, as in Armour: -1.", text=part[:40]))
        profile[unescaped(name)] = unescaped(value)
    return profile


def weapons_text(weapons: Iterable[Weapon], between: str = " | ") -> str:
    """`Rifle; Range: 24" | Club`."""
    rows = ((escaped(weapon.name, ":;|"), profile_text(weapon.profile)) for weapon in weapons)
    return between.join("; ".join(filter(None, row)) for row in rows)


def parse_weapons(text: str) -> list[Weapon]:
    heads = (_head(part, ":;") or (part, "") for part in parts(text, "|\n"))
    return [Weapon(name=unescaped(name), profile=parse_profile(rest)) for name, rest in heads]


def abilities_text(abilities: Iterable[Ability], between: str = " | ") -> str:
    """`Tough: survives its first fall | Fear`."""
    rows = ((escaped(ability.name, ":|"), escaped(ability.text, "|")) for ability in abilities)
    return between.join(": ".join(filter(None, row)) for row in rows)


def parse_abilities(text: str) -> list[Ability]:
    heads = (_head(part, ":") or (part, "") for part in parts(text, "|\n"))
    return [Ability(name=unescaped(name), text=unescaped(rest)) for name, rest in heads]


def _head(text: str, separators: str) -> tuple[str, str] | None:
    """What stands before the first separator, and the rest."""
    marks = re.escape(separators)
    found = re.fullmatch(rf"((?:\\.|[^\\{marks}])+)[{marks}](.*)", text)
    return (found[1], found[2].strip()) if found else None
