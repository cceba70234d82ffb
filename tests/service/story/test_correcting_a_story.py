from dataclasses import replace

import pytest

from tests.support.laptops import NAME
from tests.support.story import FORK
from tracker.campaign.corrections import correct
from tracker.campaign.proposals import correcting
from tracker.engine.commands import Answer
from tracker.service.campaign import campaigns
from tracker.service.summaries import unfinished_games


@pytest.fixture
def club(laptop, story_file):
    """Anna has won the ford with 3 loot, and the mill, which ends the story."""
    club = laptop().begin(story_file(FORK))
    club.result("duel", outcome={"loot": 3}, Anna=4, Boris=1)
    club.play_scenes()
    club.result("duel", Anna=2, Boris=0)
    club.play_scenes()
    assert (club.value("gold"), club.view.ending.id, club.coins("Anna")) == (103, "rich", 5)
    return club


def test_a_correction_tells_what_would_have_gone_otherwise_and_rewrites_nothing(club):
    preview = club.correct_story(1, Anna=1, Boris=4)

    (divergence,) = club.view.divergences
    assert divergence.lines == (
        "It would have ended with “West”, not “East”.",
        "Would not have happened: Gold +3.",
        "Other money or campaign points would have been paid.",
        "Mill (game 2) would not have been played.",
        "Would not have come about: The story ends: Rich.",
        "Would be open now: Wood.",
    )
    assert (preview.diverged, divergence.remedies) == ([1], ("keep", "redo", "rewind"))
    assert all(f"  {line}" in preview.warnings for line in divergence.lines)
    assert (club.view.done, club.value("gold"), club.view.ending.id) == (("ford", "mill"), 103, "rich")
    assert club.points == {"Anna": 3, "Boris": 3}


def test_a_score_that_changes_nothing_in_the_story_is_not_mentioned(club):
    assert club.correct_story(1, Anna=6, Boris=1).diverged == []


def test_keeping_the_story_settles_the_matter(club):
    club.correct_story(1, "keep", Anna=1, Boris=4)
    assert (club.view.divergences, club.view.due, club.value("gold"), club.coins("Anna")) == ((), (), 103, 5)


def test_redoing_the_steps_keeps_the_later_chapter(club):
    club.correct_story(1, "redo", Anna=1, Boris=4)
    assert club.scene().view.prompt.default == {"loot": 3}
    club.play_scenes()

    assert (club.view.done, club.open, club.value("gold")) == (("ford", "mill"), ["wood"], 100)
    assert (club.coins("Anna"), club.coins("Boris"), club.view.ending) == (0, 5, None)


def test_rewinding_takes_back_the_later_chapter_but_not_its_game(club):
    club.correct_story(1, "rewind", Anna=1, Boris=4)
    club.play_scenes()
    assert (club.view.done, club.open, club.value("gold")) == (("ford",), ["wood"], 0)

    club.result("siege", Anna=0, Boris=1)
    club.play_scenes()
    assert (club.view.ending.id, club.points) == ("poor", {"Anna": 3, "Boris": 6})


@pytest.mark.parametrize(("remedy", "gold", "ending"), [("keep", 103, "rich"), ("redo", 100, "poor")])
def test_an_outcome_is_corrected_in_the_same_way(club, remedy, gold, ending):
    club.correct_story(1, outcome={"loot": 0})
    assert "Would not have happened: Gold +3." in club.view.divergences[0].lines

    club.correct_story(1, remedy)
    club.play_scenes()
    assert (club.value("gold"), club.view.ending.id, club.view.divergences) == (gold, ending, ())
    assert club.coins("Anna") == 5


def test_a_voided_game_leaves_its_chapter_to_be_played_again(club):
    campaigns.carry_out(
        club.save, NAME, lambda s: correcting(s, replace(s.game(2), status="void"), "wrong table")
    )
    assert club.view.divergences[0].lines[0].startswith("The game no longer counts")

    club.correct_story(2, "redo")
    assert (club.open, club.value("gold"), club.view.ending) == (["mill"], 3, None)


def test_voiding_a_game_takes_back_what_its_battle_changed(laptop, story_file):
    body = """
    values: {shells: {title: Shells, start: 5}}
    chapters:
      ford: {title: Ford, scenario: duel, battle: {after: {setup: {change: {campaign.shells: -2}}}}}
    endings: {end: End}
    """
    club = laptop().begin(story_file(body))
    club.battle("duel").finish()
    assert club.value("shells") == 3

    campaigns.carry_out(club.save, NAME, lambda s: correcting(s, replace(s.game(1), status="void"), "slip"))
    assert club.value("shells") == 5


def test_voiding_a_scene_takes_back_what_it_paid(club):
    place = next(place for place, fact in club.season.facts.items() if fact.kind == "scene")
    club.write(lambda season: correct(season, place, None, "slip"))
    assert (club.coins("Anna"), club.value("gold")) == (0, 100)


def test_a_scene_under_way_is_given_up_when_its_game_is_corrected(laptop, story_file):
    club = laptop().begin(story_file(FORK))
    club.result("duel", Anna=4, Boris=1)
    club.scene().submit(Answer({"loot": 7}))
    club.correct_story(1, Anna=1, Boris=4)
    assert unfinished_games(club.save) == []

    club.play_scenes()
    assert (club.open, club.value("gold"), club.coins("Boris")) == (["wood"], 0, 5)
