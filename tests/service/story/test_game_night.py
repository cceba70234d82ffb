"""A story's game night, and saying what a game from paper was."""

from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support.authoring import write
from tests.support.games import DAY
from tests.support.laptops import NAME
from tests.support.marches import marches
from tracker.campaign import night
from tracker.campaign.results import Contender, Result
from tracker.campaign.story import by_hand
from tracker.campaign.story.progress import story_of
from tracker.engine.commands import Answer
from tracker.errors import TrackerError
from tracker.service.campaign import campaigns
from tracker.service.games import open_game
from tracker.service.phones.evening import begin_scene, evenings_of
from tracker.service.story import nights, paper, scenes
from tracker.service.story.chores import story_chores

ONE_CHAPTER = "chapters: {{only: {{title: Only, scenario: {}}}}}\nendings: {{over: Over}}\n"


def plan_of(club):
    return night.plan_for(club.season, DAY)


def stories_of(club):
    return list(nights.tables_of(club.season, plan_of(club)).values())


def choose(club, table, key):
    campaigns.append(club.save, NAME, [nights.with_offer(plan_of(club), stories_of(club)[table], key)])


def from_paper(scenario="—", **scores):
    return Result(
        DAY, scenario, scenario, tuple(Contender(*each) for each in scores.items()), None
    ).by_score()


def enter(club, game, key):
    return campaigns.carry_out(club.save, NAME, lambda season: paper.adding_as(season, game, key)).game_ids[0]


@pytest.mark.parametrize("reds", ["AB", "AC", "AD", "ABC"])
def test_every_table_is_of_two_factions_and_the_larger_one_sits_out(laptop, reds):
    blues = [name for name in "ABCDE" if name not in reds][:2]
    club = marches(laptop(), reds, blues)
    plan, name = plan_of(club), lambda id: club.season.players[id].name
    assert [sum(name(id) in reds for id in table.players) for table in plan.tables] == [1, 1]
    assert (plan.bye is not None and name(plan.bye) in reds) == (len(reds) == 3)


def test_a_table_enters_the_story_before_it_plays(laptop):
    club = marches(laptop(), joined=False)
    assert stories_of(club)[0].scene.kind == "joining"
    assert [chore.text for chore in story_chores(club.season)] == [
        "Next in the story: Entering the story (Anna, Boris)."
    ]


def test_two_tables_cannot_choose_one_stake_and_the_game_is_for_the_one_chosen(laptop):
    club = marches(laptop(), ("Anna", "Vera"), ("Boris", "Gleb"))
    assert [story.is_undecided for story in stories_of(club)] == [True, True]
    choose(club, 0, "grab/mill")
    assert [offer.stake for offer in stories_of(club)[1].offers] == ["ford", "wood", "keep"]
    with pytest.raises(TrackerError, match="no longer on offer"):
        choose(club, 1, "grab/mill")
    club.battle("fight", *(club.season.players[id].name for id in plan_of(club).tables[0].players))
    assert [place.id for place in club.view.holdings if place.at_stake] == ["mill"]


def test_a_table_gets_the_only_open_chapter_and_loses_it_to_another_table(laptop, story_file):
    file = story_file("chapters: {one: {title: One, scenario: duel}}\nendings: {end: End}")
    club = laptop().begin(file, "ABCD")
    plan = plan_of(club)
    assert [(table.chapter, table.scenario) for table in plan.tables] == [("one", "duel")] * 2
    campaigns.append(club.save, NAME, [plan])
    club.battle("duel", *(club.season.players[id].name for id in plan.tables[0].players))
    [other] = stories_of(club)
    assert (other.table.chapter, other.table.scenario, other.is_outside) == (None, None, True)


def test_a_pair_that_the_organiser_made_begins_its_own_story_and_is_kept_together(laptop, story_file):
    chapters = "chapters: {one: {title: One, scenario: duel, times: 3, before: {tell: Hello}}}"
    club = laptop().begin(story_file(f"branches: table\n{chapters}\nendings: {{end: End}}"), "ABCD")
    a, b, c, _d = club.season.players
    campaigns.append(club.save, NAME, [night.swapped(club.season, plan_of(club), b, c)])
    play = open_game(club.save, begin_scene(club.save, NAME, "A", DAY))
    assert [side.name for side in play.view.sides] == ["A", "C"]
    while prompt := play.view.prompt:
        play.submit(Answer(prompt.example))
    club.result("duel", A=1, C=0)
    assert (a, c) in [table.players for table in night.plan_for(club.season, DAY + timedelta(7)).tables]


def test_a_game_that_is_planned_outside_the_story_is_no_chapter(laptop):
    club = marches(laptop())
    plan = plan_of(club)
    campaigns.append(club.save, NAME, [nights.outside_the_story(plan, plan.tables[0], "ambush")])
    club.battle("ambush")
    assert [entry.kind for entry in club.view.chronicle] == ["prologue"]


