"""Trench Crusade's morale checks: who goes first, and what modifies them."""

import pytest

from tests.support.games import DAY, Players, scenario
from tests.support.warbands import item, league, troop
from tracker.campaign.warband.changes import Detail, Hold, Recruit
from tracker.engine.commands import Answer, StartAction
from tracker.engine.start import Setup
from tracker.service.campaign import warbands
from tracker.service.campaign.games import start_campaign_game, whole_warband

ANNA, BORIS = "1", "2"


def game_of(anna="10", boris="10"):
    return Players("claim-no-mans-land", anna, boris)


def modified(game, **lines):
    return game.send(StartAction("morale-modifiers"), Answer(ANNA)).fill("morale-changes", **lines)


@pytest.mark.parametrize(
    ("led", "dice", "notation"),
    [(False, -1, "3D6kl2"), (True, -1, "2D6"), (True, 2, "5D6kh2"), (False, 0, "2D6")],
)
def test_other_dice_can_be_entered_at_the_roll(led, dice, notation):
    game = game_of().fill("standing", standing_1=5).answer("leader-standing", led)
    assert modified(game, dice=dice).prompt.notation == notation


def test_the_worst_two_of_three_fail_and_the_next_check_offers_the_same_answers():
    game = modified(game_of("Anselm (leader), 9").until("play"), dice=-1).fill("standing", standing_1=5)
    game.answer("leader-standing", False).answer("morale", [1, 3, 6])
    assert game.prompt.id == "shaken-or-flee"
    assert game.until("leader-standing", 2).prompt.default is False
    assert game.answer("leader-standing", False).prompt.notation == "3D6kl2"


@pytest.mark.parametrize(("shrines", "due_at"), [(0, 5), (1, 7), (3, 10)])
def test_a_field_shrine_counts_as_three_standing_models(shrines, due_at):
    game = modified(game_of().until("play"), shrines=shrines).until("standing")
    assert game.prompt.details[0].endswith(f"add up to {due_at}.")
    assert game.fill("standing", standing_1=11 - due_at).prompt.id == "objectives-held"
    assert game.undo().fill("standing", standing_1=10 - due_at, down_1=1).prompt.id == "leader-standing"


def test_a_shrine_remembered_at_the_roll_calls_the_check_off():
    game = modified(game_of().fill("standing", standing_1=5).until("morale"), shrines=1)
    assert game.prompt.id == "objectives-held"


def test_a_great_banner_passes_without_a_roll():
    game = modified(game_of().fill("standing", standing_1=5).until("morale"), banner=True)
    assert (game.prompt.id, game.deeds) == ("objectives-held", {"hold-your-ground": ("Anna", None)})


def test_a_trench_dog_is_left_out_of_the_count():
    game = game_of("Rex (trench dog), 4").until("play").act("casualty", [ANNA], ["1.1", "1.2"], ["out"])
    assert game.fill("standing").prompt.id == "objectives-held"
    assert game.fill("standing", 2, standing_1=2).prompt.id == "leader-standing"


def test_a_flag_bearer_leads_when_the_leader_has_fallen():
    game = (
        game_of("Anselm (leader), Berta (troop flag)").until("play").act("casualty", [ANNA], ["1.1"], ["out"])
    )
    assert game.until("morale").prompt.notation == "3D6kh2"


def test_the_side_with_the_initiative_may_send_a_shaken_enemy_first():
    game = game_of("8").fill("standing", standing_1=3, standing_2=5)
    assert (game.prompt.id, game.prompt.side) == ("morale-first", "Anna")
    game.answer("morale", [1, 1]).answer("morale", [1, 1]).answer("morale-first", BORIS, turn=2)
    assert game.until("morale").prompt.side == "Boris"
    assert game.answer("morale", [1, 1]).finish().outcome == ("Anna", "fled")


def test_nobody_chooses_an_order_when_one_side_checks():
    assert game_of("8").fill("standing", standing_2=5).prompt.id == "leader-standing"


