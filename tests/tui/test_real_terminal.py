"""The app as a process on a terminal, with Textual's own timing. Other screen tests hurry it along."""

import sys

import pytest

from tests.support.games import scenario, setup_for
from tracker.service.games import open_game, start_game

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal"),
]


def test_a_whole_game_that_is_typed_ahead_loses_no_key(save):
    from tests.benchmarks.keys import DONT_BREATHE
    from tests.benchmarks.terminal import ENTER, tracker_on

    program = scenario("dont-breathe")
    game = start_game(save, program, setup_for(program), seed=1).id
    with tracker_on(save.path) as terminal:
        terminal.drawn("Games to continue")
        terminal.press(ENTER, "More")
        terminal.press("".join(DONT_BREATHE), "Replay")
    assert open_game(save, game).view.result
