import pytest

from tests.support.commands import tracker, tracker_json


def test_odds_of_a_comparison_and_of_a_total():
    assert tracker_json("odds", "3d6kh2>=7")["probability"] == "29/36"
    assert tracker_json("odds", "2к6>12")["probability"] == "0/1"
    thirds = {"7": "1/3", "8": "1/3", "9": "1/3"}
    assert tracker_json("odds", "6", "+", "D3") == {"dice": "6 + D3", "mean": "8/1", "odds": thirds}


def test_odds_are_drawn_as_bars():
    row = next(line for line in tracker("odds", "2d6").stdout.splitlines() if line.startswith("7 "))
    assert row.split() == ["7", "16.7%", "1/6", "58.3%", "█" * 24]


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        (
            "trench-crusade success dice=-1",
            {"odds": {"failure": "49/72", "success": "17/54", "critical": "1/216"}},
        ),
        (
            "trench-crusade injury dice=1 modifier=-1 bloodbath=no",
            {"odds": {"no-effect": "1/216", "minor": "17/54", "down": "35/108", "out": "77/216"}},
        ),
        (
            "ninth-age unstable lost-by=7 stubborn=yes steadfast=no hold-your-ground=yes rank-bonus=2",
            {"result": 2},
        ),
        (
            "ninth-age charge move=8 distance=18 swiftstride=yes",
            {"odds": {"reaches": "77/216", "fails": "139/216"}},
        ),
        ("skirmish terror morale=7 level=2 passed=1", {"odds": {"pass": "1/2", "fail": "1/2"}}),
        (
            "skirmish terror morale=7 level=2 passed=2",
            {"result": "pass", "outcome": "pass", "odds": {"pass": "1/1", "fail": "0/1"}},
        ),
        ("bitvy-fantasy dive from=3 to=1", {"result": 2}),
    ],
)
def test_a_rule_gives_a_result_or_odds_in_ids_that_no_language_changes(command, answer):
    system, rule, *inputs = command.split()
    assert tracker_json("--lang", "ru", "rule", system, rule, *inputs) == {
        "system": system,
        "rule": rule,
        **answer,
    }


def test_typed_faces_serve_each_roll_in_turn():
    answer = tracker_json("rule", "ninth-age", "Тупость", "unit-ahead=4", "--faces", "4 4 5")
    assert (answer["outcome"], answer["result"]) == ("fail", 3)


def test_the_app_can_roll():
    assert 2 <= tracker_json("rule", "ninth-age", "swiftstride", "--roll")["result"] <= 12


def test_a_rule_alone_shows_its_card_and_inputs():
    shown = tracker("rule", "ninth-age", "volley-fire").stdout
    assert "Every rank shoots, not only the first two" in shown
    assert "wording=russian" in shown


def test_a_system_alone_lists_its_rules():
    listed = {rule["id"]: rule["inputs"] for rule in tracker_json("rule", "bitvy-fantasy")}
    assert list(listed) == ["dive", "reach", "melee", "steps", "retreat", "fight", "fire-attack", "shoot"]
    assert listed["dive"] == {"from": 3, "to": 1}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("odds 1000d6", "limit is 100 dice"),
        ("rule chess", "no system called chess"),
        ("rule ninth-age unstabel", "unstable"),
        ("rule ninth-age unstable lost=7", "There is no lost here"),
        ("rule ninth-age unstable 7", "name=value"),
        ("rule ninth-age unstable lost-by=1 lost-by=2", "given twice"),
        ("rule ninth-age unstable lost-by=-1", "Lost the combat by: Enter a whole number"),
        ("rule ninth-age unstable stubborn=maybe", "yes or no"),
        ("rule trench-crusade success dice=1000", "from -12 to 12"),
        ("rule ninth-age swiftstride --faces 12", "takes 3 dice, not 2"),
        ("rule ninth-age swiftstride --faces 1234", "No roll is left"),
        ("rule ninth-age swiftstride --faces six", "as a number"),
    ],
)
def test_bad_input_is_refused_with_its_cause(command, cause):
    result = tracker(*command.split(), "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
