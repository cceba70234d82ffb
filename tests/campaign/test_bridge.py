"""What a battle takes from its campaign's warbands, and what it gives back."""

from dataclasses import replace

import pytest

from tests.support.authoring import problems_in, raid
from tests.support.games import DAY, Players, scenario
from tests.support.warbands import anna, elite, item, league, troop
from tracker.campaign.proposals import correcting
from tracker.campaign.warband.changes import Detail, Recruit
from tracker.engine.commands import Track
from tracker.engine.forces import SideSetup, UnitSetup
from tracker.engine.start import Setup
from tracker.i18n import speaking
from tracker.rosters.card import Weapon
from tracker.service.campaign import campaigns, post_game, warbands
from tracker.service.campaign.games import start_campaign_game
from tracker.service.games import open_game

RULES = """
side-values: {patron: "'nobody'", arsenal: 5}
unit-values: {experience: -1}
from-campaign: [patron, experience]
trackers:
  loot: {title: Loot, keep: yes}
  blood: {title: Blood, max: 6}
setup:
  - {mark: units, state: standing}
  - log: "{[side.patron for side in sides]}, {sides[0].arsenal}, {[u.experience for u in units[::4]]}"
turn-start: []
turn-end: []
game-end:
  - {record: funds, with: {warband: "sides[0]", amounts: "money(15, 0)"}}
  - {record: weather, with: {rain: yes}}
"""
SWORD = Weapon(name="Sword", profile={"Range": "Melee"})
ANSELM = elite(
    "Anselm", kit=[item("Sword"), item("Flask")], experience=3, injuries=["Head Wound"], weapons=[SWORD]
).model_copy(update={"profile": {"Armour": "-1"}})


@pytest.fixture
def game(save):
    changes = [Recruit(model=ANSELM), Recruit(model=troop("Berta")), Detail(name="patron", value="Mammon")]
    warbands.change(save, league(save, roster=None), changes)
    path = raid(RULES)
    assert problems_in(path) == []
    program = scenario(str(path))
    sides = anna(save).side(["Anselm", "Berta"], program), SideSetup("Boris", (UnitSetup(),) * 3)
    return Players.of(start_campaign_game(save, "League", program, Setup(sides, DAY), 1))


def fight(game):
    kills = (Track(id, set={"state": "out"}, by="1.1") for id in ("2.1", "2.2"))
    return game.send(*kills, Track("1.2", add={"loot": 2}))


def correct(save, game, **changes):
    def propose(season):
        corrected = replace(season.game(game.play.id), finished=True, **changes)
        return correcting(season, corrected, "a slip", with_aftermath=True)

    campaigns.carry_out(save, "League", propose)


def counters(save):
    return [model.counters for model in anna(save).warband.models]


def test_a_battle_gets_only_the_values_that_it_asks_for(game):
    assert "Mammon, nobody, 5, 3, -1" in game.log


def test_a_unit_has_its_models_card_in_either_language(game):
    card = game.play.card("1.1")
    assert card.profile == {"Armour": "-1"}
    lines = [(line.kind, line.name) for line in card.lines]
    assert lines == [("weapon", "Sword"), ("kit", "Flask"), ("injury", "Head Wound")]
    assert "XP" in card.lines[-1].text
    with speaking("ru"):
        assert "голов" in game.play.card("1.1").lines[-1].name


def test_kills_kept_trackers_and_a_warbands_records_reach_the_roster_with_the_result(game, save):
    before = anna(save).warband.strongbox["ducats"]
    fight(game)
    assert counters(save) == [{}, {}]
    game.finish()
    assert counters(save) == [{"kills": 2}, {"loot": 2}]
    assert anna(save).warband.strongbox["ducats"] == before + 15


def test_they_reach_it_too_when_the_game_is_finished_on_paper(game, save):
    correct(save, fight(game), winner=0)
    assert counters(save) == [{"kills": 2}, {"loot": 2}]


def test_they_outlast_a_voided_post_game_but_not_a_voided_game(game, save):
    correct(save, fight(game).finish(), winner=1)
    assert counters(save) == [{"kills": 2}, {"loot": 2}]
    correct(save, game, status="void")
    assert counters(save) == [{}, {}]


def test_the_post_game_is_told_of_kills_and_of_markers_received(game, save):
    fight(game).send(*(Track("1.1", add={"blood": change}) for change in (2, -2, 1, 4))).undo().finish()
    state = open_game(save, post_game.begin(save, "League", anna(save).id, game.play.id)).timeline.state
    told = state.things[state.all("unit")[0]]["battle"]
    assert (told["state"], told["kills"], told["received"]) == ("standing", 2, {"blood": 3, "loot": 0})
