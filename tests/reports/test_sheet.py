import re
from pathlib import Path

import pytest

from tests.support.authoring import duel
from tests.support.commands import tracker
from tests.support.games import scenario
from tracker.engine.paper.foresight import BLANK
from tracker.engine.paper.sheet import sheet_view
from tracker.engine.paper.sheet_view import Instruction, ScoreLine, SecretSlip
from tracker.service.scenarios import find_scenario, list_scenarios

RAID = """
system: trench-crusade
title: Raid <b>
turns: 3-4
table: {width: 30, depth: 20}
zones:
  home: {title: "</text><script>", polygon: [[0, 0], [10, 0], [0, 10]]}
values: {prize: 2, alarm: no}
setup:
  - {id: extra, text: Roll for scouts., roll: D3}
  - {tell: "Place {2 + extra} scouts, worth {prize} each, and {count(units)} flags."}
  - {id: plan, title: Plan, text: Choose a plan., by: each, secret: yes, choose: {rush: Rush, wait: Wait}}
  - {tell: Never shown., when: prize > 2}
  - {tell: Hidden., on-paper: "Weather: agree on it."}
actions: {deed: remove}
turn-start: []
turn: [{tell: Play.}]
turn-end:
  - {tell: Night falls., when: turn >= 3}
  - {tell: Guards arrive., when: alarm and turn == 2}
  - {set: {alarm: yes}}
  - {score: prize, to: sides, for: scouts, when: turn > 1}
game-end: [{score: 1, to: sides, for: survival}]
"""


@pytest.fixture
def raid(tmp_path):
    path = tmp_path / "raid.yaml"
    path.write_text(RAID, encoding="utf-8")
    return path


def test_placing_and_a_roll_with_no_text_are_printed(tmp_path):
    path = tmp_path / "ferry.yaml"
    path.write_text(
        "system: trench-crusade\ntitle: Ferry\nturns: 3\ntable: {width: 30, depth: 20}\n"
        "markers: {stage: {title: Stage, at: [[5, 5]]}}\n"
        "setup: [{text: Place the stages., place: markers.stage}, {roll: D6, outcomes: {1-6: calm}}]\n"
    )
    assert [step.text for step in sheet_view(find_scenario(str(path))).setup] == [
        "Place the stages.",
        "Roll D6.",
    ]


def test_dont_breathe():
    sheet = sheet_view(scenario("dont-breathe"))
    assert (sheet.turns, sheet.sure_turns, sheet.roles) == ((1, 2, 3, 4, 5, 6), 5, ("attacker", "defender"))
    assert [step.title for step in sheet.setup] == [
        *("Roles", "Terrain roll-off", "Terrain", "Zone roll-off", "Trenches", "Bunkers", "Gas mines"),
        *("Duds", "Attacker's numbers", "Deployment"),
    ]
    assert "attacker (up to 6+D3) · defender (up to 6)" in sheet.setup[-1].details
    assert (sheet.each_turn[-1].title, sheet.each_turn[-1].turns) == ("End roll", (5,))
    assert [(slip.who, slip.options) for slip in sheet.secrets] == [
        ("defender", tuple(map(str, range(1, 13))))
    ]
    assert [(line.reason, len(line.turns), line.at_end) for line in sheet.scores] == [
        ("trenches", 6, False),
        ("bunkers demolished", 6, False),
        ("bunkers controlled", 0, True),
        ("Glorious Deed", 0, True),
        ("other", 6, True),
    ]
    assert "___" not in str(sheet)


def test_a_strangers_scenario(raid):
    sheet = sheet_view(find_scenario(str(raid)))
    assert sheet.setup[1].text == "Place 2+D3 scouts, worth 2 each, and ___ flags."
    assert sheet.setup[3:] == (Instruction("Weather", "Agree on it."),)
    assert sheet.each_turn == (
        Instruction("", "Play."),
        Instruction("", "Night falls.", turns=(3, 4)),
        Instruction("", "Guards arrive.", certain=False, turns=(2,)),
    )
    assert sheet.scores[:2] == (ScoreLine("scouts", (2, 3, 4), False), ScoreLine("survival", (), True))
    assert sheet.secrets == tuple(
        SecretSlip("Plan", who, "Choose a plan.", ("Rush", "Wait")) for who in ("player 1", "player 2")
    )


