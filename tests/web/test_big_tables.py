"""Phones at a table of more than two."""

import re
from datetime import date

import pytest

from tests.support.games import NAMES
from tracker.campaign import night
from tracker.service.campaign import campaigns
from tracker.service.games import open_game
from tracker.service.phones import paper_results

PAPER = {
    "scenario": "storm-the-bunkers",
    "day": "2026-03-14",
    "score": 5,
    "opponent": "Boris",
    "opponent-score": 9,
}
MORE = {"player-3": "Vera", "score-3": 6, "player-4": "Gleb", "score-4": 1}


@pytest.fixture
def phones(save, phone):
    campaigns.create(save, "Hall", "trench-crusade", NAMES[:4])
    return [phone(name) for name in NAMES[:4]]


def verdicts(save):
    [game] = campaigns.load(save, "Hall").games
    return [(game.verdict_for(index), game.place_of(index)) for index in range(len(game.sides))]


def test_a_table_of_four_starts_when_the_last_force_is_chosen(save, phones):
    season = campaigns.load(save, "Hall")
    campaigns.append(save, "Hall", [night.with_largest(season, night.plan_for(season, date.today()), 4)])
    anna = phones[0]
    assert "dont-breathe" not in anna.get("campaigns/1/scenario").text
    anna.post("campaigns/1/scenario", data={"scenario": "storm-the-bunkers"})
    for each in phones[:2]:
        each.post("campaigns/1/force", data={"typed": "6"})
    assert all(text in anna.get("").text for text in ("Anna + Boris – Vera + Gleb", "Waiting for Vera, Gleb"))
    for each in phones[2:]:
        last = each.post("campaigns/1/force", data={"typed": "7"})
    assert last.headers["Location"].endswith("games/1")
    assert [(side.team, len(side.units)) for side in open_game(save, 1).view.sides] == [("1", 6)] * 2 + [
        ("2", 7)
    ] * 2


def test_a_teams_result_from_paper_is_confirmed_by_an_enemy_and_not_by_an_ally(save, phones):
    anna, _boris, vera, gleb = phones
    assert "Tick your ally" in anna.post("campaigns/1/paper", data=PAPER | MORE).text
    anna.post("campaigns/1/paper", data=PAPER | MORE | {"ally": 3})
    assert "Anna + Vera 11 : 10 Boris + Gleb" in gleb.get("").text
    [waiting] = paper_results.waiting(save)
    assert [each.post("paper", data={"confirm": waiting.uid}).status_code for each in (vera, gleb)] == [
        403,
        303,
    ]
    assert verdicts(save) == [("won", 1), ("lost", 2)] * 2


def test_a_side_that_was_knocked_out_is_given_its_place(save, phones):
    phones[0].post("campaigns/1/paper", data=PAPER | MORE | {"scenario": "Brawl", "place-2": 4})
    [uid] = re.findall(r'name="confirm" value="(.+?)"', phones[3].get("").text)
    phones[3].post("paper", data={"confirm": uid})
    assert verdicts(save) == [("lost", 2), ("lost", 4), ("won", 1), ("lost", 3)]


def test_a_solo_defeat_waits_for_the_host(save, phones):
    solo = PAPER | {"scenario": "Patrol", "opponent": ""}
    assert phones[0].post("campaigns/1/paper", data=solo).status_code == 400
    phones[0].post("campaigns/1/paper", data=solo | {"winner": "lost"})
    [waiting] = paper_results.waiting(save)
    assert phones[0].post("paper", data={"confirm": waiting.uid}).status_code == 403
    paper_results.confirm(save, waiting.uid)
    assert verdicts(save) == [("lost", 1)]
