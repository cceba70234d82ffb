import sqlite3
from contextlib import closing

import pytest

from tests.support.faults import Child, needs_fork
from tests.support.games import Players
from tests.support.saves import on, resumed, rows, sql
from tests.support.screens import screen_text, showing
from tracker.engine.commands import Answer
from tracker.service.logs import StaleInput
from tracker.service.save import Save
from tracker.storage import connection, migrations
from tracker.storage.errors import SaveError, SaveReplaced
from tracker.tui.game.screen import GameScreen


@pytest.fixture
def other(save):
    with Save(save.path) as other:
        yield other


@needs_fork
def test_two_processes_create_one_save_and_play_different_games_at_once(tmp_path):
    path = tmp_path / "shared.sqlite"
    answers = Players().finish().view.position

    def play(acknowledge):
        with Save(path) as save:
            Players(save=save).finish()

    for child in [Child(play), Child(play)]:
        child.wait()
    assert sql(path, "SELECT finished, count(*) FROM game JOIN log_entry ON id = game_id GROUP BY id") == [
        (1, answers),
        (1, answers),
    ]


@needs_fork
def test_two_processes_racing_through_one_game_answer_each_prompt_once(save):
    Players(save=save)
    save.disconnect()

    def race(acknowledge):
        with Save(save.path) as own:
            players = resumed(own, 1)
            while players.prompt:
                try:
                    players.send(Answer(players.prompt.example))
                except StaleInput:
                    continue
                acknowledge()

    accepted = sum(child.wait()[1] for child in [Child(race), Child(race)])
    assert accepted == Players().finish().view.position - 1 == resumed(save, 1).view.position - 1


async def test_a_stale_answer_is_refused_and_the_screen_catches_up(save, other, monkeypatch):
    monkeypatch.setattr("tracker.tui.game.screen.CATCH_UP_SECONDS", 3600)
    Players(save=save).until("attacker-extra")
    async with showing(GameScreen(1), save) as pilot:
        elsewhere = resumed(other, 1).answer("attacker-extra", [3])
        stored = rows(save.path)
        await pilot.press("1", "enter")
        assert "The game has moved on" in screen_text(pilot.app)
        assert pilot.app.screen.play.view == elsewhere.view
    assert rows(save.path) == stored


def test_a_save_that_stays_locked_is_reported_as_busy(save, monkeypatch):
    players = Players(save=save).until("attacker-extra")
    monkeypatch.setattr(connection, "PATIENCE", 0.01)
    save.disconnect()
    with closing(sqlite3.connect(save.path)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        with pytest.raises(SaveError, match="busy"):
            players.send(Answer([2]))
    assert players.send(Answer([2])).reopen().prompt.id != "attacker-extra"


def test_a_game_open_during_a_restore_cannot_write_into_its_namesake(save, tmp_path):
    with Save(tmp_path / "other.sqlite") as stranger:
        Players(save=stranger, names=("Vera", "Gleb"))
    players = Players(save=save)
    on(save.path, "restore", stranger.path, "--yes")
    for _ in range(2):
        with pytest.raises(SaveReplaced):
            players.send(Answer(players.prompt.example))
    assert rows(save.path) == rows(stranger.path)


def test_an_older_tracker_stops_writing_once_a_newer_one_has_upgraded_the_save(save, monkeypatch):
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, lambda db: None])
    Save(save.path).close()
    with pytest.raises(SaveReplaced):
        save.set_language("ru")
