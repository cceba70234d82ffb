"""Remakes docs/images/ from the demo: `python docs/screenshots.py`.

Screens become SVG. The report and the table sheet need Chromium or Chrome, and are skipped without one.
"""

import asyncio
import getpass
import re
import shutil
import subprocess
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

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
from tracker.tui.screens.new_game import NewGameScreen

IMAGES = Path(__file__).with_name("images")
DAY = date(2026, 3, 14)
TERMINAL = (120, 34)
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


async def shoot_screens(save: Save, campaign: str, finished: int) -> None:
    playing = unfinished_games(save)[0].id
    shots = {
        "game": (lambda: GameScreen(playing), []),
        "map": (lambda: GameScreen(playing), ["v"]),
        "scenarios": (lambda: NewGameScreen(scenario=FEATURED), []),
        "campaign": (lambda: CampaignScreen(campaign), []),
        "roster": (lambda: CampaignScreen(campaign), ["w"]),
        "charts": (lambda: FiguresScreen(campaign), []),
        "replay": (lambda: ReplayScreen(finished), ["s", "pageup"]),
    }
    for name, (screen, keys) in shots.items():
        async with TrackerApp(save).run_test(size=TERMINAL) as pilot:
            await pilot.app.push_screen(screen())
            await pilot.pause()
            await pilot.press(*keys)
            await pilot.pause()
            picture = pilot.app.export_screenshot(simplify=True)
        # An image in a README may not fetch fonts, so it names those that readers are likely to have.
        picture = re.sub(r"@font-face\s*{.*?}\s*", "", picture, flags=re.DOTALL)
        picture = picture.replace("Fira Code,", "Menlo, DejaVu Sans Mono, Consolas,")
        (IMAGES / f"{name}.svg").write_text(picture, encoding="utf-8")


def shoot_pages(save: Save, finished: int, folder: Path) -> None:
    browser = next(filter(None, map(shutil.which, BROWSERS)), None)
    if browser is None:
        print("No Chromium or Chrome was found: report.png and sheet.png are as they were.")
        return
    pages = {
        "report": formats_of(GameReport(save, finished))["html"],
        "sheet": sheet_format(find_scenario(FEATURED)),
    }
    # Chromium's sandbox does not start for root, as in a container.
    flags = ["--headless", "--hide-scrollbars", *(["--no-sandbox"] if getpass.getuser() == "root" else [])]
    flags += ["--disable-background-networking", f"--user-data-dir={folder}", "--window-size=1040,1640"]
    for name, form in pages.items():
        page = folder / f"{name}.html"
        write(page, form)
        shot = f"--screenshot={IMAGES.absolute() / name}.png"
        subprocess.run([browser, *flags, shot, page.as_uri()], check=True, capture_output=True)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, closing(Save(Path(folder, "demo.sqlite"), backups=False)) as save:
        campaign = play_season(save, DAY)
        games = campaigns.load(save, campaign).games
        finished = next(game.id for game in games if game.scenario == FEATURED)
        asyncio.run(shoot_screens(save, campaign, finished))
        shoot_pages(save, finished, Path(folder))


if __name__ == "__main__":
    main()
