from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import product

import pytest

from tests.support import helpers
from tests.support.games import Players

ask = partial(helpers.ask, "trench-crusade")
odds = partial(helpers.odds, "trench-crusade")


def by_brute_force(dice, kept, judge):
    """Throw every combination of faces, and keep the best or the worst."""
    throws = list(product(range(1, 7), repeat=kept + abs(dice)))
    counted = Counter(judge(sum(sorted(throw, reverse=dice > 0)[:kept])) for throw in throws)
    return {outcome: Fraction(count, len(throws)) for outcome, count in counted.items()}


def possible(chances):
    return {outcome: chance for outcome, chance in chances.items() if chance}


@pytest.mark.parametrize("dice", range(-3, 4))
def test_success_odds_agree_with_brute_force(dice):
    def judge(total):
        return "failure" if total < 7 else "critical" if total == 12 else "success"

    assert odds("success", f"dice={dice}") == by_brute_force(dice, 2, judge)


@pytest.mark.parametrize("dice", [-2, 0, 1])
@pytest.mark.parametrize(("modifier", "counted"), [(2, 2), (-1, -1), (-5, -3)])
@pytest.mark.parametrize(("weapon", "kept"), [("", 2), ("bloodbath=yes", 3), ("bloodbath=yes deadly=yes", 4)])
def test_injury_odds_agree_with_brute_force(dice, modifier, counted, weapon, kept):
    def judge(total):
        total += counted
        return "no-effect" if total < 2 else "minor" if total < 7 else "down" if total < 9 else "out"

    chances = odds("injury", f"dice={dice} modifier={modifier} {weapon}")
    assert list(chances) == ["no-effect", "minor", "down", "out"]
    assert possible(chances) == by_brute_force(dice, kept, judge)


def test_blood_and_blessings_are_dice_that_cancel():
    assert odds("success", "dice=1 blood=3 blessing=1") == odds("success", "dice=-1")
    assert odds("injury", "blood=3 blessing=1") == odds("injury", "dice=2")


@pytest.mark.parametrize(
    ("rule", "inputs", "rolls", "outcome"),
    [
        ("morale", "models=9 lost=4", [], "no-check"),
        ("morale", "models=9 lost=5", [[3, 4]], "pass"),
        ("morale", "models=9 lost=5 leader=yes", [[3, 3, 1]], "shaken"),
        ("morale", "models=9 lost=0 shaken=yes", [[3, 3]], "flees"),
        ("charge", "move=6 distance=9", [[3]], "reaches"),
        ("charge", "move=6 distance=9.5", [[3]], "fails"),
        ("charge", "move=10 distance=12.5", [], "fails"),
    ],
)
def test_outcomes(rule, inputs, rolls, outcome):
    assert ask(rule, inputs, *rolls).outcome == outcome


@pytest.mark.parametrize(
    ("inputs", "faces", "answer"),
    [
        ("modifier=-1", [1, 1], "No effect: +0 blood markers"),
        ("modifier=-1 fire=yes", [1, 1], "No effect: +1 blood marker"),
        ("", [3, 3], "Minor hit: +1 blood marker"),
        ("", [4, 4], "Down: +1 blood marker"),
        ("down=yes", [4, 4], "Down: +2 blood markers"),
        ("tough=yes", [6, 6], "Down: +1 blood marker"),
    ],
)
def test_an_injury_gives_blood_markers(inputs, faces, answer):
    assert ask("injury", inputs, faces).answer == answer


@pytest.fixture
def game():
    return Players("dont-breathe", "Anselm (tough), Piotr, 3", "4").until("play")


def markers(game, unit):
    known = helpers.defaults(game, "markers", unit)
    return known["blood"], known["blessing"]


def test_injuries_are_applied_to_the_model_and_tough_saves_it_once(game):
    helpers.apply(game, "injury", "Anselm", "", [6, 6])
    assert (game.states(0)[0], markers(game, "Anselm")) == ("down", (1, 0))
    helpers.apply(game, "injury", "Anselm", "", [3, 4])
    assert markers(game, "Anselm") == (3, 0)
    helpers.apply(game, "injury", "Anselm", "bloodbath=yes", [1, 1, 1])
    assert markers(game, "Anselm") == (1, 0)
    helpers.apply(game, "injury", "Anselm", "", [6, 6])
    assert game.states(0)[0] == "out"


def test_markers_stop_at_six_and_are_spent_on_rolls(game):
    helpers.apply(game, "markers", "Piotr", "add-blood=8 add-blessing=2")
    assert markers(game, "Piotr") == (6, 2)
    helpers.apply(game, "success", "Piotr", "blood=2 blessing=1", [6, 6, 6])
    assert markers(game, "Piotr") == (4, 1)
