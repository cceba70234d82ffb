"""A battle may have one side, or more than two."""

import pytest

from tests.support.authoring import duel, problems_in
from tests.support.games import Players
from tracker.engine import codec
from tracker.engine.events import Result, SideResult

NAMES = ("Anna", "Boris", "Vera")


def battle(sides, more="", turns="1"):
    path = duel(f"sides: {sides}\n{more}", turns)
    assert problems_in(path) == []
    return Players(path, *["3"] * sides, names=NAMES[:sides])


def test_a_score_can_be_changed_for_each_of_three_sides():
    game = battle(3).act("adjust-score", {"first": 5, "second": 5, "third": 1, "reason": "flags"})
    result = game.finish().view.result
    assert game.scores == (5, 5, 1)
    assert [result.verdict_for(index) for index in range(3)] == ["drawn", "drawn", "lost"]


def test_one_side_giving_up_cannot_end_a_game_of_three():
    assert "concede" not in battle(3).actions


def test_a_solo_battle_has_a_verdict_and_is_lost_by_conceding():
    game = battle(1).act("concede", "concede").finish()
    assert (game.view.is_post_game, game.view.verdict) == (False, "Anna loses")
    assert (game.view.result.winners, game.view.result.verdict_for(0)) == ((), "lost")


@pytest.mark.parametrize(("more", "turns"), [("", "0"), ("kind: post-game", "1")])
def test_a_post_game_has_no_verdict(more, turns):
    view = battle(1, more, turns).finish().view
    assert (view.is_post_game, view.verdict) == (True, "")


@pytest.mark.parametrize(
    ("scores", "more", "expected"),
    [
        ((3, 3), {}, "drawn drawn"),
        ((3, 1), {}, "drawn drawn"),
        ((0, 0), {"status": "forfeit"}, "lost lost"),
        ((5, 5, 1), {"shared_by": (0, 1)}, "won won lost"),
    ],
)
def test_each_side_has_its_verdict_when_no_one_side_won(scores, more, expected):
    result = Result(tuple(map(SideResult, NAMES, scores)), None, **more)
    stored = codec.loads(codec.dumps(result))
    assert stored == result
    assert [stored.verdict_for(index) for index in range(len(scores))] == expected.split()
