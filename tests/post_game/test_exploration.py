import pytest

from tests.support.warbands import Aftermath, elite, item, troop
from tracker.campaign.standings import standings

LOCATIONS = {
    "common": [4, 5, 6, 8, 9, 10, 11, 14, 16, 18, 20],
    "rare": [5, 9, 11, 12, 15, 17, 19, 21, 23, 25, 32],
    "legendary": [6, 8, 10, 12, 14, 16, 18, 20, 23, 26, 30, 36],
}


def finding(table, total, *models, faction="New Antioch", **warband):
    games, dice = (10, 6) if table == "legendary" or total > 24 else (3, 4)
    steps = Aftermath(*models, games=games, faction=faction, **warband)
    steps.answer("exploration-table", [table])
    return steps.answer("exploration", [(total + die) // dice for die in range(dice)]).answer(
        "search", "keep"
    )


@pytest.mark.parametrize(
    ("games", "dice", "tables"),
    [
        (2, 3, "Common"),
        (3, 4, "Common Rare"),
        (5, 4, "Common Rare"),
        (6, 5, "Rare"),
        (9, 5, "Rare"),
        (10, 6, "Rare Legendary"),
    ],
)
def test_dice_and_tables_follow_the_games_played(games, dice, tables):
    steps = Aftermath(games=games).answer("reinforce", False)
    assert [label.split()[0] for label in steps.labels or [steps.prompt.text]] == tables.split()
    assert steps.until("exploration").prompt.dice == (6,) * dice


def test_the_loser_rerolls_one_die_and_loot_is_ten_ducats_a_pip():
    steps = Aftermath().answer("exploration", [4, 1, 2]).answer("search", "reroll")
    warband = steps.answer("reroll-die", ["2"]).answer("reroll", [6]).result()
    assert (warband.strongbox, warband.holdings) == ({"ducats": 120}, {})


def test_the_winner_rerolls_a_second_and_different_die():
    steps = Aftermath(won=True).answer("exploration", [1, 2, 3]).answer("search", "reroll")
    steps.answer("reroll-die", ["1"]).answer("reroll", [1]).answer("search", "reroll")
    assert [option.id for option in steps.prompt.options] == ["2", "3"]
    assert "search" not in steps.answer("reroll-die", ["2"]).answer("reroll", [3]).asked()


def test_exploration_skills_stack():
    skills = ["Extra Dice", "Duplicate", "Set Dice", "Seek", "Seek", "Circle Back", "Lucky", "Re-roll"]
    olga = elite("Olga", skills=("Scavenger", "Friends In High Places"))
    steps = Aftermath(olga, exploration_skills=skills).answer("exploration", [1, 1, 2, 3, 5])
    assert "Re-roll a die (3 left)" in steps.labels
    steps.answer("search", "duplicate").answer("duplicate", ["5"])
    steps.answer("search", "set-die").answer("set-die", ["1"]).answer("set-face", 6)
    steps.answer("search", "lucky").answer("spare-die", [4]).answer("swap", ["2"])
    steps.answer("search", "seek").answer("search", "seek").answer("search", "circle-back")
    assert [option.id for option in steps.prompt.options] == ["keep", "reroll"]
    assert steps.result().strongbox == {"ducats": 10 * (6 + 4 + 2 + 3 + 5 + 5 + 2 - 1)}


def test_a_location_is_found_only_once():
    steps = finding("common", 11, locations=["Trench Merchant"])
    assert "reward" not in steps.asked()
    assert steps.result().strongbox == {"ducats": 110}


@pytest.mark.slow
@pytest.mark.parametrize("table", LOCATIONS)
def test_every_reward_of_every_location_can_be_taken(table):
    places = {int(row.on): row for row in Aftermath().play.program.scenario.roll_tables[table].rows.values()}
    assert list(places) == LOCATIONS[table]
    for total, place in places.items():
        for reward in place.choices.values():
            faction = {"grail": "Black Grail"}.get(
                creed := reward.values.get("factions", ["court"])[0], creed
            )
            steps = finding(table, total, elite("Olga"), faction=faction).pick("reward", reward.title)
            assert steps.result().holdings["locations"] == (place.title,)


def test_rewards_depend_on_the_faction():
    assert finding("rare", 21, faction="Trench Pilgrims").labels == ["4 Glory"]
    steps = finding("common", 9, faction="").pick("faction", "Iron Sultanate")
    warband = steps.result()
    assert ([m.name for m in warband.models], warband.details) == (["Azeb"], {"faction": "Iron Sultanate"})


def test_rewards_of_money():
    assert finding("rare", 25).pick("reward", "100 ducats").result().strongbox == {"ducats": 350}
    library = finding("legendary", 8).pick("reward", "3+D3").answer("windfall", [2])
    assert library.result().strongbox == {"ducats": 80, "glory": 5}


def test_the_pot_of_manna_pays_now_and_later():
    assert finding("rare", 11).result().strongbox == {"ducats": 120}
    assert finding("common", 7, locations=["Pot of Manna"]).result().strongbox == {"ducats": 80}


def test_items_within_a_budget():
    steps = finding("common", 8).pick("reward", "Equipment").fill("found-item", name="Gas Mask", ducats=25)
    assert steps.prompt.inputs[1].most == 5
    warband = steps.result()
    assert (warband.arsenal, warband.strongbox) == ((item("Gas Mask", 25),), {"ducats": 80})


def test_a_found_skill_is_kept():
    assert finding("common", 14).result().holdings["exploration skills"] == ("Re-roll",)


def test_moonshine_can_bring_an_advancement_or_one_games_courage():
    steps = finding("common", 4, elite("A"), elite("B")).pick("reward", "1 XP each")
    assert [(model.experience, len(model.skills)) for model in steps.result().models] == [(2, 1), (2, 1)]
    boons = finding("common", 4).pick("reward", "+2 DICE").result().holdings["boons"]
    assert Aftermath(boons=list(boons)).skip("exploration").result().holdings["boons"] == ()


def test_glory_becomes_campaign_points():
    steps = finding("legendary", 23, glory=12)
    assert steps.until("tribute").prompt.most == 10
    assert steps.answer("tribute", 10).result().strongbox == {"ducats": 230, "glory": 2}
    assert [row.points for row in standings(steps.season) if row.player.name == "Anna"] == [10 * 7 + 10]


def test_resurrection_machines_remove_a_scar_and_its_injury_once():
    ivan = troop("Ivan", scars=2, injuries=("Lost Arm", "Paranoid"))
    steps = (
        finding("rare", 32, ivan).answer("shop", "machines").pick("healed", "Ivan").pick("mended", "Lost Arm")
    )
    warband = steps.result()
    assert (warband.models[0].scars, warband.models[0].injuries, warband.holdings["boons"]) == (
        1,
        ("Paranoid",),
        (),
    )
