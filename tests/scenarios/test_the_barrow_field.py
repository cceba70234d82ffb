import pytest

from tests.support import helpers
from tests.support.games import Players
from tracker.engine.commands import StartAction
from tracker.errors import TrackerError

RAIDERS = "Spears, Slingers (skirmish)"
KEEPERS = "Ghouls (terrifying 1), Wights (Ужас (2)), King (terrifying 3)"
GHOULS, WIGHTS, KING = "2.1", "2.2", "2.3"


@pytest.fixture
def game():
    return Players("the-barrow-field", RAIDERS, KEEPERS).answer("relics", ["2", "5"]).until("play")


def charge(game, target, face=None):
    """The Spears charge. A `face` answers the fear test, which must be due exactly when one is given."""
    game.send(StartAction("charge")).answer("charger", ["1.1"]).answer("charge-target", [target])
    assert (game.prompt.id == "terror.inputs") == (face is not None)
    if face:
        game.fill("terror.inputs", morale=7).answer(game.prompt.id, [face])
    return game.fill("charge.inputs", distance=20).until("play")


def test_a_unit_remembers_the_highest_level_that_it_has_passed(game):
    charge(game, GHOULS, face=7)
    charge(game, GHOULS, face=6)
    charge(game, WIGHTS, face=5)
    charge(game, GHOULS)
    charge(game, KING, face=5)
    charge(game, WIGHTS)
    assert helpers.defaults(game, "terror", "Spears")["passed"] == 2
    assert helpers.defaults(game, "terror", "Slingers")["passed"] == 0


def test_a_unit_that_is_charged_tests_too(game):
    game.send(StartAction("charge")).answer("charger", [KING]).answer("charge-target", ["1.2"])
    assert (game.prompt.id, game.prompt.details) == ("terror.inputs", ("Slingers",))


def test_a_holding_unit_may_run_and_a_redirected_charge_tests_again(game):
    game.act("activate", [GHOULS], "hold")
    game.send(StartAction("charge")).answer("charger", ["1.1"]).answer("charge-target", [GHOULS])
    game.answer("target-runs", True).answer("redirect", True)
    assert game.options == [WIGHTS, KING]
    assert game.answer("charge-target", [KING]).prompt.id == "terror.inputs"
    assert "In melee: Spears, King." in game.until("play").view.status


def test_a_unit_that_is_not_holding_is_not_offered_the_run(game):
    game.act("activate", ["1.1"], "other")
    game.send(StartAction("charge")).answer("charger", [KING]).answer("charge-target", ["1.1"])
    assert game.skip("terror.inputs").prompt.id == "charge.inputs"


def test_coherency_is_checked_once_on_activation_unless_in_melee(game):
    assert "Check coherency on activating: Slingers." in game.prompt.details
    game.act("activate", ["1.2"], True)
    assert "Slingers must do its best to close up by the end of this activation" in game.log
    assert game.send(StartAction("charge")).answer("charger", ["1.2"]).prompt.id == "charge-target"
    game.until("play", turn=2).act("melee", ["1.2"])
    assert game.send(StartAction("activate")).answer("active-unit", ["1.2"]).prompt.id == "play"


def test_points_come_from_relics_kills_and_frights(game):
    game.act("search", ["1"]).act("search", ["2"])
    assert game.markers("barrow") == {
        "1": "empty",
        "2": "looted",
        "3": "closed",
        "4": "closed",
        "5": "closed",
    }
    for _attempt in range(4):
        charge(game, KING, face=10)
    game.act("casualty", ["2"], [GHOULS], ["out"]).finish()
    assert (game.view.turn, game.scores) == (6, (3 + 1, 3 + 3))
    assert game.view.secrets[0].value == "2, 5"


def test_the_second_relic_ends_the_game_with_the_turn(game):
    game.act("search", ["5"]).act("search", ["2"]).finish()
    assert (game.view.turn, game.scores) == (1, (6, 0))


def test_keepers_who_typed_only_a_count_say_who_is_terrifying():
    game = Players("the-barrow-field", "3", "2").answer("keepers", ["2"]).answer("horrors", ["2.2"])
    assert game.answer("horror-level", 2).view.sides[1].units[1].tags == ("Terrifying (2)",)


def test_a_ticked_rule_asks_for_its_level(game):
    game.act("special-rules", ["1"], ["1.1"], ["terrifying"], {"level": 4})
    assert game.view.sides[0].units[0].tags == ("Terrifying (4)",)


def test_terrifying_needs_a_level():
    with pytest.raises(TrackerError, match="needs a number"):
        Players("the-barrow-field", "3", "Wights (terrifying)")
