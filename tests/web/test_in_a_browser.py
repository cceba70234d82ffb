"""Chromium at the size of a small phone, driven by touch."""

import re
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from tests.support import warbands
from tests.support.games import Players
from tests.support.phones import chromium, new_phone, serve_command, serving
from tracker.campaign.warband.owed import concluded
from tracker.engine.commands import Track
from tracker.service.campaign import campaigns, post_game

expect.set_options(timeout=20_000)


async def check(page):
    """Nothing serious for axe, nothing wider than the phone, and no fault in the script."""
    found = (await Axe().run(page)).response["violations"]
    serious = [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]
    width = await page.evaluate("document.documentElement.scrollWidth")
    assert (serious, width, page.faults) == ([], 360, []), page.url


async def tap(page, name, role="button"):
    await page.get_by_role(role, name=name).first.tap()


async def tap_the_map(page, x, y):
    """At inches from the south-west corner of a 48-inch table."""
    table = page.locator("#prompt .table")
    await table.scroll_into_view_if_needed()
    box = await table.bounding_box()
    await page.touchscreen.tap(box["x"] + box["width"] * x / 48, box["y"] + box["height"] * (1 - y / 48))


async def answer(page, prompt):
    """Takes what the page offers, after ticking what a pick needs."""
    form = page.locator(f'#prompt[data-asks="{prompt.token}"] form')
    if prompt.secret:
        await page.locator("#entry > summary").tap()
    button = form.locator("button.primary")
    for id in prompt.example if prompt.kind == "pick" else ():
        option = form.locator(f'[name=value][value="{id}"]')
        if await option.get_attribute("type"):
            await option.check()
        else:
            button = option
    if prompt.kind == "write":
        await form.locator("textarea").fill(prompt.example)
    async with page.expect_response(lambda response: response.request.method == "POST") as sent:
        await button.tap()
    assert (await sent.value).status == 303, prompt.id


async def play_out(play, phones, checked):
    while prompt := play.view.prompt:
        page = phones[prompt.side or next(iter(phones))]
        if prompt.kind not in checked:
            checked.add(prompt.kind)
            await page.locator(f'#prompt[data-asks="{prompt.token}"]').wait_for()
            await check(page)
        await answer(page, prompt)


@pytest.mark.slow
async def test_two_phones_play_from_the_address_to_both_post_games(save, server):
    warbands.league(save)
    async with chromium() as browser:
        anna = await new_phone(browser, server.urls[0], "Anna")
        boris = await new_phone(browser, server.urls[0], "Boris", color_scheme="dark")
        await tap(boris, "Roster", "link")
        await boris.get_by_label("Or paste the list").fill("name,type,ducats\nIlse,Yeoman,35\nOdo,Yeoman,35")
        await tap(boris, "Preview")
        await tap(boris, re.compile("^Import$"))
        await boris.get_by_role("heading", name="Ilse").wait_for()
        await tap(boris, "Home", "link")
        await tap(anna, "Choose a scenario", "link")
        await tap(anna, "Don't Breathe")
        await tap(anna, "Choose your force", "link")
        await tap(anna, "I am ready")
        await tap(boris, "Anna is ready", "link")
        await tap(boris, "I am ready")
        await tap(anna, "Set-up", "link")

        play, checked = server.room.game(1).play, set()
        play.reseed(1)
        phones = {"Anna": anna, "Boris": boris}
        await play_out(play, phones, checked)
        for page in phones.values():
            await tap(page, "Do your post-game")
            await page.wait_for_url(re.compile(r"games/-\d$"))
        for name, page in phones.items():
            own = server.room.game(int(page.url.rpartition("/")[2])).play
            own.reseed(1)
            await play_out(own, {name: page}, checked)
            await expect(page.locator("#prompt h2")).to_have_text("Finished")
    season = campaigns.load(save, "League")
    assert [concluded(season, warband) for warband in season.warbands] == [{season.game(1).uid}] * 2
    assert checked >= {"tell", "yes-no", "number", "form", "pick", "roll", "place", "confirm"}


@pytest.mark.slow
async def test_mines_are_placed_and_duds_picked_on_the_map(save, server):
    game = Players(save=save)
    while game.prompt.kind != "place":
        game.answer(game.prompt.id, game.prompt.example)
    async with chromium() as browser:
        boris = await new_phone(browser, server.urls[0], "Boris")
        await tap_the_map(boris, 5, 24)
        await expect(boris.locator("output")).to_contain_text("Marker 1 must be wholly inside")
        await tap(boris, "Accept")
        await expect(boris.locator("#refused")).to_contain_text("Marker 1 must be wholly inside")
        await boris.locator('[name=placing][value="1"]').tap()
        await tap_the_map(boris, 20, 24)
        await tap(boris, "Accept")
        await boris.locator("#entry > summary").tap()
        mines = {marker.label: marker.at for marker in game.reopen().view.markers if marker.kind == "mine"}
        assert mines["1"] == (20, 24)
        for label in ("1", "5", "8", "12"):
            await tap_the_map(boris, *mines[label])
        await tap(boris, "Seal the secret")
        secret = boris.get_by_text("1, 5, 8, 12", exact=True)
        await secret.wait_for(state="attached")
        await expect(secret).to_be_hidden()
        await boris.get_by_text("Your secret").tap()
        await expect(secret).to_be_visible()
        await check(boris)
        await boris.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await expect(secret).to_be_hidden()


