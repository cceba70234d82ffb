"""The pages as plain forms, with no script."""

import json
import re
from datetime import date
from html import unescape

import pytest

from tests.support import warbands
from tests.support.authoring import write
from tests.support.games import Players, setup_for
from tracker.campaign.standings import standings
from tracker.service.campaign import campaigns
from tracker.service.games import open_game, start_game
from tracker.service.phones import paper_results
from tracker.service.scenarios import find_scenario
from tracker.service.summaries import unfinished_games

ROSTER = b"name,type,ducats\nIlse,Lieutenant,80\nOdo,Yeoman,35\n"


def values_of(name, page):
    return list(map(unescape, re.findall(rf'name="{name}" value="([^"]*)"', page.text)))


def test_a_tapped_name_leads_into_its_game_with_a_guarded_cookie(game, phone):
    client = phone()
    seated = client.post("seat", data={"player": "Boris"}, headers={"Origin": "null"})
    assert seated.headers["Location"].endswith("/games/1")
    assert {"HttpOnly", "SameSite=lax"} <= set(seated.headers["Set-Cookie"].split("; "))
    assert "Seal the secret" in client.get("games/1").text
    assert "Waiting for Boris" in phone().get("games/1").text
    assert phone().post("games/1", data={"line": '{"skip": true}'}).status_code == 403


def test_the_first_page_is_under_100_kb_in_all(game, phone):
    assert sum(len(phone().get(route).content) for route in ("", "phone.css", "phone.js")) < 100_000


def test_names_stay_text(save, phone):
    name = "<i x='1'>\"&"
    Players("dont-breathe", "<i>", "2", save=save, names=(name, "Boris")).until("duds")
    client = phone(name)
    for route in ("", "tables", "games/1", "games/1/board", "games/1/board/1.1", "games/1/log"):
        page = client.get(route).raise_for_status().text
        assert ("&lt;i" in page, "<i x" in page, "<i>" in page) == (True, False, False), route


def test_a_form_that_is_sent_again_counts_once(game, phone):
    anna, line = phone("Anna"), json.dumps({"unit": "1.1", "add": {"blood": 1}})
    [position] = values_of("at", anna.get("games/1/board"))
    for _time in range(2):
        assert anna.post("games/1/board", data={"at": position, "line": line}).status_code == 303
    assert anna.frame()["units"][0]["trackers"]["blood"] == 1


def test_a_clock_form_that_is_sent_again_counts_once(game, phone):
    anna = phone("Anna")
    forms = {"set": {"clock": "chess", "minutes": "20"}, "correct": {"left:Anna": "5"}}
    for tap, form in forms.items():
        anna.post("games/1/clock", data=form, headers={"X-Tap": tap})
    anna.line(clock={"left": {"Anna": 60}}).raise_for_status()
    for tap, form in forms.items():
        assert anna.post("games/1/clock", data=form, headers={"X-Tap": tap}).status_code == 303
        assert anna.frame()["clock"]["left"]["Anna"] == 60


def test_an_attack_that_is_sent_again_does_not_start_again(game, phone):
    game.until("play", turn=1)
    anna = phone("Anna")
    form = {"attack": values_of("attack", anna.get("games/1/board/1.1"))[0]}
    anna.post("games/1/board/1.1/attack", data=form, headers={"X-Tap": "once"})
    while (prompt := anna.frame()["prompt"])["id"] != "play":
        anna.line(answer=prompt["example"]).raise_for_status()
    assert anna.post("games/1/board/1.1/attack", data=form, headers={"X-Tap": "once"}).status_code == 303
    assert anna.frame()["prompt"]["id"] == "play"


def test_passphrases_that_differ_seal_nothing(game, phone):
    boris = phone("Boris")
    [token] = values_of("asked", boris.get("games/1"))
    form = {"kind": "pick", "asked": token, "value": ["1", "2", "3", "4"], "passphrase": "a", "again": "b"}
    assert "passphrases differ" in boris.post("games/1", data=form).text
    assert boris.frame()["seals"] == {}


def test_an_attack_starts_from_ones_own_card(game, phone):
    game.until("standing", turn=1)
    anna, boris = phone("Anna"), phone("Boris")
    attack = values_of("attack", anna.get("games/1/board/1.1"))[0]
    assert values_of("attack", boris.get("games/1/board/1.1")) == []
    assert boris.post("games/1/board/1.1/attack", data={"attack": attack}).status_code == 403
    assert anna.post("games/1/board/1.1/attack", data={"attack": attack}).status_code == 303
    assert anna.frame()["prompt"]["id"].endswith(".target")


