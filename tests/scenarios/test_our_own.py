"""Sealed Orders and The Long Night."""

import pytest

from tests.support.games import Players
from tracker.engine.commands import Answer, StartAction

NAMES = ("Anna", "Boris", "Vera", "Gleb", "Dina", "Egor")


def players(id, count, **more):
    return Players(id, *["10"] * count, names=NAMES[:count], **more)


@pytest.mark.parametrize(("count", "models"), [(3, 8), (4, 6), (5, 6), (6, 6)])
def test_everybody_has_a_camp_a_capped_force_and_two_orders(count, models):
    view = players("sealed-orders", count).until("play").view
    assert [zone.title for zone in view.map.zones] == list(NAMES[:count])
    assert [side.on_table for side in view.sides] == [models] * count
    hands = ", ".join(f"{name} 2" for name in NAMES[:count])
    assert view.status == (f"Orders: {24 - 3 * count} left. In hand: {hands}.",)


def test_an_order_scores_once_a_turn_and_is_replaced_except_in_the_last():
    game = players("sealed-orders", 3).answer("first-orders", "real").until("play")
    game.act("fulfil", "2", ["trespass"], "real")
    assert game.scores == (0, 4, 0)
    assert game.send(StartAction("fulfil")).options == ["1", "3"]
    game.undo().until("play", 4).act("fulfil", "2", ["vigil"])
    assert game.view.status == ("Orders: 14 left. In hand: Anna 2, Boris 1, Vera 2.",)
    assert game.answer("chapel-holder", ["3"]).finish().scores == (0, 4 + 2, 3)


def patrol(count=1, event="mud"):
    """With real tokens, so that a test says which mines are duds."""
    return players("the-long-night", count).answer("duds", "real").answer("event", event)


@pytest.mark.parametrize(("count", "needed"), [(1, 4), (2, 4), (3, 5), (4, 4)])
def test_half_the_patrol_must_get_home(count, needed):
    assert patrol(count).view.status[0] == f"Home: 0 of {needed}. Alarm: 1."


def test_a_live_mine_raises_the_alarm_and_the_sentries_fire_once_for_each_point():
    game = patrol().act("tread", ["1", "2"], ["2"])
    assert [game.markers("mine")[label] for label in "123"] == ["crater", "dud", "hidden"]
    assert game.until("sentries").prompt.text.startswith("Roll 2 shots")


def test_nobody_fires_in_fog():
    assert patrol(event="fog").send(Answer(True)).view.turn == 2


@pytest.mark.parametrize(("dice", "state"), [([1, 2], "crater"), ([3, 3], "hidden"), ([3, 4], "defused")])
def test_probing_a_live_mine(dice, state):
    answers = ["5", dice] if state == "hidden" else ["5", dice, []]
    assert patrol().act("probe", *answers).markers("mine")["5"] == state


@pytest.mark.parametrize(("scout", "verdict"), [(True, "won"), (False, "lost")])
def test_the_wounded_scout_counts_as_one_of_the_patrol(scout, verdict):
    game = patrol(2, event="voice").act("get-home", ["1.1", "1.2", "2.1"], scout).finish()
    assert [game.view.result.verdict_for(index) for index in range(2)] == [verdict] * 2
    assert game.scores == (2 + 2 * scout, 1)