def test_a_paper_game_is_asked_for_its_stake_and_then_for_its_outcome(laptop):
    club, game = marches(laptop()), from_paper(Anna=3, Boris=1)
    assert paper.settled_for(club.season, game) is None
    assert list(paper.choices_for(club.season, replace(game, scenario="ambush"))) == [
        "grab/wood",
        "grab/ford",
        "grab/mill",
        "grab/keep",
        "none",
    ]
    enter(club, game, "grab/wood")
    assert club.season.game(1).scenario == "ambush"
    assert scenes.begin_after(club.save, NAME) == club.scene().id
    assert "outcome" in club.play_scenes({"outcome": {"loot": 4}})
    assert (club.holders, club.value("loot", "Anna")) == ({"wood": ["Anna"]}, 4)
    assert scenes.begin_after(club.save, NAME) is None


def test_a_paper_game_of_a_planned_table_is_not_asked_again(laptop):
    club = marches(laptop())
    choose(club, 0, "grab/keep")
    assert paper.settled_for(club.season, from_paper("fight", Boris=1, Anna=0)) == "grab/keep"
    assert paper.settled_for(club.season, from_paper("ambush", Boris=1, Anna=0)) is None


def test_a_game_can_be_moved_to_the_stake_that_it_was_really_for(laptop):
    club = marches(laptop())
    game = enter(club, from_paper(Anna=3, Boris=1), "grab/ford")
    club.play_scenes()
    assert list(paper.other_choices(club.season, game)) == ["grab/mill", "grab/wood", "grab/keep", "none"]
    campaigns.carry_out(club.save, NAME, lambda season: paper.moving(season, game, "grab/mill", "misheard"))
    club.play_scenes()
    assert club.holders == {"mill": ["Anna"]}


def test_a_formula_that_fails_costs_neither_the_pairings_nor_a_result(laptop, story_file):
    chapters = "chapters: {one: {title: One, scenario: duel, when: 1 // campaign.zero > 0}}"
    club = laptop().begin(story_file(f"values: {{zero: 0}}\n{chapters}\nendings: {{end: End}}"))
    [evening] = evenings_of(club.save, "Anna", DAY)
    assert "zero" in evening.pairing.story.remark
    game = from_paper("duel", Anna=1, Boris=0)
    assert list(paper.choices_for(club.season, game)) == [paper.LATER, "none"]
    assert enter(club, game, paper.LATER) == 1


def test_each_faction_sits_together_at_a_large_table(laptop, story_file):
    file = story_file("factions: {red: Red, blue: Blue}\n" + ONE_CHAPTER.format("siege"))
    club = laptop().begin(file, ("Anna", "Boris", "Vera", "Gleb"))
    club.play_scenes(
        {"allegiance": ["red"], ("Boris", "allegiance"): ["blue"], ("Gleb", "allegiance"): ["blue"]}
    )
    [table] = night.with_largest(club.season, plan_of(club), 4).tables
    assert [club.season.players[id].name for id in table.players] == ["Anna", "Vera", "Boris", "Gleb"]


def test_a_pair_is_told_that_its_chapter_takes_more_players(laptop, story_file):
    write("bare/melee.yaml", "title: Melee\nturns: 1\nsides: 4\n")
    club = laptop().begin(story_file(ONE_CHAPTER.format("melee")))
    club.play_scenes()
    assert [each.remark for each in stories_of(club)] == [
        "Melee is written for 4 sides, and this game has 2."
    ]


def test_a_player_of_a_faction_can_play_a_chapter_alone(laptop, story_file):
    write("bare/patrol.yaml", "title: Patrol\nturns: 1\nsides: 1\n")
    club = laptop().begin(story_file("factions: {red: Red, blue: Blue}\n" + ONE_CHAPTER.format("patrol")))
    club.play_scenes()
    club.battle("patrol", "Anna")
    assert [each.chapter for each in story_of(club.season).playings] == ["only"]


@pytest.fixture
def allies(laptop, story_file):
    """Makes a club in which Anna and Boris are of one faction. Watch is its co-operative scenario."""

    def club_of(body):
        write("bare/watch.yaml", "title: Watch\nturns: 1\nsides: 1-4\nteams: 1\n")
        club = laptop().begin(
            story_file(f"factions: {{red: Red, blue: Blue}}\n{body}endings: {{end: End}}\n")
        )
        club.play_scenes(most=2)
        defection = by_hand.setting(club.season, "allegiance", "red", "allies", player="Boris")
        campaigns.append(club.save, NAME, defection)
        return club

    return club_of


@pytest.mark.parametrize("branches", ["club", "table"])
@pytest.mark.parametrize("times", ["1", "any"])
def test_players_of_one_faction_play_a_co_operative_chapter_together(allies, branches, times):
    club = allies(
        f"branches: {branches}\nsettings: {{length: 3}}\n"
        "chapters:\n"
        f"  watch: {{title: Watch, scenario: watch, times: {times}, before: {{tell: Keep awake}}}}\n"
        "  raid: {title: Raid, scenario: duel}\n"
    )
    scene = club.scene(table=["Anna", "Boris"])
    while prompt := scene.view.prompt:
        scene.submit(Answer(prompt.example))
    [table] = stories_of(club)
    assert [offer.chapter for offer in table.offers] == ["watch"]
    assert "outside the story" not in table.remark
    club.battle("watch", "Anna", "Boris")
    assert [each.chapter for each in story_of(club.season).playings] == ["watch"]


def test_players_of_one_faction_play_no_chapter_against_each_other(allies):
    [table] = stories_of(allies("chapters: {raid: {title: Raid, scenario: duel}}\n"))
    assert table.remark == "They are of one faction, so their game is outside the story."
