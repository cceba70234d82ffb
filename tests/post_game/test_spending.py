import random

import pytest

from tests.support.warbands import Aftermath, deed, elite, item, troop
from tracker.campaign.warband.history import problems
from tracker.campaign.warband.of_season import batches
from tracker.engine.commands import Answer, Skip, Undo
from tracker.errors import TrackerError
from tracker.i18n import speaking

RIFLE = item("Rifle", 15)


def shopping(*models, **warband):
    return Aftermath(*models, **warband).skip("exploration")


def test_reinforcements_forfeit_the_strongbox_the_arsenal_and_the_later_steps():
    steps = Aftermath(elite("Olga", 600, kit=(RIFLE,)), ducats=90, glory=3, arsenal=[RIFLE], games=2)
    assert f"{900 - 615} ducats" in steps.until("reinforce").prompt.text
    steps.answer("reinforce", True).answer("spend", "hire")
    with pytest.raises(TrackerError, match="0 to 285"):
        steps.fill("hire", type="Yeoman", ducats=286)
    steps.fill("hire", type="Yeoman", ducats=30).answer("spend", "buy").fill(
        "purchase", name="Club", ducats=3
    )
    assert steps.asked() == ["spend"]
    warband = steps.result()
    assert (warband.strongbox, warband.arsenal, warband.value) == ({"glory": 3}, (), {"ducats": 648})
    assert warband.models[1].kit == (item("Club", 3),)


def test_the_papal_states_have_a_lower_threshold_and_gain_glory():
    steps = Aftermath(elite("Olga", 500), variant="Papal States Intervention Force")
    assert "100 ducats" in steps.until("reinforce").prompt.text
    assert steps.answer("reinforce", True).result().strongbox == {"glory": 4}


def test_hiring_and_buying():
    steps = shopping(troop("Yeoman"), ducats=100, glory=5).answer("shop", "hire")
    steps.fill("hire", type="Yeoman", ducats=30).answer("shop", "hire")
    steps.fill("hire", type="Witchburner", name="Ivan[/]", glory=4, elite=True).answer("shop", "buy")
    warband = steps.fill("purchase", name="Rifle", ducats=15).pick("buyer", "Ivan[/]").result()
    assert [(model.name, model.cost, model.tags) for model in warband.models] == [
        ("Yeoman", {"ducats": 30}, ()),
        ("Yeoman 2", {"ducats": 30}, ()),
        ("Ivan[/]", {"glory": 4, "ducats": 15}, ("elite",)),
    ]
    assert warband.strongbox == {"ducats": 55, "glory": 1}


def test_a_seventh_elite_cannot_be_hired():
    steps = shopping(*map(elite, "ABCDEF")).answer("shop", "hire")
    assert "elite" not in steps.prompt.example


def test_kit_sells_for_half_rounded_up():
    steps = shopping(troop("Ivan", kit=(RIFLE, RIFLE, item("Club")))).answer("shop", "sell")
    warband = steps.answer("pieces", ["1", "3"]).fill("list-price", ducats=3).result()
    assert (warband.strongbox, warband.models[0].kit) == ({"ducats": 8 + 2}, (RIFLE,))


def test_a_veteran_with_two_scars_retires_and_the_kit_passes_on():
    steps = shopping(elite("Old", scars=2, kit=(RIFLE,)), elite("Young", scars=1)).answer("shop", "retire")
    assert steps.labels == ["Old"]
    warband = steps.pick("retiree", "Old").answer("shop", "move").pick("pieces", "Rifle").result()
    assert (warband.model("Young").kit, warband.arsenal, warband.fallen[0].fate) == ((RIFLE,), (), "retired")


def test_a_fireteam():
    steps = shopping(*map(troop, "ABC")).answer("shop", "fireteam").pick("fireteam", "A", "C")
    assert steps.result().holdings["fireteams"] == ("A + C",)


def test_the_strongbox_can_be_put_right_at_any_time():
    assert Aftermath().act("adjust", {"ducats": 20, "glory": 1}).skip("exploration").result().strongbox == {
        "ducats": 20,
        "glory": 1,
    }


def any_answer(prompt, dice):
    ids = [option.id for option in prompt.options]
    match prompt.kind:
        case "roll":
            return [dice.randint(1, sides) for sides in prompt.dice]
        case "pick":
            return dice.sample(ids, dice.randint(prompt.least, prompt.most))
        case "choose":
            return dice.choice(ids)
        case "yes-no":
            return dice.random() < 0.3
        case "number":
            return dice.randint(prompt.least, prompt.most)
        case "form":
            return {
                line.id: dice.randint(0, min(line.most, 20) if line.most is not None else 20)
                if line.kind == "number"
                else dice.choice(["", "Pike"] if line.kind == "text" else [True, False])
                for line in prompt.inputs
            }


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_whatever_is_answered_skipped_or_undone_the_ledger_agrees_with_the_screen(seed):
    dice = random.Random(seed)
    veterans = [elite(n, experience=dice.randrange(8), scars=dice.randrange(3), kit=(RIFLE,)) for n in "ABC"]
    steps = Aftermath(*veterans, *map(troop, "DEF"), deeds=[deed("A")], games=dice.randint(1, 12), ducats=40)
    while steps.prompt.kind != "confirm":
        chance = dice.random()
        undo = chance < 0.05 and steps.view.undo
        steps.send(Undo() if undo else Skip() if chance < 0.15 else Answer(any_answer(steps.prompt, dice)))
    shown = " ".join(steps.view.status)
    warband = steps.result()
    assert f"Strongbox: {warband.strongbox.get('ducats', 0)} ducat" in shown
    assert f" {warband.strongbox.get('glory', 0)} Glory" in shown
    assert f"cost: {warband.value.get('ducats', 0)} of" in shown
    assert problems(batches(steps.season, steps.anna)) == []


def test_selling_an_item_with_no_price_takes_its_price_off_the_model():
    steps = shopping(troop("Ivan", 50, kit=(item("Musket"),))).answer("shop", "sell")
    warband = steps.answer("pieces", ["1"]).fill("list-price", ducats=12).result()
    assert (warband.value, warband.models[0].kit) == ({"ducats": 38}, ())


def test_the_log_names_each_sums_currency_and_declines_it_in_russian():
    steps = shopping(troop("Ivan", 50, kit=(item("Musket"),))).answer("shop", "sell")
    steps.answer("pieces", ["1"]).fill("list-price", ducats=6)
    assert "Ivan: Cost without kit → ducats 44" in steps.log
    with speaking("ru"):
        assert "Ivan: Цена без снаряжения → 44 дуката" in steps.log
        assert "Anna: +3 дуката (Musket)" in steps.log


def test_a_find_was_never_part_of_its_bearers_cost():
    steps = shopping(troop("Ivan", 50, kit=(item("Troop Flag"),)), locations=["Trench Shrine"])
    warband = steps.answer("shop", "sell").answer("pieces", ["1"]).fill("list-price", ducats=10).result()
    assert warband.value == {"ducats": 50}


def test_an_item_priced_below_zero_is_not_sold():
    rusty = item("Rusty Sword", -4)
    unsold = shopping(troop("Ivan", kit=(rusty,))).result()
    warband = shopping(troop("Ivan", kit=(rusty,))).answer("shop", "sell").answer("pieces", ["1"]).result()
    assert (warband.strongbox, warband.models[0].kit) == (unsold.strongbox, (rusty,))
