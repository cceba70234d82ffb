from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tracker.dice.notation import parse
from tracker.dice.odds import distribution


def test_three_dice_keeping_the_best_two_reach_seven():
    assert distribution(parse("3d6kh2>=7")) == {0: Fraction(7, 36), 1: Fraction(29, 36)}


def test_d66_has_thirty_six_equal_results():
    results = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
    assert distribution(parse("D66")) == dict.fromkeys(results, Fraction(1, 36))


@pytest.mark.parametrize(
    "text",
    [
        *("5", "0d6", "d1", "2d6kh0", "6+D3", "2d66", "4d6kh3", "5d4kl2-1", "2d6x10-d3", "d6x0", "d6+2>d6"),
        *("4d6cs>=4", "4d6cs<3>=2", "4d6kh2cs=5", "4d6kl3cs<=2", "3d6cs>6", "2d6!=7", "2d6>12"),
        # Pools too large to be listed.
        *("5d6", "5d6kh0", "5d6kh3", "6d4kl2-1", "5d6cs>=4", "5d6kh2cs=5", "5d6kl3cs<=2", "5d6cs>6"),
    ],
)
def test_odds_agree_with_throwing_every_combination(text):
    expression = parse(text)
    throws = list(product(*(range(1, sides + 1) for sides in expression.dice)))
    counted = Counter(map(expression.total, throws))
    assert distribution(expression) == {total: Fraction(n, len(throws)) for total, n in counted.items()}
