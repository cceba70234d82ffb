import pytest

from tests.support import helpers
from tests.support.games import Players


@pytest.fixture
def game():
    return Players("raid-on-the-tower", "4", "Smok (дракон)").until("magic")


def fight(game, *rolls, warrior=2):
    game.fill("melee.inputs", warrior=warrior)
    for faces in rolls:
        game.answer(game.prompt.id, faces)
    answer = game.prompt.text
    game.answer("melee.answer", True)
    return answer


def test_players_alternate_through_four_phases(game):
    met = []
    while game.prompt.id != "standing":
        met.append((game.prompt.side, game.prompt.title))
        game.answer(game.prompt.id, game.prompt.example)
    phases = ["1. Magic", "2. Manoeuvre", "3. Melee", "4. Shooting"]
    assert met == [*(("Boris", title) for title in [*phases, "Fire"]), *(("Anna", title) for title in phases)]


def test_a_dive_counts_in_that_turn_only_and_the_melee_burns_the_steps(game):
    game.answer("height", "3").answer("height", "1", turn=2).answer("dragon-attacks", True)
    assert fight(game, [1], [6]) == "The Dragon wins, 9 against 8"
    assert helpers.in_game(game, "steps", "Smok").view.result == 0
    game.answer("dragon-attacks", True, turn=3)
    assert fight(game, [2], [6]) == "A tie at 8"


def test_a_dive_in_two_stages_adds_up_and_a_climb_cancels_it(game):
    for move, bonus in [("to=3", 0), ("to=2", 1), ("to=1", 2), ("to=2", 0), ("to=1", 1)]:
        helpers.apply(game, "dive", "Smok", move)
        assert helpers.defaults(game, "melee", "Smok")["dive"] == bonus


def test_the_dragon_retreats_with_one_life_and_dies_with_none(game):
    game.answer("height", "2").answer("dragon-attacks", True)
    assert fight(game, [1], [6], [1, 1]).endswith("staying at height 2")
    assert "Smok: height 2, low flight; 1 life." in game.view.status
    fight(game.answer("warrior-attacks", True), [1], [6], [1, 1])
    assert game.finish().outcome == ("Anna", "objective")


def test_the_third_fire_wins(game):
    game.answer("fire", True).answer("fire", False).answer("fire", True).answer("fire", True).finish()
    assert (game.view.turn, game.scores, game.outcome) == (4, (1, 9), ("Boris", "objective"))


def test_after_six_turns_points_decide(game):
    game.answer("fire", True)
    helpers.apply(game, "retreat", "Smok", "lost=1 melee=no")
    game.fill("standing", standing_1=2).finish()
    assert (game.view.turn, game.scores) == (6, (5 + 3, 3 + 2))
