import pytest

from tests.support.warbands import Aftermath, deed, elite, troop


def elites(warband):
    return [model.name for model in warband.models if "elite" in model.tags]


def test_the_pool_is_one_die_and_one_for_each_deed_and_show_off():
    steps = Aftermath(elite("Olga", skills=("Show Off",)), troop("Ivan"), deeds=[deed("Olga"), deed()])
    assert steps.asked().count("promotion") == 4
    assert steps.result().details["missed promotions"] == 4


def test_nobody_has_a_third_die_until_all_have_two():
    steps = Aftermath(troop("A"), troop("B"), troop("C"), deeds=[deed()] * 6)
    steps.pick("promotion-die", "A").pick("promotion-die", "A")
    assert steps.labels == ["B", "C"]
    steps.pick("promotion-die", "B").pick("promotion-die", "B")
    assert (steps.prompt.title, steps.labels) == ("Promotion die 7 of 7", ["A", "B", "C"])


def test_a_six_promotes_and_the_models_other_dice_are_not_rolled():
    steps = Aftermath(troop("Ivan"), deeds=[deed()] * 2, missed_promotions=2)
    steps.answer("promotion", [5]).answer("promotion", [6])
    assert "promotion" not in steps.asked()
    warband = steps.result()
    assert (elites(warband), warband.model("Ivan").experience) == (["Ivan"], 1)
    assert warband.details["missed promotions"] == 0


def test_after_five_misses_across_games_the_next_die_is_a_six():
    steps = Aftermath(troop("Ivan"), deeds=[deed()], missed_promotions=4).answer("promotion", [1])
    assert "promotion" not in steps.asked()
    assert elites(steps.result()) == ["Ivan"]


def test_promotions_stop_at_six_elite():
    five = [elite(name) for name in "VWXYZ"]
    steps = Aftermath(*five, troop("A"), troop("B"), deeds=[deed()])
    steps.pick("promotion-die", "A").pick("promotion-die", "B").answer("promotion", [6])
    assert "promotion" not in steps.asked()
    assert "promotion" not in Aftermath(*five, elite("U"), troop("A")).asked()
    assert "promotion" in Aftermath(*five, elite("U", skills=("Bad Company",)), troop("A")).asked()


def test_some_troops_are_never_promoted():
    steps = Aftermath(
        troop("Rex", type="War Wolf Assault Beast"), troop("Yoke Fiend 2"), troop("A"), troop("B")
    )
    assert steps.until("promotion-die").labels == ["A", "B"]


@pytest.mark.parametrize(("face", "injuries", "experience"), [(5, ("Head Wound",), 0), (6, (), 1)])
def test_a_head_wound_stops_experience_until_a_promotion_die_cures_it(face, injuries, experience):
    olga = (
        Aftermath(elite("Olga", injuries=("Head Wound",))).answer("promotion", [face]).result().model("Olga")
    )
    assert (olga.injuries, olga.experience) == (injuries, experience)


def test_experience_and_glory():
    models = [elite("Doer"), elite("Chief", tags=["leader"]), elite("Fell"), elite("Home"), troop("Wretched")]
    deeds = [deed("Doer"), deed("Doer", glory=2), deed("Wretched"), deed(leader_xp=True), deed()]
    warband = Aftermath(*models, fell=["Fell"], benched=["Home"], deeds=deeds).skip("exploration").result()
    assert [(model.experience, model.games) for model in warband.models] == [
        (2, 1),
        (2, 1),
        (1, 1),
        (0, 0),
        (0, 1),
    ]
    assert (warband.strongbox, warband.model("Doer").deeds) == ({"glory": 6}, ("Sniper", "Sniper"))


def test_war_stories_help_the_others_and_some_models_stop_at_seven():
    teller = elite("Teller", skills=("War Stories",))
    bull = elite("Bull", type="Brazen Bull", experience=6)
    assert [model.experience for model in Aftermath(teller, elite("Olga"), bull).result().models] == [1, 2, 7]


def test_skills_that_earn_need_the_model_on_the_table():
    skills = ("Glory Hound", "Pennies from Heaven")
    steps = Aftermath(elite("Up", skills=skills), elite("Out", skills=skills), fell=["Out"])
    assert steps.answer("alms", [3]).skip("exploration").result().strongbox == {"ducats": 15, "glory": 1}


def test_advancements_come_at_2_4_7_10_14_and_18():
    marks = []
    for before in range(20):
        steps = Aftermath(elite("Olga", experience=before, skills=tuple("abcdef"))).answer("fell", [])
        marks += [before + 1] * (steps.prompt.id == "skill-tables")
    assert marks == [2, 4, 7, 10, 14, 18]


def test_experience_from_outside_a_game_is_caught_up():
    assert Aftermath(elite("Olga", experience=4)).asked().count("skill-tables") == 2


def advancing(first, second, skills=(), **warband):
    steps = Aftermath(elite("Olga", experience=1, skills=skills), **warband)
    return (
        steps.answer("skill-tables", ["melee", "ranged"])
        .answer("skill-roll", first)
        .answer("skill-roll", second)
    )


def offered(steps):
    return [label.split(":")[0] for label in steps.labels]


def test_one_of_two_rolled_skills_is_kept():
    steps = advancing([2, 2], [5, 6])
    assert offered(steps) == ["Parry", "Headshot"]
    assert steps.pick("skill", "Headshot").result().model("Olga").skills == ("Headshot",)


def test_an_owned_skill_gives_way_to_the_next_lower_or_else_higher():
    steps = advancing([2, 2], [4, 4], skills=("Parry", "Stand Firm", "Sniper's Nest", "Ranged Proficiency"))
    assert offered(steps) == ["Close Quarters Combat", "Sharp Eyes"]


def test_a_two_or_a_twelve_offers_the_patrons_skills():
    steps = advancing([1, 1], [6, 6], skills=("Plutocracy",), patron="Mammon")
    assert offered(steps) == [
        "Aureate Skin",
        "Crooked Dice",
        "Eternal Debt",
        "Money Can Buy Anything",
        "Unsecured Loan",
    ]
    assert steps.pick("skill", "Unsecured Loan").skip("exploration").result().strongbox == {"ducats": 100}


def test_an_unknown_patron_is_asked_for_and_kept():
    steps = Aftermath(elite("Olga", experience=1), faction="Trench Pilgrims").answer("skill-roll", [6, 6])
    assert steps.labels == ["Warrior Saint", "Learned Saint"]
    assert steps.pick("patron", "Learned").result().details["patron"] == "Learned Saint"
