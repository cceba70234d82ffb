"""The sides that a game starts with, and their units as players type them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from tracker.engine.card import Card
from tracker.errors import TrackerError
from tracker.i18n import _, joined, live
from tracker.scenario.problems import suggest
from tracker.scenario.program import Program
from tracker.scenario.values import Value
from tracker.text import clean_name, fold

MAX_UNITS = 200


@dataclass(frozen=True)
class UnitSetup:
    name: str = ""
    tags: Mapping[str, Value] = field(default_factory=dict)
    fielded: bool = True
    member: str = ""
    values: Mapping[str, Value] = field(default_factory=dict)
    card: Card | None = None


@dataclass(frozen=True)
class SideSetup:
    name: str
    units: tuple[UnitSetup, ...]
    member: str = ""
    values: Mapping[str, Value] = field(default_factory=dict)
    team: str = ""
    """If no side names one, a scenario with teams forms them in the order of the sides."""


def parse_force(text: str, program: Program) -> tuple[UnitSetup, ...]:
    """Read `12`, `12/10` (ten of twelve are fielded), or `Anselm (elite, leader), 4x Pilgrim, 2`."""
    if counts := re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", text):
        roster, fielded = map(int, counts.groups())
        _check_size(roster)
        if not 1 <= fielded <= roster:
            raise TrackerError(_("Between 1 and {roster} models can be fielded.", roster=roster))
        return tuple(UnitSetup(fielded=number < fielded) for number in range(roster))
    units: list[UnitSetup] = []
    for item in re.findall(r"(?:\([^()]*(?:\([^()]*\)[^()]*)*\)|[^,;\n])+", text[: 100 * MAX_UNITS]):
        if item.strip():
            units += _parse_item(item.strip(), program)
            _check_size(len(units) or 1)
    _check_size(len(units))
    return tuple(units)


def _parse_item(item: str, program: Program) -> list[UnitSetup]:
    head, bracket, rest = item.partition("(")
    if re.fullmatch(r"[-\d\s./]+", head) and not head.strip().isdecimal():
        raise TrackerError(_("“{text}” is not a number of models. Write 12, or 12/10.", text=head.strip()))
    counted = re.fullmatch(r"(\d{1,9})(?:\s*[xх×*]?\s+(.*)|\s*[xх×*]?)", head.strip(), re.IGNORECASE)
    count, name = (int(counted[1]), counted[2] or "") if counted else (1, head)
    _check_size(count)
    words = re.split(r"[,;]", rest.removesuffix(")")) if bracket else []
    tags = dict(parse_tag(word.strip(), program) for word in words if word.strip())
    name = clean_name(name) if name.strip() else ""
    names = [f"{name} {number}" for number in range(1, count + 1)] if name and count > 1 else [name] * count
    return [UnitSetup(name, tags) for name in names]


def parse_tag(word: str, program: Program) -> tuple[str, Value]:
    """A tag by any of its names, with a value after it if it has one: `terrifying 2`, `Strider (forest)`."""
    known = {
        fold(spelling): id
        for id, tag in program.scenario.tags.items()
        for spelling in (id, *tag.aka, *program.in_every_language(tag.title).values())
    }
    typed = fold(word.replace("(", " ").replace(")", " "))
    for spelling in sorted(known, key=len, reverse=True):
        if typed == spelling or typed.startswith(spelling + " "):
            value = typed.removeprefix(spelling).strip()
            if value.isdecimal() and len(value) < 10:
                return known[spelling], int(value)
            if program.scenario.tags[known[spelling]].levels:
                raise TrackerError(
                    _("“{word}” needs a number, as in “{rule} 2”.", word=word[:80], rule=spelling)
                )
            return known[spelling], value or True
    titles = [live(program.translate, tag.title) for tag in program.scenario.tags.values()]
    hint = suggest(typed, known) or _("This game has: {tags}.", tags=titles)
    raise TrackerError(
        joined(" ", [_("“{word}” in brackets is not a rule of this game.", word=word[:80]), hint])
    )


def _check_size(count: int) -> None:
    if not 1 <= count <= MAX_UNITS:
        raise TrackerError(_("A side needs between 1 and {limit} models.", limit=MAX_UNITS))
