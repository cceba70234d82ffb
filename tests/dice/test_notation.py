import pytest

from tracker.dice.notation import parse
from tracker.errors import TrackerError


@pytest.mark.parametrize(
    ("text", "dice", "faces", "total"),
    [
        ("2D6", (6, 6), [3, 4], 7),
        ("6 + D3", (3,), [2], 8),
        ("D66", (6, 6), [2, 5], 25),
        ("7", (), [], 7),
        ("0d6", (), [], 0),
        ("3d6kh2", (6, 6, 6), [1, 4, 6], 10),
        ("3D6KL2", (6, 6, 6), [6, 4, 1], 5),
        ("2d20kh", (20, 20), [3, 17], 17),
        ("2D6+-1", (6, 6), [1, 1], 1),
        ("2D6--1", (6, 6), [1, 1], 3),
        ("d6-d3", (6, 3), [2, 3], -1),
        ("2D6x10+5", (6, 6), [2, 3], 55),
        ("10*(d3+1)", (3,), [2], 30),
        ("2к6 × 2", (6, 6), [2, 3], 10),
        ("3Д6kh2 ≥ 7", (6, 6, 6), [1, 3, 4], 1),
        ("3d6kh2>=7", (6, 6, 6), [3, 3, 3], 0),
        ("d6+1>d6", (6, 6), [4, 4], 1),
        ("d6==3", (6,), [3], 1),
        ("4d6cs>=4", (6,) * 4, [1, 4, 3, 6], 2),
        ("4d6cs5", (6,) * 4, [1, 4, 3, 6], 1),
        ("4d6cs<=3>=2", (6,) * 4, [1, 4, 3, 6], 1),
    ],
)
def test_faces_come_to_a_total(text, dice, faces, total):
    expression = parse(text)
    assert expression.dice == dice
    assert expression.total(expression.check(faces)) == total


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "incomplete"),
        ("2d6+", "incomplete"),
        ("(2d6", "incomplete"),
        ("2d6 3", "Cannot read “3”"),
        ("banana", "Cannot read “banana”"),
        ("d6>1>2", "Cannot read “>2”"),
        ("d²", "Cannot read"),
        ("d0", "1 to 100 sides"),
        ("d101", "1 to 100 sides"),
        ("2d6kh3", "Cannot keep 3 of 2 dice"),
        ("2d66kh1", "tens and units"),
        ("d6xd6", "only by a number"),
        ("101d6", "limit is 100 dice"),
        ("99999999999999999999d66", "limit is 100 dice"),
        ("60d6+60d6", "limit is 100 dice"),
        ("11d100", "1000 faces"),
        ("70d10kh20", "600 faces"),
        ("d100x100+d100", "2000 possible totals"),
        ("d6+9999999", "limit for a number"),
        ("1+" * 101, "200 characters"),
    ],
)
def test_bad_notation_is_refused_with_its_cause(text, cause):
    with pytest.raises(TrackerError, match=cause):
        parse(text)


@pytest.mark.parametrize(
    ("faces", "cause"),
    [
        ([3], "takes 2 dice, not 1"),
        ([3, 4], "D3 shows 1 to 3, not 4"),
        ([0, 1], "D6 shows 1 to 6, not 0"),
        ([True, 1], "whole numbers"),
        ([1.0, 1], "whole numbers"),
        (["1", "1"], "whole numbers"),
        ("11", "whole numbers"),
        (None, "whole numbers"),
    ],
)
def test_impossible_faces_are_refused(faces, cause):
    with pytest.raises(TrackerError, match=cause):
        parse("D6+D3").check(faces)
