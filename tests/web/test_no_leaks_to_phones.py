"""Two games that differ only in a secret send the same bytes to everybody but its owner."""

import re
from contextlib import ExitStack

import pytest

from tests.support.every_secret import ENTERED, every_secret
from tests.support.games import Players
from tests.support.phones import Client, serving
from tracker.service.save import Save

ROUTES = ["", "tables", "api/games/1", "games/1/report"]
ROUTES += [f"games/1{tab}" for tab in ("", "/board", "/board/2.1", "/map", "/log", "/rules")]
PRYING = [
    {"reenter": "duds"},
    {"forget": "duds"},
    {"unlock": "duds", "passphrase": "guess"},
    {"answer": ["1", "2", "3", "4"]},
    {"undo": True},
]


def everything_sent(path, duds):
    """To Anna and a spectator, and then to Boris. A seal is salted at random, so it is masked."""
    with Save(path, backups=False) as save, serving(save) as server, ExitStack() as stack:
        Players(save=save).until("duds")
        anna, boris, spectator = (stack.enter_context(Client(server.urls[0])) for _each in range(3))
        anna.sit("Anna"), boris.sit("Boris")
        streams = [stack.enter_context(anna.events(route)) for route in ("api/games/1/events", "games/1")]
        sent = [next(stream) for stream in streams]
        seal = boris.line(answer=duds).json()["seals"]["duds"]
        sent += [next(stream) for stream in streams]

        def look():
            for answer in [client.get(route) for client in (anna, spectator) for route in ROUTES]:
                assert answer.status_code == 200, answer.url
                sent.append(answer.text)

        look()
        sent += [anna.line(**line).text for line in PRYING]
        while (frame := anna.frame())["turn"] < 1 or "reveal-mine" not in frame["actions"]:
            owner = boris if frame["prompt"]["side"] == "Boris" else anna
            owner.line(answer=frame["prompt"]["example"]).raise_for_status()
        anna.line(action="reveal-mine").raise_for_status()
        sent.append(anna.line(answer=["2", "12"]).raise_for_status().text)
        look()

        def masked(text):
            return text.replace(seal, "SEAL").replace(server.room.seating.key, "KEY")

        return list(map(masked, sent)), masked(boris.get("games/1").text)


def test_no_byte_sent_to_anybody_else_depends_on_a_secret(tmp_path):
    """Mine 2 is a dud in both games and mine 12 is live in both, so revealing them tells the same."""
    to_others, to_owner = everything_sent(tmp_path / "one.sqlite", ["2", "5", "6", "11"])
    to_others_too, to_owner_too = everything_sent(tmp_path / "two.sqlite", ["1", "2", "9", "10"])
    assert to_others == to_others_too
    assert to_owner != to_owner_too


def sent_about_every_secret(path, which):
    """To Anna and a spectator after each of Boris's inputs, and at last to Boris."""
    with Save(path, backups=False) as save, serving(save) as server, ExitStack() as stack:
        Players(every_secret(), "2", "2", save=save)
        anna, boris, spectator = (stack.enter_context(Client(server.urls[0])) for _each in range(3))
        anna.sit("Anna"), boris.sit("Boris")
        sent = []
        while (prompt := boris.frame()["prompt"])["id"] != "play":
            is_entered = prompt["id"] in ENTERED and "about" not in prompt
            answer = ENTERED[prompt["id"]][which] if is_entered else prompt["example"]
            boris.line(answer=answer).raise_for_status()
            sent += [anna.get(route).text for route in ("api/games/1", "games/1")]
        boris.line(action="drop").raise_for_status()
        sent += [
            client.get(route).raise_for_status().text for client in (anna, spectator) for route in ROUTES
        ]
        sent += [anna.line(look=key).text for key in anna.frame()["seals"]]

        def masked(text):
            return re.sub(r"\b\w{4}-\w{4}-\w{4}\b", "SEAL", text.replace(server.room.seating.key, "KEY"))

        return list(map(masked, sent)), masked(boris.get("games/1").text)


@pytest.mark.slow
def test_nor_on_a_hand_a_roll_a_number_a_position_or_a_secret_that_nobody_knows(tmp_path):
    (to_others, to_owner), (to_others_too, to_owner_too) = (
        sent_about_every_secret(tmp_path / f"{which}.sqlite", which) for which in range(2)
    )
    assert to_others == to_others_too
    assert "Ploy " in to_owner
    assert to_owner != to_owner_too
