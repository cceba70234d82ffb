from fractions import Fraction
from functools import partial

import pytest

from tests.support import helpers

ask = partial(helpers.ask, "bitvy-fantasy")
odds = partial(helpers.odds, "bitvy-fantasy")


@pytest.mark.parametrize(
    ("start", "end", "bonus"), [(3, 1, 2), (3, 2, 1), (2, 1, 1), (2, 2, 0), (1, 3, 0), (3, 3, 0)]
)
def test_a_dive_adds_one_for_each_level(start, end, bonus):
    assert ask("dive", f"from={start} to={end}").result == bonus


@pytest.mark.parametrize(
    ("rule", "inputs", "outcome"),
    [
        ("reach", "height=2 place=ground", "must-land"),
        ("reach", "height=3 place=ground", "must-land"),
        ("reach", "height=1 place=ground close=yes", "may-attack"),
        ("reach", "height=2 place=ground close=yes", "may-attack"),
        ("reach", "height=2 place=tower close=yes", "may-attack"),
        ("reach", "height=2 place=tower close=no", "too-far"),
        ("reach", "height=2 place=high close=no", "must-climb"),
        ("reach", "height=1 place=high close=no", "must-climb"),
        ("reach", "height=2 place=high roof=wholly", "sheltered"),
        ("reach", "height=3 place=high roof=open", "may-swoop"),
        ("reach", "height=3 place=high roof=partly", "may-swoop"),
        ("reach", "height=3 place=high roof=wholly", "sheltered"),
        ("reach", "height=3 place=tower", "must-descend"),
        ("retreat", "lives=2 lost=1", "retreats"),
        ("retreat", "lives=2 lost=2", "dead"),
        ("retreat", "lives=2 lost=0", "stays"),
        ("retreat", "lives=2 lost=1 melee=no", "stays"),
    ],
)
def test_outcomes(rule, inputs, outcome):
    assert ask(rule, inputs).outcome == outcome


@pytest.mark.parametrize(
    ("inputs", "armour", "answer"),
    [
        ("dive=2", [], "The Dragon wins, 9 against 8"),
        ("dive=1", [], "A tie at 8"),
        ("dive=0", [[1, 6]], "The Dragon loses, but keeps its life and does not retreat"),
        ("dive=2 defending=yes lives=1", [[5, 5]], "The Dragon is killed"),
        ("dive=2 height=3 lives=1", [[5, 5]], "The Dragon is killed"),
        (
            "dive=0 height=2",
            [[5, 5]],
            "The Dragon loses a life and leaves the melee by the shortest way, staying at height 2",
        ),
    ],
)
def test_the_dragon_rolls_one_against_a_six(inputs, armour, answer):
    assert ask("melee", f"bonus=6 warrior=2 {inputs}", [1], [6], *armour).answer == answer


@pytest.mark.parametrize(
    ("lead", "wins", "ties"),
    [(0, 15, 6), (1, 21, 5), (2, 26, 4), (3, 30, 3), (4, 33, 2), (5, 35, 1), (6, 36, 0)],
)
def test_the_odds_of_a_melee(lead, wins, ties):
    beaten = Fraction(36 - wins - ties, 36)
    assert odds("melee", f"bonus=6 warrior={6 - lead} armour=2") == {
        "wins": Fraction(wins, 36),
        "tie": Fraction(ties, 36),
        "saved": beaten * Fraction(11, 36),
        "retreats": beaten * Fraction(25, 36),
        "dead": 0,
    }


def test_a_melee_burns_the_steps_that_were_left():
    assert ask("steps", "rolled=9 used=4 fought=no").result == 5
    assert ask("steps", "rolled=9 used=4 fought=yes").result == 0
