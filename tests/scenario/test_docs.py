"""The examples in the manual work, and the reference leaves nothing out."""

import re

import pytest

from tests.support.authoring import HEADING, problems_in, write
from tests.support.commands import tracker_json
from tests.support.games import Players
from tests.support.manual import DOCS, examples, prose, quoted_in, read, write_files
from tests.support.story import FERRY
from tracker.engine import effects, forces, functions, interpreter, machine, neutrals
from tracker.engine.checks.kinds import Vocabulary
from tracker.engine.checks.references import SCREEN_KEYS
from tracker.engine.scope import GAME_NAMES
from tracker.scenario import evaluation, formula, merging, program, reader
from tracker.scenario.library import Library, is_scenario
from tracker.scenario.loader import load_system
from tracker.scenario.model import Scenario
from tracker.scenario.steps import STEP_KINDS
from tracker.service.authoring.simulation import trial

TUTORIAL = read("writing-scenarios.md")
REFERENCE = "".join(read(page) for page in sorted(DOCS.glob("reference/*.md")) if page.stem != "commands")


def section(heading):
    level = len(re.search(rf"^(#+) {heading}$", prose(REFERENCE), re.M)[1])
    return re.search(rf"^#+ {heading}\n.*?(?=^#{{1,{level}}} |\Z)", prose(REFERENCE), re.S | re.M)[0]


@pytest.fixture
def bell():
    return write_files(TUTORIAL)["buried-bell.yaml"]


@pytest.mark.slow
def test_the_tutorial_is_short_and_sound(bell):
    assert len(bell.read_text(encoding="utf-8").splitlines()) < 60
    report = tracker_json("simulate", "buried-bell", "--games", 30, "--seed", 1)
    assert report["finished"] == 30
    assert not [id for id in report["unreached"] if id.startswith(("actions.search", "end-roll", "turn-end"))]


def test_the_bell_is_found_in_the_third_turn(bell):
    game = Players(bell, "10", "8").answer("hiding-place", ["2"])
    game.until("play", turn=2).act("search", ["1"])
    assert game.markers("well") == {"1": "dry", "2": "covered", "3": "covered"}
    game.until("play", turn=3).act("search", ["2"]).answer("end-roll", [3]).finish()
    assert (game.view.turn, game.scores) == (4, (5, 2))


def test_the_tutorials_mistake_gets_the_message_that_it_shows(bell):
    write(bell.name, bell.read_text(encoding="utf-8").replace("by: defender", "by: defnder"))
    (problem,) = problems_in(bell)
    assert str(problem).removeprefix(str(bell.parent))[1:] in TUTORIAL


@pytest.mark.slow
@pytest.mark.parametrize("example", examples(REFERENCE), ids=lambda text: text.split()[0])
def test_the_references_examples_pass_and_play(example):
    named = {match[1]: text for text in examples(REFERENCE) if (match := re.match(r"# (\S+)", text))}
    files = {text: write(name, text) for name, text in named.items()}
    path = files.get(example) or write(
        "example.yaml", example if "extends:" in example else HEADING + example
    )

    assert problems_in(path) == []
    if is_scenario(path):
        assert tracker_json("simulate", path, "--games", 6, "--seed", 1)["finished"] == 6


def test_every_step_has_a_row_and_an_example():
    tables = "".join(map(section, ("Steps", "Decks", "Changing a warband")))
    rows = {key for cell in re.findall(r"^\|[^|]*", tables, re.MULTILINE) for key in quoted_in(cell)}
    shown = set(re.findall(r"([\w-]+):", "".join([*examples(REFERENCE), FERRY.read_text(encoding="utf-8")])))
    assert set(STEP_KINDS) - (rows & shown) == set()


def test_every_key_is_there():
    schema = Scenario.model_json_schema()
    keys = {key for shape in (schema, *schema["$defs"].values()) for key in shape.get("properties", ())}
    assert {*keys, *merging.FILE_KEYS} - quoted_in(REFERENCE.replace("```", "")) == set()


def test_every_name_attribute_and_function_is_there():
    bare = Vocabulary(Scenario.model_construct())
    attributes = {name for names in bare.attributes.values() for name in names}
    assert {*GAME_NAMES, *attributes} - quoted_in(section("Names")) == set()
    callable_anywhere = {name for system in Library().systems() for name in functions.functions_of(system)}
    assert {*callable_anywhere, *functions.OF_THE_GAME} - quoted_in(section("Functions")) == set()


def test_the_listed_procedures_and_keys_are_real():
    listed = quoted_in("".join(re.findall(r"^\|[^|]*", section("What systems share"), re.MULTILINE)))
    assert listed <= set(load_system("trench-crusade", Library()).scenario.procedures)
    assert "".join(re.findall(r"\b\w\b", re.search("The screen has (.*?);", REFERENCE)[1])) == SCREEN_KEYS


def test_every_limit_is_stated():
    modules = (
        reader,
        merging,
        formula,
        evaluation,
        program,
        interpreter,
        machine,
        neutrals,
        effects,
        functions,
        forces,
        trial,
    )
    limits = {
        name: value for module in modules for name, value in vars(module).items() if name.startswith("MAX_")
    }
    limits["MAX_FILE_BYTES"] //= 1024
    stated = re.findall(r"\d[\d,]*", section("Limits"))
    assert [name for name, value in limits.items() if f"{value:,}" not in stated] == []
