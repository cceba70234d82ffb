import json
import random

import pytest

from tests.rosters import files
from tests.rosters.files import selection, tree
from tracker.errors import TrackerError
from tracker.rosters.read import read_file, read_text
from tracker.rosters.roster import MAX_BYTES, MAX_MODELS
from tracker.text import printable


def with_model(**fields):
    return json.dumps({"roster": tree(selection("Yeoman", "model") | fields)})


REFUSALS = {
    "empty": (b" \n", "is empty"),
    "prose": (b"Dear diary", "not a roster"),
    "other json": (b'{"a": 1}', "not a roster"),
    "other xml": (b"<html/>", "not a roster"),
    "cut json": (files.NEW_RECRUIT[:300], "JSON is broken at line 1"),
    "cut xml": (files.BATTLESCRIBE[:300], "XML is broken at line"),
    "cut zip": (files.zipped({"a.ros": files.BATTLESCRIBE})[:200], "archive is damaged"),
    "two rosters": (files.zipped({"a.ros": "", "b.ros": ""}), "exactly one roster"),
    "large file": (b" " * (MAX_BYTES + 1), "larger than the limit"),
    "large archive": (files.zipped({"a.ros": b" " * (MAX_BYTES + 1)}), "unpacks to more than"),
    "entities": (b'<!DOCTYPE r [<!ENTITY a "b">]><roster>&a;</roster>', "entities"),
    "deep json": (b"[" * 100_000, "nested more than"),
    "deep xml": (
        b"<roster>" + b"<forces><f>" * 99 + b"</f></forces>" * 99 + b"</roster>",
        "nested more than",
    ),
    "wide json": (b"[" + b"{}," * 50_001 + b"{}]", "more than 50000 elements"),
    "wide xml": (b"<roster>" + b"<a/>" * 50_000 + b"</roster>", "more than 50000 elements"),
    "long line": (b"x" * 6000, "lines of 5000 characters"),
    "no models": (json.dumps({"roster": tree()}), "no models"),
    "many models": (with_model(number=MAX_MODELS + 1), "at most 1000 models"),
    "long cards": (
        with_model(number=1000, rules=[{"name": "Saga", "description": "x" * 9000}]),
        "cards come to more than",
    ),
    "long name": (with_model(name="x" * 201), "name is past the limit of 200"),
    "no name": (with_model(name=None), "has no forces.0.selections.0.name"),
    "bad count": (with_model(number="many"), "number cannot be 'many'"),
    "not a number": (with_model(costs=[{"name": "pts", "value": float("nan")}]), "value"),
    "bad cell": (b"name,cost\nIvan,12.5", "Row 2: “12.5” is not a whole number"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusal_names_the_cause(tmp_path, case):
    content, cause = REFUSALS[case]
    (path := tmp_path / "roster").write_bytes(content.encode() if isinstance(content, str) else content)
    with pytest.raises(TrackerError, match=cause):
        read_file(path)


def test_names_are_cleaned():
    assert read_text(with_model(customName="\x1b[31mIvan[/]\n 😀")).models[0].name == "Ivan[/] 😀"


def is_read(reader, source):
    """A result within the limits or a clear error, and nothing else."""
    try:
        roster = reader(source)
    except TrackerError:
        return False
    assert 0 < roster.size <= MAX_MODELS
    assert all(entry.name == printable(entry.name) != "" for entry in roster.models)
    json.dumps(roster.model_dump(warnings=False), allow_nan=False, ensure_ascii=False).encode()
    return True


def damaged(dice, content, scraps):
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(content))
        content = content[:at] + dice.choice(scraps) + content[at + dice.choice([0, 1, 1, 8]) :]
    return content


@pytest.mark.parametrize("name", files.TEXTS)
def test_damaged_text(name):
    dice = random.Random(name)
    scraps = [
        "",
        "\n",
        '"',
        ",",
        " - ",
        "##",
        "(",
        "]",
        ":",
        "•",
        "-1",
        "9" * 30,
        "1e999",
        "\0",
        "\x1b[2J",
        "²",
        "я" * 300,
    ]
    outcomes = {is_read(read_text, damaged(dice, files.TEXTS[name], scraps)) for _ in range(150)}
    assert outcomes == {True, False}


def test_damaged_archive(tmp_path):
    dice = random.Random(1)
    path = tmp_path / "roster"
    outcomes = set()
    for _ in range(300):
        content = bytearray(files.zipped({"a.ros": files.BATTLESCRIBE}))
        content[dice.choice([dice.randrange(60), -dice.randrange(90)])] = dice.randrange(256)
        path.write_bytes(content)
        outcomes.add(is_read(read_file, path))
    assert outcomes == {True, False}


def places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from places(child)


@pytest.mark.parametrize(
    "text", [files.NEW_RECRUIT, files.COMPANION_EXPORT, json.dumps(files.SHARE)], ids=len
)
def test_json_of_the_wrong_shape(text):
    dice = random.Random(2)
    values = [
        None,
        True,
        -1,
        0,
        1.5,
        10**400,
        float("inf"),
        float("nan"),
        "",
        "x",
        "\ud800",
        [],
        {},
        [[]],
        [1],
    ]
    outcomes = set()
    for _ in range(250):
        data = json.loads(text)
        node, key = dice.choice(list(places(data)))
        node[key] = dice.choice(values)
        outcomes.add(is_read(read_text, json.dumps(data)))
    assert outcomes == {True, False}
