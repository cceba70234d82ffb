import shutil
from random import Random

import pytest

from tests.support.fumbling import any_command, attempt
from tests.support.games import Players, scenario, setup_for
from tracker.engine.commands import Answer, Redo
from tracker.service.games import open_game, start_game
from tracker.service.logs import StaleInput
from tracker.service.scenarios import find_scenario, library


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_answers_undos_and_restarts_reopens_to_the_same_state(save, seed):
    rng = Random(seed)
    forces = rng.choice(["12", "Anselm (elite, leader), 8", "9/7"]), "9"
    saved, unbroken = (
        Players("dont-breathe", *forces, save=save, seed=seed),
        Players("dont-breathe", *forces, seed=seed),
    )
    for _step in range(150):
        if not saved.prompt:
            break
        command = any_command(saved.view, rng)
        assert attempt(saved.play, command) == attempt(unbroken.play, command)
        if rng.random() < 0.2:
            live = saved.play
            saved.reopen()
            assert saved.play._timeline == live._timeline
            assert saved.view == live.view
        assert (saved.prompt, saved.view.sides, saved.log) == (
            unbroken.prompt,
            unbroken.view.sides,
            unbroken.log,
        )
    assert saved.view.turn > 0


def test_undo_and_redo_have_no_limit_and_survive_a_restart(save):
    game = Players(save=save)
    first = game.prompt
    answers = game.until("confirm-result").view.position - 1
    last = game.view
    assert game.reopen().undo(answers).prompt == first
    assert game.view.undo is None
    game.reopen().send(*[Redo()] * answers)
    assert (game.prompt, game.view.secrets, game.view.redo) == (last.prompt, last.secrets, None)


def test_an_answer_to_an_earlier_position_is_not_applied_twice(save):
    play = Players(save=save).play
    play.submit(Answer("auto"), position=1)
    with pytest.raises(StaleInput):
        play.submit(Answer(True), position=1)
    assert play.view.prompt.id == "terrain"


def test_a_game_under_way_does_not_depend_on_its_scenario_file(save, tmp_path):
    copy = shutil.copy(library().find("dont-breathe"), tmp_path / "mine.yaml")
    play = start_game(save, find_scenario(str(copy)), setup_for(scenario("dont-breathe")))
    copy.unlink()
    assert open_game(save, play.id).view == play.view
