"""The `claim` step, shared deeds, and options that stand in for values."""

import pytest

from tests.support.games import Players
from tracker.errors import TrackerError


def game(tmp_path, body, **setup):
    file = tmp_path / "skirmish.yaml"
    file.write_text(f"system: trench-crusade\ntitle: Skirmish\nturns: 1\n{body}", encoding="utf-8")
    return Players(file, "Anselm, Berthold", "3", **setup)


def claims(players):
    return {deed.title: (deed.side, deed.unit) for deed in players.view.deeds}


def test_the_first_claim_of_a_shared_deed_stands(tmp_path):
    players = game(
        tmp_path,
        """
deeds: {sniper: shared}
setup:
  - {claim: sniper, to: "sides[0]", unit: "sides[0].units[1]"}
  - {claim: sniper, to: "sides[1]"}
""",
    )
    assert claims(players) == {"Sniper": ("Anna", "Berthold")}
    assert players.log.count("Anna claims the deed Sniper") == 1


def test_a_shared_deed_that_the_scenario_leaves_out_is_not_claimed(tmp_path):
    assert claims(game(tmp_path, 'setup: {claim: sniper, to: "sides[0]"}')) == {}


@pytest.mark.parametrize("body", ['setup: {claim: snipper, to: "sides[0]"}', "deeds: {snipper: shared}"])
def test_a_misspelt_deed_is_refused_with_the_right_name(tmp_path, body):
    with pytest.raises(TrackerError, match="sniper"):
        game(tmp_path, body)


def test_an_option_takes_the_place_of_a_value(tmp_path):
    body = "values: {wind: 1}\noptions: {wind: {text: Wind}}\nsetup: {log: 'Wind {wind}'}"
    assert "Wind 4" in game(tmp_path, body, options={"wind": 4}).log
