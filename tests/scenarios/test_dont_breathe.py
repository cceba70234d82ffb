"""Don't Breathe, rule by rule. Anna has 12 models and attacks; Boris has 9."""

import pytest

from tests.support.games import Players
from tracker.engine.commands import Answer, Redo, Skip, StartAction
from tracker.errors import TrackerError

DUDS = ["2", "5", "6", "11"]
LED = "Anselm (elite, leader), Berta (elite), 10x Pilgrim"


def in_turn(turn=1, *forces, **setup):
    return Players("dont-breathe", *forces, **setup).answer("duds", DUDS).until("play", turn)


def trenches(attacker=0, defender=0, shared=0):
    return {"attacker": attacker, "defender": defender, "shared": shared}


def standing(game, **changes):
    counts = game.until("standing").prompt.example
    return game.send(Answer(counts | {name.replace("_", "-"): count for name, count in changes.items()}))


def on_table(game):
    return [(side.on_table, side.reserves) for side in game.view.sides]


def roles(game):
    return [side.role for side in game.view.sides]


def actions(game):
    return [action.id for action in game.view.actions]


def prompts_of_turn(game):
    turn, asked = game.view.turn, []
    while game.view.turn == turn:
        asked.append(game.prompt.id)
        game.send(Answer(game.prompt.example))
    return asked


@pytest.mark.parametrize(
    ("forces", "expected"),
    [
        (("12", "9"), ["attacker", "defender"]),
        (("9", "12"), ["defender", "attacker"]),
        (("12/6", "9"), ["attacker", "defender"]),
    ],
)
def test_the_larger_roster_attacks(forces, expected):
    assert roles(Players("dont-breathe", *forces)) == expected


def test_on_equal_rosters_the_roll_off_repeats_on_a_tie_and_its_winner_chooses():
    game = Players("dont-breathe", "10", "10").answer("roles-roll-off", [3, 3])
    assert game.prompt.id == "roles-roll-off"
    game.send(Answer([2, 5]))
    assert game.prompt.side == "Boris"
    assert roles(game.send(Answer("defend"))) == ["attacker", "defender"]


def test_set_up_comes_in_the_books_order_with_its_measurements():
    game, shown = Players(), {}
    while game.view.turn == 0:
        shown[game.prompt.id] = " ".join([game.prompt.text, *game.prompt.details])
        game.send(Answer(game.prompt.example))
    assert list(shown) == [
        *("terrain-roll-off", "terrain", "zone-roll-off", "defences", "bunker-setup", "lay-mines"),
        *("mine-positions", "duds", "attacker-extra", "deployment"),
    ]
    assert '48" by 48"' in shown["terrain"]
    assert 'over 3"' in shown["defences"]
    assert 'over 8"' in shown["deployment"]


def test_the_defender_may_lay_no_mines():
    game = Players().answer("lay-mines", False)
    assert game.prompt.id == "attacker-extra"
    assert "reveal-mine" not in actions(game.until("play"))


@pytest.mark.parametrize(
    "duds", [["1", "2", "3"], ["1", "2", "3", "4", "5"], ["1", "1", "2", "3"], ["1", "2", "3", "13"], 4]
)
def test_exactly_four_of_the_twelve_are_duds(duds):
    game = Players().until("duds")
    with pytest.raises(TrackerError):
        game.send(Answer(duds))
    assert game.prompt.id == "duds"


@pytest.mark.parametrize(
    ("forces", "d3", "expected"),
    [
        (("12", "9"), 1, [(7, 5), (6, 3)]),
        (("12", "9"), 3, [(9, 3), (6, 3)]),
        (("12/10", "4"), 3, [(9, 1), (4, 0)]),
        (("7", "5"), 3, [(7, 0), (5, 0)]),
    ],
)
def test_six_and_a_d3_deploy_against_six(forces, d3, expected):
    game = Players("dont-breathe", *forces).answer("attacker-extra", [d3])
    assert on_table(game.send(Answer(game.prompt.example))) == expected


