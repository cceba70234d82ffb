import asyncio
import re

import httpx
import pytest
from playwright.async_api import expect

from tests.support.games import Players
from tests.support.phones import Client, chromium, new_phone
from tests.support.screens import screen_text
from tracker.service.campaign import campaigns
from tracker.service.phones import paper_results, seats
from tracker.tui.app import TrackerApp
from tracker.web.addresses import qr_lines


async def until_shown(pilot, text):
    async with asyncio.timeout(20):
        while text not in screen_text(pilot.app):
            await asyncio.sleep(0.02)


async def test_the_host_serves_frees_a_seat_renews_and_stops(save):
    Players(save=save)
    async with TrackerApp(save).run_test(size=(80, 24)) as pilot:
        assert pilot.app.phones is None
        await pilot.press("p")
        [url] = pilot.app.phones.urls
        assert all(line in screen_text(pilot.app) for line in (url, *qr_lines(url)))
        with Client(url) as boris:
            boris.sit("Boris")
            await until_shown(pilot, "Boris")
            await pilot.press("f", "enter")
            assert boris.get("api/games/1").status_code == 401
            await pilot.press("n", "enter")
            assert boris.get("").status_code == 404
            assert url not in screen_text(pilot.app)
            await pilot.press("s")
            with pytest.raises(httpx.TransportError):
                boris.get("")


async def test_the_host_confirms_a_paper_result(save):
    campaigns.create(save, "League", "trench-crusade", ["Anna", "Boris"])
    entered = paper_results.PaperResult(
        "League", "2026-03-14", "relic-hunt", "Anna", 3, "Boris", 3, "opponent"
    )
    paper_results.enter(save, entered)
    async with TrackerApp(save).run_test(size=(80, 24)) as pilot:
        await pilot.press("p", "c")
        assert "Anna 3 : 3 Boris" in screen_text(pilot.app)
        await pilot.press("enter", "enter")
    assert [game.winner for game in campaigns.load(save, "League").games] == [1]


@pytest.mark.slow
async def test_a_phone_plays_against_the_terminal_which_never_shows_its_secret(save):
    Players(save=save).until("duds")
    async with TrackerApp(save).run_test(size=(80, 24)) as pilot, chromium() as browser:
        await pilot.press("p", "escape")
        boris = await new_phone(browser, pilot.app.phones.urls[0], "Boris")
        await pilot.press("enter")
        await boris.locator("#entry > summary").tap()
        for mine in ("2", "5", "6", "11"):
            await boris.locator(f'[name=value][value="{mine}"]').tap()
        await boris.get_by_role("button", name="Seal the secret").tap()
        await until_shown(pilot, "Roll a D3")
        await expect(boris.locator("#prompt")).to_contain_text("Waiting for Anna", timeout=20_000)
        await pilot.press("2", "enter")
        await expect(boris.locator("#latest")).to_contain_text("Anna rolls 2", timeout=20_000)
        await pilot.press("k")
        assert "Boris enters Duds again" in screen_text(pilot.app)
        assert "looks at" not in screen_text(pilot.app)


async def test_the_screen_and_its_dialogs_follow_f2(save):
    Players(save=save)
    seats.renew(save)
    seats.take_seat(save, "Anna")
    async with TrackerApp(save).run_test(size=(80, 24)) as pilot:
        await pilot.press("p")
        server = pilot.app.phones
        await pilot.press("f2", "f")
        await pilot.pause()
        switched = screen_text(pilot.app)
        await pilot.press("escape", "f2", "f", "f2", "escape", "f")
        await pilot.pause()
        assert screen_text(pilot.app) == switched
        await pilot.press("escape")
        words = set(re.findall("[A-Za-z]{3,}", screen_text(pilot.app).replace(server.urls[0], "")))
        assert words == {"Anna", "Esc"}
        assert pilot.app.phones is server
