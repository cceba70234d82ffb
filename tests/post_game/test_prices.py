"""The quartermaster offers what the campaign has seen, and the club's price list."""

import pytest

from tests.support.commands import tracker, tracker_json
from tests.support.games import Players
from tests.support.warbands import anna, league, paper_game
from tracker.campaign.warband.changes import Adjust, Recruit
from tracker.campaign.warband.state import Item, Model
from tracker.rosters.card import Ability, Weapon
from tracker.service.campaign import post_game, warbands
from tracker.service.games import open_game

PRICES = """Прайс клуба;;;
Название;Тип;Цена;Слава
Йомен;модель;35;
Снайперская винтовка;оружие;35;
Witchburner;mercenary;;5
Moon Rock;kit;9 000;
Soon;kit;;
"""


def offers(save, errand):
    game = post_game.begin(save, "League", anna(save).id, paper_game(save))
    steps = Players.of(open_game(save, game)).act("adjust", {"ducats": 0, "glory": 6})
    return {
        offer.label: offer.values for offer in steps.skip("exploration").answer("shop", errand).prompt.offers
    }


def imported(tmp_path, text, *options):
    (path := tmp_path / "prices.csv").write_text(text, encoding="cp1251")
    return tracker("roster", "prices", "League", path, *options)


def test_models_of_any_roster_are_offered_with_the_own_first(save):
    league(save)
    boris = warbands.sheet_of(save, "League", "Boris")
    roster = warbands.read_roster("name,type,ducats\nAli,Azeb,25\nOmar,Yeoman,99\n", "trench-crusade")
    warbands.change(save, boris, boris.merged(roster).changes)
    found = offers(save, "hire")
    assert list(found) == [
        "Yeoman (ducats 30)",
        "Trench Cleric (ducats 60)",
        "Lieutenant (ducats 80)",
        "Azeb (ducats 25)",
    ]
    assert found["Lieutenant (ducats 80)"] == {"type": "Lieutenant", "ducats": 80, "glory": 0, "elite": True}


def test_the_price_list_sets_prices_and_adds_models(save, tmp_path):
    league(save)
    assert "Row 7 (Soon, kit): no price." in imported(tmp_path, PRICES).output
    assert {"Yeoman (ducats 35)", "Witchburner (glory 5)"} <= set(offers(save, "hire"))


def test_kit_is_offered_if_it_can_be_paid_for_and_is_not_a_locked_glory_item(save, tmp_path):
    league(save)
    imported(tmp_path, PRICES)
    assert list(offers(save, "buy")) == ["Pistol (no price)", "Rifle (no price)", "Sniper Rifle (ducats 35)"]


@pytest.mark.parametrize(
    ("text", "said"),
    [("name,cost\nRifle,-3\n", "Row 2"), ("name,cost\nRifle,cheap\n", "cheap"), ("name,cost\n", "from 1 to")],
)
def test_a_bad_list_is_refused_and_the_old_one_stays(save, tmp_path, text, said):
    league(save)
    imported(tmp_path, "item,price\nClub,3\n")
    assert said in imported(tmp_path, text).stderr
    assert "This was a dry run" in imported(tmp_path, PRICES, "--dry-run").stdout
    assert [price["name"] for price in tracker_json("roster", "prices", "League")["prices"]] == ["Club"]


def test_a_recruit_gets_the_card_and_keywords_of_its_type(save):
    league(save)
    bull = Model(
        id="1",
        name="Ox",
        type="Brazen Bull",
        base_cost={"ducats": 100},
        tags=("tough",),
        kit=(Item(name="Cannon"),),
        profile={"Movement": "6", "Melee": "+2"},
        weapons=(Weapon(name="Cannon", profile={"Range": "12"}),),
        abilities=(Ability(name="Trample", text="One more blow."),),
    )
    raised = Adjust(model="1", characteristic="Melee", amount=1)
    warbands.change(save, warbands.sheet_of(save, "League", "Boris"), [Recruit(model=bull), raised])
    steps = Players.of(open_game(save, post_game.begin(save, "League", anna(save).id, paper_game(save))))

    steps.skip("exploration").answer("shop", "hire")
    steps.answer("hire", steps.prompt.example | {"type": "Brazen Bull", "ducats": 100}).finish()

    hired = anna(save).warband.models[-1]
    assert (hired.profile, hired.abilities, hired.weapons) == (bull.profile, bull.abilities, ())
    assert hired.tags == ("tough",)
