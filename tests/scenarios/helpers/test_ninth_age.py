from fractions import Fraction
from functools import partial

import pytest

from tests.support import helpers

ask = partial(helpers.ask, "ninth-age")
odds = partial(helpers.odds, "ninth-age")


@pytest.mark.parametrize(
    ("inputs", "wounds"),
    [
        ("lost-by=0", 0),
        ("lost-by=5 rank-bonus=3", 5),
        ("lost-by=1 stubborn=yes", 1),
        ("lost-by=5 stubborn=yes", 3),
        ("lost-by=6 stubborn=yes", 3),
        ("lost-by=12 steadfast=yes rank-bonus=3", 12),
        ("lost-by=13 steadfast=yes rank-bonus=3", 12),
        ("lost-by=13 rank-bonus=3", 13),
        ("lost-by=5 hold-your-ground=yes rank-bonus=0", 4),
        ("lost-by=5 hold-your-ground=yes rank-bonus=1", 4),
        ("lost-by=5 hold-your-ground=yes rank-bonus=3", 2),
        ("lost-by=2 hold-your-ground=yes rank-bonus=3", 0),
        ("lost-by=7 stubborn=yes hold-your-ground=yes rank-bonus=2", 2),
        ("lost-by=20 steadfast=yes hold-your-ground=yes rank-bonus=3", 9),
        ("lost-by=20 stubborn=yes steadfast=yes", 10),
        ("lost-by=25 stubborn=yes steadfast=yes", 12),
        ("lost-by=30 stubborn=yes steadfast=yes hold-your-ground=yes rank-bonus=3", 9),
        ("lost-by=7 stubborn=yes other=2", 2),
    ],
)
def test_unstable_reduces_wounds_in_order(inputs, wounds):
    assert ask("unstable", inputs).result == wounds


def test_unstable_shows_each_reduction_and_who_takes_the_wounds():
    unit = "troopers=3 champion=1 character-1=3 character-2=3"
    assert ask("unstable", f"lost-by=16 stubborn=yes hold-your-ground=yes {unit}").working == (
        "Lost by 16",
        "Stubborn halves it, rounding up: 8",
        "Hold Your Ground takes off 1: 7",
        "Rank and file take 3",
        "The Champion takes 1",
        "Character 1 takes 2",
        "Character 2 takes 1",
    )
    assert ask("unstable", f"lost-by=11 {unit}").working[-1] == "The unit is destroyed, with 1 to spare"


