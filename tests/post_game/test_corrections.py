"""Rules of the rulebook's campaign chapter that are easy to get wrong."""

import pytest

from tests.support.games import DAY, Players
from tests.support.warbands import Aftermath, anna, elite, item, league, paper_game, troop
from tracker.campaign.warband.changes import Amend, Detail, Funds, Recruit
from tracker.engine.forces import SideSetup, UnitSetup
from tracker.engine.start import Setup
from tracker.errors import TrackerError
from tracker.service.campaign import post_game, warbands
from tracker.service.campaign.games import start_campaign_game, whole_warband
from tracker.service.games import open_game
from tracker.service.scenarios import find_scenario


def rolling(roll, **model):
    return Aftermath(elite("Olga", **model), fell=["Olga"]).answer("trauma", [roll // 10, roll % 10])


def at_the_shop(*models, **warband):
    return Aftermath(*models, **warband).skip("exploration").until("shop")


def glory(steps):
    return steps.skip("exploration").result().strongbox.get("glory", 0)


def on_the_board(state, **received):
    return {"Olga": {"state": state, "guessed": False, "kills": 0, "received": received}}


def names(steps):
    return [label.split(":")[0] for label in steps.labels]


def test_russian_names_of_kit_and_types_count():
    assert rolling(31, scars=2, kit=(item("Дамасская броня"),)).result().model("Olga").scars == 3
    assert rolling(15, type="Священник-снайпер").result().model("Olga").injuries == ()
    bull = Aftermath(elite("Olga", type="Медный бык", experience=7, skills=tuple("abc"))).result()
    assert bull.model("Olga").experience == 7
    troops = troop("А", type="Отверженный"), troop("Боевой волк 2"), troop("Б", type="Окопный пёс")
    assert "promotion" not in Aftermath(*troops).asked()


@pytest.mark.parametrize(("roll", "name"), [(64, "Hardened"), (66, "Prominent Scar")])
def test_a_result_that_is_no_injury_stands_a_second_time(roll, name):
    steps = rolling(roll, injuries=(name,))
    assert "trauma" not in steps.asked()
    assert steps.result().model("Olga").injuries == (name,)


def test_a_knighthood_and_a_salvage_golem_earn():
    assert glory(Aftermath(elite("Olga", kit=(item("Knighthood"),)))) == 1
    assert glory(Aftermath(elite("Olga"), arsenal=[item("Knighthood")])) == 0
    golem = Aftermath(arsenal=[item("Salvage Golem")]).answer("alms", [4])
    assert golem.skip("exploration").result().strongbox == {"ducats": 20}


@pytest.mark.parametrize(("used", "models", "arsenal"), [(True, 1, 0), (False, 0, 1)])
def test_a_resurrection_engine_works_once(used, models, arsenal):
    steps = Aftermath(elite("Olga"), fell=["Olga"], arsenal=[item("Resurrection Engine")])
    warband = steps.answer("trauma", [1, 1]).answer("resurrection", used).skip("exploration").result()
    assert (len(warband.models), len(warband.arsenal)) == (models, arsenal)


@pytest.mark.parametrize("name", ["Screaming Skull", "Unholy Skull of a Saint"])
def test_the_skull_earns_only_if_its_bearer_stands(name):
    olga = elite("Olga", kit=(item(name),))
    assert [glory(Aftermath(olga, board=on_the_board(state))) for state in ("standing", "down")] == [1, 0]
    assert glory(Aftermath(olga).answer("bearer-stood", False)) == 0
    assert "bearer-stood" not in Aftermath(olga, board=on_the_board("standing")).asked()


def test_a_glory_hound_must_have_left_the_reserve():
    olga = elite("Olga", skills=("Glory Hound",))
    assert [glory(Aftermath(olga, board=on_the_board(state))) for state in ("down", "reserve")] == [1, 0]


def test_blood_markers_that_the_board_counted_are_not_asked_for():
    steps = Aftermath(elite("Olga", skills=("Aureate Skin",)), board=on_the_board("standing", blood=3))
    assert steps.answer("fell", []).prompt.id == "reinforce"
    assert steps.skip("exploration").result().strongbox == {"ducats": 15}


def test_what_a_fielded_model_has_used_up_is_removed():
    kit = (item("Rifle"), item("Satchel Charge"), item("Blessed Icon"))
    steps = Aftermath(troop("Ivan", kit=kit), troop("Home", kit=kit), benched=["Home"]).until("used-up")
    assert steps.labels == ["Satchel Charge", "Blessed Icon"]
    assert "used-up" not in steps.pick("used-up", "Satchel").asked()
    assert [len(model.kit) for model in steps.result().models] == [2, 3]


@pytest.mark.parametrize(("face", "left"), [(2, 0), (3, 1)])
def test_a_trench_dog_survives_as_troops_do(face, left):
    steps = Aftermath(elite("Olga", kit=(item("Trench Dog"),))).answer("dog-fell", True)
    assert len(steps.answer("dog-survival", [face]).result().model("Olga").kit) == left


def offered_by(patron, *others, **warband):
    steps = Aftermath(elite("Olga", experience=1), *others, patron=patron, **warband)
    return steps.answer("skill-roll", [1, 1]).answer("skill-roll", [6, 6])


@pytest.mark.parametrize(
    ("patron", "skill", "choices", "second"),
    [("Learned Saint", "Walk with God", 36 + 7, "Seek"), ("Sublime Gate", "Sword of Allah", 9, "Parry")],
)
def test_a_skill_that_grants_another(patron, skill, choices, second):
    steps = offered_by(patron).pick("skill", skill)
    assert len(steps.labels) == choices
    assert steps.pick("any-skill", second).result().model("Olga").skills == (skill, second)


def test_healing_arts_cover_only_their_owner():
    healer = elite("Ivan", skills=("Healing Arts",))
    assert (
        "trauma-again" not in Aftermath(elite("Olga"), healer, fell=["Olga"]).answer("trauma", [3, 1]).asked()
    )
    assert rolling(31, skills=("Healing Arts",)).prompt.id == "trauma-again"


@pytest.mark.parametrize(
    ("patron", "skill"),
    [
        *(
            ("Temporal Lord", f"{what} Procurement")
            for what in ("Armour & Equipment", "Melee Weapon", "Ranged Weapon")
        ),
        ("Learned Saint", "Logistical Skills"),
        ("Learned Saint", "Knowledge of Sciences"),
        ("Sublime Gate", "Sultan's Favour"),
        ("Mammon", "Money Can Buy Anything"),
    ],
)
def test_some_skills_are_one_to_a_warband(patron, skill):
    offered = names(offered_by(patron, elite("Ivan", skills=(skill,))))
    assert (len(offered), skill in offered) == (5, False)


def test_the_fruit_offers_every_skill_with_what_it_does():
    steps = Aftermath(troop("Wretched"), games=10).answer("exploration-table", ["legendary"])
    steps.answer("exploration", [6] * 6).until("any-skill")
    assert len({label for label in steps.labels if label.partition(": ")[2]}) == 36 + 48 + 7


def test_mammon_is_only_for_a_court_of_greed():
    assert "Hellfire" in names(offered_by("", faction="The Court", variant="Wrath"))
    greedy = Aftermath(elite("Olga", experience=1), faction="The Court", variant="Sin of Greed")
    assert greedy.answer("skill-roll", [1, 1]).labels == ["Infernal Noble", "Mammon"]


def test_bad_company_makes_no_room_for_a_hired_elite():
    steps = at_the_shop(*map(elite, "ABCDE"), elite("F", skills=("Bad Company",))).answer("shop", "hire")
    assert "elite" not in steps.prompt.example


def test_a_model_is_in_one_fireteam_until_its_partner_is_gone():
    steps = at_the_shop(*map(troop, "ABCDE"), fireteams=["A + B", "Dead + E"]).answer("shop", "fireteam")
    assert steps.labels == ["C", "D", "E"]


@pytest.mark.parametrize(
    ("boons", "arsenal", "warned"),
    [
        ([], [], True),
        (["May buy Glory Items of up to 8 Glory"], [], True),
        (["May buy Glory Items of up to 12 Glory"], [], False),
        (["May buy Glory Items of up to 12 Glory"], [item("Great Banner")], True),
    ],
)
def test_a_glory_item_needs_a_find_and_has_a_limit(boons, arsenal, warned):
    steps = at_the_shop(troop("Ivan"), glory=12, boons=boons, arsenal=arsenal).answer("shop", "buy")
    assert steps.fill("purchase", name="Great Banner of New Antioch", glory=12).prompt.id == (
        "anyway" if warned else "buyer"
    )


def test_an_item_for_the_elite_is_not_given_to_troops():
    steps = at_the_shop(elite("Olga"), troop("Wretched"), glory=4).answer("shop", "buy")
    steps.fill("purchase", name="Knighthood", glory=4).answer("anyway", True)
    assert steps.labels == ["Olga", "The arsenal"]


def test_a_mercenarys_kit_never_changes():
    hired = elite("Olga", tags=["mercenary"], kit=(item("Gavel", 5),))
    assert Aftermath(hired, fell=["Olga"]).answer("trauma", [3, 6]).result().model("Olga").kit == hired.kit
    steps = at_the_shop(hired, troop("Wretched"), ducats=5)
    assert "sell" not in [option.id for option in steps.prompt.options]
    assert steps.answer("shop", "buy").fill("purchase", name="Club").labels == ["Wretched", "The arsenal"]


def test_reinforcements_cost_both_cures_and_recruits_may_form_a_fireteam():
    cures = ["Once, remove a scar; its injury stays", "Once, remove a scar and its injury"]
    steps = Aftermath(troop("Wretched"), boons=cures).answer("reinforce", True)
    steps.answer("spend", "hire").fill("hire", type="Azeb").answer("spend", "fireteam")
    holdings = steps.pick("fireteam", "Wretched", "Azeb").result().holdings
    assert (holdings["boons"], holdings["fireteams"]) == ((), ("Wretched + Azeb",))


def test_a_dead_pilgrim_may_return_once_as_a_martyr():
    pilgrim = troop("Odo", type="Trench Pilgrim", kit=(item("Rifle", 10),))
    steps = Aftermath(pilgrim, fell=["Odo"], ducats=100).answer("survival", [1])
    steps.skip("exploration").answer("shop", "martyr")
    assert "martyr" not in [option.id for option in steps.prompt.options]
    warband = steps.result()
    assert [(model.name, model.type) for model in warband.models] == [("Odo", "Martyr-Penitent")]
    assert (warband.strongbox, warband.models[0].kit) == ({"ducats": 55}, pilgrim.kit)


def test_the_papal_states_start_with_500_ducats_and_11_glory(save):
    roster = "name,ducats,faction\nMarco,80,Papal States Intervention Force\n"
    sheet = league(save, roster)
    assert sheet.warband.strongbox == {"ducats": 500 - 80, "glory": 11}
    assert sheet.merged(warbands.read_roster(roster, "trench-crusade")).changes == []


def test_papal_states_that_are_named_by_hand_get_their_funds_once_and_only_before_a_game(save):
    league(save, "")
    for name in ("faction", "variant"):
        warbands.change(save, anna(save), [Detail(name=name, value="Папская область")])
    assert anna(save).warband.strongbox == {"ducats": 500, "glory": 11}

    paper_game(save)
    warbands.change(save, warbands.sheet_of(save, "League", "Boris"), [Recruit(model=troop("Odo"))])
    boris = warbands.sheet_of(save, "League", "Boris")
    assert len(boris.entries([Detail(name="faction", value="Papal States")])) == 1


@pytest.mark.parametrize(("faction", "items"), [("Trench Pilgrims", 2 + 3), ("", 34)])
def test_the_page_of_glory_items_has_each_ones_price_limit_and_effect(faction, items):
    steps = Aftermath(troop("Odo"), faction=faction)
    pages = steps.play.rules()
    lines = next(page.text for page in pages if "Glory Items" in page.title).split("\n\n")[1:]
    assert len(lines) == items
    assert any(line.startswith("Holy Grenade: 2 Glory, at most 3. A grenade with BLAST") for line in lines)


def ailing(save, ducats):
    sheet = league(save)
    injury = Amend(model=sheet.warband.models[0].id, injuries=("Expensive Treatment",))
    warbands.change(
        save, sheet, [injury, Funds(amounts={"ducats": ducats - sheet.warband.strongbox["ducats"]})]
    )
    return find_scenario("claim-no-mans-land")


def against_boris(save, program, side):
    return start_campaign_game(
        save, "League", program, Setup((side, SideSetup("Boris", (UnitSetup(),))), DAY)
    )


def test_expensive_treatment_is_paid_before_the_game_and_only_then(save):
    program = ailing(save, 25)
    battle = against_boris(save, program, whole_warband(save, "League", "Anna", program))
    assert anna(save).warband.strongbox == {"ducats": 15}
    Players.of(battle).finish()
    steps = Players.of(open_game(save, post_game.begin(save, "League", anna(save).id, battle.id)))
    assert "Strongbox: 15 ducats" in steps.until("exploration").view.status[0]


def test_a_model_whose_treatment_cannot_be_paid_stays_out(save):
    program, sheet = ailing(save, 9), anna(save)
    usual = whole_warband(save, "League", "Anna", program)
    assert [unit.name for unit in usual.units if not unit.fielded] == ["Olga"]
    with pytest.raises(TrackerError, match="cannot pay the upkeep of Olga"):
        against_boris(save, program, sheet.side([model.id for model in sheet.warband.models], program))
    after_a_paper_game = Aftermath(elite("Olga", injuries=("Expensive Treatment",)))
    assert after_a_paper_game.skip("exploration").result().strongbox == {}


def test_the_changes_are_listed_before_they_are_confirmed():
    steps = Aftermath(troop("Ivan"), fell=["Ivan"]).answer("survival", [1]).answer("exploration", [1, 1, 1])
    steps.asked()
    assert steps.prompt.details == ("Ivan leaves the roster: dead", "Anna: ducats +30 (loot)")
