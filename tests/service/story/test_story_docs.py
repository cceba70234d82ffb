"""The tutorial's files work, and the reference leaves nothing out."""

import pytest

from tests.scenario.test_schema import errors_as_an_editor_finds
from tests.support.authoring import problems_in, write
from tests.support.manual import examples, prose, quoted_in, read
from tests.support.story import FERRY
from tracker.campaign.story import file
from tracker.engine.checks.story_names import OWN_ATTRIBUTES
from tracker.scenario.fields import key_of
from tracker.scenario.story import StoryValue

TUTORIAL = read("writing-a-campaign.md")
REFERENCE = read("campaign-reference.md")
SMALLEST, *FERRY_PARTS = examples(TUTORIAL)


@pytest.mark.slow
def test_the_smallest_story_is_played_to_its_end(laptop):
    club = laptop().begin(write("two-nights.yaml", SMALLEST))
    club.result("supply-raid", Anna=1, Boris=0)
    club.result("dont-breathe", Anna=0, Boris=1)
    club.play_scenes()
    assert (club.view.done, club.view.ending.winners) == (("first", "second"), ("Boris",))


def test_the_tutorials_blocks_are_the_file_that_the_other_tests_play():
    assert "\n".join(FERRY_PARTS) == FERRY.read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_tutorials_mistake_gets_the_message_that_it_shows():
    path = write(FERRY.name, "\n".join(FERRY_PARTS).replace("outcome.bunkers", "outcome.bunkres"))
    (problem,) = problems_in(path)
    assert str(problem).removeprefix(str(path.parent))[1:] in TUTORIAL


@pytest.mark.slow
def test_the_schema_takes_the_tutorial_and_refuses_a_misspelt_key():
    text = FERRY.read_text(encoding="utf-8")
    assert errors_as_an_editor_finds(text) == []
    assert errors_as_an_editor_finds(text.replace("follows:", "folows:"))
    assert errors_as_an_editor_finds(text.replace("tell: The chain", "tel: The chain"))


def test_every_key_and_attribute_is_in_the_reference():
    models = (file.StoryFile, file.Chapter, file.ChapterEnding, file.Ending, file.Award, file.Goal)
    keys = {key_of(name) for model in (*models, file.StoryHolding, StoryValue) for name in model.model_fields}
    attributes = {name for names in OWN_ATTRIBUTES.values() for name in names}
    assert (keys | attributes) - quoted_in(prose(REFERENCE)) == set()
