"""Saves of any number of hundreds of games, a tenth of them with full logs."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from random import Random

from tests.support.games import scenario, setup_for
from tests.support.saves import on
from tracker.service.campaign import campaigns
from tracker.service.campaign.games import start_campaign_game
from tracker.service.demo.players import Players
from tracker.service.games import played_at_once
from tracker.service.save import Save
from tracker.service.scenarios import list_scenarios
from tracker.storage.tables import new_uid

SYSTEM = "trench-crusade"
LARGEST = "Club League"
TENTHS = {LARGEST: 7, "Spring Cup": 1, "Summer Cup": 1, "Winter Cup": 1}
MEMBERS = [f"Player {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
NIGHTS = [date(2016, 1, 7) + timedelta(weeks=week) for week in range(500)]


def scenario_ids():
    return [info.id for info in list_scenarios() if info.system == SYSTEM and info.sides == (2, 2)]


def play_ten_games(path):
    rng, ids = Random(1), iter(scenario_ids())
    with Save(path, backups=False) as save:
        for name, tenths in TENTHS.items():
            campaigns.create(save, name, SYSTEM, MEMBERS)
            for seed in range(tenths):
                program = scenario(next(ids))
                setup = setup_for(program, names=rng.sample(MEMBERS, 2))
                with played_at_once(save, start_campaign_game(save, name, program, setup, seed).id) as play:
                    Players(play, rng).go_on()


def build(ten_games, path, games):
    """The logs are copies of the ten games', and the other games are imported results."""
    shutil.copy(ten_games, path)
    _repeat_games(path, games // 100 - 1)
    # The home screen's cursor starts on the campaign that was written to last.
    for name, tenths in reversed(TENTHS.items()):
        on(path, "result", "import", name, results_file(path.with_suffix(".csv"), games * 9 // 100 * tenths))


def _repeat_games(path, times):
    with closing(sqlite3.connect(path)) as db, db:
        columns = ", ".join(name for _, name, *_ in db.execute("PRAGMA table_info(game)").fetchall()[2:])
        for (original,) in db.execute("SELECT id FROM game").fetchall() * times:
            game = f"INSERT INTO game (uid, {columns}) SELECT ?, {columns} FROM game WHERE id = ?"
            log = "INSERT INTO log_entry SELECT ?, position, at, data FROM log_entry WHERE game_id = ?"
            db.execute(log, (db.execute(game, (new_uid(), original)).lastrowid, original))


def results_file(path, rows):
    rng, ids = Random(rows), scenario_ids()
    lines = ["date,scenario,player 1,score 1,player 2,score 2"]
    for day in sorted(rng.choices(NIGHTS, k=rows)):
        one, other = rng.sample(MEMBERS, 2)
        lines.append(f"{day},{rng.choice(ids)},{one},{rng.randint(0, 20)},{other},{rng.randint(0, 20)}")
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def with_story(original):
    """A copy of a save, in which a story campaign has just begun."""
    path = shutil.copy(original, original.with_stem(f"{original.stem}-story"))
    on(path, "campaign", "new", "Autumn", "--from", "before-the-wind-turns")
    for member in MEMBERS[:4]:
        on(path, "campaign", "join", "Autumn", member)
    return path


def with_new_game(original, id):
    """A copy of a save, in which one more game has just begun."""
    path = shutil.copy(original, original.with_stem(f"{original.stem}-playing"))
    with Save(path, backups=False) as save:
        program = scenario(id)
        start_campaign_game(save, LARGEST, program, setup_for(program, names=MEMBERS[:2]), seed=1)
    # Or the first commits would wait for the copy to reach the disk.
    os.sync()
    return path
