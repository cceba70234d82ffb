"""Gaps and overlaps in a roll's outcomes."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from tracker.dice.notation import D66, parse
from tracker.dice.totals import runs, throw_totals, totals_of
from tracker.engine.checks.findings import Finding
from tracker.i18n import _
from tracker.scenario.fields import span
from tracker.scenario.formula import placeholders
from tracker.scenario.program import KeyPath
from tracker.scenario.steps import Roll
from tracker.scenario.traits import OTHER, RollTable

_WIDEST_TABLE = 2_000


class _Range(NamedTuple):
    totals: str
    path: KeyPath
    is_conditional: bool


def outcome_findings(roll: Roll, step_path: KeyPath) -> Iterator[Finding]:
    path = (*step_path, "outcomes")
    ranges = [_Range(on, (*path, on), branch.when is not None) for on, branch in roll.outcomes.items()]
    return _findings(roll.roll, ranges, path, may_have_gaps=False)


def row_findings(table: RollTable, path: KeyPath) -> Iterator[Finding]:
    """A table with no dice is only looked up, and then a gap means that nothing is found."""
    rows = {id: row for id, row in table.rows.items() if row.on != OTHER}
    ranges = [_Range(row.on, (*path, id, "on"), row.when is not None) for id, row in rows.items()]
    return _findings(table.roll, ranges, path, may_have_gaps=not table.roll or len(rows) < len(table.rows))


def _findings(
    dice: str | None, ranges: list[_Range], path: KeyPath, may_have_gaps: bool
) -> Iterator[Finding]:
    possible = _totals_to_cover(dice, [span(each.totals) for each in ranges]) if ranges else []
    owners: dict[int, str] = {}
    covered: set[int] = set()
    for totals, where, is_conditional in ranges:
        least, most = span(totals)
        own = [total for total in possible if least <= total <= most]
        if shared := [total for total in own if total in owners]:
            cause = _("The outcomes {one} and {other} overlap.", one=owners[shared[0]], other=totals)
            yield Finding(where, cause, _("Leave {totals} to only one of them.", totals=runs(shared)))
        if possible and not own:
            cause = _("{dice} never gives {totals}.", dice=dice, totals=totals)
            yield Finding(where, cause, _("It gives {totals}.", totals=runs(possible)), warning=True)
        covered.update(own)
        # An outcome with a condition may give way to a later one.
        if not is_conditional:
            owners = dict.fromkeys(own, totals) | owners
    if not may_have_gaps and (gaps := [total for total in possible if total not in covered]):
        cause = _("The outcomes leave a gap: nothing covers {totals}.", totals=runs(gaps))
        yield Finding(path, cause, _("Widen a range, or add an outcome, even an empty one."))


def _totals_to_cover(dice: str | None, spans: list[tuple[float, float]]) -> list[int]:
    if dice and not placeholders(dice):
        expression = parse(dice)
        return totals_of(expression) if expression.dice else []
    # Dice that depend on the game must at least have no hole between the outcomes.
    ends = [int(end) for pair in spans for end in pair if math.isfinite(end)]
    totals = range(min(ends), max(ends) + 1)[:_WIDEST_TABLE]
    return [total for total in totals if "d66" not in str(dice).lower() or total in throw_totals(D66())]
