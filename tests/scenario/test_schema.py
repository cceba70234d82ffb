import json
from functools import cache

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from tests.support.commands import tracker
from tracker.scenario.library import BUILT_IN
from tracker.scenario.model import Scenario
from tracker.scenario.schema import json_schema


@cache
def validator():
    schema = json.loads(tracker("schema").stdout)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def errors_as_an_editor_finds(text):
    data = json.loads(json.dumps(YAML(typ="safe", pure=True).load(text)))
    return [(error.json_path, error.message[-150:]) for error in validator().iter_errors(data)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "file", sorted(BUILT_IN.rglob("*.yaml")), ids=lambda file: str(file.relative_to(BUILT_IN))
)
def test_every_shipped_file_fits(file):
    assert errors_as_an_editor_finds(file.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("text", "place", "named"),
    [
        ("titel: Raid", "$", "titel"),
        ("setup: [{rol: D6}]", "$.setup", "rol"),
        ("setup: [{end: later}]", "$.setup", "later"),
        ("setup: [{score: 1}]", "$.setup", "score"),
        ("sides: 7", "$.sides", "7"),
        ("setup: [{roll: D6, outcomes: {1-6: {edn: now}}}]", "$.setup", "edn"),
        ("actions: {dig: {title: Dig}}", "$.actions.dig", "Dig"),
    ],
)
def test_an_editor_marks_a_mistake_where_it_is(text, place, named):
    ((found_at, complaint),) = errors_as_an_editor_finds(text)
    assert (found_at, named in complaint) == (place, True)


def test_every_key_is_described():
    plain = Scenario.model_json_schema()
    schema = json_schema()
    shapes = {"file": schema} | {name: schema["$defs"][name] for name in plain["$defs"]}
    properties = {
        name: shape.get("anyOf", [shape])[0].get("properties", {}) for name, shape in shapes.items()
    }
    assert "when" in properties["Detail"]
    assert [
        (name, key) for name, keys in properties.items() for key in keys if not keys[key].get("description")
    ] == []
