"""What the scenarios take from a campaign's warbands, and what they give back."""

import pytest

from tests.support.games import DAY, Players, scenario
from tests.support.warbands import anna, elite, item, league, paper_game, troop
from tracker.campaign.warband.changes import Recruit
from tracker.engine.forces import SideSetup, UnitSetup
from tracker.engine.start import Setup
from tracker.reports.game import GameReport
from tracker.reports.markdown import to_markdown
from tracker.service.campaign import post_game, warbands
from tracker.service.campaign.games import start_campaign_game
from tracker.service.games import open_game

ANNA, BORIS = ["1"], ["2"]
MODELS = elite("Anselm", 70, ["leader"], kit=[item("Sword", 15, 4)]), troop("Berta"), troop("Clemens")


def campaign_game(save, id):
    warbands.change(save, league(save, roster=None), [Recruit(model=model) for model in MODELS])
    program = scenario(id)
    sides = anna(save).side([model.id for model in MODELS], program), SideSetup("Boris", (UnitSetup(),) * 2)
    return Players.of(start_campaign_game(save, "League", program, Setup(sides, DAY), 1))


def after_the_post_game(save, game):
    game.finish()
    game.play = open_game(save, post_game.begin(save, "League", anna(save).id, game.play.id, 1))
    game.finish()
    return anna(save).warband


@pytest.mark.parametrize(("quitter", "earned"), [(BORIS, 1), (ANNA, 0)])
def test_victory_or_death_rewards_the_winner_and_its_leader(save, quitter, earned):
    game = campaign_game(save, "the-high-ground").until("play").act("concede", quitter, "concede")
    warband = after_the_post_game(save, game)
    assert warband.strongbox.get("glory", 0) == earned
    assert warband.model("Anselm").experience == 1 + earned


def test_dragon_slayer_gives_two_glory(save):
    game = campaign_game(save, "dragon-hunt").until("play")
    for _result in range(3):
        game.act("dragon", "out", BORIS)
    game.act("dragon", "out", ANNA, True, True, ["1.2"])
    assert after_the_post_game(save, game).strongbox["glory"] == 2


def test_great_war_knows_what_a_model_and_its_kit_cost(save):
    game = campaign_game(save, "great-war").until("play").act("casualty", ANNA, ["1.1"], ["out"])
    assert game.finish().scores == (0, 9 + 2)


def test_the_post_game_puts_a_guessed_casualty_right(save):
    game = campaign_game(save, "the-high-ground").fill("standing", standing_1=2)
    game.act("concede", BORIS, "concede").finish()

    def forces():
        return (
            to_markdown(GameReport(save, game.play.id).document()).partition("Forces")[2].partition("Log")[0]
        )

    assert not any(model.name in forces() for model in MODELS)
    after = Players.of(open_game(save, post_game.begin(save, "League", anna(save).id, game.play.id, 1)))
    after.answer("fell", ["1.1"]).finish()
    assert "1 (Anselm)" in forces()
    assert "2 (Berta, Clemens)" in forces()


def test_a_biologists_deed_is_offered_after_a_paper_game(save):
    warbands.change(save, league(save), [Recruit(model=troop("Ida", type="Combat Biologist"))])
    game = Players.of(open_game(save, post_game.begin(save, "League", anna(save).id, paper_game(save), 1)))
    assert "gather-knowledge" in game.until("deeds").options
