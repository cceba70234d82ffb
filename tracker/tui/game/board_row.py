"""One model's row on the board."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from tracker.engine.game_view import ACTIVATED, TrackerView, UnitView
from tracker.i18n import _
from tracker.tui.prompt.editor import CURSOR
from tracker.tui.theme import ACCENT, BAD, COOL, FAINT, MUTED
from tracker.tui.widgets.painted import Line, line_of
from tracker.tui.words import fitted

MOST_SYMBOLS = 3
"""A counter past this is drawn as one symbol and a number."""
NARROW = 16
"""Inside a narrower panel a model has only its tick, a short name and a sign for its state."""
_SHORTEST_NAME = 10
_STATE_SIGNS = {"standing": "", "down": "↓", "out": "×"}
_ELSEWHERE = "~"

_Mark = tuple[str, str]
"""Words and their colour."""


class _Shown(NamedTuple):
    """All that a row says of its model."""

    id: str
    name: str
    state: str
    is_waiting: bool
    tick: _Mark
    marks: tuple[_Mark, ...]


def row_of(
    unit: UnitView, trackers: Sequence[TrackerView], longest_name: int, width: int, *, is_current: bool
) -> Line:
    is_activated = bool(unit.trackers.get(ACTIVATED))
    is_waiting = unit.state in ("standing", "down") and not is_activated
    tick = ("✓", COOL) if is_activated else ("·" if is_waiting and ACTIVATED in unit.trackers else " ", FAINT)
    shown = _Shown(unit.id, unit.name, unit.state, is_waiting, tick, tuple(_marks(unit, trackers)))
    return _row(shown, longest_name, width, is_current) if width >= NARROW else _narrow_row(shown, width)


def _marks(unit: UnitView, trackers: Sequence[TrackerView]) -> Iterator[_Mark]:
    """A model's counters, its kills, and its state unless it simply stands."""
    for each in trackers:
        if each.id != ACTIVATED and unit.state != "out" and (value := unit.trackers.get(each.id, 0)):
            yield each.symbol * value if value <= MOST_SYMBOLS else f"{each.symbol}{value}", ACCENT
    if unit.kills:
        yield _("{count} {count:kill|kills}", count=unit.kills), COOL
    if unit.exact_state != "standing":
        # A headcount says how many fell, but not who.
        yield unit.state_title + "?" * unit.guessed, BAD if unit.state == "down" else MUTED


@lru_cache(maxsize=256)
def _row(unit: _Shown, longest_name: int, width: int, is_current: bool) -> Line:
    lead = Text.assemble(("›" if is_current else " ", ACCENT), unit.tick, " ")
    marks = Text(" ").join(Text(*mark) for mark in unit.marks)
    # Marks line up after the longest name, unless that would push this row's out of sight.
    name = fitted(
        unit.name, min(longest_name, max(_SHORTEST_NAME, width - lead.cell_len - 1 - marks.cell_len))
    )
    name.stylize(CURSOR if is_current else "" if unit.is_waiting else MUTED)
    rest = fitted(Text.assemble(name, " ", marks), width - lead.cell_len)
    for part, is_tick in ((lead, True), (rest, False)):
        part.stylize(Style(meta={"unit": unit.id, "tick": is_tick}))
    return line_of(Text.assemble(lead, rest))


def _narrow_row(unit: _Shown, width: int) -> Line:
    """A name keeps its number, which may be all that tells it from the next."""
    sign = _STATE_SIGNS.get(unit.state, _ELSEWHERE)
    words, _space, number = unit.name.rpartition(" ")
    room = width - 2
    name = unit.name
    if cell_len(name) > room and number.isdecimal():
        name = words[: max(0, room - len(number) - 1)] + "…" + number
    row = Text.assemble(unit.tick, fitted(name, room), (sign, BAD if unit.state == "down" else MUTED))
    row.stylize_before("" if unit.is_waiting else MUTED)
    row.stylize(Style(meta={"unit": unit.id, "tick": False}))
    return line_of(row)
