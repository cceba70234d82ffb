from datetime import date

from tests.support.commands import tracker
from tracker.service.campaign import campaigns
from tracker.service.demo.season import play_season
from tracker.service.games import open_game
from tracker.service.history.figures import Figures
from tracker.service.history.game_notes import notes_by_game
from tracker.service.summaries import unfinished_games
from tracker.tui.app import TrackerApp


def results(save):
    return [(game.title, game.sides) for game in campaigns.load(save, "Winter League").games]


def test_the_demo_shows_everything_leaves_nothing_and_is_always_the_same(save, monkeypatch):
    own, opened, seen = save.path.read_bytes(), [], []

    def look_round(app):
        demo = app.save
        opened.append(demo.path)
        assert all(make().rows for make in Figures(demo, "Winter League").available.values())
        added = notes_by_game(demo, "Winter League").values()
        assert [sum(len(each.corrections) for each in added), sum(len(each.accounts) for each in added)] == [
            1,
            1,
        ]
        (game,) = unfinished_games(demo)
        mines = [marker for marker in open_game(demo, game.id).view.markers if marker.kind == "mine"]
        assert all(mine.at for mine in mines)
        assert {mine.state for mine in mines} >= {"hidden", "dud", "cloud"}
        seen.extend(results(demo))

    monkeypatch.setattr(TrackerApp, "run", look_round)
    assert tracker("demo").exit_code == 0
    assert not opened[0].parent.exists()
    assert save.path.read_bytes() == own

    play_season(save, date.today())
    assert results(save) == seen
    # A post-game has no winner to name.
    assert "**Anna, after game 1**" in tracker("report", "--game", -1).stdout
