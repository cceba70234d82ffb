"""The clock on the game screen."""

from tests.support.authoring import duel
from tests.support.games import Players
from tests.support.screens import screen_text
from tests.support.table import at_the_table


async def test_it_is_out_of_sight_until_it_is_set_and_then_takes_keys_and_clicks(save):
    game = Players(duel(""), save=save)
    async with at_the_table(game) as pilot:
        assert "F4" not in screen_text(pilot.app)
        await pilot.press("f5", "enter", "2", "0", "enter")
        await pilot.pause()
        line = screen_text(pilot.app).splitlines()[-2]
        assert line.split()[:5] == ["‖Anna", "20:00", "Boris", "20:00", "Paused"]
        await pilot.press("f4", "f4")
        assert "▶Boris" in screen_text(pilot.app)
        await pilot.click(offset=(2, 22))
        await pilot.press("f5", "enter")
        await pilot.pause()
    clock = game.reopen().view.clock
    assert (clock.side, clock.is_running) == ("Anna", False)
