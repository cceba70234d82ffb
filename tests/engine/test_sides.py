"""A battle may have one side, or more than two."""

import pytest

from tests.support.authoring import duel, problems_in, raid
from tests.support.games import NAMES, Players
from tracker.engine import codec
from tracker.engine.commands import Answer
from tracker.engine.events import Result, SideResult
from tracker.engine.seats import NotYours, Seat
from tracker.engine.teams import formed
from tracker.errors import TrackerError


def battle(sides, more="", turns="1", takes=None):
    path = duel(f"sides: {takes or sides}\n{more}", turns)
    assert problems_in(path) == []
    return Players(path, *["3"] * sides)


def test_a_score_can_be_changed_for_each_of_three_sides():
    game = battle(3).act("adjust-score", {"first": 5, "second": 5, "third": 1, "reason": "flags"})
    result = game.finish().view.result
    assert game.scores == (5, 5, 1)
    assert [result.verdict_for(index) for index in range(3)] == ["drawn", "drawn", "lost"]


def places(game):
    return [game.view.result.place_of(index) for index in range(len(game.view.sides))]


def verdicts(game):
    return " ".join(game.view.result.verdict_for(index) for index in range(len(game.view.sides)))


def scored(game, *points):
    lines = dict(zip(("first", "second", "third", "fourth"), points, strict=False))
    return game.act("adjust-score", lines | {"reason": "flags"})


def giving_up(game, *names):
    for name in names:
        game.act("concede", str(NAMES.index(name) + 1), "concede")
    return game


@pytest.mark.parametrize("count", [2, 6])
def test_a_number_of_sides_outside_the_range_is_refused(count):
    with pytest.raises(TrackerError, match="from 3 to 5 sides"):
        battle(count, takes="3-5")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("sides: 7", "from 1 to 6 sides"),
        ("sides: 5-3", "from 1 to 6 sides"),
        ("sides: 2-4\nteams: 3", "more teams than sides"),
        ("teams: many", "number of teams"),
        ("sides: 2-3\ngame-end: {win: 'sides[0].enemy'}", "could mean more than one"),
        ("teams: 1\ngame-end: {win: 'sides[0].enemy'}", "Nobody has an enemy"),
    ],
)
def test_check_refuses(lines, cause):
    [problem] = problems_in(duel(lines))
    assert cause in problem.cause
    assert not problem.warning


def test_a_procedure_for_two_sides_is_refused_where_it_is_used():
    [problem] = problems_in(raid("sides: 3\nturn-start:\n  - use: initiative\n"))
    assert (problem.origin.file.name, problem.origin.line) == ("raid.yaml", 6)


def test_the_rest_play_on_without_a_side_that_gives_up_and_it_comes_last_whatever_its_score():
    game = giving_up(scored(battle(3), 9, 1, 2), "Anna")
    assert game.prompt.id == "play"
    assert game.log[-1] == "Anna has conceded, and is out of the game"
    assert places(game.finish()) == [3, 2, 1]


def test_the_last_side_left_wins_and_the_others_are_placed_as_they_left():
    game = giving_up(scored(battle(4), 9, 5, 0, 1), "Boris", "Anna", "Gleb").finish()
    assert (game.outcome, places(game)) == (("Vera", "conceded"), [3, 4, 1, 2])


def test_the_last_sides_draw_if_they_go_out_together():
    game = giving_up(battle(3, "turn-end: {lose: playing}"), "Boris").finish()
    assert verdicts(game) == "drawn lost drawn"


def test_a_side_that_was_put_out_by_mistake_comes_back():
    game = giving_up(scored(battle(3), 9, 1, 2), "Anna").act("rejoin").finish()
    assert places(game) == [1, 3, 2]


def test_a_side_that_is_out_is_not_asked_even_if_its_prompt_was_waiting():
    steps = """turn:
  - {id: flags, text: Flags?, by: each, number: {max: 3}}
  - {score: side.flags, to: sides, for: flags}"""
    game = giving_up(battle(3, steps), "Anna").send(Answer(2), Answer(3))
    assert (game.scores, game.prompt.kind) == ((0, 2, 3), "confirm")


def test_sides_named_in_win_share_it():
    game = scored(battle(3, "turn-end: {win: 'sides[1:]'}"), 9, 1, 2).finish()
    assert (game.view.verdict, places(game)) == ("Boris, Vera share the win", [3, 1, 1])


def test_a_team_wins_on_the_sum_of_its_scores():
    game = scored(battle(4, "teams: 2"), 7, 0, 4, 4).finish()
    assert (verdicts(game), places(game)) == ("lost lost won won", [2, 2, 1, 1])