def test_more_than_the_cap_cannot_deploy():
    game = Players().answer("attacker-extra", [1])
    with pytest.raises(TrackerError, match="from 1 to 7"):
        game.send(Answer({"attacker": 8, "defender": 6}))


def test_infiltrators_go_on_top_of_the_cap_under_the_house_rule():
    game = Players(options={"infiltrators-count": "no"}).answer("extra-infiltrators", 2).send(Answer(0))
    assert on_table(game) == [(10, 2), (6, 3)]


@pytest.mark.parametrize("faces", [[4], [0], [1, 2], [], "2", [True], [1.5], None])
def test_an_impossible_d3_is_refused_and_the_prompt_stays(faces):
    game = Players().until("attacker-extra")
    before = game.view
    with pytest.raises(TrackerError):
        game.send(Answer(faces))
    assert game.view == before


def test_one_d3_limits_both_sides_and_never_more_arrive_than_wait():
    game = (
        Players("dont-breathe", "14", "8")
        .answer("attacker-extra", [1])
        .answer("reinforcement-roll-off", [2, 6])
    )
    assert game.prompt.side == "Boris"
    game.send(Answer([3]))
    assert "Boris first" in game.prompt.text
    assert on_table(game.until("play")) == [(10, 4), (8, 0)]


def test_reinforcements_that_cannot_be_set_up_keep_waiting():
    game = Players().answer("reinforcements", [3]).send(Answer({"first": 1, "second": 3}))
    assert on_table(game) == [(9, 3), (9, 0)]


def test_named_models_are_picked_to_deploy():
    game = Players("dont-breathe", LED, "9").answer("attacker-extra", [1])
    game.answer("entering", [f"1.{number}" for number in range(2, 9)])
    assert [unit.name for unit in game.view.sides[0].units if unit.state == "reserve"][:2] == [
        "Anselm",
        "Pilgrim 7",
    ]


def test_a_quiet_turn_takes_three_answers_once_nobody_waits():
    assert prompts_of_turn(in_turn(3)) == ["play", "standing", "trenches"]


def test_initiative_goes_to_fewer_standing_before_reinforcements():
    game = standing(in_turn(), standing_1=7, down_1=2).answer("reinforcements", [3], turn=2).until("play")
    assert "Anna has the initiative, with 7 standing against 8" in game.log
    assert game.prompt.details[0].startswith("Anna has the initiative")


def test_equal_numbers_roll_off_for_initiative():
    game = standing(in_turn(), standing_1=8).answer("initiative", [1, 4], turn=2).until("play")
    assert game.prompt.details[0].startswith("Boris has the initiative")


@pytest.mark.parametrize(
    ("left", "down", "is_due"), [(4, 0, False), (3, 0, True), (3, 5, True), (4, 4, False)]
)
def test_morale_is_due_at_half_the_force_rounded_up_reserves_included(left, down, is_due):
    # Boris has 8 of his 9 on the table, and checks at 5 lost.
    game = standing(in_turn(), standing_2=left, down_2=down)
    assert (game.prompt.id == "leader-standing") == is_due


def test_only_fielded_models_count_for_morale():
    game = standing(in_turn(1, "12/6", "9"), standing_1=3)
    assert (game.prompt.id, game.prompt.side) == ("leader-standing", "Anna")


def test_the_house_rule_leaves_reserves_out_of_morale():
    game = standing(in_turn(options={"reserves-count": "no"}), standing_2=4)
    assert game.prompt.id == "leader-standing"


def test_a_leader_keeps_the_best_two_of_three_dice():
    game = standing(in_turn(), standing_2=3).send(Answer(True), Answer([1, 3, 4]))
    assert game.prompt.id == "trenches"


def test_a_leader_marked_down_gives_no_bonus_and_is_not_asked_about():
    game = in_turn(3, LED, "9").act("casualty", "1", [f"1.{n}" for n in range(1, 7)], "down")
    assert standing(game).prompt.dice == (6, 6)


