"""Each side has a seat: its own prompts, secrets and undo."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.authoring import duel
from tests.support.games import Players
from tracker.engine.commands import Answer, Cancel, Forget, Look, Redo, Reenter, Skip, StartAction, Undo
from tracker.engine.seats import TABLE, NotYours, Seat, StaleInput
from tracker.service.games import open_game
from tracker.service.host import GameHost

ANNA, BORIS = Seat("1"), Seat("2")
AMBUSH = """
setup:
  - {id: password, write: Choose a password., by: each, secret: yes}
  - {id: scouts, text: How many scouts?, number: {min: 0, max: 9}, by: each}
  - {id: weather, text: Weather, roll: D6, by: "sides[0]"}
  - {id: edge, text: Roll off., roll-off: D6}
"""


@pytest.fixture
def game(save):
    return Players(duel(AMBUSH), save=save).until("password")


def send(game, seat, command, **more):
    game.play.submit(command, seat=seat, **more)


def prompt(game, seat):
    return game.play.view_for(seat).prompt


@pytest.mark.parametrize("order", [(ANNA, BORIS), (BORIS, ANNA)])
def test_both_sides_answer_a_step_for_each_in_either_order(game, order):
    for id, answers in (("password", {ANNA: "oak", BORIS: "elm"}), ("scouts", {ANNA: 3, BORIS: 5})):
        asked = {seat: prompt(game, seat) for seat in order}
        assert [(each.id, each.owner) for each in asked.values()] == [(id, seat.side) for seat in order]
        for seat in order:
            send(game, seat, Answer(answers[seat]), asked=asked[seat].token)
    state = game.reopen().play.timeline.state
    assert [state.things[side]["scouts"] for side in state.sides] == [3, 5]
    opened = game.finish().view.secrets
    assert {(each.owner, each.value, each.verdict) for each in opened} == {
        ("Anna", "oak", "intact"),
        ("Boris", "elm", "intact"),
    }


def test_a_seat_sees_its_own_secret_and_nobody_else_does(game):
    game.send(Answer("oak"), Answer("elm"))
    seen = {seat: [each.value for each in game.play.view_for(seat).secrets] for seat in (ANNA, BORIS, TABLE)}
    assert seen == {ANNA: ["oak", None], BORIS: [None, "elm"], TABLE: [None, None]}


def test_a_locked_secret_shows_only_to_a_seat_that_gave_the_passphrase(game):
    send(game, TABLE, Answer("oak"), lock_with="open sesame")
    assert game.play.view_for(ANNA).secrets[0].value is None
    with pytest.raises(NotYours):
        game.play.unlock("password:1", "open sesame", BORIS)
    game.play.unlock("password:1", "open sesame", ANNA)
    assert game.play.view_for(ANNA).secrets[0].value == "oak"


@pytest.mark.parametrize("command", [Look, Reenter, Forget])
def test_a_secret_is_handled_only_by_its_owner(game, command):
    game.send(Answer("oak"))
    with pytest.raises(NotYours):
        send(game, BORIS, command("password:1"))


@pytest.mark.parametrize("command", [Answer([4]), Skip()])
def test_a_seat_cannot_answer_the_other_sides_prompt(game, command):
    game.until("weather")
    assert (prompt(game, BORIS).id, prompt(game, BORIS).owner) == ("weather", "1")
    with pytest.raises(NotYours, match="Anna"):
        send(game, BORIS, command)
    send(game, ANNA, command)
    assert prompt(game, BORIS).owner is None


def test_a_token_does_not_let_a_seat_answer_for_another(game):
    with pytest.raises(NotYours):
        send(game, ANNA, Answer("oak"), asked=prompt(game, BORIS).token)


def test_answers_sent_with_an_action_cannot_speak_for_another_side():
    parley = (
        'actions: {parley: {title: Parley, do: {id: toll, text: Toll, number: {max: 9}, by: "sides[1]"}}}'
    )
    game = Players(duel(parley)).until("play")
    with pytest.raises(NotYours, match="Boris"):
        send(game, ANNA, StartAction("parley", {"toll": 9}))
    send(game, BORIS, StartAction("parley", {"toll": 1}))
    assert game.prompt.id == "play"


def test_a_token_outlasts_an_action_but_not_its_answer(game):
    token = game.until("weather").prompt.token
    game.act("note", "The kettle is on")
    assert game.prompt.token == token
    send(game, ANNA, Answer([4]), asked=token)
    with pytest.raises(StaleInput):
        send(game, ANNA, Answer([4]), asked=token)


def test_a_prompt_that_is_asked_again_has_a_new_token(game):
    tied = game.until("edge").prompt.token
    send(game, BORIS, Answer([3, 3]), asked=tied)
    assert game.prompt.id == "edge"
    with pytest.raises(StaleInput):
        send(game, BORIS, Answer([3, 3]), asked=tied)


def test_the_result_must_be_confirmed_as_it_was_shown(game):
    token = game.until("confirm-result").prompt.token
    game.act("adjust-score", {"first": 2, "second": 0, "reason": "missed"})
    with pytest.raises(StaleInput):
        send(game, BORIS, Answer(True), asked=token)


def test_a_seat_undoes_and_redoes_only_its_own_input(game):
    send(game, BORIS, Answer("elm"))
    assert game.play.view_for(ANNA).undo is None
    for command in (Undo(), Redo()):
        with pytest.raises(NotYours):
            send(game, ANNA, command)
        send(game, BORIS, command)
    assert [secret.owner for secret in game.view.secrets] == ["Boris"]


def test_an_action_is_cancelled_by_whoever_started_it_or_is_asked(game):
    game.until("play")
    send(game, ANNA, StartAction("reserves", {"reserves-side": ["1"]}))
    with pytest.raises(NotYours):
        send(game, BORIS, Cancel())
    send(game, ANNA, Cancel())
    assert game.prompt.id == "play"


def test_an_answer_with_a_token_survives_another_terminals_write(game, save):
    token, other = prompt(game, BORIS).token, open_game(save, game.play.id)
    other.submit(Answer("oak"))
    send(game, BORIS, Answer("elm"), asked=token)
    assert game.prompt.id == "scouts"


def test_clients_of_a_host_share_one_game_and_hear_of_each_change(game, save):
    host, heard = GameHost(save), []
    first, leave_first = host.join(game.play.id, lambda: heard.append("first"))
    second, leave_second = host.join(game.play.id, lambda: heard.append("second"))
    first.submit(Answer("oak"))
    assert (second is first, heard) == (True, ["first", "second"])
    leave_first()
    open_game(save, game.play.id).submit(Answer("elm"))
    host.catch_up()
    assert (second.view.prompt.id, heard[2:]) == ("scouts", ["second"])
    leave_second()
    assert host.join(game.play.id, list)[0] is not first


def test_one_answer_sent_from_many_threads_counts_once(game):
    token = game.until("weather").prompt.token
    with ThreadPoolExecutor(8) as pool:
        sent = [pool.submit(send, game, ANNA, Answer([4]), asked=token) for _thread in range(8)]
    assert sorted(type(each.exception()).__name__ for each in sent) == ["NoneType", *["StaleInput"] * 7]