def test_teams_that_are_level_draw():
    assert verdicts(scored(battle(4, "teams: 2"), 8, 0, 4, 4).finish()) == "drawn drawn drawn drawn"


def test_a_side_that_has_left_wins_with_its_team():
    game = giving_up(battle(4, "teams: 2"), "Anna", "Vera", "Gleb").finish()
    assert verdicts(game) == "won won lost lost"


def test_allies_share_a_role_and_either_may_answer_for_the_team():
    steps = """teams: 2
roles: {attacker: attacker, defender: defender}
setup: [{assign: {attacker: "sides[3]", defender: "sides[0]"}}, {id: plan, tell: Plan, by: attacker.team}]"""
    game = battle(4, steps)
    assert [side.role for side in game.view.sides] == ["defender", "defender", "attacker", "attacker"]
    with pytest.raises(NotYours, match="Vera, Gleb"):
        game.play.submit(Answer(True), seat=Seat("2"))
    assert game.play.view_for(Seat("4")).prompt.owner == "4"
    game.play.submit(Answer(True), seat=Seat("4"))
    assert game.prompt.id == "play"


def test_a_team_shares_its_secret_and_the_enemy_sees_none_of_it():
    steps = """teams: 2
setup:
  for-each: teams
  as: team
  do: {id: plan, text: Plan?, by: team, secret: yes, choose: {left: Left, right: Right}}
turn-end: [{reveal: plan, by: "sides[1].team"}, {log: "They went {plan}"}]"""
    game = battle(4, steps)
    with pytest.raises(NotYours):
        game.play.submit(Answer("left"), seat=Seat("3"))
    game.play.submit(Answer("left"), seat=Seat("2"))
    game.play.submit(Answer("right"), seat=Seat("3"))
    known = [game.play.own_answers(Seat(side)) for side in "1234"]
    assert known == [{"plan": "left"}] * 2 + [{"plan#2": "right"}] * 2
    assert game.play.look("plan", seat=Seat("1")).value == "Left"
    with pytest.raises(NotYours):
        game.play.look("plan", seat=Seat("4"))
    assert "They went Left" in game.send(Answer(True)).log


def test_players_choose_their_teams_within_the_sizes_that_the_scenario_sets():
    scenario = battle(4, "teams: 2").play.program.scenario
    assert formed(scenario, ["North", "", "north", ""]) == ["North", "1", "North", "1"]
    with pytest.raises(TrackerError, match="sizes: 2, 2"):
        formed(scenario, ["North", "North", "North", "South"])


@pytest.mark.parametrize(
    ("ending", "expected"),
    [("{log: Home}", "won won"), ("{lose: sides}", "lost lost"), ("{end: draw}", "drawn drawn")],
)
def test_a_cooperative_game_has_one_verdict_for_all(ending, expected):
    assert verdicts(battle(2, f"teams: 1\nturn-end: {ending}").finish()) == expected


def test_a_cooperative_game_goes_on_until_the_last_player_is_out():
    game = giving_up(battle(2, "teams: 1"), "Anna")
    assert game.prompt.id == "play"
    assert game.act("concede", "concede").view.verdict == "Anna + Boris lose"


def test_a_lone_side_does_not_win_as_its_own_enemy():
    path = duel("sides: 1\nturn-end: {win: 'sides[0].enemy'}")
    assert [problem.warning for problem in problems_in(path)] == [True]
    assert Players(path, "3").finish().view.verdict == "Anna loses"


def test_only_those_who_tie_roll_again_for_an_order():
    game = battle(4, "setup: [{id: order, roll-off: D6, order: yes}, {log: '{order}'}]")
    assert game.send(Answer([2, 5, 2, 5])).prompt.rollers == ("Boris", "Gleb")
    assert game.send(Answer([1, 3])).prompt.rollers == ("Anna", "Vera")
    assert "Gleb, Boris, Anna, Vera" in game.send(Answer([6, 1])).log


def test_a_tie_for_a_lower_place_does_not_hold_up_a_winner():
    game = battle(3, "setup: [{id: first, roll-off: D6}, {log: 'First: {first}'}]")
    assert "First: Vera" in game.send(Answer([2, 2, 3])).log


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


def test_a_side_can_come_back_between_the_two_forms_of_a_headcount():
    path = duel("sides: 3\nturn-end: {id: heads, headcount: How many?}", "1")
    game = giving_up(Players(path, "Otto, Karl", "2", "2", names=NAMES[:3]), "Vera")
    game.act("casualty", "1", ["1.1"], "out").fill("heads", standing_1=2)
    assert game.act("rejoin").prompt.id == "heads.named"
    assert game.finish().states(2) == ["standing"] * 2
