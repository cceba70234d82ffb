"""The totals that dice can give."""

from functools import lru_cache
from itertools import groupby

from tracker.dice.notation import D66, Expression, Pool


def totals_of(expression: Expression) -> list[int]:
    amounts = {expression.constant}
    for term in expression.terms:
        amounts = {amount + term.factor * total for total in throw_totals(term.throw) for amount in amounts}
    return sorted(set(map(expression.judge, amounts)))


@lru_cache(maxsize=64)
def throw_totals(throw: Pool | D66) -> list[int]:
    if isinstance(throw, D66):
        return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
    worths = [throw.worth(face) for face in range(1, throw.sides + 1)]
    return list(range(throw.keep * min(worths), throw.keep * max(worths) + 1))


def runs(totals: list[int]) -> list[str]:
    """[1, 2, 3, 6] as 1-3 and 6."""
    groups = groupby(enumerate(totals), key=lambda pair: pair[1] - pair[0])
    runs = [[total for _index, total in group] for _offset, group in groups]
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:12]]
