"""Gaps and overlaps in a roll's outcomes."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from tracker.dice.notation import D66, Expression, Pool, parse
from tracker.engine.checks.findings import Finding
from tracker.i18n import _
from tracker.scenario.fields import span
from tracker.scenario.formula import placeholders
from tracker.scenario.program import KeyPath
from tracker.scenario.steps import Roll

_WIDEST_TABLE = 2_000


def outcome_findings(roll: Roll, step_path: KeyPath) -> Iterator[Finding]:
    path, spans = (*step_path, "outcomes"), {totals: span(totals) for totals in roll.outcomes}
    possible = _totals_to_cover(roll, spans) if spans else []
    owners: dict[int, str] = {}
    covered: set[int] = set()
    for totals, (least, most) in spans.items():
        own = [total for total in possible if least <= total <= most]
        if shared := [total for total in own if total in owners]:
            cause = _("The outcomes {one} and {other} overlap.", one=owners[shared[0]], other=totals)
            yield Finding(
                (*path, totals), cause, _("Leave {totals} to only one of them.", totals=_runs(shared))
            )
        if possible and not own:
            cause = _("{dice} never gives {totals}.", dice=roll.roll, totals=totals)
            yield Finding(
                (*path, totals), cause, _("It gives {totals}.", totals=_runs(possible)), warning=True
            )
        covered.update(own)
        # An outcome with a condition may give way to a later one.
        if roll.outcomes[totals].when is None:
            owners = dict.fromkeys(own, totals) | owners
    if gaps := [total for total in possible if total not in covered]:
        cause = _("The outcomes leave a gap: nothing covers {totals}.", totals=_runs(gaps))
        yield Finding(path, cause, _("Widen a range, or add an outcome, even an empty one."))


def _totals_to_cover(roll: Roll, spans: dict[str, tuple[float, float]]) -> list[int]:
    if not placeholders(roll.roll):
        expression = parse(roll.roll)
        return _totals(expression) if expression.dice else []
    # Dice that depend on the game must at least have no hole between the outcomes.
    ends = [int(end) for pair in spans.values() for end in pair if math.isfinite(end)]
    totals = range(min(ends), max(ends) + 1)[:_WIDEST_TABLE]
    return [total for total in totals if "d66" not in roll.roll.lower() or total in _throw_totals(D66())]


def _totals(expression: Expression) -> list[int]:
    amounts = {expression.constant}
    for term in expression.terms:
        amounts = {amount + term.factor * total for total in _throw_totals(term.throw) for amount in amounts}
    return sorted(set(map(expression.judge, amounts)))


@lru_cache(maxsize=64)
def _throw_totals(throw: Pool | D66) -> list[int]:
    if isinstance(throw, D66):
        return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
    worths = [throw.worth(face) for face in range(1, throw.sides + 1)]
    return list(range(throw.keep * min(worths), throw.keep * max(worths) + 1))


def _runs(totals: list[int]) -> list[str]:
    """[1, 2, 3, 6] as 1-3 and 6."""
    groups = groupby(enumerate(totals), key=lambda pair: pair[1] - pair[0])
    runs = [[total for _index, total in group] for _offset, group in groups]
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:12]]
