"""Models that belong to no side."""

import pytest

from tests.support.authoring import duel, problems_in
from tests.support.games import DAY, Players
from tracker.campaign.warband.sequence import models_on_the_board
from tracker.engine.commands import Answer, Redo, StartAction, Track, Undo
from tracker.engine.forces import SideSetup, UnitSetup
from tracker.engine.seats import Seat
from tracker.engine.start import Setup
from tracker.errors import TrackerError
from tracker.service.games import try_game
from tracker.service.history.battle_story import tell
from tracker.service.protocol import Conversation

RULES = """
trackers:
  blood: {title: Blood}
neutrals:
  bear: {title: Bear, count: 1, profile: {Armour: -1}}
  wolf: {title: Wolf, values: {hungry: yes}}
actions:
  howl: {title: Howl, do: {add: wolf, count: 2}}
  swarm: {title: Swarm, do: {add: wolf, count: 200}}
  growl:
    title: Growl
    do:
      - set: {nobody: "neutrals.bear[0].side"}
      - {id: growl, tell: "{nobody} against {nobody.enemies}", by: nobody}
      - {score: 1, to: nobody, for: growling}
turn-end: {id: counts, headcount: Who stands?}
"""


@pytest.fixture
def game(save):
    path = duel(RULES)
    assert problems_in(path) == []
    return Players(path, "Odo, Ilse", "Moth", save=save)


def out(id, by=None):
    return Track(id, set={"state": "out"}, by=by)


def test_they_are_tracked_and_killed_and_count_for_no_side(game):
    game.act("howl").send(Track("0.1", add={"blood": 2}), out("0.2", by="1.1"), out("2.1", by="0.1")).reopen()
    frame = Conversation(game.play).frame()
    assert [
        (unit["id"], unit["side"], unit["name"], unit["kind"], unit["state"]) for unit in frame["units"][3:]
    ] == [
        ("0.1", None, "Bear", "bear", "standing"),
        ("0.2", None, "Wolf 1", "wolf", "out"),
        ("0.3", None, "Wolf 2", "wolf", "standing"),
    ]
    assert [(side["on_table"], side["out"]) for side in frame["sides"]] == [(2, 0), (0, 1)]
    assert [game.view.unit(id).kills for id in ("1.1", "0.1")] == [0, 1]
    assert "Wolf 1 (neutral): destroyed, by Odo (Anna)" in game.log
    assert [line.default for line in game.until("counts").prompt.inputs] == [2, 0]
    told = [line for chapter in tell(game.play.program, game.play.timeline) for line in chapter.news]
    assert told == ["Boris loses Moth to Bear.", "Wolf 1 falls to Odo (Anna)."]


def test_a_post_game_hears_nothing_of_them(game):
    sides = tuple(SideSetup(name, (UnitSetup(member="m"),), member=name) for name in ("Anna", "Boris"))
    play = try_game(game.play.program, Setup(sides, DAY), 1)
    Players.of(play).act("howl").send(Track("0.2", add={"blood": 1}), out("0.2", by="1.1"))
    (model,) = models_on_the_board(play.timeline, play.program, "Anna").values()
    assert (model["kills"], model["received"]) == (0, {})


def test_anybody_answers_for_one_and_it_scores_nothing(game):
    game.send(StartAction("growl"))
    assert (game.prompt.text, game.prompt.side) == ("neutral against Anna, Boris", None)
    game.play.submit(Answer(True), seat=Seat("2"))
    assert game.scores == (0, 0)


def test_undoing_their_arrival_takes_with_it_only_the_changes_that_name_them(game):
    game.act("howl").send(
        Track("0.2", add={"blood": 1}), Track("1.1", add={"blood": 3}), out("2.1", by="0.3")
    )
    before = game.view.forces
    game.send(Undo(keep_board=True)).reopen()
    assert [unit.name for unit in game.view.neutrals] == ["Bear"]
    assert (game.view.unit("1.1").trackers, game.states(1)) == ({"blood": 3}, ["standing"])
    assert game.send(Redo(), Redo(), Redo()).reopen().view.forces == before


def test_too_many_are_refused(game):
    with pytest.raises(TrackerError, match="at most 200"):
        game.act("swarm")


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        ("game-end: {add: wolv}", "wolf"),
        ("game-end: {add: wolf, at: [1, 1]}", "no place on the map"),
        ("game-end: {mark: neutrals.baer, state: out}", "bear"),
        ("game-end: {when: 'neutrals.wolf[0].hungy', log: x}", "hungry"),
    ],
)
def test_check_names_a_mistake(mistake, told):
    (problem,) = problems_in(duel(RULES + mistake))
    assert told in str(problem)
