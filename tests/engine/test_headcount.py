"""Counts never overrule what was marked by name, and never pass a guess off as fact."""

import pytest

from tests.support.games import Players
from tracker.engine.commands import Answer, Skip

FORCE = "Ada, Bea, Cy, Dot, Eli, Fay"
ADA, BEA, CY = "1.1", "1.2", "1.3"


def marked(**states):
    game = Players("claim-no-mans-land", FORCE, "8").until("play")
    for state, units in states.items():
        game.act("casualty", ["1"], units, [state])
    return game


def guessed(game):
    return [unit.name for unit in game.view.sides[0].units if unit.guessed]


def test_one_more_standing_is_not_taken_to_be_the_casualty():
    game = marked(out=[ADA], down=[BEA]).fill("standing", standing_1=5)
    assert (game.prompt.id, game.prompt.default) == ("standing.named", {ADA: "out", BEA: "standing"})
    assert game.states(0)[:2] == ["out", "down"]
    game.send(Answer(game.prompt.default))
    assert (game.states(0), guessed(game)) == (["out", *["standing"] * 5], [])
    assert game.until("standing", 2).prompt.default["standing-1"] == 5


def test_a_casualty_comes_back_only_if_the_players_say_so():
    game = marked(out=[ADA]).fill("standing", standing_1=6)
    assert game.prompt.default == {ADA: "out"}
    assert game.send(Answer({ADA: "standing"})).states(0) == ["standing"] * 6


def test_the_players_say_which_of_two_stood_up():
    game = marked(down=[BEA, CY]).fill("standing", standing_1=5, down_1=1)
    assert game.send(Answer({BEA: "standing", CY: "down"})).states(0)[1:3] == ["standing", "down"]
    assert guessed(game) == []


def test_a_down_model_that_is_no_longer_counted_is_asked_about():
    assert marked(down=[BEA]).fill("standing", down_1=0).prompt.default == {BEA: "out"}


@pytest.mark.parametrize("leave", [lambda game: game.send(Skip()), lambda game: game.undo().fill("standing")])
def test_the_question_can_be_left_and_the_next_count_starts_afresh(leave):
    game = marked(out=[ADA]).fill("standing", standing_1=6)
    assert leave(game).states(0)[0] == "out"
    assert "standing-1" in game.until("standing", 2).prompt.default


def test_counts_that_fit_ask_nothing_and_leave_open_who_fell():
    game = marked(down=[BEA]).fill("standing", standing_1=4)
    assert game.prompt.id == "objectives-held"
    assert guessed(game) == ["Ada", "Cy", "Dot", "Eli", "Fay"]
    assert guessed(game.fill("standing", 2, standing_1=5)) == []
