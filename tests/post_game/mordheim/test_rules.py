"""The rules of Mordheim's battle and post-game that the season does not come to."""

import pytest

from tests.support.games import Players
from tests.support.mordheim import HEADER, ROSTER, after, battle, found, models, sheet_of
from tracker.campaign.warband.changes import Adjust
from tracker.campaign.warband.force import fit_to_fight
from tracker.engine.commands import Track
from tracker.service.campaign import warbands

SIX_HEROES = "".join(f"H{n},Champion,1,0,hero{';leader' * (n == 0)},90,4,4,3,3,3,1,3,1,7\n" for n in range(6))


@pytest.fixture
def league(save):
    return found(save, Anna=ROSTER, Boris=ROSTER)


def names(items):
    return [item.name for item in items]


def end_turn(game):
    return game.say("play", game.prompt.example).say("standing", game.prompt.example)


def test_the_rout_test_comes_at_a_quarter_and_uses_the_best_leadership_left(league):
    game = battle(league).answer("first-player", [6, 1])
    game.send(Track("2.4", set={"state": "out"}))
    assert end_turn(game).prompt.id == "play", "one of six is less than a quarter"
    end_turn(game).send(Track("2.5", set={"state": "out"}))
    end_turn(game).say("rout", [4, 4])
    end_turn(game).send(Track("2.1", set={"state": "stunned"}))
    assert end_turn(game).say("rout", [4, 4]).finish().outcome == ("Anna", "fled")


def test_a_warband_without_profiles_is_asked_for_its_leadership():
    game = Players("wyrdstone-hunt", "8", "8").answer("first-player", [6, 1]).fill("standing", standing_2=6)
    assert game.prompt.id == "leadership"
    assert game.answer("leadership", 9).answer("rout", [4, 5]).prompt.id == "play"


def test_the_stunned_take_two_turns_to_stand_and_the_fallen_drop_their_wyrdstone(league):
    game = battle(league).answer("wyrdstone", [1]).answer("first-player", [6, 1])
    game.send(Track("2.1", set={"state": "stunned"}), Track("2.2", add={"shards": 3}))
    assert "Wyrdstone on the ground: 0 of 2." in game.view.status
    game.send(Track("2.2", set={"state": "out"}))
    assert "Wyrdstone on the ground: 2 of 2." in game.view.status
    assert end_turn(game).states(1)[0] == "down"
    assert end_turn(end_turn(game)).states(1)[0] == "standing"


def test_only_what_the_board_did_not_know_is_asked(league):
    game = battle(league).until("play")
    game.send(Track("2.4", set={"state": "out"}, by="1.2"), Track("2.5", set={"state": "out"}))
    game.act("pick-up", ["1.4"]).answer("rout", [6, 6]).finish()
    table = after(league, game.play.id).pick("killers", "Otto").say("kills", 1)
    assert table.prompt.id == "hero-advance"
    table.finish()
    assert [model.experience for model in models(league).values()] == [22, 11, 1, 2, 2, 2]


@pytest.mark.slow
@pytest.mark.parametrize(("rating", "bonus"), [(108, 0), (109, 1), (134, 2), (159, 3), (358, 4), (359, 5)])
def test_the_underdog_of_a_warband_with_no_roster(save, rating, bonus):
    after(found(save, Anna=ROSTER, Boris="")).answer("enemy-rating", rating).finish()
    assert models(save)["Kurt"].experience == 21 + bonus


def test_a_ransom_is_paid_to_the_captor_and_a_lost_pit_fight_injures(league):
    table = after(league).pick("fell", "Kurt", "Otto").say("injury", [6, 5]).say("pit-fight", False)
    table.say("injury", [3, 6]).say("injury", [3, 5]).say("games-missed", [2]).name(
        "lost-in-the-pits", "Sword"
    )
    table.say("injury", [6, 1]).say("captive", "ransom").say("ransom", 40).answer("shards-sold", 0).finish()
    sheet = sheet_of(league)
    assert names(models(league)["Kurt"].kit) == ["Helmet"]
    assert "Kurt" not in names(fit_to_fight(sheet.warband, sheet.rules))
    assert [sheet_of(league, name).warband.strongbox["gold"] for name in ("Anna", "Boris")] == [235, 315]


def test_a_captor_who_sells_keeps_the_kit_and_a_second_eye_retires(save):
    found(save, Anna=ROSTER.replace("Axe", "Axe,,Слеп на один глаз"), Boris=ROSTER)
    table = after(save).pick("fell", "Kurt", "Otto").say("injury", [6, 1]).say("captive", "sell")
    table.say("slave-price", [3]).say("injury", [3, 1]).say("which-eye", [4]).finish()
    boris = sheet_of(save, "Boris").warband
    assert (boris.strongbox["gold"], names(boris.arsenal)) == (290, ["Sword", "Helmet"])
    assert [fallen.fate for fallen in sheet_of(save).warband.fallen] == ["sold to slavers", "blinded"]
    assert "leader" in models(save)["Jan"].tags


