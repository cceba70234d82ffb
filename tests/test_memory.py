import subprocess
import sys
from datetime import date

from tracker.memory import shared

A_CLOSED_SCREEN = """
import weakref
from tracker.memory import settle_memory, tidy_memory

class Widget: ...

settle_memory()
screen = Widget()
screen.children = [Widget() for _ in range(1000)]
screen.children[0].parent = screen
closed = weakref.ref(screen)
tidy_memory()
del screen
next_screen = [Widget() for _ in range(10_000)]
print(closed() is None)
tidy_memory()
print(closed() is None)
"""


def test_tidying_frees_what_has_outlived_earlier_collections():
    """In a process of its own, since it changes how the collector runs."""
    run = subprocess.run([sys.executable, "-c", A_CLOSED_SCREEN], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["False", "True"]


def test_equal_values_become_one_and_keep_their_type():
    assert shared(date(2026, 1, 1)) is shared(date(2026, 1, 1))
    assert [type(shared(value)) for value in (1, True, 1.0)] == [int, bool, float]
