"""The board: counters, ticks and casualties that leave the prompt alone."""

import json
from random import Random

import pytest

from tests.support.authoring import duel, problems_in
from tests.support.games import Players
from tracker.engine.card import blank_card
from tracker.engine.commands import Answer, Redo, StartAction, Track, Undo, WriteCard
from tracker.engine.seats import NotYours, Seat
from tracker.errors import TrackerError
from tracker.service.games import open_game
from tracker.service.protocol import Conversation

RULES = """
trackers:
  activated: {title: Activated, kind: yes-no, reset: turn-start}
  blood: {title: Blood, max: 6}
  lives: {title: Lives, max: unit.number + 1, when: unit.number == 1}
unit-values: {lives: 2, carrying: yes}
keywords:
  heavy: {title: HEAVY, text: It cannot charge far.}
  gas: {title: GAS, text: It ignores armour.}
actions:
  bleed: {title: Bleed, do: {set: {"units[0].blood": "units[0].blood + 2"}}}
turn-end: {id: tidy, tell: Tidy up.}
after-action:
  - for-each: "[unit for unit in units if unit.state == 'out' and unit.carrying]"
    do: [{set: {item.carrying: no}}, {log: "{item} drops the flag"}]
  - {for-each: sides, do: {when: not item.on_table, win: item.enemy, reason: wiped-out}}
"""


@pytest.fixture
def game(save):
    path = duel(RULES, turns="3")
    assert problems_in(path) == []
    return Players(path, "Odo, Ilse", "Moth, Vexis", save=save)


def unit(game, id):
    return next(unit for side in game.view.sides for unit in side.units if unit.id == id)


def blood(amount, id="1.1"):
    return Track(id, add={"blood": amount})


def out(id, by=None):
    return Track(id, set={"state": "out"}, by=by)


def test_a_change_is_saved_at_once_and_leaves_the_prompt_alone(game):
    before = game.prompt
    game.send(blood(2), Track("1.2", set={"activated": True}), out("2.1")).reopen()
    assert game.prompt == before
    assert unit(game, "1.1").trackers == {"activated": False, "blood": 2, "lives": 2}
    assert unit(game, "1.2").trackers == {"activated": True, "blood": 0}
    assert [side.to_activate for side in game.view.sides] == [1, 1]


def test_a_counter_stops_at_its_limits(game):
    assert unit(game.send(blood(9)), "1.1").trackers["blood"] == 6
    assert unit(game.send(blood(1), blood(-2)), "1.1").trackers["blood"] == 4
    assert unit(game.send(blood(-9)), "1.1").trackers["blood"] == 0
    assert unit(game.send(Track("1.1", set={"lives": 7})), "1.1").trackers["lives"] == 2


def test_activations_reset_with_the_turn_and_counters_do_not(game):
    game.send(Track("1.1", add={"blood": 1}, set={"activated": True})).until("play", turn=2)
    assert unit(game, "1.1").trackers == {"activated": False, "blood": 1, "lives": 2}


def test_undo_takes_back_a_slip_and_not_the_prompt_before_it(game):
    game.until("tidy").send(blood(1))
    assert game.view.undo == "Odo (Anna), Blood: 1"
    assert (game.undo().prompt.id, unit(game, "1.1").trackers["blood"]) == ("tidy", 0)


def test_a_step_can_be_undone_while_the_board_stays(game):
    game.act("bleed").send(blood(1), out("2.1", by="1.2"))
    assert game.view.undo_step == "Bleed"
    game.send(Undo(keep_board=True)).reopen()
    assert (unit(game, "1.1").trackers["blood"], unit(game, "1.2").kills) == (1, 1)
    assert unit(game.send(Redo()).reopen(), "1.1").trackers["blood"] == 3


def test_a_seat_takes_back_its_own_change_under_the_other_seats(game):
    anna, boris = Seat("1"), Seat("2")
    game.play.submit(blood(1), seat=anna)
    game.play.submit(blood(2), seat=boris)
    game.play.submit(Undo(), seat=anna)
    assert unit(game, "1.1").trackers["blood"] == 2
    game.send(Answer(True))
    with pytest.raises(NotYours):
        game.play.submit(Undo(), seat=boris)


@pytest.mark.parametrize("seed", range(5))
def test_redo_gives_back_exactly_what_any_undo_took(game, seed):
    rng = Random(seed)
    for _move in range(12):
        game.act("bleed") if rng.random() < 0.3 else game.send(blood(rng.choice((-2, 1, 3))))
    game.act("bleed").send(blood(-1))
    states = []
    while game.view.undo and len(states) < 6:
        states.append(game.play.timeline.state)
        game.send(Undo(keep_board=bool(game.view.undo_step) and rng.random() < 0.5))
    for state in reversed(states):
        assert game.send(Redo()).play.timeline.state == state


