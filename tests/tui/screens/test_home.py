from tests.support.games import Players
from tests.support.screens import screen_text, showing
from tracker.tui.game.screen import GameScreen
from tracker.tui.screens.home import HomeScreen


async def test_a_newcomer_is_welcomed_until_there_is_a_game_to_continue(save):
    async with showing(HomeScreen(), save) as pilot:
        first = screen_text(pilot.app)
        assert "tracker demo" in first
        assert "Games to continue" not in first
        assert "Other list" not in first
        await pilot.press("?")
        Players(save=save)
        await pilot.press("escape")
        assert "tracker demo" not in screen_text(pilot.app)
        await pilot.press("tab", "tab", "enter")
        assert isinstance(pilot.app.screen, GameScreen)
