import pytest

from tests.support.games import Players
from tracker.engine.commands import Track
from tracker.errors import TrackerError
from tracker.service.campaign.system_files import default_settings

ANNA, BORIS = ["1"], ["2"]


def train(*forces):
    return Players("armoured-train", *forces).until("play")


def test_a_whole_game():
    game = train().act("unlock-wagon", ["1"], [3]).act("unlock-wagon", ["3"], [2])
    game.act("use-crate", ANNA, "draw").act("use-crate", ANNA, "destroy").act("use-crate", ANNA, "escape")
    game.act("use-crate", BORIS, "escape").act("use-crate", BORIS, "escape-through")
    assert "use-crate" not in game.actions
    assert game.deeds == {"over-the-enemy-line": ("Boris", None), "supply-run": ("Boris", None)}
    assert game.finish().scores == (1 + 2 + 3, 3 + 3 + 2)


def test_crates_may_be_counted_only_at_the_end():
    assert train().fill("crates", first_destroyed=2, second_escaped=1).finish().scores == (4, 3)


def test_no_more_crates_score_than_the_wagons_can_hold():
    with pytest.raises(TrackerError, match="at most 7"):
        train().act("unlock-wagon", ["2"], [1]).fill("crates", first_drawn=4, second_drawn=4)


def test_deeds_go_to_the_model_that_completes_them():
    game = train("Anselm, Berta, Clemens", "2")
    game.act("unlock-wagon", ["1"], [1], ANNA, ["1.1"]).act("unlock-wagon", ["2"], [1], ANNA, ["1.1"])
    game.act("use-crate", ANNA, "escape", ["1.3"]).act("use-crate", ANNA, "escape", ["1.2"])
    assert game.deeds == {"no-stone-left-unturned": ("Anna", "Anselm"), "supply-run": ("Anna", "Berta")}


@pytest.mark.parametrize(("standing", "is_due"), [(2, False), (1, True)])
def test_models_that_escape_count_for_morale_but_are_no_loss(standing, is_due):
    game = train("6", "3").act("unlock-wagon", ["1"], [2])
    game.act("use-crate", ANNA, "escape").act("use-crate", ANNA, "escape").fill(
        "standing", standing_1=standing
    )
    assert (game.prompt.title == "Morale") == is_due


def test_an_escape_on_the_board_counts_its_crate_and_can_be_put_right():
    game = train().act("unlock-wagon", ["1"], [2]).send(Track("1.1", set={"state": "escaped"}))
    assert game.view.status == ("Crates in play: 1.", "Anna has crates worth 3 VP.")
    assert (game.view.sides[0].on_table, game.view.sides[0].reserves) == (11, 0)
    assert game.send(Track("1.1", set={"state": "standing"})).view.status == ("Crates in play: 2.",)


def test_more_escapes_than_crates_score_only_the_crates():
    game = train().act("unlock-wagon", ["1"], [1])
    game.send(*(Track(f"{side}.{number}", set={"state": "escaped"}) for side in "12" for number in "1234"))
    assert game.finish().scores == (3, 0)


def test_a_force_of_over_fifteen_is_warned_about():
    assert Players("armoured-train", "16", "16/15").prompt.details == ("Anna fields 16.",)


def test_a_campaign_gives_it_a_field_strength_of_fifteen_in_any_game():
    settings = default_settings("trench-crusade")
    assert [settings.field_strength(game, "armoured-train") for game in (4, 8)] == [15, 15]
    assert [settings.field_strength(game, "dragon-hunt") for game in (4, 8)] == [13, 17]
