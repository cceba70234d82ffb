from random import Random

import pytest

from tracker.engine.functions import COMMON
from tracker.scenario.evaluation import evaluate, shared_allowance
from tracker.scenario.formula import FormulaError

NAMES = {"n": 3, "items": [4, 1, 7], "pairs": [[1, 2], [3, 4]], "word": "mine", "row": {"a": 1}}


class Plain:
    functions = COMMON

    def lookup(self, name):
        return NAMES[name]

    def attribute(self, owner, name):
        return owner[name]


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("1 + 2 * n - 7 // 2", 4),
        ("1 < n <= 3 < 2", False),
        ("0 or word and n", 3),
        ("items[::-1][:2] + [row.a]", [7, 1, 1]),
        ("[a * b for a, b in pairs]", [2, 12]),
        ("[n for pair in pairs for n in pair if n > 1 if n < 4] + [n]", [2, 3, 3]),
        ("[[x for x in items if x > n] + [x] for x in [9]]", [[4, 7, 9]]),
        ("any(1 / x for x in [1, 0])", True),
        ("yes if word not in ('mine', 'dud') else none", None),
    ],
)
def test_values(formula, value):
    assert evaluate(formula, Plain()) == value


def _random_formula(rng, depth):
    if not depth:
        return rng.choice(["0", "1", "5", "n", "items[1]"])
    shapes = ["{} + {}", "{} - {}", "{} * {}", "-{}", "not {}", "{} and {}", "{} or {}", "{} if {} else {}"]
    shapes += ["{} < {} <= {}", "{} in items", "sum({} for n in items if {})", "all({} for n in items)"]
    return "(" + rng.choice(shapes).format(*(_random_formula(rng, depth - 1) for _ in range(3))) + ")"


def test_formulas_mean_what_they_mean_in_python():
    rng = Random(1)
    for _ in range(300):
        formula = _random_formula(rng, 3)
        assert evaluate(formula, Plain()) == eval(formula, dict(NAMES)), formula


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("n = 3", "not with a single ="),
        ("n > 1 && n < 4", "as words"),
        ("(n + 1", "brackets"),
        ("n is none", "not with is"),
        ("9 ** 9 ** 9", "no powers"),
        ("word.upper()", "only the listed functions"),
        ("word.__class__", "underscore"),
        ("(lambda: 1)", "do not have"),
        ("f'{n}'", "do not have"),
        ("[1 for row.a in items]", "do not have"),
        ("open('notes.txt')", "no function open"),
        ("word * 1000", "wrong kind"),
        ("'%9999d' % 1", "wrong kind"),
        ("word < 1", "wrong kind"),
        ("n / 0", "divides by zero"),
        ("max([])", "an empty list has no"),
        ("min([a for a in items if no])", "an empty list has no"),
        ("distance([1, 2], [3])", "wrong kind"),
        ("items[9]", "too short"),
        ("999999999 * 999999999", "too large"),
        ("1e999", "too large"),
        ("-" * 50 + "1", "nested deeper"),
        ("1+" * 600 + "1", "longer than"),
        ("[0 for a in from_to(1, 999) for b in from_to(1, 999) for c in items]", "operations"),
        ("[[b, b] for b in [[a for c in a] for a in [from_to(1, 400)]]]", "operations"),
    ],
)
def test_refusals_name_the_cause(formula, cause):
    with pytest.raises(FormulaError, match=cause):
        evaluate(formula, Plain())


def test_formulas_within_their_own_limit_are_limited_together():
    costly = "count([count(a) for a in [from_to(1, 999)] for b in from_to(1, 150)])"
    assert evaluate(costly, Plain()) == 150
    with shared_allowance(), pytest.raises(FormulaError, match="with those before it"):
        [evaluate(costly, Plain()) for _ in range(20)]
