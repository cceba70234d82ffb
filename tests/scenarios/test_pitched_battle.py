import pytest

from tests.support import helpers
from tests.support.games import DAY, Players, scenario
from tracker.engine.commands import Answer, Cancel
from tracker.engine.start import Setup
from tracker.service.campaign import campaigns, warbands
from tracker.service.campaign.games import start_campaign_game, whole_warband

ANNA = "Wolves (vanguard), Riders (vanguard), Trolls (stupidity), Ghouls (undead), Wyrm (terror, stomp d6)"
BORIS = "Hounds (Авангард), Rangers (scout, strider (forest)), Spears"


def battle(**options):
    return Players(
        "pitched-battle", ANNA, BORIS, options={k.replace("_", "-"): v for k, v in options.items()}
    )


def prompts_until(game, id, turn=None):
    """The ids and sides of the prompts that quiet answers meet on the way."""
    met = []
    while not (game.prompt.id == id and turn in (None, game.view.turn)):
        met.append((game.prompt.id, game.prompt.side))
        game.answer(game.prompt.id, game.prompt.example)
    return met


def test_rules_grant_other_rules():
    tags = {unit.name: set(unit.tags) for unit in battle().view.sides[0].units}
    assert tags["Ghouls"] == {"Undead", "Unstable", "Immune to Psychology"}
    assert tags["Wyrm"] == {"Terror", "Fear", "Stomp (d6)"}
    assert tags["Trolls"] == {"Stupidity", "Immune to Psychology"}


def test_helpers_know_the_unit():
    game = battle()
    assert helpers.defaults(game, "terror", "Ghouls")["immune"]
    assert not helpers.defaults(game, "terror", "Spears")["immune"]
    assert helpers.defaults(game, "stubborn", "Ghouls")["fearless"]
    assert helpers.defaults(game, "stomp", "Wyrm")["hits"] == "d6"
    assert helpers.defaults(game, "strider", "Rangers")["strider"] == "forest"


def test_rules_can_be_ticked_and_unticked():
    game = battle().act("special-rules", ["2"], ["2.2"], ["strider", "stupidity"])
    assert game.view.sides[1].units[1].tags == ("Strider (forest)", "Stupidity", "Immune to Psychology")


def test_unstable_wounds_are_remembered_until_the_unit_is_gone():
    game = battle().until("play")
    helpers.apply(game, "unstable", "Ghouls", "lost-by=2 troopers=3 champion=1")
    assert helpers.defaults(game, "unstable", "Ghouls")["troopers"] == 1
    helpers.apply(game, "unstable", "Ghouls", "lost-by=2")
    assert game.states(0)[3] == "out"


def test_vanguard_follows_scouts_and_starts_with_whoever_finished_last():
    game = battle().answer("finisher", ["1"]).until("scouts")
    assert game.prompt.details[0] == "Rangers (Boris)"
    movers = []
    for unit in ("2.1", "1.1", "1.2"):
        movers.append(game.until("vanguard-move").prompt.side)
        game.answer("vanguard-move", [unit])
    assert (movers, game.prompt.id) == (["Boris", "Anna", "Anna"], "first-turn")


@pytest.mark.parametrize(
    ("edition", "next_prompt"), [("russian", "first-turn"), ("english", "vanguard-move")]
)
def test_whose_vanguard_moves_a_pass_ends(edition, next_prompt):
    assert battle(edition=edition).answer("vanguard-move", ["pass"]).prompt.id == next_prompt


@pytest.mark.parametrize(("roll", "next_prompt"), [([2, 4], "stupidity-due"), ([2, 5], "turn-choice")])
def test_the_first_to_finish_adds_the_units_left_and_loses_ties(roll, next_prompt):
    game = battle().answer("finisher", ["1"]).fill("announcement", left=3)
    game.answer("vanguard-move", ["pass"]).answer("first-turn", roll)
    assert game.prompt.id == next_prompt


@pytest.mark.parametrize(
    ("wants", "barred"), [("first", [("charge-bar", "Anna")]), ("second", [("charge-bar", "Boris")])]
)
def test_only_the_side_that_goes_first_is_barred_from_charging_and_only_once(wants, barred):
    game = battle().answer("finisher", ["1"]).fill("announcement", wants=wants)
    game.answer("vanguard-move", ["2.1"]).answer("vanguard-move", ["1.1"]).answer("first-turn", [6, 1])
    assert [met for met in prompts_until(game, "spoils") if met[0] == "charge-bar"] == barred


def test_the_charge_helper_keeps_the_bar():
    game = battle().answer("vanguard-move", ["2.1"]).answer("vanguard-move", ["1.1"]).until("play")
    assert helpers.apply(game, "charge", "Wolves", "distance=1").outcome == "fails"
    assert not helpers.defaults(game.until("play", turn=2), "charge", "Wolves")["barred"]


def test_stupidity_is_tested_once_at_the_start_of_its_owners_turn():
    game = battle().answer("vanguard-move", ["pass"])
    game.answer("stupidity-due", ["1.3"]).fill("stupidity.inputs", leadership=4)
    game.answer(game.prompt.id, [3, 2]).answer(game.prompt.id, [5])
    assert game.prompt.text == 'Stumbles 5" ahead, and does nothing voluntary this turn'
    assert "May not charge: Trolls." in game.until("play").prompt.details
    assert prompts_until(game, "stupidity-due", turn=2) == [("play", "Anna"), ("play", "Boris")]
    assert game.until("stupidity.inputs").prompt.default["leadership"] == 4


