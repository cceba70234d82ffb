import pytest

from tests.support.seasons import play, season_of, table, trench_crusade, week
from tracker.campaign import membership
from tracker.campaign.ledger import GameSetAside, NightPlanned, PointsAwarded, RulesAgreed
from tracker.campaign.outlook import briefing, needs, over_length
from tracker.campaign.settings import Scoring, Settings
from tracker.campaign.standings import points_over_time, standings

THREE = ("Anna", "Boris", "Clara")
FOUR = (*THREE, "Dmitri")


def test_trench_crusade_gives_15_10_and_7_and_ties_share_a_rank():
    season = play(season_of(FOUR, trench_crusade()), "Anna 5 3 Boris", "Clara 2 2 Dmitri")
    assert table(season) == [(1, "Anna", 15), (2, "Clara", 10), (2, "Dmitri", 10), (4, "Boris", 7)]


@pytest.mark.parametrize(
    "fields", [{"status": "practice"}, {"status": "adjourned"}, {"status": "void"}, {"finished": False}]
)
def test_games_that_do_not_count(fields):
    season = play(season_of(THREE), "Anna 5 3 Boris", **fields)
    assert [(row.played, row.points) for row in standings(season)] == [(0, 0)] * 3


def test_a_forfeit_is_not_a_fought_loss():
    season = play(season_of(THREE, trench_crusade()), "Anna 9 0 Boris", status="forfeit", winner=1)
    assert [(row.player.name, row.won, row.lost, row.points) for row in standings(season)] == [
        ("Boris", 1, 0, 15),
        ("Anna", 0, 1, 0),
        ("Clara", 0, 0, 0),
    ]


def test_battle_points_add_up():
    settings = Settings(scoring=Scoring(win=0, draw=0, add_score=True))
    season = play(season_of(THREE, settings), "Anna 11 9 Boris", "Boris 17 3 Clara")
    assert table(season) == [(1, "Boris", 26), (2, "Anna", 11), (3, "Clara", 3)]


@pytest.mark.parametrize(
    ("tie_breaks", "first", "decided_by"),
    [
        (["wins", "head-to-head"], "Anna", "head-to-head"),
        (["score-difference", "head-to-head"], "Boris", "score-difference"),
        (["score"], "Boris", "score"),
        (["opponents"], "Anna", "opponents"),
        (["fewest-games"], "Anna", "fewest-games"),
    ],
)
def test_the_table_names_the_tie_break_that_decided(tie_breaks, first, decided_by):
    season = play(season_of(THREE, Settings(tie_breaks=tie_breaks)), "Anna 2 1 Boris", "Boris 9 0 Clara")
    if decided_by == "opponents":
        # Anna met Boris (3). Boris met Anna (3) and Clara, who is docked a point.
        season = season.after([PointsAwarded(player=season.player_named("Clara").id, points=-1)])
    rows = standings(season)
    assert rows[0].player.name == first
    assert [(row.rank, row.decided_by) for row in rows] == [(1, decided_by), (2, decided_by), (3, None)]


def test_a_circle_of_wins_is_shared():
    season = season_of(THREE, Settings(tie_breaks=["head-to-head"]))
    season = play(season, "Anna 1 0 Boris", "Boris 1 0 Clara", "Clara 1 0 Anna")
    assert [(row.rank, row.shared, row.decided_by) for row in standings(season)] == [(1, True, None)] * 3


def test_new_scoring_can_leave_earlier_games_alone():
    season = play(season_of(THREE), "Anna 1 0 Boris", "Anna 1 0 Clara")
    five = Settings(scoring=Scoring(win=5))
    assert table(season.after([RulesAgreed(settings=five, from_game=2)]))[0] == (1, "Anna", 8)
    assert table(season.after([RulesAgreed(settings=five)]))[0] == (1, "Anna", 10)


