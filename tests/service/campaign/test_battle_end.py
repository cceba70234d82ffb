from tests.support.authoring import write
from tests.support.league import LEAGUE, in_league, storm_the_bunkers
from tests.support.saves import sql
from tracker.campaign.warband.of_season import warband_of
from tracker.service.campaign import campaigns, seasons

RECRUITING = """
title: Press gang
system: trench-crusade
turns: 1
markers: {captive: {title: Captive, at: [[1, 1]]}}
table: {width: 48, depth: 48}
game-end:
  - record: recruit
    with: {warband: "sides[0]", model: "markers.captive[0]", name: "'Ivan'", type: "'Yeoman'"}
"""


def test_a_battle_ends_without_reading_the_other_games(league):
    game = in_league(league)
    sql(league.path, f"UPDATE game SET summary = '' WHERE id != {game.play.id}")
    assert storm_the_bunkers(game).outcome == ("Anna", "points")
    assert not seasons.has_story(league, LEAGUE)


def test_a_recruit_joins_the_warband_when_the_battle_ends(league):
    in_league(league, write("press-gang.yaml", RECRUITING)).finish()
    season = campaigns.load(league, LEAGUE)
    assert [model.name for model in warband_of(season, season.player_named("Anna").warband).models] == [
        "Ivan"
    ]
