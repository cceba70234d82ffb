from collections import Counter
from itertools import chain, combinations

import pytest

from tests.support.seasons import SIX, play, season_of, trench_crusade, week
from tracker.campaign import membership, night, pairings
from tracker.campaign.settings import Settings
from tracker.errors import TrackerError


def play_night(season, plan):
    games = ["{} 1 0 {}".format(*(season.players[p].name for p in table.players)) for table in plan.tables]
    return play(season.after([plan]), *games, day=plan.day)


def pairs(season, plan):
    return [{season.players[player].name for player in table.players} for table in plan.tables]


@pytest.mark.parametrize("size", [2, 3, 4, 5, 6, 7, 8, 11, 19, 35, 36])
def test_everyone_meets_everyone_before_any_repeat_and_byes_are_shared(size):
    season = season_of([f"P{number}" for number in range(size)])
    rounds = size if size % 2 else size - 1
    for number in range(rounds):
        season = play_night(season, night.plan_for(season, week(number)))
    met = Counter(frozenset(season.players_of(game)) for game in season.games)
    assert met == dict.fromkeys(map(frozenset, combinations(season.players, 2)), 1)
    assert {len(days) for days in season.byes.values()} == {size % 2}


def test_an_absence_gives_a_bye_to_someone_with_no_games_in_hand():
    season = play(season_of(), "Anna 1 0 Boris")
    plan = night.toggled(season, night.plan_for(season, week(5)), season.player_named("Anna").id)
    assert season.players[plan.bye].name == "Boris"
    assert set().union(*pairs(season, plan)) == set(SIX[2:])


def test_overruling_swaps_two_players_and_warns_of_the_rematch():
    season = play(season_of(SIX[:3]), "Anna 1 0 Boris")
    plan = night.plan_for(season, week(5))
    plan = night.swapped(season, plan, plan.bye, season.player_named("Clara").id)
    assert (pairs(season, plan), season.players[plan.bye].name) == ([{"Anna", "Boris"}], "Clara")
    plan = night.with_scenario(plan, plan.tables[0], "raid")
    [fixture] = night.fixtures(season, plan)
    rematch, repeat = night.cautions(season, fixture, {"raid": "The Raid"})
    assert rematch == "A rematch: they have met 1 time."
    assert repeat.startswith("The Raid is a repeat for")


def test_a_table_that_has_begun_survives_a_new_pairing():
    season = season_of()
    plan = night.plan_for(season, week(1))
    one, other = pairs(season, plan)[0]
    season = play(season, f"{one} 0 0 {other}", day=week(1), finished=False)
    plan = night.toggled(season, plan, plan.tables[1].players[0])
    assert pairs(season, plan)[0] == {one, other}
    with pytest.raises(TrackerError, match="already begun"):
        night.toggled(season, plan, season.player_named(one).id)


@pytest.mark.parametrize(("remainder", "tables"), [("bye", 2), ("forfeit", 3)])
def test_a_dropout_is_paired_only_to_forfeit(remainder, tables):
    season = season_of()
    season = season.after([night.plan_for(season, week(1))])
    season = season.after(membership.withdraw(season, season.player_named("Eva"), remainder))
    assert len(night.plan_for(season, week(1)).tables) == tables


def test_the_last_player_with_a_game_left_can_be_given_an_opponent():
    season = play(season_of(SIX[:3], Settings(length=1)), "Anna 1 0 Boris")
    plan = night.toggled(season, night.plan_for(season, week(5)), season.player_named("Anna").id)
    [fixture] = night.fixtures(season, plan)
    assert night.cautions(season, fixture, {}) == [
        "This is an extra game for Anna, who may count it or the last."
    ]


@pytest.mark.parametrize(
    ("game", "face", "scenario"),
    [
        (1, 1, "claim-no-mans-land"),
        (3, 5, "supply-raid"),
        (4, 2, "armoured-train"),
        (8, 5, "dragon-hunt"),
        (9, 3, "from-below"),
        (11, 5, "dont-breathe"),
        (11, 6, None),
        (12, 1, "great-war"),
        (13, 1, "great-war"),
    ],
)
def test_trench_crusades_scenario_tables(game, face, scenario):
    assert night.rolled(trench_crusade().stage(game), face) == scenario


def test_the_higher_game_count_picks_the_table_and_the_lower_picks_on_a_six():
    season = play(season_of(SIX[:3], trench_crusade()), *["Anna 1 0 Boris"] * 3)
    [fixture] = night.fixtures(season, night.plan_for(season, week(9)))
    assert (fixture.number, fixture.stage.from_game) == (4, 4)
    assert season.players[fixture.chooser].name == "Clara"
    with pytest.raises(TrackerError, match="cannot show 7"):
        night.rolled(fixture.stage, 7)


def test_several_rounds_on_one_day_share_out_the_byes_too():
    season = season_of(SIX[:3])
    plan = night.plan_for(season, week(1))
    for _ in range(3):
        season = play_night(season, plan)
        assert night.plan_for(season, week(1)) == plan
        plan = night.next_round(season, plan)
    assert list(season.byes.values()) == [[week(1)]] * 3


def test_a_game_begun_outside_the_plan_takes_a_table():
    season = season_of()
    plan = night.plan_for(season, week(1))
    one, other = (season.players[table.players[0]].name for table in plan.tables[:2])
    season = play(season.after([plan]), f"{one} 0 0 {other}", day=week(1), finished=False)
    tables = pairs(season, night.plan_for(season, week(1)))
    assert (tables[0], set().union(*tables)) == ({one, other}, set(SIX))


@pytest.mark.parametrize("size", [20, 70])
def test_a_big_field_is_paired_without_a_rematch_whenever_that_can_be_done(size):
    *others, third, second, last = [f"P{number}" for number in range(size)]
    only_strangers = {last: others[0], second: others[size // 4], third: others[size // 2]}
    games = [f"{one} 1 0 {other}" for one, other in combinations(only_strangers, 2)]
    games += [f"{one} 1 0 {other}" for one, new in only_strangers.items() for other in others if other != new]
    season = play(season_of([*others, third, second, last]), *games)
    tables = pairs(season, night.plan_for(season, week(999)))
    assert all(set(pair) in tables for pair in only_strangers.items())


def test_a_big_field_gets_the_right_bye_without_weighing_every_pair(monkeypatch):
    weighed, cheapest = [], pairings._cheapest
    monkeypatch.setattr(pairings, "_cheapest", lambda costs: weighed.extend(costs) or cheapest(costs))
    season = season_of([f"P{number}" for number in range(201)])
    season = play(season, "P7 1 0 P150", "P7 1 0 P193", "P3 1 0 P197")
    pairing = pairings.suggest(season, season.players)
    assert season.players[pairing.bye].name == "P7"
    assert sorted(chain([pairing.bye], *pairing.pairs)) == sorted(season.players)
    assert not any(pairings.meetings(season, one)[other] for one, other in pairing.pairs)
    assert len(weighed) < 5 * len(season.players)
