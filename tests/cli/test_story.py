import json
import shutil
from pathlib import Path

import pytest

from tests.support.authoring import duel, write
from tests.support.commands import tracker, tracker_json
from tests.support.story import FERRY


def frames(*arguments, answers=()):
    lines = "".join(json.dumps({"answer": each}) + "\n" for each in answers)
    return [json.loads(line) for line in tracker(*arguments, "--json", input=lines).stdout.splitlines()]


def add(scenario, anna, boris, *more):
    return tracker(
        "result",
        "add",
        "F",
        "--scenario",
        scenario,
        "--side",
        f"Anna:{anna}",
        "--side",
        f"Boris:{boris}",
        *more,
    )


@pytest.fixture
def saga():
    body = """
    system: skirmish
    title: Saga
    values: {relics: {title: Relics}}
    holdings: {barrow: Barrow}
    chapters:
      dig:
        title: The Dig
        scenario: the-barrow-field
        outcome: {found: {text: Relics found, max: 2}}
        after:
          - change: {campaign.relics: outcome.found}
          - {when: winner, hand-over: holdings.barrow, to: winner}
    endings: {end: {title: Dawn, story: The mist lifts.}}
    """
    path = write("saga.yaml", body)
    assert tracker("campaign", "new", "F", "--from", "saga").exit_code == 0
    return path


def test_a_story_is_played_on_the_command_line(saga):
    assert frames("campaign", "next", "F")[0]["prompt"] is None
    assert (
        "Game 1 is the chapter The Dig.\nThe story has steps to play." in add("the-barrow-field", 3, 0).stderr
    )

    played = frames("campaign", "next", "F", answers=[{"found": 2}, True, True, True])
    assert [frame["prompt"] and frame["prompt"]["id"] for frame in played] == [
        "outcome",
        "confirm-result",
        "story",
        "confirm-result",
        None,
    ]
    story = tracker_json("campaign", "story", "F")
    expected = {
        "open": [],
        "done": ["dig"],
        "values": {"relics": 2},
        "holdings": {"barrow": ["Anna"]},
        "ending": "end",
    }
    assert {key: story[key] for key in expected} == expected
    assert "== Dawn\nThe mist lifts." in tracker("campaign", "story", "F").stdout
    assert [game["game"] for game in tracker_json("history")] == [1]


@pytest.mark.slow
def test_a_correction_is_previewed_and_mended(saga):
    add("the-barrow-field", 3, 0, "--outcome", "found=1")
    frames("campaign", "next", "F", answers=[True])
    correction = ("result", "correct", 1, "--side", "Boris:4", "--reason", "misread")
    assert "Would have happened: Barrow goes to Boris." in tracker(*correction, "--dry-run").stderr
    assert tracker_json("campaign", "story", "F")["diverged"] == []

    assert "campaign mend" in tracker(*correction).stderr
    assert (
        "Taken back: The Dig ends."
        in tracker("campaign", "mend", "F", 1, "redo", "--reason", "agreed").stdout
    )
    frames("campaign", "next", "F", answers=[{"found": 1}, True])
    assert tracker_json("campaign", "story", "F")["holdings"] == {"barrow": ["Boris"]}


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (["--outcome", "found=3"], "from 0 to 2"),
        (["--outcome", "fuond=1"], "Did you mean found?"),
        (["--outcome", "found"], "such as supplies=3"),
        (["--chapter", "dog"], "Did you mean dig?"),
        (["--chapter", "dig", "--stake", "barrow"], "not played for a stake"),
    ],
)
def test_a_bad_paper_result_changes_nothing(saga, more, words):
    result = add("the-barrow-field", 3, 0, *more)
    assert (result.exit_code, words in result.stderr) == (1, True), result.stderr
    assert tracker_json("history") == []


def test_values_and_holders_are_changed_by_hand(saga):
    tracker("campaign", "join", "F", "Anna")
    assert "Relics: 5." in tracker("campaign", "set", "F", "relics=5", "--reason", "agreed").stdout
    tracker("campaign", "hand-over", "F", "barrow", "--to", "Anna", "--reason", "agreed")
    tracker("campaign", "end-story", "F", "--reason", "summer")
    story = tracker_json("campaign", "story", "F")
    assert (story["values"], story["holdings"], story["due"][0]["kind"]) == (
        {"relics": 5},
        {"barrow": ["Anna"]},
        "ending",
    )


def test_a_campaign_file_is_listed_apart_from_the_scenarios(saga):
    assert {"id": "saga", "system": "skirmish", "title": "Saga", "file": str(saga)} in tracker_json(
        "campaign", "files"
    )
    assert "saga" not in tracker("scenarios").output
    assert "is a campaign file" in tracker("play", "saga", "--side", "A:1", "--side", "B:1").stderr
    assert (
        "not a campaign file"
        in tracker("campaign", "new", "G", "--from", write("raid.yaml", "title: Raid")).stderr
    )


def test_a_league_has_no_story():
    tracker("campaign", "new", "L", "--system", "skirmish")
    assert "L has no story." in tracker("campaign", "story", "L").stderr


@pytest.mark.slow
def test_a_copy_is_translated_and_the_campaign_keeps_the_translation(saga):
    copy = Path(tracker("copy", "saga", "mine").stdout.strip())
    assert copy.parent.name == "campaigns"
    assert "0 of 7 translated" in tracker("translate", "mine").stdout
    catalogue = copy.with_suffix(".ru.po")
    text = catalogue.read_text(encoding="utf-8")
    catalogue.write_text(
        text.replace('"The Dig"\nmsgstr ""', '"The Dig"\nmsgstr "Раскопки"'), encoding="utf-8"
    )

    tracker("campaign", "new", "G", "--from", "mine")
    shutil.rmtree(copy.parent)
    assert "Открыто: Раскопки [dig]" in tracker("--lang", "ru", "campaign", "story", "G").stdout


@pytest.mark.slow
def test_the_tutorials_campaign_passes_check_and_reaches_everything():
    assert tracker("check", FERRY).output.endswith("no errors.\n")
    report = tracker_json("simulate", FERRY, "--games", 40, "--seed", 0)
    assert (report["games"], report["finished"], report["unreached"]) == (40, 40, [])


def test_a_simulation_counts_the_dead_ends_that_it_does_not_show(monkeypatch):
    monkeypatch.setattr("tracker.cli.simulate.DEAD_ENDS_SHOWN", 0)
    duel("")
    chapters = "chapters: {raid: {title: Raid, scenario: duel}}\nendings: {peace: {title: Peace, when: no}}"
    file = write("campaigns/stuck.yaml", f"system: bare\ntitle: Stuck\n{chapters}")
    assert "1 more dead end is listed" in tracker("simulate", file, "--games", 1).stdout
