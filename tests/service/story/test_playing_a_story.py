import pytest

from tests.support.authoring import write
from tests.support.laptops import NAME
from tests.support.story import FERRY, StoryClub
from tracker.campaign.story.scene_programs import GOAL
from tracker.service.games import open_game
from tracker.service.story import scenes
from tracker.service.story.games import SceneIsDue


@pytest.fixture
def club(tmp_path):
    club = StoryClub(tmp_path / "club.sqlite").begin()
    club.play_scenes({("Anna", "goal"): "shore", ("Boris", "goal"): "hoard"})
    yield club
    club.save.close()


@pytest.mark.slow
def test_a_story_is_played_to_its_ending(club):
    assert club.open == ["raid"]
    club.result("supply-raid", outcome={"crates": 3}, Anna=5, Boris=2)
    assert "outcome" not in club.play_scenes({"cut": True})
    assert (club.value("chain-cut"), club.value("supplies", "Anna")) == (True, 2)
    assert club.holders == {"depot": ["pilgrims"], "landing": ["heretics"]}

    battle = club.battle("dont-breathe")
    assert battle.prompt.text.startswith("The landing lies behind")
    assert any("deployment limits: no" in page.text for page in battle.play.rules())
    battle.until("play").act("concede", ["2"], "concede").finish()
    assert "outcome" not in club.play_scenes()

    view = club.view
    assert (view.ending.id, view.ending.winners, view.open, view.due) == ("held", ("Anna",), (), ())
    assert view.done == ("raid", "council", "crossing")
    # Two wins of 15, the goal's 2 and the award's 1; two losses of 7.
    assert club.points == {"Anna": 33, "Boris": 14}
    assert (club.ducats("Anna"), club.ducats("Boris")) == (720, 700)


@pytest.mark.slow
def test_a_draw_takes_the_other_branch(club):
    club.result("supply-raid", Anna=3, Boris=3)
    club.play_scenes()
    assert (club.view.done, club.open) == (("raid",), ["crossing"])
    assert club.view.open[0].why == "It follows The Raid, which ended with “The depot burns”."


def test_a_chapter_waits_for_the_steps_before_it(club):
    club.result("supply-raid", Anna=5, Boris=2)
    with pytest.raises(SceneIsDue, match="After game 1, The Raid"):
        club.battle("dont-breathe")
    assert club.battle("dont-breathe", chapter="none").prompt.id != "chapter-story"


@pytest.mark.slow
def test_a_goal_stays_sealed_and_only_its_owner_looks(club):
    play = open_game(club.save, scenes.goal_log(club.save, NAME, "Anna"))
    assert [(secret.verdict, secret.value) for secret in play.view.secrets] == [(None, None)]
    assert "shore" not in repr([club.view.players, club.view.chronicle, play.log()]).lower()
    entries = len(club.season.records)
    assert play.look(GOAL).value == "The shore"
    assert len(club.season.records) == entries


@pytest.mark.slow
def test_a_story_travels_with_its_campaign(club, tmp_path):
    club.result("supply-raid", outcome={"crates": 1}, Anna=0, Boris=2)
    club.play_scenes()
    other = StoryClub(tmp_path / "other.sqlite")
    other.take(club)
    assert other.view == club.view
    other.save.close()


@pytest.mark.slow
def test_the_file_adds_a_step_to_the_post_game(club):
    game = club.result("supply-raid", outcome={"crates": 0}, Anna=5, Boris=2)
    for player in ("Anna", "Boris"):
        club.post_game(player, game).finish()
    assert [club.value("supplies", player) for player in ("Anna", "Boris")] == [1, 0]


@pytest.mark.slow
def test_a_late_post_game_sees_the_holders_of_its_own_day(laptop):
    text = FERRY.read_text(encoding="utf-8").replace("when: won", "when: holdings.depot in warband.holdings")
    club = laptop().begin(write("ferry.yaml", text))
    games = [club.result(id, Anna=5, Boris=2) for id in ("supply-raid", "dont-breathe")]
    club.play_scenes(most=4)
    supplies = []
    for game in games:
        club.post_game("Anna", game).finish()
        supplies.append(club.value("supplies", "Anna"))
    assert supplies == [0, 1]
