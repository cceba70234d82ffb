"""Remakes docs/images/ from the demo: `python -m docs.screenshots`. It needs Chromium or Chrome."""

import asyncio
import re
from base64 import b64encode
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import Browser
from textual.screen import Screen

from tests.support.phones import chromium, new_phone, serving
from tracker.i18n import set_language, translate
from tracker.reports.formats import formats_of, sheet_format, write
from tracker.reports.game import GameReport
from tracker.service.campaign import campaigns
from tracker.service.demo.season import FEATURED, play_season
from tracker.service.save import Save
from tracker.service.scenarios import find_scenario
from tracker.service.summaries import unfinished_games
from tracker.tui.app import TrackerApp
from tracker.tui.game.screen import GameScreen
from tracker.tui.screens.campaign.overview import CampaignScreen
from tracker.tui.screens.history.figures import FiguresScreen
from tracker.tui.screens.history.replay import ReplayScreen

IMAGES = Path(__file__).with_name("images")
DAY = date(2026, 3, 14)
TERMINAL = (120, 34)
SIDE_BY_SIDE = """
<div style="display: inline-flex; align-items: center; gap: 20px; padding: 8px">
  <div style="width: 1130px">{terminal}</div>
  <img src="data:image/png;base64,{phone}"
       style="height: 640px; border: 10px solid #333; border-radius: 28px">
</div>
"""


async def draw(save: Save, screen: Screen, keys: Sequence[str] = ()) -> str:
    """The screen as SVG, after these keys."""
    async with TrackerApp(save).run_test(size=TERMINAL) as pilot:
        await pilot.app.push_screen(screen)
        await pilot.pause()
        await pilot.press(*keys)
        await pilot.pause()
        picture = pilot.app.export_screenshot(simplify=True)
    # An image in a README may not fetch fonts, so it names those that readers are likely to have.
    picture = re.sub(r"@font-face\s*{.*?}\s*", "", picture, flags=re.DOTALL)
    return picture.replace("Fira Code,", "Menlo, DejaVu Sans Mono, Consolas,")


async def shoot_board_and_phone(browser: Browser, save: Save, language: str, name: str) -> None:
    playing = unfinished_games(save)[0].id
    terminal = await draw(save, GameScreen(playing))
    with serving(save) as server:
        settings = {"locale": language, "color_scheme": "dark", "device_scale_factor": 2}
        phone = await new_phone(browser, server.urls[0], translate("Anna"), **settings)
        await phone.goto(f"{server.urls[0]}games/{playing}")
        shot = b64encode(await phone.screenshot()).decode()
        await phone.close()
    page = await browser.new_page(viewport={"width": 1600, "height": 800})
    await page.set_content(SIDE_BY_SIDE.format(terminal=terminal, phone=shot))
    await page.locator("body > div").screenshot(path=IMAGES / name, omit_background=True)


async def shoot_screens(save: Save, campaign: str, finished: int) -> None:
    shots = {
        "map": (GameScreen(unfinished_games(save)[0].id), ["v"]),
        "campaign": (CampaignScreen(campaign), []),
        "roster": (CampaignScreen(campaign), ["w"]),
        "charts": (FiguresScreen(campaign), []),
        "replay": (ReplayScreen(finished), ["s", "pageup"]),
    }
    for name, (screen, keys) in shots.items():
        (IMAGES / f"{name}.svg").write_text(await draw(save, screen, keys), encoding="utf-8")


async def shoot_documents(browser: Browser, save: Save, finished: int, folder: Path) -> None:
    documents = {
        "report": formats_of(GameReport(save, finished))["html"],
        "sheet": sheet_format(find_scenario(FEATURED)),
    }
    page = await browser.new_page(viewport={"width": 1040, "height": 1100})
    for name, form in documents.items():
        write(folder / f"{name}.html", form)
        await page.goto((folder / f"{name}.html").as_uri())
        await page.screenshot(path=IMAGES / f"{name}.png")


async def main(folder: Path) -> None:
    async with chromium() as browser:
        with Save(folder / "en.sqlite", backups=False) as save:
            campaign = play_season(save, DAY)
            games = campaigns.load(save, campaign).games
            finished = next(game.id for game in games if game.scenario == FEATURED)
            await shoot_board_and_phone(browser, save, "en", "board.png")
            await shoot_screens(save, campaign, finished)
            await shoot_documents(browser, save, finished, folder)
        set_language("ru")
        with Save(folder / "ru.sqlite", backups=False) as save:
            play_season(save, DAY)
            await shoot_board_and_phone(browser, save, "ru", "board.ru.png")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
