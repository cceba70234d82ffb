"""Ctrl+P finds any action, rule, player or game by name, in either language."""

import pytest
from textual.widgets import Input

from tests.support.games import Players
from tests.support.screens import screen_text
from tests.support.table import at_the_table
from tracker.i18n import set_language
from tracker.service.campaign import campaigns
from tracker.tui.app import TrackerApp
from tracker.tui.palette.dialog import PaletteDialog


async def choose(pilot, typed):
    await pilot.press("ctrl+p")
    await pilot.app.workers.wait_for_complete()
    pilot.app.screen.query_one(Input).value = typed
    await pilot.press("enter")
    # An action that has a key is done by pressing it, and that key waits for its turn.
    await pilot.app._type_ahead._task
    await pilot.pause()
    return type(pilot.app.screen).__name__


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ru"])
async def test_an_action_is_found_in_either_language_and_on_either_layout(save, language):
    set_language(language)
    async with TrackerApp(save).run_test() as pilot:
        for typed in ("histo", "ИСТОР", "ршыещ", "bcnjh"):
            assert await choose(pilot, typed) == "HistoryScreen", typed
            await pilot.press("escape")
        await pilot.press("ctrl+з")
        assert isinstance(pilot.app.screen, PaletteDialog)


@pytest.mark.slow
async def test_in_a_game_it_finds_the_games_actions_and_rules_and_the_way_home(save):
    async with at_the_table(Players(save=save)) as pilot:
        play = pilot.app.screen.play
        await choose(pilot, "пропус")
        assert play.view.undo
        await choose(pilot, "bloodbath")
        assert "Injury Roll" in screen_text(pilot.app).splitlines()[0]
        await pilot.press("escape")
        assert await choose(pilot, "deeds") == "TextPage"
        assert await choose(pilot, "light theme") == "TextPage"
        assert save.preferences().light_theme
        assert await choose(pilot, "home screen") == "HomeScreen"


async def test_a_keyword_opens_its_text_outside_a_game(save):
    async with TrackerApp(save).run_test() as pilot:
        assert await choose(pilot, "shrapnel") == "TextPage"
        assert "shrapnel" in screen_text(pilot.app).splitlines()[0].lower()


async def test_players_and_games_are_found_and_their_names_stay_text(save):
    campaigns.create(save, "Cup[b]", "skirmish", ["Abel", "Пётр[/]"])
    wanted = Players(save=save, names=("Zed[/]%", "Yan"))
    Players(save=save, names=("Zed", "Yan"))
    async with TrackerApp(save).run_test() as pilot:
        assert await choose(pilot, "ПЕТР") == "CampaignScreen"
        assert pilot.app.screen.query_one("#standings").current.name == "Пётр[/]"
        assert await choose(pilot, "yan [/]%") == "GameScreen"
        assert pilot.app.screen.game_id == wanted.play.id
        assert await choose(pilot, "qqq") == "PaletteDialog"
        assert "Nothing has that name" in screen_text(pilot.app)


async def test_it_stays_shut_while_a_secret_is_handed_over_entered_or_locked(save):
    async with at_the_table(Players(save=save).until("duds")) as pilot:
        for key in ("enter", "l"):
            await pilot.press(key)
            secret = pilot.app.screen
            await pilot.press("ctrl+p")
            assert pilot.app.screen is secret


async def test_an_action_chosen_under_more_is_done_too(save):
    async with at_the_table(Players(save=save)) as pilot:
        await pilot.press("a", *"Log", "enter")
        await pilot.app._type_ahead._task
        await pilot.pause()
        assert "Log, newest first" in screen_text(pilot.app)
