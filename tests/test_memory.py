import gc
import weakref
from datetime import date

from tracker.memory import collect_between_keys, hold_collector, settle_memory, shared


def test_the_collector_runs_more_often_after_the_start():
    before = gc.get_threshold()
    try:
        hold_collector()
        starting = gc.get_threshold()[0]
        settle_memory()
        assert gc.get_threshold()[0] < starting
    finally:
        gc.set_threshold(*before)


def test_what_has_grown_old_is_freed_between_keys_too():
    def circle():
        pass

    circle.itself, seen = circle, weakref.ref(circle)
    gc.collect()
    del circle
    collect_between_keys()
    assert seen() is not None, "one key is no reason for a full collection"
    for _key in range(50):
        collect_between_keys()
    assert seen() is None


def test_equal_values_become_one_and_keep_their_type():
    assert shared(date(2026, 1, 1)) is shared(date(2026, 1, 1))
    assert [type(shared(value)) for value in (1, True, 1.0)] == [int, bool, float]
