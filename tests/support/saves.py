"""A small campaign to move about, and ways to compare saves."""

import sqlite3
from contextlib import closing

from tests.support.commands import tracker
from tests.support.games import Players, scenario, setup_for
from tracker.engine.commands import Answer
from tracker.service.campaign.games import start_campaign_game
from tracker.service.games import open_game

NAME = "Зимняя лига [/]"
DUDS = ["2", "5", "6", "11"]
PASSPHRASE = "mud and wire"


def on(path, *arguments):
    """Run a command that must succeed on the save at `path`."""
    result = tracker("--save", path, *arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def refusal(path, *arguments):
    """Run a command that must be refused, and must leave the file as it was."""
    before = path.read_bytes() if path.is_file() else None
    result = tracker("--save", path, *arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert (path.read_bytes() if path.is_file() else None) == before
    return result.stderr


def paper_game(day=1, *sides):
    first, second = sides or ("Anna:12", "Пётр:7")
    when = f"2026-03-{day:02}"
    return (
        "result",
        "add",
        NAME,
        "--scenario",
        "dont-breathe",
        "--date",
        when,
        "--side",
        first,
        "--side",
        second,
    )


def found_campaign(path):
    on(path, "campaign", "new", NAME, "--system", "trench-crusade")
    on(path, *paper_game())


def resumed(save, game_id):
    return Players.of(open_game(save, game_id), save)


def campaign_game(save):
    program = scenario("dont-breathe")
    return Players.of(start_campaign_game(save, NAME, program, setup_for(program), seed=1), save)


def locked_game(save):
    """A campaign game in its first turn, with the duds locked."""
    players = campaign_game(save).until("duds")
    players.play.submit(Answer(DUDS), lock_with=PASSPHRASE)
    return players.until("trenches")


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def rows(path):
    tables = sql(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {table: sql(path, f"SELECT * FROM {table} ORDER BY 1, 2") for (table,) in tables}
