"""Re-rolled, dropped and percentile dice: in odds, typed at a prompt and rolled by the app."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.support.authoring import duel
from tests.support.games import Players
from tracker.dice.notation import parse, read_faces
from tracker.dice.odds import distribution
from tracker.engine.commands import Answer
from tracker.errors import TrackerError


def test_rerolling_ones_makes_a_four_up_seven_twelfths():
    assert distribution(parse("d6r1>=4"))[1] == Fraction(7, 12)
    assert distribution(parse("10D6r<4cs4"))[10] == Fraction(3, 4) ** 10


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("4d6dl1", "4d6kh3"),
        ("5D6dh2", "5d6kl3"),
        ("3d6dl", "3d6kh2"),
        ("2d%+1", "2d100+1"),
        ("d6ro1", "d6r<2"),
    ],
)
def test_spellings_of_one_roll(text, same):
    assert parse(text) == parse(same)


@pytest.mark.parametrize(("count", "sides"), [(3, 4), (7, 3)])
def test_odds_agree_with_throwing_every_die_twice(count, sides):
    ends = Counter(
        second if first == 1 else first for first, second in product(range(1, sides + 1), repeat=2)
    )
    expected = Counter()
    for faces in product(ends, repeat=count):
        chance = Fraction(1)
        for face in faces:
            chance *= Fraction(ends[face], sides**2)
        expected[sum(faces) - min(faces)] += chance
    assert distribution(parse(f"{count}d{sides}r1dl1")) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2d6dl3", "Cannot drop 3"),
        ("d6r7", "No face"),
        ("d66r1", "tens and units"),
        ("d66dl", "tens and units"),
    ],
)
def test_what_cannot_be_thrown_is_refused(text, cause):
    with pytest.raises(TrackerError, match=cause):
        parse(text)


def test_percentile_dice_show_a_hundred_as_two_noughts():
    assert read_faces("00 07 100", parse("3d%").dice) == [100, 7, 100]


def test_the_app_rerolls_each_die_once_at_most():
    faces = iter([1, 4, 1, 2, 1, 8])
    expression = parse("2d6r1+2d8r<2")
    thrown = expression.throw(lambda _sides: next(faces))
    assert (expression.with_rerolls(thrown), expression.total(thrown)) == ((6, 6, 8, 8, 6, 8), 1 + 4 + 8 + 2)


@pytest.fixture
def game():
    return Players(duel("setup: {id: might, title: Might, roll: 4D6r1kh3}")).until("might")


@pytest.mark.parametrize(
    ("typed", "logged"), [([1, 3, 5, 1, 4, 1], "(1)4 3 5 (1)1 → 12"), ([4, 3, 5, 1], "4 3 5 1 → 12")]
)
def test_real_dice_are_typed_with_their_rerolls_or_as_they_lie(game, typed, logged):
    assert any(logged in line for line in game.send(Answer(typed)).log)


@pytest.mark.parametrize("typed", [[1, 3, 5, 1, 4], [2, 3, 5, 6, 4], [1, 3, 5, 6, 7]])
def test_a_reroll_too_few_too_many_or_too_high_is_refused(game, typed):
    with pytest.raises(TrackerError, match=r"This roll takes|shows 1 to 6"):
        game.send(Answer(typed))
