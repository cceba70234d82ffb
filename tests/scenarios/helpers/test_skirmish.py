from fractions import Fraction
from functools import partial

import pytest

from tests.support import helpers

ask = partial(helpers.ask, "skirmish")
odds = partial(helpers.odds, "skirmish")


@pytest.mark.parametrize(
    ("inputs", "chance"),
    [
        ("morale=7 level=1", Fraction(6, 10)),
        ("morale=7 level=2 modifier=0", Fraction(5, 10)),
        ("morale=7 level=2 modifier=-1", Fraction(4, 10)),
        ("morale=3 level=3", 0),
        ("morale=10 level=1 modifier=1", 1),
        ("morale=7 level=3 passed=2", Fraction(4, 10)),
        ("morale=7 level=1 contact=charging", Fraction(6, 10)),
        ("morale=5 level=1 die=6", Fraction(4, 6)),
    ],
)
def test_a_fear_test_passes_at_or_under_morale_less_the_level(inputs, chance):
    assert ask("terror", inputs).roll
    assert odds("terror", inputs) == {"pass": chance, "fail": 1 - chance}


@pytest.mark.parametrize(
    "inputs", ["level=1 passed=2", "level=2 passed=2", "level=3 terrifying=yes", "contact=near"]
)
def test_no_fear_test_is_due(inputs):
    assert ask("terror", inputs).roll is None
    assert odds("terror", inputs) == {"pass": 1, "fail": 0}


@pytest.mark.parametrize(
    ("rule", "inputs", "rolls", "outcome"),
    [
        ("terror", "morale=7 level=1", [[6]], "pass"),
        ("terror", "morale=7 level=1", [[7]], "fail"),
        ("coherency", "distance=2", [], "coherent"),
        ("coherency", "distance=2.1", [], "close-up"),
        ("coherency", "distance=5 engaged=yes", [], "no-check"),
        ("coherency", "distance=5 loose=no", [], "no-check"),
        ("kill-zone", "distance=0.5", [], "must-fight"),
        ("kill-zone", "distance=0.5 enemy-engaged=yes", [], "no-zone"),
        ("kill-zone", "distance=1.5", [], "clear"),
        ("kill-zone", "distance=1.5 radius=2", [], "must-fight"),
        ("charge", "allowance=8 distance=8", [], "contact"),
        ("charge", "distance=6 holding=yes runs=yes new-distance=11", [], "short"),
        ("charge", "distance=6 holding=yes runs=yes redirect=yes new-distance=7", [], "contact"),
        ("charge", "distance=6 holding=no runs=yes new-distance=11", [], "contact"),
    ],
)
def test_outcomes(rule, inputs, rolls, outcome):
    assert ask(rule, inputs, *rolls).outcome == outcome


def test_a_short_charge_moves_its_full_distance():
    assert (
        ask("charge", "allowance=8 distance=8.5").answer
        == 'Short: it moves the full 8", and there is no melee'
    )


def test_models_without_room_follow_behind():
    assert ask("charge", "models=8 room=5").answer == "Contact: 5 in melee, 3 following behind"


@pytest.mark.parametrize(("skill", "enemy", "needed"), [(4, 4, 6), (5, 3, 4), (1, 9, 10), (10, 1, 2)])
def test_hitting_in_melee(skill, enemy, needed):
    assert odds("melee", f"skill={skill} enemy-skill={enemy}")["1"] == Fraction(11 - needed, 10)
