"""Attacks from the board: what the cards fill in, the odds, and what is left on the models."""

import json
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from tests.support.games import Players
from tests.support.helpers import ask, defaults, odds
from tracker.engine.card import blank_card
from tracker.engine.commands import Answer, Redo, Track, Undo, WriteCard
from tracker.errors import TrackerError
from tracker.service.games import open_game
from tracker.service.helpers import attacks_by
from tracker.service.protocol import Conversation

CARBINE = {"Range": '24"', "Keywords": "+1 DICE, +1 INJURY DICE, CRITICAL, SHRAPNEL"}
MAUL = {"Range": "Melee", "Modifiers": "+1D to Injure, −1D to Hit", "Rules": "FIRE gives it +2 DICE."}
SIDEARM = {"Range": 'Melee/12"', "Keywords": "IGNORE ARMOUR, IGNORE COVER, -1 INJURY MODIFIER"}


def write(game, unit, profile, *skills, **weapons):
    lines = [{"kind": "weapon", "name": name, "profile": own, "text": ""} for name, own in weapons.items()]
    lines += [{"kind": "skill", "name": name, "profile": {}, "text": ""} for name in skills]
    return game.send(WriteCard(unit, blank_card() | {"profile": profile, "lines": lines}))


def aim(game, way, target, unit="1.1", **values):
    attack = next(each for each in attacks_by(game.play, unit) if each.way == way)
    attack.target, attack.values = target, {name.replace("_", "-"): value for name, value in values.items()}
    return attack


def filled(attack):
    return {line.id: line.default for line in attack.inputs if line.default}


def strike(attack, *rolls):
    for faces in rolls:
        attack.roll(faces)
    outcome = attack.view.outcome
    attack.apply()
    return outcome


def unit(game, id):
    return next(unit for side in game.view.sides for unit in side.units if unit.id == id)


@pytest.fixture
def game(save):
    game = Players(
        "fields-of-glory", "Odo, Ilse", "Moth (tough, fear), Vexis (negate shrapnel), 3", save=save
    )
    profile = {"Movement": '5"/Infantry', "Ranged": "+1 Dice", "Melee": "+2 Dice", "Armour": "-1"}
    write(game.until("play"), "1.1", profile, Carbine=CARBINE, Maul=MAUL, Sidearm=SIDEARM)
    return write(game, "2.1", {"Armour": "-2"})


def test_each_weapon_is_offered_for_what_its_range_allows(game):
    ways = [attack.way for attack in attacks_by(game.play, "1.1")]
    assert ways == ["Shoot: Carbine", "Shoot: Sidearm", "Fight: Maul", "Fight: Sidearm"]


@pytest.mark.parametrize(
    ("profile", "weapons", "ways"),
    [
        ({}, {}, ["Shoot", "Fight"]),
        ({"Ranged": "N/A"}, {}, ["Fight"]),
        ({}, {"Maul": MAUL}, ["Fight: Maul"]),
        ({}, {"Stick": {}}, ["Shoot: Stick", "Fight: Stick"]),
    ],
)
def test_a_card_rules_out_only_what_it_knows(game, profile, weapons, ways):
    assert [attack.way for attack in attacks_by(write(game, "1.2", profile, **weapons).play, "1.2")] == ways


@pytest.mark.parametrize(
    ("way", "target", "expected"),
    [
        (
            "Shoot: Carbine",
            "2.1",
            {"hit-dice": 2, "dice": 1, "modifier": -2, "tough": 1, "critical": 1, "fire": 1},
        ),
        ("Shoot: Carbine", "2.2", {"hit-dice": 2, "dice": 1, "critical": 1}),
        ("Fight: Maul", "2.1", {"hit-dice": 1, "fear": 1, "dice": 1, "modifier": -2, "tough": 1}),
        ("Shoot: Sidearm", "2.1", {"hit-dice": 1, "modifier": -1, "tough": 1}),
    ],
)
def test_the_form_starts_from_both_cards(game, way, target, expected):
    assert filled(aim(game, way, target)) == expected


def test_skills_count_and_a_card_may_be_in_russian(game):
    rifle = {"Дальность": "24", "Свойства": "+1 КУБ РАНЕНИЯ; огонь"}
    write(game, "1.2", {"Стрельба": "+2 куба"}, "Ranged Proficiency", Ружьё=rifle)
    assert filled(aim(game, "Shoot: Ружьё", "2.3", "1.2")) == {"hit-dice": 3, "dice": 1, "fire": True}


def test_with_no_cards_every_number_is_0(game):
    assert filled(aim(game, "Fight", "2.3", "1.2")) == {}


def test_other_helpers_read_the_card_too(game):
    assert defaults(game, "injury", "Moth")["modifier"] == -2
    assert defaults(game, "charge", "Odo")["move"] == 5


