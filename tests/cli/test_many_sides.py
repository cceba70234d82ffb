import pytest

from tests.support.commands import tracker, tracker_json
from tracker.service.campaign import campaigns
from tracker.service.history.figures import Figures
from tracker.service.history.game_search import GameFilter, find_games


@pytest.fixture(autouse=True)
def cup(save):
    campaigns.create(save, "Cup", "skirmish")


def add(sides, *more):
    flags = [part for side in sides.split() for part in ("--side", side)]
    return tracker("result", "add", "Cup", "--scenario", "Brawl", *flags, *more)


def points():
    return {row["player"]: row["points"] for row in tracker_json("standings", "Cup")}


def head_to_head(save):
    return {(row[0], row[1]): tuple(row[3:]) for row in Figures(save, "Cup").head_to_head().rows}


def found(save, **wanted):
    return [game.id for game in find_games(save, GameFilter(**wanted))]


def test_a_tie_for_first_is_a_loss_for_the_last(save):
    add("Ada:7 Bo:7 Cy:2")
    assert points() == {"Ada": 1, "Bo": 1, "Cy": 0}
    met = head_to_head(save)
    assert (met["Ada", "Bo"], met["Ada", "Cy"], met["Cy", "Bo"]) == ((0, 1, 0), (1, 0, 0), (0, 0, 1))
    assert (found(save, player="Cy", outcome="lost"), found(save, player="Cy", outcome="drawn")) == ([1], [])
    assert "Ada 7, Bo 7, Cy 2  Ada, Bo tie for first" in tracker("history").stdout


def test_an_agreed_draw_is_a_draw_for_every_side():
    add("Ada:7 Bo:7 Cy:2", "--draw")
    assert points() == {"Ada": 1, "Bo": 1, "Cy": 1}


def test_a_shared_win_is_a_win_for_each_and_survives_other_corrections(save):
    add("Ada:7 Bo:4 Cy:2", "--winner", "ada", "--winner", "Cy")
    tracker("result", "correct", 1, "--date", "2026-02-03", "--reason", "late entry")
    assert points() == {"Ada": 3, "Cy": 3, "Bo": 0}
    result = tracker_json("history")[0]["result"]
    assert (result["winner"], result["winners"]) == (None, ["Ada", "Cy"])
    assert (found(save, player="Cy", outcome="won"), found(save, outcome="drawn")) == ([1], [])
    assert "Ada, Cy share the win" in tracker("report", "--game", 1, "--format", "md").stdout


def test_a_team_wins_by_its_total_and_allies_have_not_met(save):
    add("Ada:3 Bo:4 Cy:6 Di:0", "--team", "North=Ada, Bo", "--team", "South=Cy,Di")
    assert points() == {"Ada": 3, "Bo": 3, "Cy": 0, "Di": 0}
    assert ("Ada", "Bo") not in head_to_head(save)
    tracker("result", "correct", 1, "--side", "Di:1", "--reason", "recount")
    assert set(points().values()) == {1}
    tracker("result", "correct", 1, "--winner", "south", "--reason", "objective")
    assert points() == {"Ada": 0, "Bo": 0, "Cy": 3, "Di": 3}


@pytest.mark.parametrize(
    ("teams", "cause"),
    [
        (["North=Ada,Zed"], "Zed is not one of the sides"),
        (["North=Ada,Bo", "South=Bo,Cy"], "Bo cannot be in two teams"),
        (["North=Ada,Bo,Cy"], "no opponent"),
        (["Ada,Bo"], "Write a team as"),
    ],
)
def test_bad_teams_are_refused(teams, cause):
    refused = add("Ada:3 Bo:4 Cy:6", *(part for team in teams for part in ("--team", team)))
    assert (refused.exit_code, points()) == (1, {})
    assert cause in refused.stderr


def test_when_both_forfeit_nothing_calls_it_a_draw(save):
    add("Ada:0 Bo:0", "--status", "forfeit", "--draw")
    assert head_to_head(save) == {("Ada", "Bo"): (0, 0, 1), ("Bo", "Ada"): (0, 0, 1)}
    assert (found(save, player="Bo", outcome="lost"), found(save, outcome="drawn")) == ([1], [])
    for command in (["history"], ["report", "--game", 1, "--format", "md"]):
        text = tracker(*command).stdout
        assert "Both forfeit" in text
        assert "draw" not in text
