import pytest

from tests.support.laptops import NAME
from tracker.campaign import membership
from tracker.campaign.story import by_hand
from tracker.engine.commands import Answer, PassphraseNeeded, Skip
from tracker.errors import TrackerError
from tracker.service.campaign import campaigns
from tracker.service.story import loading, stories

FOUR = ("Anna", "Boris", "Vera", "Gleb")
CROSSROADS = """
chapters:
  start: {title: Start, scenario: duel}
  left: {title: Left, follows: start, instead-of: right, chooser: chapters.start.winner, scenario: duel}
  right: {title: Right, follows: start, scenario: siege}
endings: {end: End}
"""
MAP = """
settings: {length: 2}
player-values: {grain: {title: Grain}}
holdings:
  mill: {title: Mill, scenario: duel, links: ford, income: {coins: 10, grain: 1}}
  ford: {title: Ford, scenario: duel, links: keep}
  keep: {title: Keep, scenario: siege}
  shrine: {title: Shrine, scenario: siege, shared: yes}
chapters:
  war:
    title: War
    times: any
    stake: all_holdings
    after: {when: winner, hand-over: stake, to: winner}
endings:
  end: {title: End, winner: holdings.keep.holder}
awards:
  - {title: Longest road, most: count(player.chain), points: 8}
"""


def test_the_chooser_picks_the_whole_clubs_branch(laptop, story_file):
    club = laptop().begin(story_file(CROSSROADS), FOUR)
    club.result("duel", Anna=0, Boris=1)
    club.play_scenes(most=1)
    assert (club.open, club.scene().view.prompt.side) == (["left", "right"], "Boris")

    club.play_scenes({"next-chapter": ["right"]})
    club.result("duel", Vera=1, Gleb=0)
    assert stories.place_of(club.season, 2) == "Game 2 is outside the story."
    club.result("siege", Vera=1, Gleb=1, Anna=0)
    club.play_scenes()
    assert (club.view.done, club.view.ending.id) == (("start", "right"), "end")


def test_each_table_takes_its_own_branch(laptop, story_file):
    club = laptop().begin(story_file("branches: table" + CROSSROADS), FOUR)
    club.result("duel", Anna=1, Vera=0)
    club.result("duel", Boris=1, Gleb=0)
    club.play_scenes({("Anna", "next-chapter"): ["left"], ("Boris", "next-chapter"): ["right"]})
    assert [(each.id, each.table) for each in club.view.open] == [
        ("left", ("Anna", "Vera")),
        ("right", ("Boris", "Gleb")),
    ]

    club.result("duel", Anna=1, Vera=0)
    club.play_scenes()
    assert (club.open, club.view.ending) == (["right"], None)


@pytest.mark.parametrize("on_paper", [True, False])
def test_any_two_players_can_be_a_table(laptop, story_file, on_paper):
    body = "branches: table" + CROSSROADS.replace("title: Start,", "title: Start, before: {tell: Dawn},")
    club = laptop().begin(story_file(body), FOUR)
    if on_paper:
        club.result("duel", Anna=1, Gleb=0)
    play = club.scene() if on_paper else club.scene(table=["Anna", "Gleb"])
    assert [side.name for side in play.view.sides] == ["Anna", "Gleb"]

    play.submit(Answer(True))
    play.submit(Answer(True))
    if not on_paper:
        club.battle("duel", "Anna", "Gleb")
    assert stories.place_of(club.season, 1) == "Game 1 is the chapter Start."
    assert [each.table for each in club.view.open] == [("Boris", "Vera")]


def test_results_entered_ahead_of_the_story_are_taken_up_in_turn(laptop, story_file):
    club = laptop().begin(story_file(CROSSROADS))
    club.result("duel", Anna=1, Boris=0)
    club.result("duel", Anna=1, Boris=0)
    club.play_scenes({"next-chapter": ["left"]})
    assert (club.view.done, club.view.ending.id) == (("start", "left"), "end")


def test_a_map_campaign_pays_income_and_gives_its_awards(laptop, story_file):
    club = laptop().begin(story_file(MAP), FOUR)
    club.result("duel", stake="Mill", Anna=1, Boris=0)
    club.result("siege", stake="shrine", Vera=1, Gleb=0)
    club.result("duel", Anna=1, Vera=0)
    assert club.play_scenes({"next-chapter": ["war:ford"]}).count("next-chapter") == 1
    club.result("siege", stake="shrine", Boris=1, Gleb=0)
    club.play_scenes()

    assert club.holders == {"mill": ["Anna"], "ford": ["Anna"], "shrine": ["Vera", "Boris"]}
    assert (club.coins("Anna"), club.value("grain", "Anna"), club.coins("Boris")) == (20, 2, 0)
    assert [(award.title, award.players) for award in club.view.ending.awards] == [
        ("Longest road", ("Anna",))
    ]
    assert club.points == {"Anna": 14, "Boris": 3, "Vera": 3, "Gleb": 0}
    assert [each.id for each in stories.view_after(club.season, 2).holdings if each.holders] == [
        "mill",
        "shrine",
    ]


def test_a_battle_needs_its_stake_and_takes_it_off_the_other_tables(laptop, story_file):
    club = laptop().begin(story_file(MAP), FOUR)
    with pytest.raises(TrackerError, match="It could be: War: Mill, War: Ford"):
        club.battle("duel")
    with pytest.raises(TrackerError, match="War: Keep is a game of siege"):
        club.battle("duel", stake="keep")
    assert club.season.games == []

    club.battle("duel", stake="mill")
    others = [club.season.player_named(name).id for name in ("Vera", "Gleb")]
    assert [offer.stake for offer in stories.offers(club.season, others)] == ["ford", "keep", "shrine"]


