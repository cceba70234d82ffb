"""Lists as text: The 9th Age's `538 - 18 Warriors, Wrath` and New Recruit's `Warriors [538 pts]: Wrath`."""

import re

from tracker.i18n import later
from tracker.rosters import new_recruit_text
from tracker.rosters.new_recruit_text import COUNTED, LEADER_OPTIONS
from tracker.rosters.roster import LEADER, Entry, Kit, Roster, split_list

_POINTS = r"(\d{1,3}[ ,.]\d{3}|\d{1,6})"
_NOT_A_DATE = r"(?!\d{1,4}-\d{1,2}-\d)"
_UNIT = re.compile(rf"{_NOT_A_DATE}{_POINTS} ?(?:pts|points)? ?[-–—] ?(\S.*)", re.IGNORECASE)
_TOTAL = re.compile(rf"(?:(?:total|итого):? ?)?{_POINTS} ?(?:pts|points)?", re.IGNORECASE)


def is_ninth_age(lines: list[str]) -> bool:
    return any(_UNIT.fullmatch(line) for line in lines)


def is_new_recruit(lines: list[str]) -> bool:
    """A 9th Age list may give its size in brackets too."""
    return new_recruit_text.priced_lines(lines) > sum(bool(_UNIT.fullmatch(line)) for line in lines)


def read_ninth_age(lines: list[str]) -> Roster:
    roster = Roster(format="ninth-age-text", game="The 9th Age")
    for line in filter(None, lines):
        if unit := _UNIT.fullmatch(line):
            name, *options = split_list(unit[2]) or [unit[2]]
            roster.models.append(_entry(name, unit[1], options))
        elif total := _TOTAL.fullmatch(line):
            roster.costs = _points(total[1])
        elif not roster.models and (roster.faction is None or " - " in line):
            if roster.faction is not None:
                roster.skipped.append(later("The line “{line}”.", line=roster.faction))
            # Before the dash is the player, not a name for the army.
            roster.faction = line.rpartition(" - ")[2]
        else:
            roster.skipped.append(later("The line “{line}”.", line=line))
    return roster


def read_new_recruit(lines: list[str]) -> Roster:
    return new_recruit_text.read(lines)


def _points(digits: str) -> dict[str, float]:
    return {"Points": int(re.sub(r"\D", "", digits))}


def _entry(name: str, points: str, options: list[str]) -> Entry:
    counted = COUNTED.fullmatch(name)
    name = counted[2] if counted else name
    kit = [option for option in options if option.lower() not in LEADER_OPTIONS]
    return Entry(
        name=name,
        type=name,
        count=int(counted[1]) if counted else 1,
        costs=_points(points),
        kit=[Kit(name=option) for option in kit],
        tags=[LEADER] if kit != options else [],
    )