def shaken_boris():
    game = standing(in_turn(3), standing_2=4, down_2=5).send(Answer(False), Answer([3, 3]), Answer("shaken"))
    return standing(game.until("play", 4), standing_2=9, down_2=0).send(Answer(False))


def test_a_shaken_side_checks_next_turn_whatever_its_losses_and_a_pass_steadies_it():
    game = shaken_boris().send(Answer([3, 4]))
    assert "morale" not in prompts_of_turn(game.until("play", 5))


def test_a_shaken_side_that_fails_again_flees_whatever_the_score():
    game = (
        shaken_boris()
        .act("adjust-score", {"first": 0, "second": 50, "reason": "a lead"})
        .send(Answer([1, 5]))
        .finish()
    )
    assert (game.view.result.winner, game.view.result.reason) == (0, "fled")


def test_a_side_may_flee_on_its_first_failure():
    game = standing(in_turn(), standing_1=4).send(Answer(False), Answer([1, 1]), Answer("flee")).finish()
    assert (game.view.result.winner, game.view.result.reason) == (1, "fled")


def test_no_model_on_the_table_loses_at_once_even_with_reserves():
    game = standing(in_turn(), standing_1=0).finish()
    assert (game.view.result.winner, game.view.result.reason, game.view.turn) == (1, "wiped-out", 1)


def test_marking_the_last_casualty_ends_the_game_in_mid_turn():
    game = in_turn().act("casualty", "2", [f"2.{n}" for n in range(1, 9)], "out")
    assert game.prompt.title == "Anna wins: the enemy is wiped out"


def test_conceding():
    game = in_turn().act("concede", "1", "concede").finish()
    assert (game.view.result.winner, game.view.result.reason) == (1, "conceded")


def test_trenches_score_three_and_two_alone_and_two_and_one_shared():
    assert in_turn().answer("trenches", trenches(1, 3, 1)).scores == (3 + 2, 6 + 1)


def test_no_more_sections_score_than_there_are():
    with pytest.raises(TrackerError, match="only 6 trench sections"):
        in_turn().answer("trenches", trenches(3, 3, 1))
    assert Players().answer("defences", 7).answer("trenches", trenches(3, 3, 1)).scores == (11, 7)


def test_last_turns_trenches_are_offered_but_the_quiet_answer_scores_nothing():
    prompt = in_turn().answer("trenches", trenches(1, 3, 1)).until("trenches", 2).prompt
    assert (prompt.default, prompt.example) == (trenches(1, 3, 1), trenches())


def test_mines_are_revealed_one_or_several_at_a_time_and_clouds_explode():
    game = (
        in_turn().act("reveal-mine", ["5"]).act("reveal-mine", ["4", "11", "12"]).act("explode-cloud", ["12"])
    )
    changed = {label: state for label, state in game.markers("mine").items() if state != "hidden"}
    assert changed == {"4": "cloud", "5": "dud", "11": "dud", "12": "gone"}
    assert "Duds: 2 of the 8 hidden mines." in game.view.status
    assert sum("Injury Roll with GAS" in line for line in game.log) == 1
    with pytest.raises(TrackerError):
        game.act("reveal-mine", ["5"])


def test_only_elite_attackers_carry_a_charge_and_only_one_each():
    game = in_turn(1, LED, "9").send(StartAction("place-charge"))
    assert [option.label for option in game.prompt.options] == ["Anselm", "Berta"]
    game.send(Answer("1.1"), Answer("1")).act("place-charge", "1.2", "3")
    assert game.markers("bunker") == {"1": "charged", "2": "intact", "3": "charged", "4": "intact"}
    assert "place-charge" not in actions(game)


def test_a_charge_is_lost_with_its_placer_but_not_when_it_is_down():
    game = in_turn(1, LED, "9").act("place-charge", "1.2", "3").act("casualty", "1", ["1.2"], "down")
    assert "detonate-charge" in actions(game)
    assert "detonate-charge" not in actions(game.act("casualty", "1", ["1.2"], "out"))


def test_a_headcount_does_not_guess_that_the_placer_fell():
    game = standing(in_turn().act("place-charge", "1.10", "3"), standing_1=7)
    assert game.markers("bunker")["3"] == "charged"


