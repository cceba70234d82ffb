import pytest

from tests.support.laptops import long_ago
from tests.support.marches import marches
from tests.support.story import FORK
from tracker.engine.commands import Answer
from tracker.errors import TrackerError
from tracker.service.saves.doctor import diagnose


@pytest.fixture
def pair(laptop, story_file):
    """Both have Anna's win at the ford, and neither has played the steps after it."""
    here, there = laptop().begin(story_file(FORK)), laptop()
    here.result("duel", Anna=4, Boris=1)
    there.take(here)
    return here, there


def test_the_same_scene_on_both_laptops_counts_once(pair):
    here, there = pair
    for each in pair:
        each.play_scenes({"outcome": {"loot": 2}})
    here.take(there)
    there.take(here)
    assert [(each.value("gold"), each.coins("Anna"), each.open) for each in pair] == [(2, 5, ["mill"])] * 2


@pytest.mark.parametrize("begun_before", [False, True])
@pytest.mark.parametrize(("keep", "gold"), [("here", 2), ("file", 7), ("both", 2)])
@pytest.mark.slow
def test_players_choose_between_two_versions_of_a_scene(pair, keep, gold, begun_before):
    here, there = pair
    if begun_before:
        here.scene()
        there.take(here)
    with long_ago():
        here.play_scenes({"outcome": {"loot": 2}})
    there.play_scenes({"outcome": {"loot": 7}})
    with pytest.raises(TrackerError, match="The same steps of the story were played on both laptops"):
        here.take(there)

    here.take(there, keep)
    there.take(here)
    assert [(each.value("gold"), each.coins("Anna"), each.view.due) for each in pair] == [(gold, 5, ())] * 2
    assert diagnose(here.save).problems == []


def test_a_goal_that_was_sealed_on_both_laptops_is_not_dropped_unasked(laptop):
    here, there = marches(laptop(), joined=False), laptop()
    there.take(here)
    for each, goal in ((here, "miser"), (there, "saint")):
        each.play_scenes({"allegiance": ["red"], "goal": goal}, most=1)
    with pytest.raises(TrackerError, match="The same steps of the story were played on both laptops"):
        here.take(there)


def test_a_chapter_that_the_merged_story_does_not_lead_to_is_named(pair):
    here, there = pair
    here.play_scenes()
    here.result("duel", Anna=1, Boris=0)
    there.correct_story(1, Anna=1, Boris=4)
    there.play_scenes()

    report = here.take(there, "file")
    assert any("does not lead to" in line and "chapter Mill" in line for line in report.warnings)
    assert here.open == ["wood"]


def test_a_scene_goes_on_where_its_players_have_other_numbers(laptop, story_file):
    body = """
    player-values: {fame: {title: Fame}}
    chapters:
      feast:
        title: Feast
        scenario: duel
        after: [{tell: Feast}, {change: {players.fame: 1, winner.fame: 2}}]
    endings: {end: End}
    """
    here, there = laptop().begin(story_file(body)), laptop()
    there.take(here)
    there.join("Gleb")
    here.join("Vera")
    here.join("Dina")
    here.result("duel", Vera=1, Anna=0)
    here.scene().submit(Answer(True))

    there.take(here)
    there.play_scenes()
    fame = {name: there.value("fame", name) for name in ("Anna", "Boris", "Vera", "Dina", "Gleb")}
    assert fame == {"Anna": 1, "Boris": 1, "Vera": 3, "Dina": 1, "Gleb": 0}


def test_what_a_battle_changed_on_both_laptops_counts_once(laptop, story_file):
    body = """
    values: {shells: {title: Shells, start: 5}}
    chapters:
      ford: {title: Ford, scenario: duel, battle: {after: {setup: {change: {campaign.shells: -2}}}}}
    endings: {end: End}
    """
    here, there = laptop().begin(story_file(body)), laptop()
    game = here.battle("duel").play.id
    there.take(here)
    assert here.value("shells") == 5
    for each in (here, there):
        each.resume(game).finish()
    here.take(there)
    assert here.value("shells") == 3