@pytest.fixture
def rivals(save, phone):
    warbands.league(save)
    return phone("Anna"), phone("Boris")


def test_the_game_starts_when_both_have_chosen_a_force_for_the_same_scenario(save, rivals):
    anna, boris = rivals
    assert "Tonight you play Boris" in anna.get("").text
    assert campaigns.load(save, "League").nights == {}
    anna.post("campaigns/1/scenario", data={"scenario": "relic-hunt"})
    boris.post("campaigns/1/force", data={"typed": "5"})
    anna.post("campaigns/1/scenario", data={"scenario": "dont-breathe"})
    two = values_of("model", anna.get("campaigns/1/force"))[:2]
    assert "Models 2 of" in anna.post("campaigns/1/force/review", data={"model": two}).text
    assert anna.post("campaigns/1/force", data={}).status_code == 400
    anna.post("campaigns/1/force", data={"model": two})
    assert unfinished_games(save) == []
    assert "Anna is ready" in boris.get("").text
    assert boris.post("campaigns/1/force", data={"typed": "7"}).headers["Location"].endswith("games/1")
    assert boris.post("campaigns/1/force", data={"typed": "7"}).status_code == 400
    sides = open_game(save, 1).view.sides
    assert {side.name: side.on_table + side.reserves for side in sides} == {"Anna": 2, "Boris": 7}


def test_a_table_rolls_for_its_scenario_once(save, rivals):
    offered = values_of("scenario", rivals[0].get("campaigns/1/scenario"))
    scheduled = set(campaigns.load(save, "League").settings.stage(1).scenarios)
    assert set(offered[: len(scheduled)]) == scheduled
    for client, face in zip(rivals, "12", strict=True):
        client.post("campaigns/1/scenario", data={"face": face})
    assert [table.face for table in campaigns.load(save, "League").nights[date.today()].tables] == [1]


def test_a_paper_result_counts_once_the_opponent_confirms_it(save, rivals):
    anna, boris = rivals
    form = {
        "opponent": "Boris",
        "scenario": "relic-hunt",
        "score": 2,
        "opponent-score": 6,
        "day": "2026-03-14",
    }
    assert anna.post("campaigns/1/paper", data=form | {"opponent": "Anna"}).status_code == 400
    for score in (1, 2):
        anna.post("campaigns/1/paper", data=form | {"score": score})
    [uid] = values_of("confirm", boris.get(""))
    assert anna.post("paper", data={"confirm": uid}).status_code == 403
    assert not campaigns.load(save, "League").games
    assert [boris.post("paper", data={"confirm": uid}).status_code for _time in range(2)] == [303, 400]
    season = campaigns.load(save, "League")
    assert [(row.player.name, row.won, row.lost) for row in standings(season)] == [
        ("Boris", 1, 0),
        ("Anna", 0, 1),
    ]
    assert paper_results.waiting(save) == []
    assert "Anna 2 : 6 Boris" in anna.get("campaigns/1").text
    assert {anna.get(route).status_code for route in ("games/1/report", "campaigns/1/report")} == {200}


def test_an_uploaded_roster_changes_nothing_until_its_preview_is_accepted(save, rivals, phone):
    _anna, boris = rivals
    route = "campaigns/1/roster"
    preview = boris.post(route, files={"file": ("mine.csv", ROSTER)}, follow_redirects=True)
    assert "Ilse" in preview.text
    assert "Ilse" not in boris.get(route).text
    accepted = boris.post(
        f"{route}/preview", data={"upload": values_of("upload", preview)}, follow_redirects=True
    )
    assert "<h2>Ilse</h2>" in accepted.text
    assert boris.post(route, files={"file": ("photo.jpg", b"\xff\xd8\x00\x01")}).status_code == 400
    assert phone().post(route, files={"file": ("large.csv", ROSTER * 2000)}).status_code == 413


