from itertools import product

import pytest

from tracker.systems.ninth_age import share_wounds


@pytest.mark.parametrize(
    ("wounds", "troopers", "champion", "characters", "spare"),
    [(2, 2, 0, [0, 0], 0), (4, 3, 1, [0, 0], 0), (7, 3, 1, [2, 1], 0), (11, 3, 1, [3, 3], 1)],
)
def test_wounds_go_to_troopers_then_champion_then_characters(wounds, troopers, champion, characters, spare):
    expected = {"troopers": troopers, "champion": champion, "characters": characters, "spare": spare}
    assert share_wounds(wounds, 3, 1, [3, 3]) == expected


def test_no_living_character_is_two_wounds_behind_another():
    for wounds, *characters in product(range(12), range(1, 5), range(1, 5), range(1, 5)):
        taken = share_wounds(wounds, 0, 0, characters)["characters"]
        assert sum(taken) == min(wounds, sum(characters))
        for has, took in zip(characters, taken, strict=True):
            assert took == has or max(taken) - 1 <= took < has
