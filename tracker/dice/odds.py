"""Exact odds of a dice expression."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod

from tracker.dice.notation import D66, Expression, Pool

_FEW_THROWS = 6**4
"""Listing so few takes less time and memory than importing icepool, which most games then never need."""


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
    if isinstance(throw, D66) or prod(throw.dice) <= _FEW_THROWS:
        dice = [_weights(sides, throw.rerolled) for sides in throw.dice]
        ways: Counter[int] = Counter()
        for faces in product(*dice):
            ways[throw.total(faces)] += prod(die[face] for die, face in zip(dice, faces, strict=True))
        return tuple(ways.items())
    if not throw.keep:
        return ((0, 1),)
    import icepool  # type: ignore[import-untyped]

    die = icepool.Die(_weights(throw.sides, throw.rerolled)).simplify()
    if throw.keep == throw.count:
        return tuple((throw.count @ die.map(throw.worth)).items())
    pool = die.pool(throw.count)
    kept = pool.lowest(throw.keep) if throw.lowest else pool.highest(throw.keep)
    return tuple(kept.sum(throw.worth).items())


def _weights(sides: int, rerolled: frozenset[int]) -> dict[int, int]:
    """In how many of the pairs of a throw and a re-roll a die ends on each face."""
    return {face: len(rerolled) + (0 if face in rerolled else sides) for face in range(1, sides + 1)}