@pytest.mark.parametrize(
    ("rule", "inputs", "rolls", "result"),
    [
        ("swiftstride", "", [[1, 4, 6]], 10),
        ("swiftstride", "", [[3, 3, 3]], 6),
        ("swiftstride", "", [[2, 2, 5]], 7),
        ("swiftstride", "", [[1, 1, 1]], 2),
        ("swiftstride", "", [[6, 6, 6]], 12),
        ("swiftstride", "every-model=no", [[1, 4]], 5),
        ("swiftstride", "platform=yes", [[1, 4]], 5),
        ("unwieldy", "unwieldy=no", [], -1),
        ("unwieldy", "", [], -2),
        ("unwieldy", "quick-to-fire=yes", [], -1),
        ("unwieldy", "unwieldy=no quick-to-fire=yes", [], 0),
        ("unwieldy", "moved=no", [], 0),
        ("stupidity", "leadership=7 unit-ahead=10", [[4, 4], [5]], 5),
        ("stupidity", "leadership=7 unit-ahead=6", [[4, 4], [5]], 5),
        ("stupidity", "leadership=7 unit-ahead=4", [[4, 4], [5]], 3),
        ("stupidity", "leadership=7 unit-ahead=1", [[4, 4], [5]], 0),
        ("stupidity", "leadership=7 terrain-ahead=3", [[4, 4], [5]], 5),
        ("stupidity", "leadership=7 terrain-ahead=3 wording=english", [[4, 4], [5]], 2),
        ("stomp", "hits=3 strength=5", [], 3),
        ("stomp", "hits=d6 target=swarm", [[4]], 4),
        ("stomp", "hits=3 target=other", [], 0),
        ("stomp", "hits=3 rider=yes", [], 0),
        ("thunderous-charge", "strength=4", [], 5),
        ("thunderous-charge", "strength=4 first-round=no", [], 4),
        ("thunderous-charge", "strength=4 same-target=no", [], 4),
        ("thunderous-charge", "strength=4 charged=no", [], 4),
        ("thunderous-charge", "strength=4 ordinary=no", [], 4),
        ("thunderous-charge", "strength=4 own-rule=no", [], 5),
        ("thunderous-charge", "strength=4 own-rule=no wording=english", [], 4),
        ("toxic-attacks", "hits=2 strength=6 toughness=3", [[3, 4]], 1),
        ("toxic-attacks", "hits=2 strength=2 toughness=3", [[3, 4]], 1),
        ("volley-fire", "models=20 width=5", [], 20),
        ("volley-fire", "models=20 width=5 stand-and-shoot=yes", [], 10),
        ("volley-fire", "models=20 width=5 moved=yes", [], 20),
        ("volley-fire", "models=20 width=5 moved=yes wording=english", [], 10),
        ("volley-fire", "target=unseen", [], 0),
        *(
            ("ranks", f"models={n} width=5", [], bonus)
            for n, bonus in {4: 0, 9: 0, 10: 1, 20: 3, 25: 3}.items()
        ),
        ("victory-points", "cost=225 wounds=20 left=6", [], 0),
        ("victory-points", "cost=225 wounds=20 left=5", [], 113),
        ("victory-points", "cost=225 wounds=20 left=0", [], 225),
        ("victory-points", "cost=225 wounds=20 left=5 fleeing=yes", [], 225),
        ("battle-points", "gap=125", [], [10, 10]),
        ("battle-points", "gap=126", [], [11, 9]),
        ("battle-points", "gap=1750", [], [16, 4]),
        ("battle-points", "gap=-1751", [], [3, 17]),
        ("battle-points", "gap=1751 objective=mine", [], [20, 0]),
        ("battle-points", "gap=300 objective=theirs", [], [9, 11]),
    ],
)
def test_results(rule, inputs, rolls, result):
    assert ask(rule, inputs, *rolls).result == result