def test_down_models_are_not_called_lost():
    game = game_of().until("play").act("casualty", [ANNA], ["1.1"], ["down"]).until("standing")
    assert game.prompt.details[0].startswith("Anna: 1 Down and 0 Out of Action.")


GRAIL, COURT = "Cult of the Black Grail", "Court of the Seven-Headed Serpent"


def in_a_campaign(save, faction="New Antioch", enemy="Iron Sultanate", kit=(), boons=(), more=()):
    """Each side has ten models. Anna's first has the `kit`, and she has `more` beside them."""
    league(save, roster=None)
    own = [*(Hold(topic="boons", name=boon) for boon in boons), *(Recruit(model=model) for model in more)]
    for player, name, pieces, changes in (("Anna", faction, kit, own), ("Boris", enemy, (), [])):
        models = [troop(f"M{n}", kit=[item(piece) for piece in pieces if n == 0]) for n in range(10)]
        changes = [Detail(name="faction", value=name), *(Recruit(model=model) for model in models), *changes]
        warbands.change(save, warbands.sheet_of(save, "League", player), changes)
    program = scenario("claim-no-mans-land")
    sides = tuple(whole_warband(save, "League", player, program) for player in ("Anna", "Boris"))
    return Players.of(start_campaign_game(save, "League", program, Setup(sides, DAY), 1))


def boon_of(location):
    """The boon as the post-game hands it out."""
    tables = warbands.rules_of("trench-crusade").sequence.source["roll-tables"].values()
    place = next(row for table in tables for row in table["rows"].values() if location in str(row))
    return next(iter(place["choices"].values()))["title"]


@pytest.mark.parametrize(
    ("warband", "led", "notation"),
    [
        ({"enemy": GRAIL}, False, "3D6kl2"),
        ({"enemy": GRAIL}, True, "2D6"),
        ({"enemy": GRAIL, "faction": COURT}, False, "2D6"),
        ({"enemy": GRAIL, "faction": GRAIL}, False, "2D6"),
        ({"kit": ["Screaming Skull"]}, False, "4D6kh2"),
    ],
)
def test_a_campaign_fills_in_the_dice(save, warband, led, notation):
    game = in_a_campaign(save, **warband).fill("standing", standing_1=5)
    assert game.answer("leader-standing", led).prompt.notation == notation


@pytest.mark.parametrize(
    ("location", "notation"), [("Moonshine Stash", "5D6kh2"), ("Stash of Drugs", "4D6kh2")]
)
def test_boons_from_exploration_add_their_dice(save, location, notation):
    game = in_a_campaign(save, boons=[boon_of(location)]).fill("standing", standing_1=5)
    assert game.answer("leader-standing", True).prompt.notation == notation


def test_the_skull_gives_nothing_once_its_bearer_is_down(save):
    game = (
        in_a_campaign(save, kit=["Screaming Skull"]).until("play").act("casualty", [ANNA], ["1.1"], ["down"])
    )
    assert game.fill("standing", standing_1=5).until("morale").prompt.notation == "2D6"


def test_a_rosters_shrine_counts_until_it_is_torn_down(save):
    game = in_a_campaign(save, kit=["Field Shrine"]).fill("standing", standing_1=5)
    assert game.prompt.id == "objectives-held"
    assert modified(game, shrines=0).prompt.id == "leader-standing"


def test_a_rosters_banner_passes_the_check(save):
    game = in_a_campaign(save, kit=["Great Banner"]).fill("standing", standing_1=5).fill("morale-changes")
    assert (game.prompt.id, list(game.deeds)) == ("objectives-held", ["hold-your-ground"])


def test_a_roster_brings_its_flag_its_dog_and_its_biologists_deed(save):
    more = troop("Rex", type="Trench Dog"), troop("Ida", type="Combat Biologist"), troop("Zoe")
    game = in_a_campaign(save, kit=["Troop Flag"], more=more).until("standing")
    assert game.prompt.details[0].endswith("add up to 6.")
    assert "gather-knowledge" in [deed.id for deed in game.view.deeds]
    assert game.fill("standing", standing_1=4).until("leader-standing").prompt.default is True