@pytest.mark.slow
async def test_a_half_filled_form_outlasts_updates_and_a_restart_and_no_tap_is_pretended(save):
    game = Players(save=save).until("trenches", turn=1)
    async with chromium() as browser:
        with serving(save) as server:
            anna = await new_phone(browser, server.urls[0], "Anna")
            await anna.locator("[data-step='1']").first.tap()
            game.send(Track("2.1", add={"blood": 1}))
            await expect(anna.locator("#latest")).to_contain_text("Blood: 1")
        await expect(anna.locator("#offline")).to_be_visible()
        await tap(anna, "Accept")
        await expect(anna.locator("#unsent")).to_be_visible()
        with serving(save, server.port):
            await expect(anna.locator("#offline")).to_be_hidden()
            await expect(anna.locator("[name='field:attacker']")).to_have_value("1")
            assert game.reopen().scores == (0, 0)
            await tap(anna, "Send again")
            await expect(anna.locator("#unsent")).to_be_hidden()
            assert game.reopen().scores[0] > 0


@pytest.mark.slow
async def test_every_other_page_fits_and_passes_axe_in_russian_and_in_the_dark(save, server):
    warbands.league(save)
    Players(save=save).until("standing", turn=1)
    routes = ["", "tables", *(f"games/1/{tab}" for tab in ("board", "board/1.1", "map", "log", "rules"))]
    routes += ["campaigns/1", *(f"campaigns/1/{page}" for page in ("scenario", "roster", "paper")), "games/9"]
    async with chromium() as browser:
        page = await new_phone(browser, server.urls[0], color_scheme="dark")
        await tap(page, "Русский")
        await expect(page.locator("h1")).to_have_text("Кто вы?")
        await check(page)
        await tap(page, "Anna")
        await page.wait_for_url("**/games/1")
        for route in routes:
            await page.goto(server.urls[0] + route)
            await check(page)


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height", "games"), [(1920, 1080, 5), (1280, 720, 12)])
async def test_the_wall_shows_the_scores_of_six_sides_with_long_names(save, server, width, height, games):
    names = [f"Alexandra Konstantinovna {initial}" for initial in "ABCDEF"]
    for _game in range(games):
        Players("sealed-orders", *"111111", names=names, save=save)
    async with chromium() as browser:
        page = await new_phone(
            browser, server.urls[0] + "tables", viewport={"width": width, "height": height}
        )
        for score in await page.locator(".card").first.locator(".scores b").all():
            await expect(score).to_be_in_viewport(ratio=1)


@pytest.mark.slow
async def test_a_phone_is_back_at_its_prompt_after_the_laptop_is_killed(save, game):
    process, url = serve_command(save.path)
    try:
        async with chromium() as browser:
            boris = await new_phone(browser, url, "Boris")
            process.kill()
            process.wait()
            await expect(boris.locator("#offline")).to_be_visible()
            game.answer("duds", ["2", "5", "6", "11"])
            process, _same = serve_command(save.path, urlsplit(url).port)
            await expect(boris.locator("#offline")).to_be_hidden()
            await expect(boris.locator("#prompt")).to_contain_text("Waiting for Anna")
            await boris.reload()
            await boris.get_by_text("Your secret").tap()
            await expect(boris.get_by_text("2, 5, 6, 11", exact=True)).to_be_visible()
    finally:
        process.kill()
        process.wait()


@pytest.mark.slow
async def test_the_odds_of_an_attack_follow_its_form(save, server):
    """2D6 miss a 7 in 15 ways of 36. The best two of 3D6 miss it in 42 of 216."""
    Players(save=save).until("standing", turn=1)
    async with chromium() as browser:
        anna = await new_phone(browser, server.urls[0], "Anna")
        await anna.goto(server.urls[0] + "games/1/board/1.1")
        await tap(anna, "Shoot")
        await tap(anna, "Model 2")
        miss = anna.locator(".chance", has_text="Miss")
        await expect(miss).to_contain_text("41.7%")
        await anna.locator("[data-step='1']").first.tap()
        await expect(miss).to_contain_text("19.4%")
        await expect(miss).to_be_in_viewport()
        await check(anna)
        await tap(anna, "Accept")
        await anna.get_by_role("button", name="for me").wait_for()
        await expect(miss).to_contain_text("19.4%")


@pytest.mark.slow
async def test_an_offer_is_found_by_typing_and_fills_in_the_form(save, server):
    sheet = warbands.league(save)
    play = server.room.game(post_game.begin(save, "League", sheet.id, warbands.paper_game(save), seed=1)).play
    Players.of(play).until("shop").answer("shop", "hire")
    async with chromium() as browser:
        anna = await new_phone(browser, server.urls[0], "Anna")
        await anna.get_by_label("Type").fill("cler")
        await expect(anna.locator("[data-fills]:visible")).to_have_text(["Trench Cleric (ducats 60)"])
        await check(anna)
        await tap(anna, "Trench Cleric")
        await tap(anna, "Accept")
        await expect(anna.locator("#latest")).to_contain_text("ducats -60")
