"""The wait that every screen test relies on."""

import asyncio

from textual.app import App

from tests.support.pace import until_idle


async def test_the_wait_ends_when_the_app_exits_with_a_frame_due():
    async with App().run_test() as pilot:
        frames = pilot.app.screen._update_timer
        pilot.app.exit()
        frames.resume()
        async with asyncio.timeout(30):
            await until_idle()
        assert not pilot.app.return_code
