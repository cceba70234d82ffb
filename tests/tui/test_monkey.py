"""Random use of every screen, in both languages, raises nothing.

A visit opens one screen on a fresh copy of the save and makes random moves, all decided by its seed. The
suite makes one short visit to each screen. For a long run, and to repeat a visit that failed:

    MONKEY_MOVES=20000 pytest tests/tui/test_monkey.py
    MONKEY_MOVES=60 MONKEY_SEED=123 pytest tests/tui/test_monkey.py
"""

import asyncio
import inspect
import os
import shutil
import traceback
from datetime import date
from pathlib import Path
from random import Random

import pytest
from textual.screen import Screen

from tests.support.games import Players, scenario
from tests.support.monkey import Monkey
from tests.support.screens import our_classes
from tracker.campaign.membership import join
from tracker.engine.commands import Answer
from tracker.errors import TrackerError
from tracker.files import typed_path
from tracker.i18n import set_language
from tracker.service.campaign import campaigns
from tracker.service.demo.season import SYSTEM
from tracker.service.games import open_game
from tracker.service.helpers import cards_of
from tracker.service.save import Save, UnusableSave
from tracker.service.saves import backups
from tracker.service.saves.exporting import export_campaign
from tracker.service.scenarios import list_scenarios
from tracker.storage.errors import DAMAGED
from tracker.tui import routes
from tracker.tui.app import TrackerApp
from tracker.tui.game.chapter_choice import ChapterDialog
from tracker.tui.screens.saves.recovery import RecoveryApp

LONG_RUN = int(os.environ.get("MONKEY_MOVES", 0))
FIRST_SEED = int(os.environ.get("MONKEY_SEED", 0))
MOVES_IN_A_VISIT = 60 if LONG_RUN else 4
SAVE, CAMPAIGN, STORY = "club.sqlite", "Winter League", "The Drowned Parishes"
# The demo's games, and two that wait in their set-up.
PLAYED, UNDER_WAY, AT_A_SECRET, AT_A_PLACEMENT = 7, 9, 18, 19
RESULTS = "date,scenario,player 1,score 1,player 2,score 2\n2026-03-01,relic-hunt,Anna,3,Vera,4\n"

ROUTES = [
    name for name, thing in vars(routes).items() if inspect.getmodule(thing) is routes and name[0] != "_"
]
# Screens that have no route: the route, its arguments and the keys that lead there. Quoted words are pasted.
FURTHER_IN = [
    ("game", {"game_id": UNDER_WAY}, "v"),
    ("game", {"game_id": UNDER_WAY}, "space plus tab"),
    ("game", {"game_id": UNDER_WAY}, "k 1 enter"),
    ("game", {"game_id": AT_A_PLACEMENT}, "enter"),
    ("game", {"game_id": AT_A_SECRET}, "enter"),
    ("correction", {"game_id": UNDER_WAY}, ""),
    ("new_game", {}, "ctrl+o ctrl+o"),
    ("new_game", {"campaign": CAMPAIGN}, "enter"),
    ("campaign", {}, "i 'results.csv' ctrl+s"),
    ("campaign", {}, "enter 2 '-9999' up x ctrl+s"),
    ("saves", {}, "i 'conflict.json' enter"),
    ("saves", {}, "d"),
    ("replay", {"game_id": PLAYED}, "g"),
    ("saves", {}, "i 'export.json' enter"),
    ("game_night", {}, "r"),
    ("rematch", {"game_id": PLAYED}, "f"),
    ("game_night", {}, "b"),
    ("new_game", {}, "'storm' enter"),
    ("campaign", {}, "p ctrl+n"),
    ("game_night", {"campaign": STORY}, "c"),
    ("story", {}, "p down 1 down down 0 ctrl+s"),
    ("story", {}, "c 1 1"),
]
# Screens that nothing in the demo leads to.
OPENED_BY_HAND = ("refusal", "recovery", "chapter")
STARTS = [*((name, {}, "") for name in ROUTES), *FURTHER_IN, *((name, {}, "") for name in OPENED_BY_HAND)]


@pytest.fixture(scope="module")
def club(tmp_path_factory, demo_file):
    folder = tmp_path_factory.mktemp("club")
    (folder / "results.csv").write_text(RESULTS)
    with Save(shutil.copyfile(demo_file, folder / SAVE), backups=False) as save:
        assert Players(save=save).until("duds").play.id == AT_A_SECRET
        placing = Players("supply-raid", save=save)
        while placing.prompt.kind != "place":
            placing.send(Answer(placing.prompt.example))
        copy = shutil.copyfile(backups.back_up(save), folder / "other.sqlite")
        campaigns.append(save, CAMPAIGN, lambda season: join(season, "Egor"))
    with Save(copy, backups=False) as save:
        campaigns.append(save, CAMPAIGN, lambda season: join(season, "Fenn"))
        export_campaign(save, CAMPAIGN, folder / "export.json")
        campaigns.append(save, CAMPAIGN, lambda season: join(season, "Egor", "Another warband"))
        export_campaign(save, CAMPAIGN, folder / "conflict.json")
    return folder


