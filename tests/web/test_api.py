import json
import shutil
import signal
import socket
from contextlib import ExitStack

import pytest

from tests.support.commands import tracker, tracker_json
from tests.support.games import Players
from tests.support.phones import Client, kill_while_tapping, serve_command, serving
from tracker.errors import TrackerError
from tracker.service.campaign import campaigns
from tracker.service.phones import seats
from tracker.service.saves.exporting import export_campaign
from tracker.service.saves.reloading import reload_save
from tracker.web import limits

DUDS = ["2", "5", "6", "11"]


def test_a_seat_is_a_player_of_a_campaign_or_an_unfinished_game_and_is_taken_once(save, game, phone):
    campaigns.create(save, "League", "trench-crusade", ["Пётр"])
    Players(save=save, names=("Done", "Gone")).finish()
    names = ["Anna", "ANNA", "пётр", "Done", "Nobody", "", "\ud800"]
    statuses = [phone().post("api/seats", content=json.dumps({"player": n})).status_code for n in names]
    assert statuses == [201, 409, 201, 404, 404, 404, 404]


@pytest.mark.parametrize("body", [b"", b"[]", b'{"player": 1}', b"\xff", b"[" * 50_000], ids=range(5))
def test_a_body_that_is_not_understood_is_refused(game, phone, body):
    anna = phone("Anna")
    for route in ("api/seats", "api/games/1"):
        answer = anna.post(route, content=body)
        assert (answer.status_code, bool(answer.json()["error"])) == (400, True)


def test_each_refusal_has_its_status_and_changes_nothing(save, game, phone):
    Players(save=save, names=("Clara", "Dmitri"))
    anna, boris, clara, stranger = phone("Anna"), phone("Boris"), phone("Clara"), phone()
    before, forger = boris.frame(), phone()
    forger.headers["Authorization"] = "Bearer guess"
    answers = [
        boris.line(answer=["1"]),
        stranger.line(answer=DUDS),
        forger.line(answer=DUDS),
        forger.get("api/games/1"),
        anna.line(answer=DUDS),
        clara.line(unit="1.1", add={"blood": 1}),
        boris.line(game=9, answer=DUDS),
        boris.get("api/games/x/events"),
        boris.line(answer=DUDS, asked="earlier"),
        boris.line(answer="x" * 70_000),
        boris.post("api/games/1", content=iter([b" " * 40_000] * 2)),
    ]
    assert boris.get("campaigns/" + "9" * 5000).status_code == 414
    assert [a.status_code for a in answers] == [400, 401, 401, 401, 403, 403, 404, 404, 409, 413, 413]
    assert all(answer.json()["error"] for answer in answers)
    assert boris.frame() == before


def test_a_seat_cannot_skip_cancel_or_undo_for_the_opponent_nor_change_a_finished_game(game, phone):
    anna, boris = phone("Anna"), phone("Boris")
    assert anna.line(skip=True).status_code == 403
    boris.line(answer=DUDS).raise_for_status()
    assert [anna.line(**line).status_code for line in ({"undo": True}, {"reenter": "duds"})] == [403, 403]
    game.reopen().until("standing", turn=1)
    shooters = boris.line(action="rule-shoot").json()["prompt"]["options"]
    assert boris.line(answer=[shooters[-1]["id"]]).json()["prompt"]["side"] == "Boris"
    assert anna.line(cancel=True).status_code == 403
    boris.line(cancel=True).raise_for_status()
    game.reopen().finish()
    finished = anna.frame()
    lines = [{"undo": True}, {"action": "note"}, {"unit": "1.1", "add": {"blood": 1}}]
    assert not any(anna.line(**line).is_success for line in lines)
    assert anna.frame() == finished


def test_two_players_enter_their_secrets_at_the_same_time(save, phone):
    game = Players("hunt-for-heroes", "Olga (elite), 3", "Ilse (elite), 3", save=save)
    while not game.prompt.secret:
        game.answer(game.prompt.id, game.prompt.example)
    phones = phone("Anna"), phone("Boris")
    prompts = [each.frame()["prompt"] for each in phones]
    assert [(prompt["side"], prompt["secret"]) for prompt in prompts] == [("Anna", True), ("Boris", True)]
    for each, prompt in reversed(list(zip(phones, prompts, strict=True))):
        each.line(answer=prompt["example"], asked=prompt["token"]).raise_for_status()
    mine, theirs = (set(each.frame()["mine"]) for each in phones)
    assert (len(mine), len(theirs), mine | theirs) == (1, 1, set(phone().frame()["seals"]))


def test_only_the_owner_gets_a_secret_back(game, phone):
    anna, boris = phone("Anna"), phone("Boris")
    assert boris.line(answer=DUDS).json()["mine"] == {"duds": DUDS}
    assert anna.frame()["mine"] == {}
    assert "mine" not in phone().frame()
    assert anna.frame()["seals"] == boris.frame()["seals"] != {}
    with pytest.raises(TrackerError, match="entered on a phone"):
        game.reopen().play.look("duds")


def test_a_look_is_answered_with_the_secret_for_one_frame(game, phone):
    boris = phone("Boris")
    boris.line(answer=DUDS)
    assert list(boris.line(look="duds").json()["seen"]) == ["duds"]
    assert "seen" not in boris.frame()
    refused = phone("Anna").line(look="duds")
    assert (refused.status_code, "seen" in refused.json()) == (403, False)


