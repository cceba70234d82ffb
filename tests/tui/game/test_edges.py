import re

from tests.support.games import Players
from tests.support.screens import screen_text, showing
from tracker.tui.game.screen import GameScreen
from tracker.tui.screens.new_game import NewGameScreen


async def test_no_rule_is_in_force_beside_a_result(save):
    game = Players(save=save).until("play").act("reveal-mine", ["12"]).act("concede")
    async with showing(GameScreen(game.play.id), save) as pilot:
        assert "Injury from the mine" not in screen_text(pilot.app)
        await pilot.press("u")
        assert "Injury from the mine" in screen_text(pilot.app)


async def test_a_preview_that_comes_after_the_picker_has_gone_is_dropped(save):
    picker = NewGameScreen()
    async with showing(picker, save) as pilot:
        await pilot.press("enter", "A", "enter", "2", "enter", "B", "enter", "1", "enter")
        await picker.remove_children()
        picker._show_preview()
        assert "A 0 : 0 B" in screen_text(pilot.app)


async def test_a_model_that_has_escaped_is_not_said_to_be_waiting(save):
    game = Players("armoured-train", "6", "3", save=save).until("play")
    game.act("unlock-wagon", ["1"], [2]).act("use-crate", ["1"], "escape")
    async with showing(GameScreen(game.play.id), save) as pilot:
        assert "escaped: 1" in screen_text(pilot.app)


async def test_both_sides_reserves_show_beside_long_names(save):
    game = Players("dont-breathe", "22", "20", save=save, names=("Konstantin", "Aleksandra")).until("play")
    async with showing(GameScreen(game.play.id), save) as pilot:
        assert len(re.findall(r"─ in reserve: \d+ ─", screen_text(pilot.app))) == 2
