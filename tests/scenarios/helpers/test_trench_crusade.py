from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import product

import pytest

from tests.support import helpers
from tests.support.games import Players
from tracker.engine.commands import Answer, StartAction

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
        ("charge", "move=10 distance=11", [[1]], "reaches"),
        ("charge", "move=6 distance=6 heavy=yes", [], "reaches"),
        ("charge", "move=6 distance=6.5 heavy=yes", [], "fails"),
        ("charge", "move=6 distance=6 dice=0", [], "reaches"),
        ("charge", "move=6 distance=5.5 stood-up=yes", [[5]], "reaches"),
        ("charge", "move=6 distance=6 stood-up=yes", [[5]], "fails"),
        ("morale", "models=10 lost=6 shrines=1", [], "no-check"),
        ("morale", "models=10 lost=7 shrines=1 dice=-1", [[1, 3, 6]], "shaken"),
        ("morale", "models=10 lost=7 banner=yes", [], "pass"),
        ("injury", "golem=yes", [[6, 6]], "down"),
        ("injury", "golem=yes bloodbath=yes", [[3, 3, 3]], "out"),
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
        ("infects=yes down=yes", [4, 4], "Down: +2 infection markers"),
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


def test_a_model_that_stays_standing_is_not_said_to_stand_up(game):
    helpers.apply(game, "injury", "Piotr", "", [1, 2])
    helpers.apply(game, "injury", "Anselm", "", [3, 4])
    assert [line for line in game.log if "is now" in line] == ["Anselm is now Down"]


def test_markers_stop_at_six_and_are_spent_on_rolls(game):
    helpers.apply(game, "markers", "Piotr", "add-blood=8 add-blessing=2")
    assert markers(game, "Piotr") == (6, 2)
    helpers.apply(game, "success", "Piotr", "blood=2 blessing=1", [6, 6, 6])
    assert markers(game, "Piotr") == (4, 1)


def test_a_charge_is_twelve_inches_at_most_and_so_is_the_gap():
    assert 'Movement 10 and bonus 6: 12" against 9"' in ask("charge", "move=10", [6]).working
    assert ask("charge", "move=10 distance=11.5").answer.startswith("The charge cannot be declared")


def test_infection_markers_are_dice_as_blood_markers_are():
    assert odds("success", "blood=1 infection=1") == odds("success", "dice=-2")
    assert odds("injury", "blood=1 infection=1") == odds("injury", "dice=2")


def test_infection_sits_beside_blood_and_helps_to_pay_for_a_bloodbath(game):
    helpers.apply(game, "markers", "Piotr", "add-blood=4 add-infection=7")
    assert helpers.defaults(game, "markers", "Piotr")["infection"] == 6
    helpers.apply(game, "injury", "Piotr", "bloodbath=yes", [1, 1, 1])
    known = helpers.defaults(game, "markers", "Piotr")
    assert (known["blood"], known["infection"]) == (1, 4)


def test_a_golem_is_only_down_however_often_it_is_hit():
    game = Players("dont-breathe", "Clay (golem), 3", "4").until("play")
    for _hit in range(2):
        helpers.apply(game, "injury", "Clay", "", [6, 6])
    assert game.states(0)[0] == "down"


def test_a_model_that_never_fell_is_not_said_to_stand_again(game):
    helpers.apply(game, "injury", "Piotr", "", [1, 2])
    assert game.log[-2:] == ["Minor hit: +1 blood marker", "Piotr has 1 blood marker"]


def test_a_model_that_a_count_only_guessed_to_be_out_can_be_hit(game):
    game.fill("standing", standing_1=4).until("play")
    assert "1.5" in [option.id for option in helpers.in_game(game, "injury").units]


def test_a_program_may_leave_lines_of_a_helpers_form_out(game):
    game.send(StartAction("rule-success"), Answer([]), Answer({"dice": 1}))
    assert game.prompt.notation == "3D6kh2"


def test_the_morale_helper_opens_with_its_form_as_scripts_expect():
    game = Players("great-war").until("play")
    game.send(StartAction("rule-morale"))
    assert game.prompt.id == "morale.inputs"