def test_a_line_that_is_sent_twice_counts_once(game, phone):
    anna = phone("Anna")
    frames = [anna.line(unit="1.1", add={"blood": 1}, id="tap").json() for _time in range(2)]
    assert [frame["units"][0]["trackers"]["blood"] for frame in frames] == [1, 1]


def test_events_bring_the_whole_frame_after_a_change_from_anywhere(game, phone):
    anna, boris = phone("Anna"), phone("Boris")
    with anna.events() as events:
        assert json.loads(next(events)) == anna.frame()
        boris.line(answer=DUDS)
        assert json.loads(next(events)) == anna.frame()
        tracker("play", "--resume", "1", "--json", input='{"unit": "1.1", "add": {"blood": 2}}\n')
        assert json.loads(next(events))["units"][0]["trackers"]["blood"] == 2


def test_each_client_reads_its_own_language(game, phone):
    russian = phone()
    russian.headers["Accept-Language"] = "de, ru-RU;q=0.9, en;q=0.8"
    assert "Не дыши" in russian.get("games/1").text
    assert "Breathe" in phone().get("games/1").text


def test_a_wrong_key_finds_nothing(game, phone, server):
    anna, root = phone("Anna"), f"http://127.0.0.1:{server.port}"
    paths = ["/", "/x/", "/x/api/games/1", "/ключ/phone.js", "/api/games/1", f"/{server.room.seating.key}0/"]
    assert {anna.request(m, root + path).status_code for m in ("GET", "POST") for path in paths} == {404}


def test_another_site_is_refused(game, phone, server):
    anna = phone("Anna")
    foreign = [{"Host": "other.example"}, {"Origin": "http://other.example"}, {"Origin": "null"}]
    assert {anna.get("api/games/1", headers=each).status_code for each in foreign} == {403}
    page = anna.get("", headers={"Origin": f"http://127.0.0.1:{server.port}"})
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert (page.status_code, page.headers["Referrer-Policy"]) == (200, "no-referrer")


def test_a_flood_is_refused_and_other_seats_go_on(game, phone, monkeypatch):
    anna, boris = phone("Anna"), phone("Boris")
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 5)
    monkeypatch.setattr(limits, "monotonic", lambda: 1e9)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 4)
    assert [anna.get("api/games/1").status_code for _time in range(7)] == [200] * 5 + [429] * 2
    assert boris.get("api/games/1").status_code == 200
    monkeypatch.setattr(limits, "monotonic", lambda: 1e9 + 1)
    assert anna.get("api/games/1").status_code == 200


def test_streams_are_limited_for_each_client(game, phone, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS_EACH", 2)
    anna = phone("Anna")
    with ExitStack() as streams:
        for client in (anna, anna, phone("Boris")):
            streams.enter_context(client.events())
        assert anna.get("api/games/1/events").status_code == 429


def test_a_freed_seat_loses_its_token_and_its_stream(game, phone):
    anna = phone("Anna")
    with anna.events() as events:
        next(events)
        assert tracker_json("seats", "--free", "anna")["players"] == []
        assert list(events) == []
    assert anna.get("api/games/1").status_code == 401
    assert phone("Anna").frame()["game"] == 1


def test_a_renewed_address_shuts_everybody_out(game, phone, server):
    anna = phone("Anna")
    with anna.events() as events:
        next(events)
        key = tracker_json("seats", "--renew")["key"]
        assert list(events) == []
    assert anna.get("api/games/1").status_code == 404
    assert server.urls[0].endswith(f"/{key}/")
    assert phone("Anna").frame()["game"] == 1


@pytest.mark.slow
def test_seats_outlast_the_process_and_no_token_is_stored_or_exported(save, game, tmp_path):
    process, url = serve_command(save.path)
    with Client(url) as boris:
        try:
            boris.sit("Boris").line(answer=DUDS, passphrase="two words")
        finally:
            process.send_signal(signal.SIGTERM)
        assert process.wait(20) == 0
        with serving(save, boris.base_url.port) as server:
            assert server.urls == [url]
            assert boris.frame()["mine"] == {}
            assert boris.line(unlock="duds", passphrase="wrong").status_code == 400
            assert boris.line(unlock="duds", passphrase="two words").json()["mine"] == {"duds": DUDS}
    assert boris.token.encode() not in save.path.read_bytes()
    campaigns.create(save, "League", "trench-crusade", ["Boris"])
    export_campaign(save, "League", tmp_path / "league.json")
    assert seats.seating(save).key not in (tmp_path / "league.json").read_text()


@pytest.mark.slow
def test_a_killed_server_loses_no_answered_tap_and_counts_none_twice(tmp_path):
    sent, saved = kill_while_tapping(tmp_path / "killed.sqlite", kills=10)
    assert sent == saved
    assert len(saved) > 2


def test_phones_go_on_in_a_copy_that_replaces_the_save(save, game, tmp_path):
    earlier = shutil.copy(save.path, tmp_path / "earlier.sqlite")
    with serving(save) as server, Client(server.urls[0]) as boris:
        boris.sit("Boris").line(answer=DUDS)
        with boris.events() as events:
            assert json.loads(next(events))["prompt"]["id"] != "duds"
            shutil.copy(earlier, save.path)
            reload_save(save)
            assert json.loads(next(events))["prompt"]["id"] == "duds"
        assert boris.line(answer=DUDS).status_code == 200


def test_a_port_in_use_is_explained_and_leaves_no_save(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        outcome = tracker("serve", "--host", "127.0.0.1", "--port", port)
    assert (outcome.exit_code, f"port {port}" in outcome.output) == (1, True)
    assert not (tmp_path / "save.sqlite").exists()