def test_the_odds_are_those_of_every_throw():
    def throws(count):
        return [sum(sorted(faces)[-2:]) for faces in product(range(1, 7), repeat=count)]

    def out_with(count):
        return Fraction(sum(total - 1 >= 9 for total in throws(count)), 6**count)

    hits = throws(3)
    plain, critical = (
        Fraction(sum(total in totals for total in hits), 216) for totals in (range(7, 12), [12])
    )
    found = odds("trench-crusade", "shoot", "hit-dice=2 cover=yes modifier=-1 critical=yes")
    assert found["miss"] == 1 - plain - critical
    assert found["out"] == plain * out_with(2) + critical * out_with(4)


def test_a_critical_in_melee_against_a_model_that_is_down_adds_two_injury_dice():
    assert ask("trench-crusade", "fight", "down=yes", [6, 6]).roll.notation == "4D6kh2"


def test_a_miss_spends_the_attackers_markers_and_not_the_targets(game):
    game.send(Track("1.2", add={"blood": 2, "blessing": 1}), Track("2.3", add={"blood": 3}))
    attack = aim(game, "Fight", "2.3", "1.2", own_blood=2, own_blessing=1, blood=3)
    assert strike(attack, [6, 3, 3]) == "miss"
    assert [unit(game, "1.2").trackers[name] for name in ("blood", "blessing")] == [0, 0]
    assert unit(game, "2.3").trackers["blood"] == 3


def test_tough_saves_a_model_once_and_a_bloodbath_then_gives_the_kill(game):
    game.send(Track("2.1", add={"blood": 2}))
    assert strike(aim(game, "Shoot: Carbine", "2.1", blood=1), [4, 3, 1, 1], [6, 5, 1, 1]) == "down"
    assert (unit(game, "2.1").state, unit(game, "2.1").trackers["blood"]) == ("down", 3)
    assert strike(aim(game, "Shoot: Carbine", "2.1", bloodbath=True), [4, 3, 1, 1], [4, 4, 3, 1]) == "out"
    assert (unit(game, "2.1").felled_by, unit(game, "1.1").kills) == ("1.1", 1)
    assert "Shoot: Odo (Anna) → Moth, Carbine" in game.log


def test_one_undo_takes_back_a_whole_attack_and_one_redo_returns_it(game):
    before = game.play.timeline.state
    strike(aim(game, "Fight", "2.3", "1.2"), [4, 4], [5, 5])
    after = game.play.timeline.state
    assert game.view.undo == "Fight"
    assert game.undo().reopen().play.timeline.state == before != after
    assert game.send(Redo()).reopen().play.timeline.state == after


def test_an_attack_is_undone_beneath_later_changes_on_the_board(game):
    strike(aim(game, "Fight", "2.3", "1.2"), [4, 4], [5, 5])
    game.send(Track("2.2", add={"blood": 1}), Undo(keep_board=True))
    assert (unit(game, "2.3").state, unit(game, "2.2").trackers["blood"]) == ("standing", 1)
    assert game.prompt.id == "play"


def test_an_attack_goes_on_while_somebody_else_changes_the_board(game, save):
    attack, elsewhere = aim(game, "Fight", "2.3", "1.2"), Players.of(open_game(save, game.play.id), save)
    elsewhere.send(Track("2.2", add={"blood": 1}))
    attack.roll([4, 4])
    elsewhere.send(Track("2.3", add={"blood": 1}))
    attack.roll([1, 2])
    assert not any("Blood:" in line for line in attack.view.working)
    attack.apply()
    assert unit(game, "2.3").trackers["blood"] == 2


def test_a_mistyped_roll_is_undone_alone_while_the_attack_is_under_way(game):
    attack = aim(game, "Fight", "2.3", "1.2")
    attack.roll([4, 4])
    attack.roll([5, 5])
    assert game.undo().prompt.title == "Injury Roll"


def test_an_attack_is_played_over_json_lines(game):
    talk = Conversation(game.play)
    asked = [talk.reply('{"action": "rule-fight"}')["prompt"]["id"]]
    for answer in (["1.1"], ["1"], ["2.3"], {"hit-dice": 0, "dice": 0}, [3, 4], [6, 3], True):
        frame = talk.reply(json.dumps({"answer": answer}))
        assert frame["error"] is None
        asked.append(frame["prompt"]["id"])
    assert asked[:4] == ["fight.unit", "fight.weapon", "fight.target", "fight.inputs"]
    assert (asked[-2:], unit(game, "2.3").felled_by) == (["fight.answer", "play"], "1.1")


def test_casualties_from_attacks_leave_nothing_to_correct_at_the_turns_end(game):
    strike(aim(game, "Fight", "2.3", "1.2"), [4, 4], [5, 5])
    strike(aim(game, "Fight", "2.2", "1.2"), [4, 4], [4, 4])
    counts = game.until("standing").prompt.default
    assert counts == {"standing-1": 2, "standing-2": 3, "down-1": 0, "down-2": 1}
    assert game.send(Answer(counts)).view.turn == 2