@pytest.mark.parametrize(
    ("rule", "inputs", "rolls", "outcome"),
    [
        ("charge", "move=8 distance=18 swiftstride=yes", [[1, 4, 6]], "reaches"),
        ("charge", "move=8 distance=18.1 swiftstride=yes", [[1, 4, 6]], "fails"),
        ("charge", "move=8 distance=1 barred=yes", [], "fails"),
        ("stubborn", "leadership=8 lost-by=3", [[4, 4]], "pass"),
        ("stubborn", "leadership=8 lost-by=3 stubborn=no", [[4, 4]], "fail"),
        ("stubborn", "leadership=8 lost-by=3 stubborn=no", [[4, 1]], "pass"),
        ("stubborn", "leadership=8 lost-by=3 fear=yes", [[4, 4]], "fail"),
        ("stubborn", "leadership=8 lost-by=3 test=reform", [[4, 4]], "pass"),
        ("stubborn", "leadership=8 reroll=yes", [[6, 6], [4, 4]], "pass"),
        ("stubborn", "lost-by=20 stubborn=no fearless=yes", [], "pass"),
        ("unbreakable", "lost-by=20", [], "holds"),
        ("unbreakable", "event=join character=no", [], "cannot-join"),
        ("unbreakable", "event=join unbreakable=no character=yes", [], "cannot-join"),
        ("unbreakable", "event=join character=yes", [], "may-join"),
        ("stupidity", "leadership=7", [[3, 4]], "pass"),
        ("stupidity", "leadership=7", [[4, 4], [1]], "fail"),
        ("stupidity", "engaged=yes", [], "no-test"),
        ("stupidity", "fleeing=yes", [], "no-test"),
        ("stupidity", "own-turn=no", [], "no-test"),
        ("terror", "leadership=7", [[4, 4]], "flee"),
        ("terror", "leadership=7", [[3, 4]], "pass"),
        ("terror", "leadership=7 can-flee=no", [[4, 4]], "stays"),
        ("terror", "has-terror=yes", [], "unaffected"),
        ("terror", "immune=yes", [], "unaffected"),
        ("undead", "distance=12", [], "allowed"),
        ("undead", "distance=12.1", [], "refused"),
        ("undead", "distance=18 large=yes", [], "allowed"),
        ("undead", "distance=1 general=no", [], "refused"),
        ("undead", "wants=hold", [], "allowed"),
        ("undead", "wants=flee", [], "refused"),
        ("undead", "wants=stand-and-shoot", [], "refused"),
        ("vanguard", "distance=12", [], "legal"),
        ("vanguard", "distance=12.1", [], "illegal"),
        ("vanguard", "enemy=12.1", [], "legal"),
        ("vanguard", "enemy=12", [], "illegal"),
        ("vanguard", "forward-enemy=6.1", [], "legal"),
        ("vanguard", "forward-enemy=6", [], "illegal"),
        ("vanguard", "first-turn=yes", [], "no-charge"),
        ("sweeping-attack", "free=2", [], "pick"),
        ("sweeping-attack", "free=0", [], "no-target"),
        ("sweeping-attack", "free=0 engaged=1", [], "one"),
        ("sweeping-attack", "free=0 engaged=1 wording=english", [], "no-target"),
        ("sweeping-attack", "every-model=no", [], "no-target"),
        ("strider", "strider=forest terrain=forest", [], "passes"),
        ("strider", "strider=forest terrain=ruins", [], "rolls"),
        ("strider", "strider=any terrain=ruins", [], "passes"),
        ("strider", "by-terrain=no wording=english", [], "rolls"),
        ("war-platform", "models=5", [], "marches"),
        ("war-platform", "models=4", [], "no-march"),
        ("war-platform", "models=4 own-march=yes", [], "marches"),
        ("war-platform", "second=yes", [], "cannot-join"),
        ("war-platform", "bases-match=no", [], "cannot-join"),
        ("war-platform", "wide-enough=no", [], "cannot-join"),
        ("ranks", "models=15 enemy-ranks=2", [], "steadfast"),
        ("ranks", "models=15 enemy-ranks=3", [], "not-steadfast"),
        ("ranks", "models=15 enemy-ranks=2 flanked=yes", [], "not-steadfast"),
        ("panic", "models=20 lost=4", [], "no-test"),
        ("panic", "models=20 lost=5", [[6, 6]], "fail"),
        ("panic", "models=21 lost=5", [], "no-test"),
    ],
)
def test_outcomes(rule, inputs, rolls, outcome):
    assert ask(rule, inputs, *rolls).outcome == outcome


@pytest.mark.parametrize(
    ("rule", "inputs", "line"),
    [
        ("stomp", "hits=3 strength=5", "Initiative 0, Strength 5, with no bonus from weapons or rules"),
        ("stomp", "mixed=yes", "Models of other types, such as a mounted Character, take none of the hits"),
        ("toxic-attacks", "save=1", "Armour Piercing (6) turns a 1+ save into 7+, which is no save"),
        ("volley-fire", "target=models", "The models in the way give no cover"),
        ("volley-fire", "target=terrain", "The terrain gives cover as usual"),
        ("stubborn", "leadership=8 lost-by=3 stubborn=no", "It needs 5 or less"),
    ],
)
def test_the_working_says_why(rule, inputs, line):
    assert line in ask(rule, inputs).working


@pytest.mark.parametrize(
    ("needed", "swift", "plain"), [(7, 174, 21), (9, 113, 10), (10, 77, 6), (12, 16, 1), (13, 0, 0)]
)
def test_the_chance_of_a_charge(needed, swift, plain):
    distance = f"move=4 distance={4 + needed}"
    assert odds("charge", f"{distance} swiftstride=yes")["reaches"] == Fraction(swift, 216)
    assert odds("charge", distance) == {"reaches": Fraction(plain, 36), "fails": Fraction(36 - plain, 36)}


def test_a_re_roll_must_fail_too():
    assert odds("stupidity", "leadership=7 reroll=yes")["fail"] == Fraction(15, 36) ** 2
