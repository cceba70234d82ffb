"""A story campaign from the phones."""

import re
from datetime import date

import pytest

from tests.support.marches import marches
from tests.support.story import StoryClub
from tracker.engine.commands import Answer
from tracker.service.phones import paper_results

HERE = "campaigns/1"


@pytest.fixture
def club(save):
    club = StoryClub(save.path)
    yield club
    club.save.close()


def answer_all(client, redirect, **answers):
    """Play the scene to which a tap has led, and give its number."""
    scene = int(redirect.headers["Location"].rpartition("/")[2])
    while prompt := client.frame(scene)["prompt"]:
        client.line(scene, answer=answers.get(prompt["id"], prompt["example"])).raise_for_status()
    return scene


def test_a_goal_that_is_sealed_on_a_phone_shows_there_and_nowhere_else(club, phone):
    marches(club, joined=False)
    anna, boris = phone("Anna"), phone("Boris")
    assert "Go on with the story" in anna.get("").text
    scene = answer_all(anna, anna.post(f"{HERE}/story"), goal="saint")
    assert "Go on with the story" in anna.get(f"games/{scene}").text
    assert anna.post(f"{HERE}/story").headers["Location"].endswith(f"{HERE}/story")
    assert "End with none." in anna.get(f"{HERE}/story").text
    routes = (
        "",
        f"{HERE}/story",
        f"{HERE}/report",
        *(f"games/{scene}{tab}" for tab in ("", "/log", "/report")),
    )
    for other in (boris, phone()):
        for route in (*routes, f"api/games/{scene}"):
            assert "saint" not in other.get(route).raise_for_status().text.lower(), route


def test_a_locked_goal_needs_its_passphrase(club, phone):
    play = marches(club, joined=False).scene()
    while prompt := play.view.prompt:
        play.submit(
            Answer("saint" if prompt.secret else prompt.example),
            lock_with="open up" if prompt.secret else None,
        )
    anna = phone("Anna")
    assert anna.post(f"{HERE}/story/goal", data={"passphrase": "shut"}).status_code == 400
    assert "Saint" not in anna.get(f"{HERE}/story").text
    anna.post(f"{HERE}/story/goal", data={"passphrase": "open up"})
    assert "Saint" in anna.get(f"{HERE}/story").text


def test_a_stake_that_is_chosen_on_a_phone_is_what_the_game_is_for(club, phone):
    marches(club)
    anna, boris = phone("Anna"), phone("Boris")
    offers = re.findall(r'name="offer" value="([^"]*)"', anna.get(f"{HERE}/scenario").text)
    assert offers == ["grab/ford", "grab/mill", "grab/wood", "grab/keep"]
    assert anna.post(f"{HERE}/scenario", data={"offer": "grab/moon"}).status_code == 400
    anna.post(f"{HERE}/scenario", data={"offer": "grab/keep"})
    for player in (anna, boris):
        player.post(f"{HERE}/force", data={"typed": "3"})
    assert [place.id for place in club.view.holdings if place.at_stake] == ["keep"]


def test_a_paper_result_names_its_stake_and_the_map_can_be_seen_after_each_game(club, phone):
    marches(club)
    anna, boris = phone("Anna"), phone("Boris")

    def enter(chapter):
        typed = {
            "day": date.today(),
            "opponent": "Boris",
            "score": 2,
            "opponent-score": 1,
            "scenario": "fight",
        }
        return anna.post(f"{HERE}/paper", data={**typed, "chapter": chapter})

    for stake in ("wood", "mill"):
        enter(f"grab/{stake}")
        assert f"The Grab: {stake.title()}" in boris.get("").text
        boris.post("paper", data={"confirm": paper_results.waiting(club.save)[0].uid})
        answer_all(boris, boris.post(f"{HERE}/story"), outcome={"loot": 2})
    assert [game.scenario for game in club.season.games] == ["ambush", "fight"]
    assert club.value("loot", "Anna") == 4
    assert "cannot play that now" in enter("grab/wood").text
    assert "<title>Mill: Anna</title>" in phone().get(f"{HERE}/story").text
    assert "<title>Mill: —</title>" in phone().get(f"{HERE}/story/1").text
    assert phone().get(f"{HERE}/story/9").status_code == 404
