"""Clients of the server for phones: a program that uses the API, and a browser. All on loopback."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import cache
from random import Random
from ssl import PROTOCOL_TLS_CLIENT, SSLContext
from threading import Timer

import httpx
import pytest

from tests.support.games import Players
from tracker.service.host import GameHost
from tracker.service.logs import read_entries
from tracker.service.phones import seats
from tracker.service.save import Save
from tracker.web.server import PhoneServer


@contextmanager
def serving(save, port=0):
    server = PhoneServer(save, GameHost(save), "127.0.0.1", port)
    try:
        yield server
    finally:
        server.stop()


def serve_command(save_path, port=0):
    """`tracker serve` in a process of its own, and its address."""
    command = ["--save", save_path, "serve", "--host", "127.0.0.1", "--port", port, "--json"]
    process = subprocess.Popen([sys.executable, "-m", "tracker", *map(str, command)], stdout=subprocess.PIPE)
    with process.stdout:
        return process, json.loads(process.stdout.readline())["url"]


@cache
def _no_certificates():
    """Loading the usual ones is most of what a new client costs."""
    return SSLContext(PROTOCOL_TLS_CLIENT)


class Client(httpx.Client):
    def __init__(self, url):
        super().__init__(base_url=url, trust_env=False, timeout=30, verify=_no_certificates())

    def sit(self, player):
        """The token works for the API and for the pages."""
        answer = self.post("api/seats", json={"player": player})
        assert answer.status_code == 201, answer.text
        self.token = answer.json()["token"]
        self.headers.update({"Authorization": f"Bearer {self.token}"})
        self.cookies.set("seat", self.token)
        return self

    def frame(self, game=1):
        return self.get(f"api/games/{game}").raise_for_status().json()

    def line(self, game=1, **line):
        return self.post(f"api/games/{game}", json=line)

    @contextmanager
    def events(self, route="api/games/1/events"):
        with self.stream("GET", route, headers={"Accept": "text/event-stream"}) as response:
            response.raise_for_status()
            yield _data_of(response.iter_lines())


def _data_of(lines):
    data, is_named = [], False
    for line in lines:
        if line.startswith("data: "):
            data.append(line.removeprefix("data: "))
        elif line:
            is_named = line.startswith("event:")
        else:
            yield from ["\n".join(data)] if data and not is_named else []
            data, is_named = [], False


def kill_while_tapping(path, kills):
    """Gives the ids of the taps that were sent, and those in the game's log.

    The server is killed at random moments. Only a tap that got no answer is sent again, as a player would.
    """
    with Save(path) as save:
        Players(save=save)
        seats.renew(save)
        headers = {"Authorization": f"Bearer {seats.take_seat(save, 'Anna')}"}
    random, sent = Random(1), ["0"]

    def tap(phone):
        answer = phone.line(unit="1.1", set={"blood": len(sent) % 2}, id=sent[-1])
        return answer.raise_for_status().elapsed.total_seconds()

    for kills_left in range(kills, -1, -1):
        process, url = serve_command(path)
        try:
            with Client(url) as phone, suppress(httpx.TransportError):
                phone.headers.update(headers)
                took = tap(phone)
                if kills_left:
                    # Within the next few taps, however slow this computer is.
                    Timer(random.uniform(0, 3 * took), process.kill).start()
                while kills_left:
                    sent.append(str(len(sent)))
                    tap(phone)
        finally:
            process.kill()
            process.wait()
    with Save(path) as save, save.read() as session:
        return sent, [entry.id for entry in read_entries(session, 1)[1:]]


@asynccontextmanager
async def chromium():
    from playwright.async_api import async_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    found = os.environ.get("TRACKER_BROWSER") or next(filter(None, map(shutil.which, names)), None)
    if not found:
        lacking = pytest.fail if os.environ.get("TRACKER_NEEDS_BROWSER") else pytest.skip
        lacking("no browser for the phones' pages: install Chromium, or name one in TRACKER_BROWSER")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=found, args=["--no-proxy-server"])
        yield browser
        await browser.close()


async def new_phone(browser, url, player=None, **settings):
    usual = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True, "locale": "en"}
    page = await (await browser.new_context(**usual | settings)).new_page()
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(error))
    await page.goto(url)
    if player:
        await page.get_by_role("button", name=player).tap()
        await page.locator("#seats").wait_for(state="detached")
        await page.wait_for_load_state()
    return page
