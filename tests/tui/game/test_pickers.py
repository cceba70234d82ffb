"""Picking markers and models takes few keys, and a model keeps its number."""

import pytest

from tests.support.games import Players
from tests.support.table import at_the_table, prompt_text, type_keys


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["dont-breathe", "trench-warfare"])
async def test_any_one_mine_is_revealed_in_three_keys(save, scenario):
    game = Players(scenario, save=save).answer("duds", ["1", "7", "10", "12"]).until("play")
    async with at_the_table(game) as pilot:
        for keys in ("m1⏎", "m7⏎", "m0⏎", "m-⏎", "m=⏎"):
            await type_keys(pilot, keys)
    revealed = [label for label, state in game.reopen().markers("mine").items() if state != "hidden"]
    assert (revealed, game.prompt.id) == (["1", "7", "10", "11", "12"], "play")


async def test_a_bunker_is_named_and_takes_one_key(save):
    game = Players("dont-breathe", "Anselm (elite), 11", "9", save=save).until("play")
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "b1")
        assert "3 Bunker 3" in prompt_text(pilot.app)
        await type_keys(pilot, "3")
    assert (game.reopen().markers("bunker")["3"], game.view.in_action) == ("charged", False)


async def test_a_model_keeps_its_number_after_a_casualty(save):
    game = Players("dont-breathe", "5", "4", save=save).until("play").act("casualty", ["1"], ["1.2"], ["out"])
    async with at_the_table(game) as pilot:
        await type_keys(pilot, "b")
        assert "4 Model 4" in prompt_text(pilot.app)
        await type_keys(pilot, "41")
    assert game.reopen().log[-1] == "Model 4 places a charge on bunker 1"
