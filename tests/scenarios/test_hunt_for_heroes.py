import pytest

from tests.support.games import Players
from tracker.engine.commands import StartAction
from tracker.errors import TrackerError

ANNA, BORIS = ["1"], ["2"]
ANSELM, BERTA, BAAL, BELIAL, BUER = "1.1", "1.2", "2.1", "2.2", "2.3"
FORCES = "Anselm (elite), Berta (elite), 8x Pilgrim", "Baal (elite), Belial (elite), Buer (elite), 6x Wretch"


def hunt(**setup):
    """Anna marks Baal and Belial, and Boris marks Anselm. The Assets are Anselm and Buer."""
    game = Players("hunt-for-heroes", *FORCES, **setup)
    game.answer("marks", [BAAL, BELIAL]).answer("marks", [ANSELM])
    return game.answer("asset", [ANSELM]).answer("asset", [BUER])


def test_a_whole_game_in_which_no_casualty_is_marked():
    game = hunt().fill("objectives", first=2, second=1, second_near=2)
    game.until("play", 2).act("deed", ["high-risk-high-reward"], ANNA, [ANSELM], [BAAL])
    game.fill("standing", standing_1=8, standing_2=6)
    for _turn in range(4):
        game.fill("objectives")
    assert game.until("fallen").prompt.default == []
    game.answer("fallen", [ANSELM, BAAL, BELIAL]).finish()
    assert game.deeds == {"high-risk-high-reward": ("Anna", "Anselm")}
    assert game.scores == (5 * 4 + 2 * 2 + 0 + 1, 5 * (2 + 2) + 2 + 3)


def test_marked_casualties_score_even_if_the_last_question_is_skipped():
    game = hunt().act("casualty", BORIS, [BELIAL, BUER], ["out"]).skip("fallen").finish()
    assert game.scores == (2 + 3, 0)


def test_only_elite_models_can_be_marks_and_a_bare_count_is_asked_for_them():
    game = Players("hunt-for-heroes", "4", FORCES[1]).answer("heroes", ["1.2", "1.4"])
    assert game.options == [BAAL, BELIAL, BUER]
    assert game.answer("marks", [BAAL]).options == ["1.2", "1.4"]


def test_a_warband_with_no_elite_has_no_asset():
    assert Players("hunt-for-heroes", "4", FORCES[1]).answer("heroes", []).finish().scores == (0, 3)


def test_secrets_kept_on_the_table_are_declared_at_the_end():
    game = Players("hunt-for-heroes", *FORCES).skip("marks").skip("marks").skip("asset").skip("asset")
    game.answer("show-marks", [BUER]).answer("show-marks", [BERTA])
    game.answer("show-asset", [BERTA]).answer("show-asset", [BUER])
    assert game.answer("fallen", [BUER]).finish().scores == (2 + 3, 0)


@pytest.mark.parametrize(("hunter", "victim"), [(BERTA, BAAL), (ANSELM, BUER)])
def test_high_risk_needs_the_asset_and_a_mark(hunter, victim):
    game = hunt().act("deed", ["high-risk-high-reward"], ANNA, [hunter], [victim])
    assert game.deeds == {}
    assert not any("Belial" in line for line in game.log)


def test_kill_their_leaders_reveals_only_the_claimants_marks():
    game = hunt().act("deed", ["kill-their-leaders"], ANNA, True, [BERTA])
    assert game.deeds == {"kill-their-leaders": ("Anna", "Berta")}
    assert [secret.value for secret in game.view.secrets] == ["Baal, Belial", None, None, None]


@pytest.mark.parametrize(("face", "word"), [(1, "Fog"), (2, "Rain")])
def test_weather_lasts_two_turns(face, word):
    game = hunt().answer("event-roll", [5], turn=2).answer("event", [face])
    shown = [any(word in line for line in game.until("play", turn).view.status) for turn in (2, 3, 4)]
    assert shown == [True, True, False]


@pytest.mark.parametrize(("once", "next_prompt"), [(True, "play"), (False, "event-roll")])
def test_events_stop_after_the_first_by_option(once, next_prompt):
    game = hunt(options={"one-event": once}).answer("event-roll", [6]).answer("event", [1])
    assert game.fill("objectives").prompt.id == next_prompt


def test_craters_have_their_depths_and_allow_a_deed():
    assert "dangerous-fall" not in hunt().send(StartAction("deed")).options
    game = hunt().answer("event-roll", [5]).answer("event", [3]).answer("depths", [1, 2, 3, 3, 2, 1])
    assert "Crater depths in inches, in order: 4, 5, 6, 6, 5, 4." in game.view.status
    assert "dangerous-fall" in game.send(StartAction("deed")).options


@pytest.mark.parametrize("from_the_edge", [3, 5.5])
def test_a_crater_cannot_reach_into_a_deployment_zone(from_the_edge):
    """The zone is 4" deep, and a crater's radius is 2"."""
    game = hunt().answer("event-roll", [5]).answer("event", [3]).until("crater-positions")
    with pytest.raises(TrackerError, match="Between the zones"):
        game.answer("crater-positions", game.prompt.default | {"1": [from_the_edge, 18]})


def test_each_machine_gun_fires_once_in_a_turn():
    game = hunt().act("fire-machine-gun", ["2"]).act("fire-machine-gun")
    assert "fire-machine-gun" not in game.actions
    assert "fire-machine-gun" in game.until("play", 2).actions


def test_a_side_is_not_near_an_objective_that_it_controls():
    with pytest.raises(TrackerError, match="only 4"):
        hunt().fill("objectives", second=3, second_near=2)