def test_an_extra_game_counts_until_one_is_set_aside_and_then_for_the_opponent_alone():
    season = play(season_of(THREE, Settings(length=1)), "Anna 1 0 Boris", "Anna 0 1 Clara")
    assert over_length(season) == ["Anna has 2 games out of 1. All count until one is set aside."]
    season = season.after([GameSetAside(player=season.player_named("Anna").id, game="game-2")])
    assert [(row.player.name, row.played, row.points) for row in standings(season)] == [
        ("Anna", 1, 3),
        ("Clara", 1, 3),
        ("Boris", 1, 0),
    ]
    assert over_length(season) == []


def test_a_latecomer_gets_the_current_threshold_and_experience_and_has_games_in_hand():
    season = play(season_of(THREE, trench_crusade()), *["Anna 1 0 Boris"] * 3)
    season = season.after(membership.join(season, "Dmitri"))
    warband = season.player_named("Dmitri").warband
    assert season.warbands[warband].funds == {"ducats": 1000, "glory": 0}
    assert season.warbands[warband].experience == 12
    assert season.game_number(warband) == 4
    assert [row.in_hand for row in standings(season)] == [0, 0, 3, 3]


@pytest.mark.parametrize(("keeps", "points"), [(True, 4), (False, 1)])
def test_a_restart_keeps_the_old_warbands_games(keeps, points):
    season = play(season_of(THREE, Settings(restart_keeps_points=keeps)), "Anna 1 0 Boris")
    anna = season.player_named("Anna")
    season = play(season.after([membership.founding(season, anna.id, "Second")]), "Anna 1 1 Clara")
    assert table(season)[0] == (1, "Anna", points)
    assert [game.id for game in season.games_of_warband(anna.warband)] == [1]
    assert [game.id for game in season.games_of_warband(season.players[anna.id].warband)] == [2]


def test_a_substitute_has_the_games_that_were_left_and_the_played_ones_stay():
    season = play(season_of(THREE, Settings(length=5)), "Anna 1 0 Boris", "Anna 1 0 Clara")
    season = season.after(membership.withdraw(season, season.player_named("Anna"), "substitute", "Zoya"))
    assert season.games_left(season.player_named("Zoya").id) == 3
    assert table(season)[0] == (1, "Anna", 6)


def test_points_over_time_include_byes_and_handicaps():
    season = season_of(THREE, Settings(scoring=Scoring(bye=2)))
    clara = season.player_named("Clara").id
    planned = [NightPlanned(day=week(number), bye=clara) for number in (1, 9)]
    season = season.after([*planned, PointsAwarded(player=clara, points=4, day=week(3))])
    season = play(season, "Anna 1 0 Boris", "Clara 1 1 Anna")
    # Nobody played in week 9, so that plan gives no bye.
    assert points_over_time(season)[clara] == [(week(1), 2), (week(2), 3), (week(3), 7)]


def test_what_each_player_needs():
    season = season_of(FOUR, Settings(length=3))
    season = play(season, "Anna 1 0 Boris", "Clara 1 0 Dmitri", "Anna 1 0 Dmitri", "Clara 1 1 Boris")
    # Anna has 6, Clara 4, Boris 1 and Dmitri 0, each with one game left.
    assert {season.players[player].name: need for player, need in needs(season).items()} == {
        "Anna": "Sure of the title with 1 win out of 1.",
        "Clara": "Can reach 7, and needs other results to help.",
        "Boris": "Cannot finish first.",
        "Dmitri": "Cannot finish first.",
    }


def test_the_briefing_lists_games_chores_and_who_has_not_met():
    season = play(season_of(THREE), "Anna 1 0 Boris")
    season = play(season, "Anna 0 0 Clara", status="adjourned")
    assert briefing(season, ["Boris owes his post-game."]).splitlines() == [
        "League",
        "",
        "Standings",
        "1. Anna: 3 points from 1 game.",
        "=2. Boris: 0 points from 1 game.",
        "=2. Clara: 0 points from 0 games. 1 game in hand.",
        "",
        "Latest results",
        "- 2026-01-08, raid, Anna 1 : 0 Boris, Anna won",
        "",
        "Outstanding",
        "- Game 2 (Anna, Clara) is adjourned.",
        "- Boris owes his post-game.",
        "",
        "Yet to meet",
        "- Anna: Clara",
        "- Boris: Clara",
    ]
