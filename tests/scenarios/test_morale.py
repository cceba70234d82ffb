"""Trench Crusade's morale checks: who goes first, and what modifies them."""

import pytest

from tests.support.games import Players
from tracker.engine.commands import Answer, StartAction

ANNA, BORIS = "1", "2"


def game_of(anna="10", boris="10"):
    return Players("claim-no-mans-land", anna, boris)


def modified(game, **lines):
    return game.send(StartAction("morale-modifiers"), Answer(ANNA)).fill("morale-changes", **lines)


@pytest.mark.parametrize(
    ("led", "dice", "notation"),
    [(False, -1, "3D6kl2"), (True, -1, "2D6"), (True, 2, "5D6kh2"), (False, 0, "2D6")],
)
def test_other_dice_can_be_entered_at_the_roll(led, dice, notation):
    game = game_of().fill("standing", standing_1=5).answer("leader-standing", led)
    assert modified(game, dice=dice).prompt.notation == notation


def test_the_worst_two_of_three_fail_and_the_next_check_offers_the_same_answers():
    game = modified(game_of("Anselm (leader), 9").until("play"), dice=-1).fill("standing", standing_1=5)
    game.answer("leader-standing", False).answer("morale", [1, 3, 6])
    assert game.prompt.id == "shaken-or-flee"
    assert game.until("leader-standing", 2).prompt.default is False
    assert game.until("morale-changes").prompt.default["dice"] == -1


@pytest.mark.parametrize(("shrines", "due_at"), [(0, 5), (1, 7), (3, 10)])
def test_a_field_shrine_counts_as_three_standing_models(shrines, due_at):
    game = modified(game_of().until("play"), shrines=shrines).until("standing")
    assert game.prompt.details[0].endswith(f"add up to {due_at}.")
    assert game.fill("standing", standing_1=11 - due_at).prompt.id == "objectives-held"
    assert game.undo().fill("standing", standing_1=10 - due_at, down_1=1).prompt.id == "leader-standing"


def test_a_shrine_remembered_at_the_roll_calls_the_check_off():
    game = modified(game_of().fill("standing", standing_1=5).until("morale"), shrines=1)
    assert game.prompt.id == "objectives-held"


def test_a_great_banner_passes_without_a_roll():
    game = modified(game_of().fill("standing", standing_1=5).until("morale"), banner=True)
    assert (game.prompt.id, game.deeds) == ("objectives-held", {"hold-your-ground": ("Anna", None)})


def test_a_trench_dog_is_left_out_of_the_count():
    game = game_of("Rex (trench dog), 4").until("play").act("casualty", [ANNA], ["1.1", "1.2"], ["out"])
    assert game.fill("standing").prompt.id == "objectives-held"
    assert game.fill("standing", 2, standing_1=2).prompt.id == "leader-standing"


def test_a_flag_bearer_leads_when_the_leader_has_fallen():
    game = (
        game_of("Anselm (leader), Berta (troop flag)").until("play").act("casualty", [ANNA], ["1.1"], ["out"])
    )
    assert game.until("morale").prompt.notation == "3D6kh2"


def test_the_side_with_the_initiative_may_send_a_shaken_enemy_first():
    game = game_of("8").fill("standing", standing_1=3, standing_2=5)
    assert (game.prompt.id, game.prompt.side) == ("morale-first", "Anna")
    game.answer("morale", [1, 1]).answer("morale", [1, 1]).answer("morale-first", BORIS, turn=2)
    assert game.until("morale").prompt.side == "Boris"
    assert game.answer("morale", [1, 1]).finish().outcome == ("Anna", "fled")


def test_nobody_chooses_an_order_when_one_side_checks():
    assert game_of("8").fill("standing", standing_2=5).prompt.id == "leader-standing"


def test_down_models_are_not_called_lost():
    game = game_of().until("play").act("casualty", [ANNA], ["1.1"], ["down"]).until("standing")
    assert game.prompt.details[0].startswith("Anna: 1 Down and 0 Out of Action.")