def test_a_sheet_with_unknown_headings_is_imported_once_its_columns_are_named(rivals):
    _anna, boris = rivals
    route, file = "campaigns/1/roster", ("mine.csv", "Wer;Was;Preis\nIlse;Lieutenant;80\nOdo;Yeoman;35\n")
    asked = boris.post(route, files={"file": file}, follow_redirects=True)
    assert "Wer: Ilse" in asked.text
    assert boris.post(f"{route}/columns", data={"column:name": "-1", "column:type": "99"}).status_code == 400
    named = {"column:name": 0, "column:type": 1, "column:Ducats": 2}
    preview = boris.post(f"{route}/columns", data=named, follow_redirects=True)
    boris.post(f"{route}/preview", data={"upload": values_of("upload", preview)})
    assert '<h2>Ilse</h2><p class="note">Lieutenant · ducats 80' in boris.get(route).text


def test_a_player_chooses_the_force_of_an_opponent_only_while_that_one_has_no_phone(save, phone):
    warbands.league(save)
    absent = campaigns.load(save, "League").player_named("Boris").id
    anna, route = phone("Anna"), f"campaigns/1/opponent/{absent}/force"
    anna.post("campaigns/1/scenario", data={"scenario": "dont-breathe"})
    anna.post("campaigns/1/force", data={"model": values_of("model", anna.get("campaigns/1/force"))})
    boris = phone("Boris")
    assert route not in anna.get("").text
    assert [client.post(route, data={"typed": "7"}).status_code for client in (anna, phone())] == [403, 403]
    boris.post("leave")
    assert route in anna.get("").text
    assert "The force of Boris" in anna.get(route).text
    assert anna.post(route, data={"typed": "7"}).headers["Location"].endswith("games/1")
    sides = open_game(save, 1).view.sides
    assert {side.name: side.on_table + side.reserves for side in sides} == {"Anna": 4, "Boris": 7}


def test_the_clock_is_set_passed_and_corrected_with_plain_forms(game, phone):
    anna, boris = phone("Anna"), phone("Boris")
    assert 'role="timer"' not in anna.get("games/1/board").text
    assert anna.post("games/1/clock", data={"clock": "chess", "minutes": "soon"}).status_code >= 400
    assert phone().post("games/1/clock", data={"clock": "chess", "minutes": "9"}).status_code == 403
    anna.post("games/1/clock", data={"clock": "chess", "minutes": "20"})
    boris.post("games/1/board", data={"line": '{"clock": "start"}'})
    assert ["Pass the clock" in each.get("games/1/board").text for each in (anna, boris)] == [True, False]
    boris.post("games/1/clock", data={"left:Anna": "12:30", "left:Boris": "20"})
    assert anna.frame()["clock"]["left"] == {"Anna": 750, "Boris": 1200}


def test_any_player_tracks_a_neutral_model_and_attacks_with_it(save, phone):
    Players("dragon-hunt", "2", "2", save=save).until("play")
    boris = phone("Boris")
    assert "Peasant 6" in boris.get("games/1/board").text
    assert not values_of("attack", phone().get("games/1/board/0.1"))
    breath, _teeth, _tail = values_of("attack", boris.get("games/1/board/0.1"))
    boris.post("games/1/board/0.1/attack", data={"attack": breath})
    assert len(boris.frame()["prompt"]["options"]) == 2 + 2 + 6


def test_a_board_that_is_drawn_again_equals_one_that_is_drawn_afresh(game, phone, server):
    game.until("standing", turn=1)
    anna, before = phone("Anna"), ""
    for change in ({"set": {"activated": True}}, {"add": {"blood": 1}}, {"set": {"state": "down"}}):
        anna.line(unit="1.1", **change).raise_for_status()
        again = anna.get("games/1/board").text
        server.room.game(1).drawn.clear()
        assert before != again == anna.get("games/1/board").text
        before = again


def test_a_solo_game_with_no_last_turn_shows_neither_a_turn_limit_nor_an_enemy(save, phone):
    write("lone/system.yaml", "title: Lone\nturn: {id: play, tell: Play}\n")
    write("lone/walk.yaml", "title: Walk\nsides: 1\nturns: 1+\nturn-end: {end: draw}\n")
    program = find_scenario("walk")
    start_game(save, program, setup_for(program, ("2",), ("Anna",)))
    page = phone("Anna").get("games/1/board/1.1").raise_for_status().text
    assert [text in page for text in ("Turn 1", "Turn 1 of", "who did it")] == [True, False, False]


def test_a_finished_game_has_nobody_left_to_activate(game, phone):
    game.until("confirm-result")
    assert "to activate" in phone().get("games/1/board").text
    phone("Anna").line(answer=True).raise_for_status()
    assert "to activate" not in phone().get("games/1/board").raise_for_status().text