def sheet_of(body, turns="2"):
    return sheet_view(find_scenario(str(duel(body, turns))))


@pytest.mark.parametrize(("turns", "due"), [("15", (14, 15)), ("3+", tuple(range(14, 22)))])
def test_a_step_beyond_the_turn_track_is_still_printed(turns, due):
    sheet = sheet_of("turn-end: {ask: Has dawn come?, when: turn >= 14, then: {end: now}}", turns)
    assert sheet.each_turn == (Instruction("", "Play"), Instruction("", "Has dawn come?", turns=due))


def test_the_ending_allows_for_every_turn_that_can_be_the_last():
    sheet = sheet_of("game-end: [{tell: Early., when: turn == 5}, {tell: 'It took {turn} turns.'}]", "5-6")
    assert sheet.ending == (Instruction("", "Early.", turns=(5,)), Instruction("", "It took ___ turns."))


def test_a_question_with_no_text_is_printed():
    sheet = sheet_of("setup: [{roll-off: 2D6}, {choose: {a: Attack, b: Wait}}]")
    assert sheet.setup == (Instruction("", "Roll 2D6."), Instruction("", "", details=("Attack / Wait",)))


def test_a_procedure_that_is_left_off_in_one_place_is_printed_in_another():
    sheet = sheet_of("procedures: {fog: {tell: Fog.}}\nsetup: [{use: fog, on-paper: ''}, {use: fog}]")
    assert sheet.setup == (Instruction("", "Fog."),)


def test_a_name_is_no_longer_a_roll_once_another_step_has_set_it():
    sheet = sheet_of("setup: [{roll: D6, as: n}, {text: How many?, number: {}, as: n}, {tell: 'Take {n}.'}]")
    assert sheet.setup[-1].text == "Take ___."


def test_a_rolled_deployment_has_a_map_for_each_outcome():
    maps = sheet_view(scenario("pitched-battle")).maps
    assert list(maps) == ["Frontline Clash", "Refused Flank", "Encircle", "Counterthrust"]
    assert maps["Counterthrust"].zones[0].outline == ((0, 0), (72, 0), (72, 18), (0, 18))


def test_its_text_stays_text_and_no_save_is_made(raid, tmp_path):
    assert tracker("sheet", raid, "--output", tmp_path / "sheet.html").exit_code == 0
    page = (tmp_path / "sheet.html").read_text(encoding="utf-8")
    assert "<h1>Raid &lt;b&gt;</h1>" in page
    assert "&lt;/text&gt;&lt;script&gt;" in page
    assert "<script" not in page
    assert not Path(tmp_path, "save.sqlite").exists()


def test_every_built_in_scenario_has_a_sheet():
    for info in list_scenarios():
        sheet = sheet_view(scenario(info.id))
        assert sheet.setup, info.id
        assert sheet.turns, info.id


def test_a_broken_file_is_refused(raid):
    raid.write_text("title: [", encoding="utf-8")
    result = tracker("sheet", raid)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "raid.yaml" in result.stderr


@pytest.mark.parametrize("id", [listed.id for listed in list_scenarios()])
def test_a_shipped_sheet_has_no_blanks_and_no_words_for_the_screen(id):
    assert not re.findall(
        r"___|\b(?:[Pp]ress|[Uu]ntick|tick the|[Tt]he app|helper)\b", str(sheet_view(scenario(id)))
    )


@pytest.mark.parametrize("id", [info.id for info in list_scenarios()])
def test_a_russian_sheet_has_no_more_blanks_than_the_english(id):
    english, russian = (tracker("--lang", code, "sheet", id).stdout for code in ("en", "ru"))
    assert "Подготовка" in russian
    assert russian.count(BLANK) == english.count(BLANK)
