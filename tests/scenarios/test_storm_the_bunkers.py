"""Anna and Boris attack, and Vera and Gleb defend."""

import pytest

from tests.support.games import Players
from tracker.engine.commands import Answer
from tracker.engine.seats import Seat
from tracker.service.history.replay import open_replay


@pytest.fixture
def game():
    game = Players("storm-the-bunkers", "9", "Odo (elite), 7x Grunt", "8", "3")
    return game.answer("team-roll-off", [2, 5]).answer("team-role", "defend")


def test_allies_share_their_role_and_their_table_edge(game):
    assert [side.role for side in game.view.sides] == ["attacker", "attacker", "defender", "defender"]
    assert dict(game.view.map.edges) == {"Anna": "west", "Boris": "west", "Vera": "east", "Gleb": "east"}


def test_both_defenders_know_the_duds_and_neither_attacker_does(game):
    game.until("duds").play.submit(Answer(["1", "2", "3", "4"]), seat=Seat("4"))
    assert [bool(game.play.own_answers(Seat(side))) for side in "1234"] == [False, False, True, True]


def test_attackers_deploy_four_and_a_d3_and_defenders_four(game):
    game.answer("attacker-extra", [2]).until("reinforcements")
    assert [side.on_table for side in game.view.sides] == [6, 6, 4, 3]
    assert "The initiative goes to Vera, Gleb. Standing: 12 attackers, 7 defenders" in game.log


def test_allies_who_both_hold_a_trench_score_one_more_each(game):
    game.fill("trenches", first=1, second=2, third=3)
    assert game.scores == (3 + 1, 6 + 1, 6, 0)


def test_a_demolished_bunker_scores_for_the_warband_that_placed_the_charge(game):
    odo = game.until("play").view.sides[1].units[0].id
    game.act("place-charge", odo, "2").act("detonate-charge").until("play", turn=2)
    assert game.scores == (0, 2, 0, 0)


def test_the_points_of_a_warband_that_has_fled_still_count_for_its_team(game):
    game.fill("trenches", first=2, third=2).until("play").act("concede", "1", "flee")
    game.fill("trenches", third=0)
    assert (game.finish().scores, game.view.result.winners) == ((6, 0, 4, 0), (0, 1))


def test_the_report_says_in_which_turn_a_warband_left(save):
    Players("storm-the-bunkers", save=save).until("play", turn=2).act("concede", "3", "flee")
    told = {chapter.turn: chapter.sentences for chapter in open_replay(save, 1).story()}
    assert [turn for turn, sentences in told.items() if "Vera is out of the game." in sentences] == [2]