def test_a_fallen_model_cannot_attack(game):
    with pytest.raises(TrackerError, match="nobody to attack"):
        attacks_by(game.send(Track("1.2", set={"state": "out"})).play, "1.2")


def test_thirty_attacks_and_two_saves_have_exact_odds():
    found = odds("ninth-age", "attack", "attacks=30 to-hit=3 strength=4 save=5 special-save=6")
    each = Fraction(4, 6) * Fraction(4, 6) * Fraction(4, 6) * Fraction(5, 6)
    assert found["7"] == comb(30, 7) * each**7 * (1 - each) ** 23


def test_a_unit_that_is_down_to_a_quarter_gives_half_its_points():
    game = Players("pitched-battle", "Knights", "Trolls, Goblins").until("play")
    game.act("rule-victory-points", ["2.1"], {"cost": 225, "wounds": 4, "left": 4}, True)
    write(game, "1.1", {"S": "5", "A": "3"})
    attack = aim(game, "Attacks and saves", "2.1")
    assert {"attacks": 3, "strength": 5, "left": 4}.items() <= filled(attack).items()
    strike(attack, [4, 5, 6], [2, 2, 2])
    assert unit(game, "2.1").trackers["wounds-lost"] == 3
    assert game.until("spoils").prompt.default["units"] == 113


def test_the_last_wound_destroys_a_unit():
    game = Players("pitched-battle", "Knights", "Trolls, Goblins").until("play")
    strike(aim(game, "Attacks and saves", "2.2", attacks=2, to_hit=1, left=1), [4, 4])
    assert (unit(game, "2.2").felled_by, unit(game, "2.2").trackers["wounds-lost"]) == ("1.1", 1)


@pytest.mark.parametrize(
    ("inputs", "needed"),
    [("skill=4", 6), ("skill=4 moved=yes size=1", 8), ("size=7", 4), ("skill=9 size=9", 2)],
)
def test_a_skirmish_shot_hits_on_ten_less_the_skill(inputs, needed):
    assert odds("skirmish", "shoot", inputs)["1"] == Fraction(11 - needed, 10)


def test_the_players_give_the_damage_of_a_skirmish_attack_in_the_same_undo():
    game = Players("the-barrow-field", "Spears", "Wights (terrifying 2), Ghouls").until("play")
    strike(aim(game, "Fight", "2.2", attacks=2), [6, 10])
    game.fill("damage-done", models=2, destroyed=True)
    assert (unit(game, "2.2").felled_by, unit(game, "2.2").trackers["models-lost"]) == ("1.1", 2)
    assert unit(game.undo(), "1.1").trackers["engaged"] is False


@pytest.fixture
def raid():
    return Players("raid-on-the-tower", "Smaug (dragon)", "Gleb, Oleg").until("height")


def test_a_warrior_who_beats_the_dragon_takes_a_life(raid):
    attack = aim(raid, "Fight", "1.1", "2.1", bonus=2)
    assert filled(attack) == {"enemy-bonus": 6, "enemy-armour": 2}
    assert strike(attack, [6], [1], [5, 5]) == "wins"
    assert unit(raid, "1.1").trackers["lives"] == 1
    strike(aim(raid, "Shoot", "1.1", "2.2"))
    assert unit(raid, "2.2").kills == 1


def test_a_beaten_warrior_is_wounded_or_killed_as_the_players_say(raid):
    strike(aim(raid, "Fight", "2.1"), [3], [3])
    assert unit(raid.send(Answer(False)), "2.1").trackers["wounded"] is True


@pytest.mark.parametrize(
    ("armour", "face", "outcome"), [(0, 5, "killed"), (3, 5, "wounded"), (4, 5, "unharmed")]
)
def test_fire_is_one_weaker_for_every_two_points_of_armour(raid, armour, face, outcome):
    write(raid, "2.1", {"Armour": str(armour)})
    assert strike(aim(raid, "Fire Attack", "2.1"), [face]) == outcome
    assert unit(raid, "1.1").kills == (outcome == "killed")


def test_a_cards_keywords_open_their_rules(game):
    titles = {rule.title for rule in game.play.card("1.1").rules}
    assert {"CRITICAL", "SHRAPNEL", "IGNORE ARMOUR", "INJURY DICE"} <= titles
    assert {rule.title for rule in game.play.card("2.1").rules} == {"TOUGH", "FEAR"}
    assert [rule.title for rule in game.play.card("2.2").rules] == ["NEGATE SHRAPNEL"]


def test_tough_counts_when_a_roster_lists_it_as_an_ability(game):
    write(game, "2.3", {}, "Tough")
    assert unit(game, "2.3").trackers["tough-spent"] is False
    assert defaults(game, "injury", unit(game, "2.3").name)["tough"] is True
