"""Things that players tell the app after the step that would have counted them, and a blast's injury."""

import pytest

from tests.support.games import Players
from tracker.engine.commands import Answer, Cancel, StartAction


def charged():
    return Players().until("play").act("place-charge")


@pytest.mark.slow
@pytest.mark.parametrize("prompt", ["reinforcements", "play", "standing", "trenches", "end-roll"])
@pytest.mark.parametrize("face", [1, 6])
def test_a_demolition_scores_two_once_at_whichever_prompt_it_is_told(prompt, face):
    game = charged().until(prompt).act("detonate-charge")
    assert game.answer("end-roll", [face]).finish().scores == (2, 0)


def test_a_demolition_scores_when_the_game_is_stopped_in_that_turn():
    assert charged().act("detonate-charge").act("change-length", "now").finish().scores == (2, 0)


def test_a_demolition_that_is_put_right_scores_nothing():
    game = charged().act("detonate-charge").act("change-marker", ["bunker:1"], "intact")
    assert game.finish().scores == (0, 0)


def test_a_bunker_that_is_put_right_at_the_end_can_be_controlled():
    game = charged().act("detonate-charge").until("bunkers").act("change-marker", ["bunker:1"], "intact")
    assert game.fill("bunkers", defender=4).scores == (2, 16)


@pytest.mark.parametrize(
    ("id", "prompt"), [("dont-breathe", "trenches"), ("the-high-ground", "objectives-held")]
)
def test_a_late_casualty_brings_one_morale_check(id, prompt):
    game = Players(id, "5", "4").until(prompt)
    game.send(StartAction("casualty"), Answer("2"), Answer(["2.1", "2.2"]), Answer("out"))
    assert (game.prompt.id, game.prompt.side) == ("leader-standing", "Boris")
    game.answer("morale", [1, 2]).answer("shaken-or-flee", "shaken")
    game.send(StartAction("note"), Answer("Still this turn"))
    assert (game.prompt.id, game.view.turn) == (prompt, 1)
    assert game.until("morale").view.turn == 2


def hit(game):
    return game.send(StartAction("blast-injury"), Answer("1.1"))


@pytest.mark.parametrize("id", ["dont-breathe", "trench-warfare"])
@pytest.mark.parametrize(("negated", "blood"), [(False, "2 blood markers"), (True, "1 blood marker")])
def test_a_live_mine_offers_its_injury_for_the_rest_of_the_turn(id, negated, blood):
    game = Players(id).answer("duds", ["1", "2", "3", "4"]).until("play").act("reveal-mine", ["1"])
    assert "blast-injury" not in game.actions
    hit(game.act("reveal-mine", ["5"])).fill("injury.inputs", negated=negated).send(Answer([2, 2]))
    assert game.prompt.text == f"Minor hit: +{blood}"
    assert "blast-injury" in game.send(Answer(True)).actions
    assert "blast-injury" not in game.until("play", 2).actions


def test_a_cloud_offers_two_dice_and_any_blast_takes_modifiers():
    game = charged().act("reveal-mine", ["12"]).act("explode-cloud")
    assert hit(game).fill("injury.inputs").prompt.notation == "4D6kh2"
    game.until("play").act("detonate-charge")
    assert hit(game).fill("injury.inputs", modifier=-2, dice=-1).prompt.notation == "3D6kl2-2"


def test_the_injury_roll_is_not_advertised_once_the_last_turn_is_over():
    game = Players().until("play", 6).act("reveal-mine", ["12"])
    assert "Injury from the mine: use Who is hit." in game.view.status
    assert not any("Injury" in line for line in game.until("bunkers").view.status)


def test_cancelling_a_late_morale_check_goes_back_to_the_casualty_that_brought_it():
    game = Players("dont-breathe", "5", "4").until("trenches")
    game.send(StartAction("casualty"), Answer("2"), Answer(["2.1", "2.2"]), Answer("out")).until("morale")
    assert game.send(Cancel()).prompt.id == "casualty-state"
    assert game.send(Answer("out")).prompt.id == "leader-standing"


def test_cancelling_a_blasts_injury_asks_again_who_is_hit():
    game = hit(Players().until("play").act("reveal-mine", ["12"]))
    assert game.send(Cancel()).prompt.id == "model-hit"
    assert game.send(Cancel()).prompt.id == "play"
