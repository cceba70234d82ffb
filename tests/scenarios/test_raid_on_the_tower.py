import pytest

from tests.support import helpers
from tests.support.games import Players
from tracker.engine.commands import Answer, Cancel, Redo, Skip


@pytest.fixture
def game():
    return Players("raid-on-the-tower", "4", "Smok (дракон)").until("height")


def fight(game, *rolls, warrior=2):
    game.fill("melee.inputs", warrior=warrior)
    for faces in rolls:
        game.answer(game.prompt.id, faces)
    answer = game.prompt.text
    game.answer("melee.answer", True)
    return answer


def test_players_alternate_through_four_phases_if_they_ask_for_every_one():
    game = Players("raid-on-the-tower", "4", "Smok (дракон)", options={"every-phase": True}).until("magic")
    met = []
    while game.prompt.id != "standing":
        met.append((game.prompt.side, game.prompt.title))
        game.answer(game.prompt.id, game.prompt.example)
    phases = ["1. Magic", "2. Manoeuvre", "3. Melee", "4. Shooting"]
    assert met == [*(("Boris", title) for title in [*phases, "Fire"]), *(("Anna", title) for title in phases)]


def test_a_dive_counts_in_that_turn_only_and_the_melee_burns_the_steps(game):
    game.answer("height", "3").answer("height", "1", turn=2).answer("dragon-attacks", True)
    assert fight(game, [1], [6]) == "The Dragon wins, 9 against 8"
    game.answer("warrior-killed", False)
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


def test_nobody_is_asked_to_attack_a_dragon_in_high_flight(game):
    game.answer("height", "3").answer("dragon-attacks", False)
    assert (game.prompt.id, game.prompt.side) == ("manoeuvre", "Anna")
    assert game.send(Answer(True)).prompt.id == "height"


@pytest.mark.parametrize(("killed", "points"), [(True, 1), (False, 0)])
def test_a_beaten_warrior_is_asked_about_and_scores_if_killed(game, killed, points):
    fight(game.answer("dragon-attacks", True), [6], [1])
    assert game.prompt.id == "warrior-killed"
    assert game.send(Answer(killed)).finish().scores == (6, points)


def test_a_warrior_beaten_in_his_own_attack_is_named_and_may_be_the_last():
    game = Players("raid-on-the-tower", "Ivan, Olga", "Smok (dragon)")
    fight(game.answer("warrior-attacks", True), [6], [1])
    assert game.answer("killed-warrior", "1.2").states(0) == ["standing", "out"]
    fight(game.answer("warrior-attacks", True), [6], [1])
    assert game.finish().outcome == ("Boris", "wiped-out")


@pytest.mark.parametrize("question", ["dragon-attacks", "warrior-attacks"])
@pytest.mark.parametrize("reached", ["melee.inputs", "melee.answer"])
def test_cancelling_a_melee_returns_to_its_question(game, question, reached):
    before = game.until(question).view
    game.send(Answer(True)).until(reached).send(Cancel())
    assert (game.prompt, game.view.status, game.view.in_action) == (before.prompt, before.status, False)
    assert game.send(Redo()).prompt.id == "melee.inputs"


def test_dice_that_the_app_rolled_in_a_cancelled_melee_stay_on_record(game):
    game.answer("dragon-attacks", True).fill("melee.inputs").send(Answer("auto"), Cancel())
    assert game.log[-1].startswith("Seen before the undo: ")


def test_skipping_a_melee_goes_on_without_it(game):
    assert game.answer("dragon-attacks", True).send(Skip()).prompt.id == "fire"


def test_the_map_is_in_centimetres(game):
    table = game.view.map
    assert (table.distance(table.width), table.distance(table.depth)) == ("60 cm", "80 cm")
