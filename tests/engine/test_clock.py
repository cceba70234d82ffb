"""The chess clock and the turn timer."""

import json

import pytest

from tests.support.authoring import duel, problems_in
from tests.support.games import Players
from tracker.engine.clock_view import as_time, read_time
from tracker.engine.commands import Answer, CorrectClock, PressClock, SetClock
from tracker.engine.seats import NotYours, Seat
from tracker.errors import TrackerError
from tracker.service.history.replay import open_replay
from tracker.service.protocol import Conversation

START, NEXT, PAUSE = map(PressClock, ("start", "next", "pause"))


class Time:
    now = 1_000_000.0

    def time(self):
        return self.now


@pytest.fixture
def wall(monkeypatch):
    wall = Time()
    for module in ("play", "protocol"):
        monkeypatch.setattr(f"tracker.service.{module}.time", wall)
    return wall


def play(game, wall, *steps):
    """A number lets that many seconds go by. Gives the times left."""
    for step in steps:
        if isinstance(step, int):
            wall.now += step
        else:
            game.send(step)
    return game.view.clock and game.view.clock.left(wall.now)


def test_a_chess_clock_charges_whoever_has_it_and_survives_reopening(save, wall):
    game = Players(duel(""), save=save)
    asked = game.prompt
    assert play(game, wall, SetClock("chess", 10), 50) == {"Anna": 600, "Boris": 600}
    assert play(game, wall, START, 70, NEXT, 20, PAUSE, 500, START, 5) == {"Anna": 530, "Boris": 575}
    assert play(game.reopen(), wall, 600) == {"Anna": 530, "Boris": -25}
    assert game.prompt == asked


def test_a_turn_timer_starts_afresh_and_goes_round_those_who_still_play(wall):
    game = Players(duel("sides: 3"), "1", "1", "1", names=("Anna", "Boris", "Vera"))
    assert play(game, wall, SetClock("turn", 3), START, 100, PAUSE, START, 10) == {"Anna": 70}
    assert play(game, wall, NEXT, 10) == {"Boris": 170}
    game.act("concede", ["3"], "concede")
    assert play(game, wall, NEXT) == {"Anna": 180}
    assert play(game, wall, 30, PressClock("start", "Anna")) == {"Anna": 150}


def test_a_lone_side_passes_the_turn_to_itself(wall):
    game = Players(duel("sides: 1"), "1")
    assert play(game, wall, SetClock("turn", 1), START, 45, NEXT, 1) == {"Anna": 59}


def test_undo_and_redo_leave_it_alone(wall):
    game = Players(duel("")).send(Answer(True))
    assert play(game, wall, SetClock("chess", 1), START, 10, NEXT) == {"Anna": 50, "Boris": 60}
    assert play(game.undo(), wall, 5, NEXT) == {"Anna": 50, "Boris": 55}
    assert (game.view.turn, bool(game.view.redo)) == (1, True)


def test_the_result_stops_it_and_says_what_was_used_after_corrections(save, wall):
    game = Players(duel(""), save=save)
    play(game, wall, SetClock("chess", 10), START, 90, NEXT, 86_400, CorrectClock({"Boris": 570}), START, 15)
    assert game.finish().reopen().view.clock is None
    assert "Time used: Anna 1:30, Boris 0:45" in game.log
    replay = open_replay(save, 1)
    assert replay.step_from(0, 1) == 5
    assert replay.view_at(5).clock.left_at_press == {"Anna": 510, "Boris": 570}


def test_a_laptop_whose_time_is_put_back_gives_nobody_more(wall):
    assert play(Players(duel("")), wall, SetClock("chess", 1), START, -3600, NEXT)["Anna"] == 60


def test_only_the_side_that_has_the_clock_passes_it_on(wall):
    game = Players(duel("")).send(SetClock("chess", 1), START)
    with pytest.raises(NotYours):
        game.play.submit(NEXT, seat=Seat("2"))
    game.play.submit(NEXT, seat=Seat("1"))
    game.play.submit(PAUSE, seat=Seat("1"))
    assert (game.view.clock.side, game.view.clock.is_running) == ("Boris", False)


def test_a_scenario_can_set_it_and_the_players_can_switch_it_off(wall):
    path = duel("clock: {minutes: 1.5}")
    assert problems_in(path) == []
    game = Players(path)
    assert play(game, wall, 10) == {"Anna": 90}
    assert play(game, wall, SetClock("off")) is None


def test_frames_have_it_only_while_it_is_on(wall):
    talk = Conversation(Players(duel("")).play)
    assert "clock" not in talk.frame()
    assert talk.reply('{"clock": "next"}')["error"] == "The clock is off."
    for request in ({"kind": "chess", "minutes": 2}, {"left": {"Anna": 30}}, {"start": "Boris"}):
        talk.obey(json.dumps({"clock": request}))
    wall.now += 20
    left = {"Anna": 30, "Boris": 100}
    assert talk.frame()["clock"] == {
        "kind": "chess",
        "minutes": 2,
        "running": True,
        "side": "Boris",
        "left": left,
    }
    assert "clock" not in talk.reply('{"clock": "off"}')


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"kind": "sand", "minutes": 1}, "chess, turn"),
        ({"kind": "turn", "minutes": 0}, "0.1 to 600"),
        ({"kind": "turn", "minutes": "nan"}, "0.1 to 600"),
        ({"start": "Vera"}, "Anna, Boris"),
        ({"left": {"Anna": None}}, "Enter a number"),
        (True, "start, pause"),
    ],
)
def test_a_bad_line_names_its_cause_and_changes_nothing(request_, cause):
    game = Players(duel("")).send(SetClock("chess", 1))
    assert cause in Conversation(game.play).reply(json.dumps({"clock": request_}))["error"]
    assert game.view.position == 2


def test_times_are_written_and_read_as_minutes_and_seconds():
    assert list(map(as_time, (5400, 0.2, 0, -0.5, -75))) == ["90:00", "0:01", "0:00", "0:00", "-1:15"]
    assert list(map(read_time, ("12", " 12:30", "-1:15"))) == [720, 750, -75]
    with pytest.raises(TrackerError, match="not a time"):
        read_time("1:75")
