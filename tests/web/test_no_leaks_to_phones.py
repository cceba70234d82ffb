"""Two games that differ only in a secret send the same bytes to everybody but its owner."""

from contextlib import ExitStack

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