def test_a_demolished_bunker_scores_two_once_and_cannot_be_controlled():
    game = in_turn(2).act("place-charge", "1.1", "2").until("play", 3).act("detonate-charge", "2")
    assert game.scores == (0, 0)
    assert game.until("bunkers").scores == (2, 0)
    with pytest.raises(TrackerError, match="Only 3 bunkers"):
        game.send(Answer({"attacker": 2, "defender": 2}))


def test_each_deed_is_claimed_once():
    game = in_turn().act("deed", "combustive", "2").send(StartAction("deed"))
    assert [option.id for option in game.prompt.options] == [
        "burning-sight",
        "deep-breaths",
        "iron-lungs",
        "poisonous-rage",
    ]


@pytest.mark.parametrize(("face", "last_turn"), [(1, 5), (2, 5), (3, 6), (6, 6)])
def test_the_attackers_d6_decides_whether_there_is_a_sixth_turn(face, last_turn):
    game = in_turn().until("end-roll")
    assert (game.view.turn, game.prompt.side) == (5, "Anna")
    assert game.send(Answer([face])).until("bunkers").view.turn == last_turn


def test_a_whole_game_adds_up():
    game = in_turn().answer("trenches", trenches(0, 4))
    game.until("play", 2).act("place-charge", "1.1", "1").act("detonate-charge", "1").act(
        "deed", "combustive", "1"
    )
    game.answer("trenches", trenches(1, 3, 1)).answer("trenches", trenches(2, 1, 2)).skip("trenches")
    game.act("adjust-score", {"first": -1, "second": 0, "reason": "miscounted"}).act(
        "deed", "iron-lungs", "2"
    )
    game.answer("trenches", trenches(3, 1), turn=5).answer("end-roll", [2])
    game.answer("bunkers", {"attacker": 1, "defender": 2}).finish()
    assert game.scores == (5 + 2 + 10 - 1 + 9 + 4 + 1, 8 + 7 + 4 + 2 + 8 + 1)
    assert (game.view.result.winner, game.view.result.reason) == (None, "draw")
    assert [(score.turn, score.points, score.reason) for score in game.view.sides[0].scores] == [
        *((2, 5, "trenches"), (2, 2, "bunkers demolished"), (3, 10, "trenches"), (5, -1, "miscounted")),
        *((5, 9, "trenches"), (5, 4, "bunkers controlled"), (5, 1, "Glorious Deed: Combustive")),
    ]


def test_a_mistyped_end_roll_is_undone_with_the_duds_still_secret():
    game = in_turn().answer("end-roll", [1]).until("confirm-result")
    assert game.view.secrets[0].value is None
    game.undo(2).send(Answer([4]))
    assert game.view.turn == 6
    assert game.finish().view.secrets[0].value == "2, 5, 6, 11"
    with pytest.raises(TrackerError, match="corrected"):
        game.undo()


def test_undo_and_redo_name_what_they_take_back():
    game = in_turn().answer("end-roll", [2])
    assert game.view.undo == "End roll: 2"
    assert game.undo().view.redo == "End roll: 2"
    assert game.send(Redo()).prompt.id == "bunkers"


def test_skipping_means_no_arrivals_and_play_goes_on():
    game = Players().skip("attacker-extra").skip("reinforcements")
    assert on_table(game) == [(6, 6), (6, 3)]
    assert game.skip("end-roll").view.turn == 6


def test_every_step_can_be_skipped():
    game = Players("dont-breathe", "10", "10")
    while game.prompt:
        game.send(Skip())
    assert (game.view.turn, game.scores, len(game.markers("mine"))) == (6, (0, 0), 12)


def test_the_terrain_step_and_the_rules_say_how_to_lay_out_no_mans_land():
    game = Players().until("terrain")
    assert any("two pieces of each type" in line for line in game.prompt.details)
    assert {"Battlefields", "Winning, and Glorious Deeds"} <= {page.title for page in game.play.rules()}