def test_a_kill_counts_while_the_enemy_stays_out(game):
    game.send(out("2.1", by="1.1"), out("1.2", by="1.1"))
    assert (unit(game, "1.1").kills, unit(game, "2.1").felled_by) == (1, "1.1")
    assert "Moth (Boris): destroyed, by Odo (Anna)" in game.log
    game.send(Track("2.1", set={"state": "standing"}), out("2.1"))
    assert unit(game, "1.1").kills == 0


def test_a_casualty_has_its_quiet_consequences_at_once(game):
    assert game.send(out("2.1")).log[-1] == "Moth drops the flag"
    assert "Moth drops the flag" not in game.undo().log


def test_a_consequence_that_ends_the_game_waits_for_the_next_answer(game):
    assert game.send(out("2.1"), out("2.2")).prompt.id == "play"
    assert game.send(Answer(True)).prompt.id == "confirm-result"
    assert game.finish().outcome == ("Anna", "wiped-out")


def test_two_terminals_can_add_at_once(game, save):
    open_game(save, game.play.id).submit(blood(1))
    assert unit(game.send(blood(1)), "1.1").trackers["blood"] == 2


def test_a_card_offers_the_keywords_that_it_has(game):
    maul = {"kind": "weapon", "name": "Gasping Maul", "profile": {"Keywords": "+1 DICE, Heavy"}, "text": ""}
    game.send(WriteCard("1.1", blank_card() | {"lines": [maul]})).reopen()
    assert [rule.text for rule in game.play.card("1.1").rules] == ["It cannot charge far."]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (blood(1, "9.9"), "no unit with the id 9.9"),
        (blood("many"), "blood: Enter a whole number"),
        (blood(True), "blood: Enter a whole number"),
        (Track("1.2", add={"lives": 1}), "no lives here"),
        (Track("1.1", add={"activated": 1}), "not a counter"),
        (Track("1.1", add={"blood": 1}, set={"state": ["out"]}), "There are: standing"),
        (Track("1.1", add={"blood": 1}, by="2.1"), "Only a change of state"),
        (out("1.1", by="1.1"), "its own fall"),
        (Track("1.1"), "Say what"),
    ],
)
def test_a_bad_change_names_its_cause_and_changes_nothing(game, command, cause):
    before = game.view
    with pytest.raises(TrackerError, match=cause):
        game.send(command)
    assert game.reopen().view == before


def test_a_line_whose_id_was_accepted_counts_once_even_after_a_restart(game):
    line = json.dumps({"unit": "2.2", "add": {"blood": 1}, "id": "tap-1"})
    Conversation(game.play).reply(line)
    frame = Conversation(game.reopen().play).reply(line)
    trackers = {"activated": False, "blood": 1}
    vexis = {
        "id": "2.2",
        "side": "Boris",
        "name": "Vexis",
        "state": "standing",
        "trackers": trackers,
        "kills": 0,
    }
    assert (frame["error"], frame["units"][3]) == (None, vexis)


def test_an_answer_with_a_token_is_refused_only_once_its_prompt_is_gone(game):
    talk = Conversation(game.play)
    answer = json.dumps({"answer": True, "asked": talk.frame()["prompt"]["token"]})
    talk.reply('{"unit": "1.1", "set": {"state": "out"}}')
    assert talk.reply(answer)["error"] is None
    assert "moved on" in talk.reply(answer)["error"]


@pytest.mark.parametrize(
    "when", ["turn > 1", "any(other.blood for other in units)", "unit.side.enemy.out", "unit.blood"]
)
def test_a_tracker_appears_as_soon_as_its_condition_holds(when):
    trackers = f"trackers: {{blood: {{title: Blood}}, fear: {{title: Fear, when: '{when}'}}}}"
    game = Players(duel(trackers), "Odo, Ilse", "Moth, Vexis")
    assert "fear" not in unit(game, "1.1").trackers
    game.send(blood(1, "1.1" if when == "unit.blood" else "2.2"), out("2.1")).until("play", turn=2)
    assert "fear" in unit(game, "1.1").trackers


@pytest.mark.parametrize("seed", range(5))
def test_the_last_step_is_known_through_any_undo_and_redo(game, seed):
    rng = Random(seed)
    for _move in range(40):
        moves = [blood(1), blood(-1), StartAction("bleed"), *[Redo()] * bool(game.view.redo)]
        moves += [Undo()] * bool(game.view.undo) + [Undo(keep_board=True)] * bool(game.view.undo_step)
        timeline = game.send(rng.choice(moves)).play.timeline
        assert timeline.last_step is [each for each in timeline.done if each.entry.kind != "track"][-1]
        standing = [position for position in range(timeline.length) if timeline.stands(position)]
        assert standing == [each.position for each in timeline.done]


def test_the_news_passes_over_changes_on_the_board_without_wording_them(game, monkeypatch):
    news = game.act("bleed").undo().play.news()
    assert [line.text for line in news] == ["Undone: Bleed"]
    game.send(*[blood(1), blood(-1)] * 20)
    worded = []
    monkeypatch.setattr(game.play.program, "translate", lambda text: worded.append(text) or text)
    assert game.play.news() == news
    assert len(worded) < 5