@pytest.mark.parametrize("excuse", ["engaged", "fleeing"])
def test_an_engaged_or_fleeing_unit_is_not_asked_to_test(excuse):
    game = battle().until("play").act(excuse, ["1.3"])
    assert {id for id, _side in prompts_until(game, "play", turn=3)} == {"play"}


@pytest.mark.parametrize("dismissed", ["stupidity-due", "stupidity.inputs"])
def test_a_reminder_can_be_dismissed(dismissed):
    assert battle().skip(dismissed).prompt.id == "play"


def scored(objective, counts, anna, boris, **options):
    game = battle(**options).answer("secondary-objective", [objective])
    game.fill("objective-count", first=counts[0], second=counts[1])
    return game.fill("spoils", **anna).fill("spoils", **boris).finish().scores


def test_victory_points_and_the_objective_make_the_score():
    assert scored(
        3, (1, 0), {"units": 1501, "general": True, "battle_standard": True, "standards": 1}, {}
    ) == (20, 0)
    assert scored(3, (0, 1), {"units": 500}, {"units": 200}) == (9, 11)
    assert scored(3, (3, 5), {"units": 125}, {}) == (10, 10)
    assert scored(5, (3, 5), {"units": 125}, {}) == (7, 13)


def test_the_early_objective_is_worth_a_tenth_of_the_army():
    early = {"objective_rules": "early", "objective_reward": "victory-points"}
    assert scored(3, (1, 0), {"units": 1}, {}, **early) == (12, 8)
    assert scored(3, (1, 3), {"units": 1}, {}, **early) == (10, 10)


def test_hold_the_ground_is_counted_from_the_second_turn():
    game = battle().answer("secondary-objective", [1])
    assert game.until("centre").view.turn == 2
    game.answer("centre", "first").answer("centre", "second").answer("centre", "second")
    assert game.finish().scores == (7, 13)


def test_the_victory_points_helper_adds_up_for_the_end():
    game = battle().until("play")
    helpers.apply(game, "victory-points", "Spears", "cost=225 left=5")
    assert game.until("spoils").prompt.default["units"] == 113


def test_conceding_loses_twenty_nil():
    game = battle().until("play").act("concede", ["1"], "concede").finish()
    assert (game.scores, game.outcome) == ((0, 20), ("Boris", "conceded"))


def test_a_system_with_one_scenario_stands_for_it():
    assert Players("ninth-age").view.title == "Pitched Battle"


def with_lists(save, **options):
    """Anna's list comes to 1,985 points and Boris's to 1,960."""
    lists = {"Anna": "Knights,1200\nArchers,785", "Boris": "Ogres,612\nWolves,231\nGiant,1117"}
    campaigns.create(save, "Cup", "ninth-age", list(lists))
    for player, rows in lists.items():
        sheet = warbands.sheet_of(save, "Cup", player)
        warbands.change(
            save, sheet, sheet.merged(warbands.read_roster(f"name,points\n{rows}", "ninth-age")).changes
        )
    program = scenario("pitched-battle")
    sides = tuple(whole_warband(save, "Cup", player, program) for player in lists)
    return Players.of(start_campaign_game(save, "Cup", program, Setup(sides, DAY, options), 1))


@pytest.mark.parametrize(("options", "scores"), [({}, (14, 6)), ({"army-size": 4000}, (12, 8))])
def test_losses_and_the_army_size_come_from_the_lists(save, options, scores):
    game = with_lists(save, **options).until("play").act("casualty", ["2"], ["2.1"], ["out"])
    game.act("fleeing", ["2.2"]).until("spoils")
    assert game.prompt.default["units"] == 612 + 116
    assert game.finish().scores == scores


def test_a_destroyed_unit_with_no_known_cost_is_pointed_out():
    game = battle().until("play").act("casualty", ["2"], ["2.3"], ["out"]).until("spoils")
    assert "Add these, whose cost the app does not know: Spears." in game.prompt.details


def test_the_army_size_can_be_put_right_at_the_end():
    game = battle().until("spoils").act("army-size", 1000).fill("spoils", units=350)
    assert game.finish().scores == (14, 6)


@pytest.mark.parametrize(("edition", "is_swift"), [("russian", True), ("english", False)])
def test_a_lone_platform_keeps_swiftstride_in_the_russian_wording(edition, is_swift):
    force = "Wagon (war-platform, swiftstride), Riders (swiftstride)"
    game = Players("pitched-battle", force, "1", options={"edition": edition}).until("play")
    assert helpers.defaults(game, "charge", "Wagon")["swiftstride"] == is_swift
    assert helpers.defaults(game, "swiftstride", "Wagon")["platform"] != is_swift
    helpers.apply(game, "war-platform", "Riders")
    assert not helpers.defaults(game, "charge", "Riders")["swiftstride"]


def test_cancelling_a_stupidity_test_does_not_lose_it():
    game = battle().until("stupidity-due")
    assert game.send(Answer(game.prompt.default), Cancel()).prompt.id == "stupidity-due"


def test_a_destroyed_general_is_filled_in():
    game = Players("pitched-battle", "Duke (general), Pikes", "2").until("forward-units").until("play")
    game.act("casualty", ["1"], ["1.1"], ["out"]).fill("spoils")
    assert (game.prompt.side, game.prompt.default["general"]) == ("Boris", True)
