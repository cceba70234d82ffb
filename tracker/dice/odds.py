"""Exact odds of a dice expression."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from tracker.dice.notation import D66, Expression, Pool


def distribution(expression: Expression) -> dict[int, Fraction]:
    """The chance of each possible total, lowest first. A comparison's totals are 0 and 1."""
    ways = Counter({expression.constant: 1})
    for term in expression.terms:
        before, ways = ways, Counter()
        for total, count in _ways(term.throw):
            for amount, earlier in before.items():
                ways[amount + total * term.factor] += earlier * count
    judged: Counter[int] = Counter()
    for amount, count in ways.items():
        judged[expression.judge(amount)] += count
    everything = judged.total()
    return {total: Fraction(judged[total], everything) for total in sorted(judged)}


@lru_cache(maxsize=256)
def _ways(throw: Pool | D66) -> tuple[tuple[int, int], ...]:
    """Each total of one throw, with its weight."""
    # Imported late, because most runs never ask for odds.
    import icepool  # type: ignore[import-untyped]

    if isinstance(throw, D66):
        return tuple((10 * icepool.d6 + icepool.d6).items())
    if not throw.keep:
        return ((0, 1),)
    die = icepool.d(throw.sides)
    if throw.keep == throw.count:
        return tuple((throw.count @ die.map(throw.worth)).items())
    pool = die.pool(throw.count)
    kept = pool.lowest(throw.keep) if throw.lowest else pool.highest(throw.keep)
    return tuple(kept.sum(throw.worth).items())
