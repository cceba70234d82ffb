from datetime import date

import pytest

from tests.support.games import Players
from tests.support.screens import screen_text, showing
from tracker.campaign.proposals import adding
from tracker.campaign.results import Contender, Result
from tracker.i18n import set_language
from tracker.service.campaign import campaigns, seasons
from tracker.tui.app import TrackerApp
from tracker.tui.game.screen import GameScreen
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.screens.home import HomeScreen


async def settled(pilot):
    await pilot.pause()
    await pilot.app.workers.wait_for_complete()
    await pilot.pause()
    return screen_text(pilot.app)


def add_win(save, campaign, winner, loser, day):
    result = Result(day, "relic-hunt", "Relic Hunt", (Contender(winner, 5), Contender(loser, 2)), 0)
    campaigns.carry_out(save, campaign, lambda season: adding(season, [result]))


async def test_a_newcomer_is_welcomed_until_there_is_a_game_to_continue(save):
    async with showing(HomeScreen(), save) as pilot:
        first = screen_text(pilot.app)
        assert "tracker demo" in first
        assert "Games to continue" not in first
        assert "Other list" not in first
        await pilot.press("?")
        Players(save=save)
        await pilot.press("escape")
        shown = screen_text(pilot.app)
        assert "tracker demo" not in shown
        assert "Press c to start one" in shown
        assert "Press n to play one" in shown
        await pilot.press("enter")
        assert isinstance(pilot.app.screen, GameScreen)


async def test_the_latest_campaign_and_result_come_first_and_each_campaign_has_its_leader(save):
    for name in ("Autumn", "Winter[/]"):
        campaigns.create(save, name, "trench-crusade", ["Ivan[/]", "Olga"])
    add_win(save, "Autumn", "Olga", "Ivan[/]", date(2026, 1, 5))
    add_win(save, "Winter[/]", "Ivan[/]", "Olga", date(2026, 1, 9))
    async with TrackerApp(save).run_test() as pilot:
        shown = " ".join((await settled(pilot)).split())
    assert shown.index("Winter[/] Ivan[/]: 15 points") < shown.index("Autumn Olga: 15 points")
    assert shown.index("2026-01-09 Ivan[/] 5 : 2 Olga") < shown.index("2026-01-05 Olga 5 : 2 Ivan[/]")


async def test_the_first_picture_and_resuming_read_no_season(save, monkeypatch):
    campaigns.create(save, "Autumn", "skirmish", ["Anna"])
    Players(save=save)
    monkeypatch.setattr("tracker.tui.screens.home.HEADLINES_DELAY", 3600)
    monkeypatch.setattr(seasons, "_read_season", lambda *_: pytest.fail("a season was read"))
    async with TrackerApp(save).run_test() as pilot:
        await pilot.pause()
        assert "Autumn" in screen_text(pilot.app)
        await pilot.press("enter")
        assert isinstance(pilot.app.screen, GameScreen)


async def test_a_full_home_screen_fits_in_both_languages_and_leads_to_what_is_owed(demo):
    set_language("ru")
    async with TrackerApp(demo).run_test(size=(80, 24)) as pilot:
        russian = "Игровой вечер", "Выход", "Реванш", "Телефоны"
        for keys in (russian, ("Game night", "Quit", "Rematch", "Phones")):
            *above, bar = (await settled(pilot)).splitlines()
            assert all(key in bar for key in ("Enter", "Ctrl+P", "?", *keys[:2]))
            assert all(key in "".join(above) for key in keys[2:])
            assert sum(line.startswith("╰") for line in above) == 4
            await pilot.press("f2")
        await pilot.press("f2")
        assert "Boris owes the post-game of game 8" in await settled(pilot)
        await pilot.press("tab", "tab", "down", "enter")
        assert type(pilot.app.screen).__name__ == "PostGamesScreen"


async def test_no_season_is_read_for_the_home_screen_while_another_covers_it(league, monkeypatch):
    read = []
    monkeypatch.setattr(seasons, "load", lambda _save, name: read.append(name))
    async with TrackerApp(league).run_test() as pilot:
        await pilot.app.push_screen(TrackerScreen())
        await settled(pilot)
        read.clear()
        pilot.app.screen_stack[1].reload()
        await settled(pilot)
        assert read == []
