import json
import subprocess
import sys

import pytest

from tests.support.commands import tracker, tracker_json

START = ("play", "dont-breathe", "--side", "Anna:12/10", "--side", "Boris:9", "--json")


class Client:
    """A program at the other end of a real pipe."""

    def __init__(self, *arguments):
        command = [sys.executable, "-m", "tracker", *arguments]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.frame = json.loads(self.process.stdout.readline())

    def send(self, **line):
        print(json.dumps(line), file=self.process.stdin, flush=True)
        self.frame = json.loads(self.process.stdout.readline())
        assert self.frame["error"] is None
        return self

    def until(self, id):
        while self.frame["prompt"]["id"] != id:
            self.send(answer=self.frame["prompt"]["example"])
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()


def frames(*arguments, lines=()):
    result = tracker(*arguments, input="".join(f"{line}\n" for line in lines))
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_game_over_json_survives_a_kill_and_reaches_its_campaigns_history():
    tracker("campaign", "new", "Winter", "--system", "trench-crusade")
    client = Client(*START, "--campaign", "Winter")
    client.until("duds").send(answer=["2", "5", "6", "11"]).send(answer="auto").until("play")
    before = client.frame
    client.kill()

    client = Client("play", "--resume", "1", "--json")
    assert client.frame | {"log": None} == before | {"log": None}
    client.send(action="reveal-mine").send(answer=["4", "5"])
    mines = {
        marker["label"]: marker["state"] for marker in client.frame["markers"] if marker["kind"] == "mine"
    }
    assert (mines["4"], mines["5"], mines["6"]) == ("cloud", "dud", "hidden")
    client.until("trenches").send(answer={"attacker": 1, "defender": 3, "shared": 1})
    client.until("end-roll").send(answer=[4]).send(undo=True).send(answer=[2])
    client.send(answer={"attacker": 2, "defender": 1}).send(answer=True)
    assert [side["score"] for side in client.frame["sides"]] == [5 + 8, 7 + 4]
    assert (client.frame["prompt"], client.frame["result"]) == (
        None,
        {"winner": "Anna", "winners": ["Anna"], "reason": "points"},
    )
    client.process.communicate()
    assert client.process.returncode == 0
    assert [(game["game"], game["scenario"]) for game in tracker_json("history", "Winter")] == [
        (1, "dont-breathe")
    ]


def test_a_frame_has_the_agreed_keys():
    [frame] = frames(*START)
    assert set(frame) == {
        "game",
        "turn",
        "prompt",
        "actions",
        "sides",
        "units",
        "markers",
        "seals",
        "log",
        "result",
        "error",
    }
    assert frame["prompt"].keys() >= {"id", "kind", "side", "secret", "text", "example", "dice", "token"}
    assert (
        frame["sides"][0].items()
        >= {"name": "Anna", "role": "attacker", "on_table": 0, "reserves": 10}.items()
    )


def test_a_refused_line_gets_the_same_frame_with_an_error():
    bad = [
        "",
        "nonsense",
        "[]",
        "{}",
        '{"answer": [7, 1]}',
        '{"answer": null}',
        '{"undo": true}',
        '{"redo": true}',
    ]
    bad += [
        '{"skip": false}',
        '{"action": "reveal-mine"}',
        '{"action": []}',
        '{"skip": true, "undo": true}',
        "[" * 50_000,
    ]
    first, *replies = frames(*START, lines=bad)
    assert len(replies) == len(bad)
    for reply in replies:
        assert reply["error"]
        assert reply == first | {"error": reply["error"], "log": []}


def test_the_seed_fixes_the_dice_across_a_restart():
    rolls = ['{"answer": "auto"}', '{"answer": true}', '{"answer": "auto"}']
    unbroken = frames(*START, "--seed", 7, lines=rolls)
    frames(*START, "--seed", 7, lines=rolls[:2])
    assert frames("play", "--resume", 2, "--json", lines=rolls[2:])[-1]["log"] == unbroken[-1]["log"]


def test_a_secret_is_locked_and_unlocked_over_json():
    to_duds = ['{"skip": true}'] * 7
    frames(*START, lines=[*to_duds, '{"answer": ["1", "2", "3", "4"], "passphrase": "ёж"}', *to_duds[:2]])
    reveal = ['{"action": "reveal-mine"}', '{"answer": ["1"]}', '{"answer": ["1"], "passphrase": "ёж"}']
    *_, refused, revealed = frames("play", "--resume", 1, "--json", lines=reveal)
    assert "passphrase of Boris" in refused["error"]
    assert revealed["log"] == ["Mine 1 is a dud"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dont-breath --side A:1 --side B:2", "Did you mean dont-breathe"),
        ("dont-breathe --side A:1", "needs 2 sides"),
        ("dont-breathe --side A --side B:2", "such as Anna:12"),
        ("dont-breathe --side A:twelve/3 --side a:2", "different names"),
        ("dont-breathe --side A:1 --side B:2 --option fog=yes", "no fog"),
        ("dont-breathe --side A:1 --side B:2 --campaign Nowhere", "Nowhere"),
        ("missing.yaml --side A:1 --side B:2", "Cannot read"),
        ("--resume 1", "no game 1"),
        ("--resume 99999999999999999999", "no game"),
    ],
)
def test_bad_arguments_get_one_message_and_start_no_game(arguments, cause):
    result = tracker("play", *arguments.split(), "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert frames(*START)[0]["game"] == 1
