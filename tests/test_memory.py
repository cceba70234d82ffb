import gc
from datetime import date

from tracker.memory import hold_collector, settle_memory, shared


def test_the_collector_runs_more_often_after_the_start():
    before = gc.get_threshold()
    try:
        hold_collector()
        starting = gc.get_threshold()[0]
        settle_memory()
        assert gc.get_threshold()[0] < starting
    finally:
        gc.set_threshold(*before)


def test_equal_values_become_one_and_keep_their_type():
    assert shared(date(2026, 1, 1)) is shared(date(2026, 1, 1))
    assert [type(shared(value)) for value in (1, True, 1.0)] == [int, bool, float]
