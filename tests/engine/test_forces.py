import pytest

from tests.support.games import Players, scenario
from tracker.engine.forces import parse_force
from tracker.errors import TrackerError


def force(text):
    return parse_force(text, scenario("dont-breathe"))


def test_a_count_and_how_many_are_fielded():
    assert [unit.fielded for unit in force(" 4 / 3 ")] == [True, True, True, False]


def test_names_counts_and_tags():
    units = force("O'Brien (ELITE, leader); 2x Pilgrim\nПётр (элита), 1")
    assert [(unit.name, sorted(unit.tags)) for unit in units] == [
        *(
            ("O'Brien", ["elite", "leader"]),
            ("Pilgrim 1", []),
            ("Pilgrim 2", []),
            ("Пётр", ["elite"]),
            ("", []),
        ),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "between 1 and 200") for text in ("", "0", "201", "999999999", "150, 150")),
        ("12/13", "Between 1 and 12"),
        ("-3", "not a number of models"),
        ("2.5", "not a number of models"),
        ("Anselm (elit)", "Did you mean elite"),
    ],
)
def test_a_bad_force_names_the_cause(text, cause):
    with pytest.raises(TrackerError, match=cause):
        force(text)


@pytest.mark.parametrize("names", [("Пётр", "петр"), ("Anna", " "), ("Anna", "x" * 201)])
def test_sides_need_different_names_of_sensible_length(names):
    with pytest.raises(TrackerError):
        Players(names=names)


def test_names_stay_as_typed_without_what_a_terminal_would_obey():
    game = Players(names=("Ivan[/] {defender}", "\x1b[31mO'Brien\x07"))
    assert [side.name for side in game.view.sides] == ["Ivan[/] {defender}", "O'Brien"]
    assert game.log[0].startswith("Ivan[/] {defender} attacks")