@pytest.fixture(autouse=True)
def _fenced_in(monkeypatch, tmp_path):
    """Every file that a screen writes is named in a path field, and here those take only the test's own."""

    def fenced(typed):
        path = typed_path(typed)
        if not Path(os.path.realpath(path)).is_relative_to(tmp_path.resolve()):
            raise TrackerError("That is outside the test's folder.")
        return path

    monkeypatch.setattr("tracker.tui.fields.typed_path", fenced)
    monkeypatch.chdir(tmp_path)


def open_route(app, name, given, rng):
    """Arguments are made up by their names, so a new route needs no change here."""
    save, route = app.save, getattr(routes, name)
    parameters = inspect.signature(route).parameters

    def any_scenario():
        in_campaign = "campaign" in parameters
        listed = [s for s in list_scenarios() if s.system == SYSTEM or not in_campaign]
        return rng.choice([s for s in listed if s.sides == (2, 2) or "names" not in parameters]).file

    def any_game():
        if name == "game" and rng.randrange(4):
            return Players(any_scenario(), save=save).play.id
        return rng.randint(1, UNDER_WAY - 1 if name == "after_game" else AT_A_SECRET)

    makers = {
        "save": lambda: save,
        "path": lambda: save.path,
        "screen": lambda: app.screen,
        "campaign": lambda: STORY if name.startswith("story") else CAMPAIGN,
        "season": lambda: campaigns.load(save, CAMPAIGN),
        "renamed": lambda: len,
        "discarded": lambda: list,
        "game_id": any_game,
        "names": lambda: ["Clara", "Dmitri"],
        "unit_id": lambda: rng.choice(["1.1", "2.1"]),
        "day": date.today,
        "started": lambda: lambda _game_id: None,
        "play": lambda: open_game(save, UNDER_WAY),
        "card": lambda: rng.choice(cards_of(open_game(save, UNDER_WAY).program)),
        "program": lambda: scenario(str(any_scenario())),
        "warband": lambda: rng.choice(list(campaigns.load(save, CAMPAIGN).warbands)),
    }
    made = {
        each.name: makers[each.name]()
        for each in parameters.values()
        if each.name not in given
        and (each.default is each.empty or (each.name in makers and rng.randrange(2)))
    }
    return app.push_screen(route(**made, **given))


async def visit(seed, save, moves, reached):
    rng = Random(seed)
    name, given, keys = STARTS[seed % len(STARTS)]
    set_language(language := rng.choice(["en", "ru"]))
    moves.append(f"{name} ({language}):")
    app = RecoveryApp(save.path, UnusableSave(DAMAGED, save.path)) if name == "recovery" else TrackerApp(save)
    app.exit = lambda *_result: None
    app.copy_to_clipboard = len
    async with app.run_test(size=(80, 24), notifications=True) as pilot:
        monkey = Monkey(pilot, rng, moves)
        if name in ROUTES:
            await open_route(app, name, given, rng)
        elif name == "refusal":
            app.show_refusal(TrackerError("Ivan[/] may not."))
        elif name == "chapter":
            stakes = [(("raid", stake), stake) for stake in ("Mill[/]", "Ford")]
            await app.push_screen(ChapterDialog(stakes, lambda _choice: None))
        await monkey.wait()
        for key in keys.split():
            monkey.paste(key.strip("'")) if key[0] == "'" else monkey.press(key)
            await monkey.wait()
            reached.update(map(type, app.screen_stack))
        for number in range(MOVES_IN_A_VISIT):
            if app.return_code:
                return
            reached.update(map(type, app.screen_stack))
            if number == 1:
                monkey.press("f2")
            await monkey.move()
        await monkey.wait()


@pytest.mark.slow
async def test_a_crash_comes_out_of_a_visit(club, tmp_path, monkeypatch):
    monkeypatch.setattr(TrackerApp, "remember_language", lambda _app, _code: 1 / 0)
    with (
        Save(shutil.copyfile(club / SAVE, tmp_path / SAVE), backups=False) as save,
        pytest.raises(ZeroDivisionError),
    ):
        await visit(0, save, [], set())


@pytest.mark.slow
async def test_random_use_of_every_screen_raises_nothing(club, tmp_path):
    visits = -(-LONG_RUN // MOVES_IN_A_VISIT) or len(STARTS)
    reached, failures, in_tasks = set(), [], []
    asyncio.get_running_loop().set_exception_handler(
        lambda _loop, what: in_tasks.append(what.get("exception"))
    )
    for seed in range(FIRST_SEED, FIRST_SEED + visits):
        os.chdir(folder := shutil.copytree(club, tmp_path / str(seed)))
        moves = []
        try:
            with Save(folder / SAVE, backups=False) as save:
                await visit(seed, save, moves, reached)
            for error in filter(None, in_tasks):
                raise error
        except Exception:
            failures.append(f"Seed {seed}: {' '.join(moves)}\n{traceback.format_exc(limit=-8)}")
            print(failures[-1], flush=True)
        in_tasks.clear()
        os.chdir(tmp_path)
        shutil.rmtree(folder)
    if failures:
        pytest.fail("\n".join(failures), pytrace=False)
    if visits >= len(STARTS):
        missed = [each for each in our_classes(Screen) if not any(issubclass(seen, each) for seen in reached)]
        assert not missed, "give each of these a route, or a line in FURTHER_IN"