@pytest.mark.parametrize(("type", "raised"), [("Champion", ("4", "2")), ("Vampire", ("5", "1"))])
def test_the_maximum_is_that_of_the_warriors_people(save, type, raised):
    table = after(found(save, Anna=f"Kurt,{type},1,70,leader,1,4,4,4,4,3,1,4,1,8\n", Boris=ROSTER))
    if table.answer("hero-advance", [3, 3]).prompt.id == "which-half":
        table.say("which-half", [1])
    table.finish()
    assert (models(save)["Kurt"].profile["S"], models(save)["Kurt"].profile["A"]) == raised


@pytest.mark.parametrize(("heroes", "asked"), [(5, "talented"), (6, "group-advance")])
def test_a_henchman_becomes_a_hero_only_while_there_are_fewer_than_six(save, heroes, asked):
    rows = [*SIX_HEROES.splitlines()[:heroes], "Spears,Warrior,3,105,,1,4,3,3,3,3,1,3,1,7"]
    table = after(found(save, Anna="\n".join(rows), Boris=ROSTER))
    assert table.answer("group-advance", [5, 5]).prompt.id == asked


@pytest.mark.slow
@pytest.mark.parametrize(
    ("dice", "answers", "gold", "shards", "arsenal"),
    [
        ([2, 2, 1, 3, 4, 5], [[1]], 1, 3, ["Lucky Charm"]),
        ([1, 1, 3, 3, 4, 6], [[4]], 0, 4, ["Axe"]),
        ([6, 6, 2, 2, 2, 1], [[4], [2]], 0, 4, ["Halberd"] * 2),
        ([1, 1, 1, 2, 3, 4], [[3, 4], [1, 2, 3, 4]], 10, 3, []),
        ([1, 1, 1, 2, 3, 4], [[4, 4], [5]], 5, 3, []),
        ([3, 3, 3, 3, 3, 1], [[6], [2], True], 30, 3, []),
        ([4, 4, 4, 4, 4, 1], [[3, 3]], 0, 4, ["Freetrader's Symbol"]),
        ([1] * 6, [["1.2"], [2], [3]], 0, 6, []),
        (
            [2] * 6,
            [[1] * 5, [4], [2], [4], [5], [3], [1], [1], [5], [1], True, [4], False],
            25,
            5,
            ["Heavy Armour", "Bow of Seeking"],
        ),
        ([5] * 6, [False], 0, 5, ["Training Manual"]),
        ([6] * 6, [[2], [4]], 40, 7, []),
    ],
)
def test_equal_dice_lead_to_a_place(save, dice, answers, gold, shards, arsenal):
    table = after(found(save, Anna=SIX_HEROES, Boris=ROSTER)).answer("search", dice)
    for answer in answers:
        table.say(table.prompt.id, answer)
    table.say("shards-sold", 0).finish()
    warband = sheet_of(save).warband
    assert (warband.strongbox, names(warband.arsenal)) == ({"gold": 500 + gold, "shards": shards}, arsenal)


def test_the_entrance_to_the_catacombs_gives_a_re_roll_for_good(save):
    after(found(save, Anna=SIX_HEROES, Boris=ROSTER)).answer("search", [6, 6, 6, 6, 6, 1]).finish()
    table = after(save, won=True).answer("search", [1, 1, 2, 3, 4, 5, 6]).say("re-rolled", ["2"])
    table.say("re-roll", [6]).say("discarded", table.prompt.default)
    assert "The dice are 2, 3, 4, 5, 6, 6, which make 26" in table.log
    table.finish()
    assert sheet_of(save).warband.holdings["finds"] == ("Entrance to the Catacombs",)


def test_gold_buys_a_group_and_its_kit_and_kit_sells_for_half(league):
    table = after(league).answer("shards-sold", 0).say("trade", "hire")
    table.fill("hire", type="Marksman", gold=25, number=2).fill("recruit-profile", BS=4)
    table.say("trade", "buy").fill("purchase", name="Bow", gold=10).name("buyers", "Marksman", "Marksman 2")
    table.say("trade", "sell")
    table.name("owner", "Otto").name("pieces", "Axe").say("list-price", 5).finish()
    hired = [model for model in models(league).values() if model.group == "Marksman"]
    assert [(model.profile["BS"], model.cost) for model in hired] == [("4", {"gold": 35})] * 2
    assert sheet_of(league).warband.strongbox["gold"] == 275 - 50 - 20 + 2


def test_an_old_copy_of_the_sheet_takes_back_no_advance_or_injury(league):
    kurt, spear = models(league)["Kurt"], models(league)["Spears"]
    adjusted = [(kurt, "WS", 1), (kurt, "M", -1), (spear, "I", 1)]
    changes = [Adjust(model=model.id, characteristic=name, amount=n) for model, name, n in adjusted]
    warbands.change(league, sheet_of(league), changes)
    # The player has changed only Kurt's Leadership in the sheet.
    sheet, rows = sheet_of(league), ROSTER.replace("1,4,1,8,Sword", "1,4,1,9,Sword")

    merged = sheet.merged(warbands.read_roster(HEADER + rows, "mordheim"))
    warbands.change(league, sheet, merged.changes)

    assert [models(league)["Kurt"].profile[name] for name in ("M", "WS", "Ld")] == ["3", "5", "9"]
    assert models(league)["Spears"].profile["I"] == "4"
    assert any("Kurt: the file is behind the campaign. Kept: M 3, WS 5." in x for x in sheet.remarks(merged))