def test_a_battle_reads_the_story_and_hands_on_its_outcome(laptop, story_file):
    body = """
    values: {mist: yes, tally: 0}
    player-values: {scouts: 2}
    chapters:
      ford:
        title: Ford
        scenario: duel
        options: {fog: campaign.mist}
        battle:
          before:
            play: {id: scouting, number: {max: "sides[0].scouts"}, text: Scouts sent?}
          after:
            game-end: {when: fog, score: scouting, to: "sides[0]", for: scouts}
        outcome: {sent: {text: Scouts sent, from-game: scouting}}
        after: {set: {campaign.tally: 10 * outcome.sent + winner.final_score}}
    endings: {end: End}
    """
    club = laptop().begin(story_file(body))
    battle = club.battle("duel")
    assert battle.prompt.most == 2
    battle.answer("scouting", 2).finish()
    assert "outcome" not in club.play_scenes()
    assert club.value("tally") == 22


def test_a_locked_goal_needs_its_passphrase_at_the_end(laptop, story_file):
    body = """
    goals:
      victor: {title: Victor, achieved: player.wins > 0, points: 4}
      martyr: {title: Martyr, achieved: player.wins == 0, points: 9}
    chapters: {ford: {title: Ford, scenario: duel}}
    endings: {end: End}
    """
    club = laptop().begin(story_file(body))
    play = club.scene()
    play.submit(Answer("victor"), lock_with="swordfish")
    play.submit(Answer(True))
    club.play_scenes({"goal": "victor"})
    club.result("duel", Anna=1, Boris=0)
    club.play_scenes(most=1)

    club.save.unlocked.clear()
    play = club.scene()
    with pytest.raises(PassphraseNeeded):
        play.submit(Answer(True))
    play.unlock("goal", "swordfish")
    club.play_scenes()
    assert club.points == {"Anna": 7, "Boris": 0}
    assert club.view.chronicle[-2].changes == (
        "Anna achieved the secret goal “Victor”.",
        "Boris fell short of the secret goal “Victor”.",
    )


def test_a_substitute_takes_over_values_and_holdings(laptop, story_file):
    club = laptop().begin(story_file(MAP), FOUR)
    club.result("duel", stake="mill", Anna=1, Boris=0)
    club.play_scenes()
    club.write(lambda season: membership.join(season, "Dina", replaces=season.player_named("Anna").id))
    assert (club.holders, club.value("grain", "Dina")) == ({"mill": ["Dina"]}, 1)


def test_an_organiser_changes_the_story_by_hand_and_ends_it(laptop, story_file):
    club = laptop().begin(story_file(MAP), FOUR)
    club.write(lambda season: by_hand.handing_over(season, "Keep", ["gleb"], "agreed"))
    club.write(lambda season: by_hand.setting(season, "grain", "4", "agreed", player="Vera"))
    with pytest.raises(TrackerError, match="grain cannot be many"):
        by_hand.setting(club.season, "grain", "many", "agreed", player="Vera")
    with pytest.raises(TrackerError, match="only one holder"):
        by_hand.handing_over(club.season, "keep", ["Anna", "Vera"], "agreed")

    club.write(lambda season: by_hand.closing(season, "summer"))
    club.play_scenes()
    assert (club.value("grain", "Vera"), club.view.ending.winners, club.open) == (4, ("Gleb",), [])


def test_an_edited_file_is_taken_up_and_what_was_played_stays(laptop, story_file):
    club = laptop().begin(story_file(CROSSROADS))
    club.result("duel", Anna=1, Boris=0)
    club.play_scenes(most=1)
    story_file(CROSSROADS.replace("instead-of: right, ", "").replace("title: Start", "title: Dawn"))
    assert club.view.chronicle[0].title == "Start"

    club.write(lambda season: loading.adoption(season, "saga"))
    assert (club.view.chronicle[0].title, club.open, club.view.due) == ("Dawn", ["left", "right"], ())


def test_a_league_that_takes_up_a_story_keeps_its_games_outside_it(laptop, story_file):
    story_file(CROSSROADS)
    club = laptop()
    campaigns.create(club.save, NAME, "bare")
    club.result("duel", Anna=1, Boris=0)
    club.write(lambda season: loading.adoption(season, "saga"))
    assert (club.open, club.view.due) == (["start"], ())


def test_a_formula_that_fails_costs_no_result(laptop, story_file):
    body = CROSSROADS.replace(
        "follows: start, scenario: siege", 'when: "chapters.start.played and 1 / 0", scenario: siege'
    )
    club = laptop().begin(story_file(body))
    club.result("duel", Anna=1, Boris=0)
    club.play_scenes(most=1)
    club.result("duel", Anna=1, Boris=0)
    assert (club.points["Anna"], club.view.done) == (6, ("start",))
    assert "1 / 0" in club.view.problem


def test_a_goal_kept_on_paper_is_declared_at_the_end(laptop, story_file):
    body = """
    goals:
      martyr: {title: Martyr, achieved: player.wins == 0, points: 9}
      victor: {title: Victor, achieved: player.wins > 0, points: 4}
    chapters: {ford: {title: Ford, scenario: duel}}
    endings: {end: End}
    """
    club = laptop().begin(story_file(body))
    play = club.scene()
    play.submit(Skip())
    play.submit(Answer(True))
    club.result("duel", Anna=1, Boris=0)
    assert club.play_scenes({"show-goal": "victor"}).count("show-goal") == 1
    assert club.points == {"Anna": 7, "Boris": 9}
