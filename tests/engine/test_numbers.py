import pytest

from tracker.engine.questions.forms import read_number
from tracker.errors import TrackerError


@pytest.mark.parametrize(("typed", "number"), [("2000", 2000), ("2,0", 2), ("−3", -3), (2.0, 2)])
def test_a_whole_number_as_it_is_typed(typed, number):
    assert read_number(typed, None, None) == number


@pytest.mark.parametrize("typed", ["2,000", "2.000", "-1,000 "])
def test_what_may_be_thousands_is_not_taken_for_a_small_number(typed):
    with pytest.raises(TrackerError, match="Enter a whole number"):
        read_number(typed, None, None)


def test_a_decimal_may_have_three_places():
    assert read_number("2,125", None, None, whole=False) == 2.125
