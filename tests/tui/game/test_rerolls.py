from tests.support.authoring import duel
from tests.support.games import Players
from tests.support.screens import screen_text, showing
from tracker.tui.game.screen import GameScreen


async def test_a_die_that_must_be_rerolled_gets_a_box_of_its_own(save):
    game = Players(duel("setup: {id: hits, roll: 3D6r<3cs4}"), save=save).until("hits")
    async with showing(GameScreen(1), save) as pilot:
        await pilot.press(*"526")
        assert "Re-roll [_]" in screen_text(pilot.app)
        await pilot.press("4", "enter")
    assert any("5 (2)4 6 → 3" in line for line in game.reopen().log)
