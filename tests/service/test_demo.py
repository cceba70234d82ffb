import pytest

from tests.support.commands import tracker
from tracker.service.campaign import campaigns
from tracker.service.campaign.headlines import headlines
from tracker.service.games import open_game
from tracker.service.history.figures import Figures
from tracker.service.history.game_notes import notes_by_game
from tracker.service.story import stories
from tracker.service.summaries import campaign_names, unfinished_games
from tracker.tui.app import TrackerApp

LEAGUE, PARISHES = "Winter League", "The Drowned Parishes"


def results(save):
    return [(game.title, game.sides) for game in campaigns.load(save, LEAGUE).games]


def test_every_chart_has_something_to_show(demo):
    assert [name for name, make in Figures(demo, LEAGUE).available.items() if not make().rows] == []


def test_one_result_is_corrected_and_one_game_has_a_players_story(demo):
    notes = notes_by_game(demo, LEAGUE).values()
    assert sum(len(each.corrections) for each in notes) == 1
    assert sum(len(each.accounts) for each in notes) == 1


def test_the_game_under_way_has_mines_in_every_state(demo):
    (game,) = unfinished_games(demo)
    mines = [marker for marker in open_game(demo, game.id).view.markers if marker.kind == "mine"]
    assert all(mine.at for mine in mines)
    assert {mine.state for mine in mines} >= {"hidden", "dud", "cloud"}


def test_a_territory_campaign_is_under_way_below_the_league(demo):
    assert list(campaign_names(demo, latest_first=True).values()) == [LEAGUE, PARISHES]
    view = stories.view(campaigns.load(demo, PARISHES))
    assert {player.name: set(player.holdings) for player in view.players} == {
        "Anna": {"sluice", "dyke"},
        "Boris": {"halt", "market"},
        "Clara": {"abbey", "graves", "battery"},
        "Dmitri": {"pits"},
    }
    assert ([chapter.id for chapter in view.open], view.due) == (["winter-war"], ())
    assert not headlines(demo, PARISHES).owed


@pytest.mark.usefixtures("demo")
def test_the_report_of_a_post_game_names_its_player_and_no_winner():
    assert "**Anna, after game 1**" in tracker("report", "--game", -1).stdout


@pytest.mark.slow
def test_the_command_plays_the_same_season_on_any_day_and_leaves_nothing_behind(demo, monkeypatch):
    own, opened = demo.path.read_bytes(), []
    monkeypatch.setattr(TrackerApp, "run", lambda app: opened.append((app.save.path, results(app.save))))

    assert tracker("demo").exit_code == 0

    ((path, shown),) = opened
    assert shown == results(demo)
    assert not path.parent.exists()
    assert demo.path.read_bytes() == own
