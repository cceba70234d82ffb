import csv
import io
import re

import pytest

from tests.support.commands import tracker
from tests.support.games import Players
from tests.support.league import LEAGUE
from tests.support.warbands import anna, paper_game
from tests.support.warbands import league as league_with_roster
from tracker.campaign.ledger import WarbandChanged
from tracker.campaign.warband.changes import Conclude, Funds, Gain, Mark, Remove
from tracker.engine.commands import Track
from tracker.i18n import speaking
from tracker.service.campaign import campaigns
from tracker.service.history.battle_story import tell

OUT = {"state": "out"}


def report(*arguments):
    result = tracker("report", *arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def skirmish(**more):
    return Players("dont-breathe", "Odo, Ilse, Wren, Hob, Kit", "Vexis, Moth, Ash, Lye", **more).until("play")


def story(game):
    return {each.title: " ".join(each.sentences) for each in tell(game.play.program, game.play.timeline)}


def test_a_turn_tells_its_reveals_and_points_but_not_its_reminders_or_undone_steps(league):
    battle = report("--game", 1).partition("## The battle")[2].partition("##")[0]
    assert "Anna (attacker) and Boris (defender) meet in “Don't Breathe”." in battle
    first_turn = battle.partition("Turn 1.")[2].partition("Turn 2.")[0]
    assert "Mine 4 is live, and becomes a gas cloud. Mine 5 is a dud." in first_turn
    assert "Anna scores 5 points (trenches). Boris scores 7 points (trenches)." in first_turn
    assert "Boris opens the secret “Duds”: 2, 5, 6, 11" in battle.partition("The end.")[2]
    assert "Injury Roll" not in battle
    assert "18" not in battle


def test_casualties_name_who_caused_them_and_markers_stay_out_of_the_story():
    game = skirmish().send(Track("1.3", add={"blood": 2}), Track("2.2", set=OUT, by="1.1"))
    game.send(Track("2.3", set=OUT, by="1.1"), Track("1.2", set=OUT), Track("1.4", set=OUT)).undo()
    turn = story(game)["Turn 1"]
    assert turn.endswith("Anna loses Ilse. Boris loses Moth and Ash to Odo (Anna).")
    assert "Wren" not in turn
    assert (
        "The most kills on record, 2, went to Odo (Anna)." in story(game.act("concede").finish())["The end"]
    )


def test_a_game_that_was_won_with_no_points_ends_with_the_names_alone():
    assert "has conceded (Anna – Boris)." in story(skirmish().act("concede").finish())["The end"]


def test_a_casualty_that_was_only_counted_is_not_named():
    game = skirmish().fill("standing", standing_1=3).until("play")
    assert "Anna takes 2 unnamed casualties." in story(game)["Turn 1"]
    assert not re.search("Odo|Ilse|Wren|Hob|Kit", " ".join(story(game).values()))
    game.send(Track("1.2", set=OUT))
    assert "By now Anna has lost Ilse." in story(game)["Turn 2"]


def test_a_casualty_that_is_put_right_a_turn_later_returns():
    game = (
        skirmish().send(Track("2.4", set=OUT)).until("play", 2).send(Track("2.4", set={"state": "standing"}))
    )
    assert "Boris has Lye back in play." in story(game)["Turn 2"]


def test_the_story_is_told_in_russian():
    game = skirmish().send(Track("2.2", set=OUT, by="1.1"))
    with speaking("ru"):
        told = " ".join(story(game).values())
    assert set(re.findall("[A-Za-z]+", told)) == {"Anna", "Boris", "Moth", "Odo"}


def test_the_map_tells_duds_that_nobody_found_from_hidden_mines(league):
    text = report("--game", 1)
    assert "**Duds, still hidden at the end:** 2, 6, 11" in text
    assert "**Hidden mine:** 1, 3, 7, 8, 9, 10, 12" in text
    assert "still hidden" not in report("--game", 5)


@pytest.mark.parametrize("form", ["md", "md-short", "html", "csv"])
def test_every_format_tells_what_followed(save, form):
    league_with_roster(save)
    game_id = paper_game(save)
    assert "The post-game is still to be done." in report("--game", game_id, "--format", form)
    sheet = anna(save)
    first, second, *_others = sheet.warband.models
    changes = [
        Remove(model=first.id, fate="dead"),
        Mark(model=second.id, what="injuries", name="Lost an Eye"),
        Gain(model=second.id, what="experience", amount=1),
        Funds(amounts={"ducats": 80}),
        Funds(amounts={"ducats": 30}),
        Funds(amounts={"ducats": -25}),
        Conclude(),
    ]
    uid = sheet.season.game(game_id).uid
    campaigns.append(
        save,
        "League",
        lambda _season: [WarbandChanged(warband=sheet.id, change=each, game=uid) for each in changes],
    )
    text = report("--game", game_id, "--format", form)
    assert f"{first.name} leaves the roster (dead)." in text
    assert f"{second.name} is injured: Lost an Eye." in text
    assert re.search(r"Loot:\S* ducats 110\.", text)
    assert ("Spent: ducats 25." in text) == (form != "md-short")
    assert "still to be done" not in text


def test_the_csv_has_a_row_for_each_chapter(league):
    rows = csv.DictReader(io.StringIO(report("--game", 1, "--format", "csv")))
    second = next(row for row in rows if (row["kind"], row["turn"]) == ("story", "2"))
    assert second["text"].endswith("The score is Anna 11 : 7 Boris.")


def test_a_seasons_page_links_to_the_games_that_it_tells(league):
    html = report("--campaign", LEAGUE, "--format", "html")
    assert re.findall(r'href="#(.*?)"', html) == re.findall(r'<section id="(.*?)"', html) == ["game-1"]
    assert "Mine 5 is a dud." in html.partition('id="game-1"')[2]


def test_a_season_shows_the_rosters(save):
    league_with_roster(save)
    rosters = report("--campaign", "League").partition("## Rosters")[2]
    assert re.findall(r"\*\*(.*?):\*\*", rosters.partition("\n## ")[0]) == [
        model.name for model in anna(save).warband.models
    ]


def test_a_game_with_no_scenario_has_no_dash_for_a_title(tmp_path):
    (sheet := tmp_path / "games.csv").write_text(
        "date,player 1,score 1,player 2,score 2\n2026-03-01,Rats,3,Bats,1\n"
    )
    tracker("campaign", "new", "Cup", "--system", "trench-crusade")
    tracker("result", "import", "Cup", sheet)
    assert "- Rats 3 : 1 Bats" in report("--campaign", "Cup")
    assert report("--game", 1).startswith("# Rats 3 : 1 Bats\n")


def test_a_game_with_no_scenario_has_no_dash_in_a_sentence(tmp_path):
    (sheet := tmp_path / "games.csv").write_text("date,player 1,player 2,winner\n2026-03-01,Rats,Bats,Bats\n")
    (roster := tmp_path / "rats.csv").write_text("name,ducats\nWhisker,40\n")
    tracker("campaign", "new", "Cup", "--system", "trench-crusade")
    tracker("campaign", "join", "Cup", "Rats", "--roster", roster)
    assert "2026-03-01, Rats – Bats, Bats won" in tracker("result", "import", "Cup", sheet).stdout
    assert "Rats owes the post-game of game 1." in tracker("campaign", "brief", "Cup").stdout
    assert "Whisker: ducats 40" in tracker("roster", "list", "Cup", "Rats").stdout
