"""The theme, real dice and the language: switched in one dialog, and kept in the save."""

from datetime import date

import pytest

from tests.support.games import Players
from tests.support.screens import screen_colours, screen_text
from tests.support.table import at_the_table, prompt_text, type_keys
from tracker.engine.commands import Answer
from tracker.service.campaign import campaigns
from tracker.service.preferences import Preferences, preferred_language
from tracker.tui import routes
from tracker.tui.app import TrackerApp


def luminance(colour):
    """As WCAG 2 defines it."""
    parts = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.triplet.normalized)
    return sum(part * weight for part, weight in zip(parts, (0.2126, 0.7152, 0.0722), strict=True))


def contrast(style):
    darker, lighter = sorted(map(luminance, (style.color, style.bgcolor)))
    return (lighter + 0.05) / (darker + 0.05)


def is_light(app):
    """Whether most of the screen is, round a dialog too."""
    cells = [luminance(style.bgcolor) > 0.5 for text, style in screen_colours(app) for _ in text]
    assert not 0.1 < sum(cells) / len(cells) < 0.9, "half of the screen has the other theme"
    return sum(cells) > len(cells) / 2


async def test_each_setting_takes_effect_at_once_and_is_there_at_the_next_launch(save):
    async with TrackerApp(save).run_test() as pilot:
        await pilot.press("o")
        assert not is_light(pilot.app)
        await pilot.press("1")
        assert is_light(pilot.app)
        await pilot.press("down", "enter", "3")
        assert "(•) Настоящие кубики" in screen_text(pilot.app)
    assert save.preferences() == Preferences(light_theme=True, real_dice=True)
    assert preferred_language(save.path) == "ru"
    async with TrackerApp(save).run_test() as pilot:
        await pilot.pause()
        assert is_light(pilot.app)
        await pilot.press("o", "space", "escape")
        assert not is_light(pilot.app)
    assert save.preferences() == Preferences(light_theme=False, real_dice=True)


@pytest.mark.parametrize("light", [False, True])
async def test_words_have_the_contrast_that_wcag_asks_for(save, light):
    save.set_preferences(Preferences(light_theme=light))
    async with at_the_table(Players(save=save), size=(120, 40)) as pilot:
        for keys in ("", "⎋", "r"):
            await type_keys(pilot, keys)
            words = [
                (text, style) for text, style in screen_colours(pilot.app) if any(map(str.isalpha, text))
            ]
            assert len(words) > 10
            assert [text for text, style in words if contrast(style) < 4.5] == []


def at_a_roll(save):
    game = Players(save=save)
    while game.prompt.kind != "roll":
        game.send(Answer(game.prompt.example))
    return game


@pytest.mark.slow
@pytest.mark.parametrize("keys", [["ctrl+r"], ["ctrl+к"], ["6", "space", "1", "enter"]])
async def test_with_real_dice_enter_alone_rolls_nothing(save, keys):
    save.set_preferences(Preferences(real_dice=True))
    async with at_the_table(at_a_roll(save)) as pilot:
        play = pilot.app.screen.play
        waiting = play.view.position
        await pilot.press("enter", "enter")
        assert play.view.position == waiting
        assert "Nothing was rolled" in prompt_text(pilot.app)
        assert "Ctrl+R Roll" in screen_text(pilot.app)
        await pilot.press(*keys)
        assert play.view.position == waiting + 1


async def test_real_dice_hold_in_a_rule_helper(save):
    save.set_preferences(Preferences(real_dice=True))
    async with TrackerApp(save).run_test() as pilot:
        await type_keys(pilot, "rbloodbath⏎⏎⏎")
        assert "Nothing was rolled" in screen_text(pilot.app)
        await pilot.press("ctrl+r")
        assert "Nothing was rolled" not in screen_text(pilot.app)


async def test_real_dice_hold_for_the_scenario_roll_of_a_game_night(save):
    save.set_preferences(Preferences(real_dice=True))
    campaigns.create(save, "Spring", "trench-crusade", ["Ada", "Bo"])
    async with TrackerApp(save).run_test() as pilot:
        await pilot.app.push_screen(routes.game_night("Spring"))
        await pilot.press("enter", "enter", "enter")
        assert not campaigns.load(save, "Spring").nights
        await pilot.press("ctrl+r")
        assert campaigns.load(save, "Spring").nights[date.today()].tables[0].face in range(1, 7)
