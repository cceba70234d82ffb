"""kill -9 at 200 random moments: the save is whole, and every acknowledged input is there."""

import random
import shutil
import time
from types import SimpleNamespace

import pytest

from tests.support import warbands
from tests.support.faults import Child, needs_fork
from tests.support.games import Players
from tests.support.saves import NAME, campaign_game, found_campaign, on, paper_game, resumed, rows, sql
from tracker.engine.commands import Answer
from tracker.service.campaign import post_game
from tracker.service.games import open_game
from tracker.service.save import Save
from tracker.service.saves.doctor import diagnose
from tracker.storage import migrations
from tracker.storage.backups import backup_folder, list_backups

pytestmark = needs_fork


@pytest.fixture
def start(tmp_path):
    """The save that every attempt starts from."""
    return tmp_path / "start.sqlite"


def crashes(start, work, times):
    """Yields the save that each killed run of `work(path, acknowledge)` left, and its acknowledgements."""
    rng, path = random.Random(times), start.with_name("live") / "save.sqlite"

    def launch():
        shutil.rmtree(path.parent, ignore_errors=True)
        path.parent.mkdir()
        shutil.copy(start, path)
        return Child(lambda acknowledge: work(path, acknowledge))

    # Once here, so that the children have nothing left to import, and once to see how long it takes.
    work(shutil.copy(start, start.with_name("warm.sqlite")), lambda: None)
    child, began = launch(), time.perf_counter()
    child.wait()
    duration = time.perf_counter() - began
    while times:
        killed, acknowledged = launch().kill_after(rng.uniform(0, duration))
        times -= killed
        duration *= 1 if killed else 0.9
        yield path, acknowledged


def assert_whole(save):
    found = diagnose(save, dry_run=True)
    assert (found.problems, found.stale) == ([], [])


def answering(game_id, count):
    def work(path, acknowledge):
        with Save(path) as save:
            play = open_game(save, game_id)
            for _ in range(count):
                play.submit(Answer(play.view.prompt.example))
                acknowledge()

    return work


def command(*arguments):
    def work(path, acknowledge):
        on(path, *arguments)
        acknowledge()

    return work


def log(path):
    return sql(path, "SELECT data FROM log_entry ORDER BY game_id, position")


def sizes(path):
    return {table: len(found) for table, found in rows(path).items()}


@pytest.mark.slow
def test_play(start):
    with Save(start) as save:
        Players(save=save)
    work, whole = answering(1, 6), shutil.copy(start, start.with_name("whole.sqlite"))
    work(whole, lambda: None)
    for path, acknowledged in crashes(start, work, 50):
        with Save(path) as save:
            assert_whole(save)
        assert log(path) in (log(whole)[: 1 + acknowledged], log(whole)[: 2 + acknowledged])


@pytest.mark.slow
def test_a_post_game_pays_out_with_its_last_answer_or_not_at_all(start):
    with Save(start) as save:
        sheet = warbands.league(save)
        sequence = post_game.begin(save, "League", sheet.id, warbands.paper_game(save), seed=1)
        resumed(save, sequence).until("confirm-result").undo(2)
    work, whole = answering(sequence, 3), shutil.copy(start, start.with_name("whole.sqlite"))
    work(whole, lambda: None)
    before, after = sizes(start), sizes(whole)
    assert after["ledger_entry"] > before["ledger_entry"]
    for path, acknowledged in crashes(start, work, 30):
        with Save(path) as save:
            assert_whole(save)
        answers = sizes(path)["log_entry"] - before["log_entry"]
        assert answers in (acknowledged, acknowledged + 1)
        assert sizes(path)["ledger_entry"] == (after if answers == 3 else before)["ledger_entry"]


@pytest.mark.slow
def test_import_of_results(start, tmp_path):
    found_campaign(start)
    lines = [f"2026-04-{day:02},Raid,Anna,{day},Guest {day % 3},5" for day in range(1, 13)]
    file = tmp_path / "results.csv"
    file.write_text("\n".join(["date,scenario,player 1,score 1,player 2,score 2", *lines]), encoding="utf-8")
    for path, acknowledged in crashes(start, command("result", "import", NAME, file), 30):
        with Save(path) as save:
            assert_whole(save)
        if acknowledged or rows(path) != rows(start):
            assert sizes(path)["game"] == 1 + 12
            assert sizes(path)["ledger_entry"] == sizes(start)["ledger_entry"] + 3 * 2 + 1


@pytest.fixture
def later(start, tmp_path):
    """The save as it was at the start, and the same save some games later."""
    found_campaign(start)
    path = shutil.copy(start, tmp_path / "later.sqlite")
    on(path, *paper_game(2, "Vera:1", "Anna:2"))
    with Save(path) as save:
        campaign_game(save)
    return SimpleNamespace(path=path, before=rows(start), after=rows(path))


def assert_all_or_nothing(path, acknowledged, later):
    Save(path).close()
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]
    assert rows(path) in ([later.after] if acknowledged else [later.before, later.after])


@pytest.mark.slow
def test_import_of_an_export(start, later, tmp_path):
    on(later.path, "export", NAME, tmp_path / "later.json")
    for path, acknowledged in crashes(start, command("import", tmp_path / "later.json"), 30):
        assert_all_or_nothing(path, acknowledged, later)


@pytest.mark.slow
def test_restore(start, later):
    for path, acknowledged in crashes(start, command("restore", later.path, "--yes"), 30):
        assert_all_or_nothing(path, acknowledged, later)
        kept = [rows(backup.path) for backup in list_backups(path)]
        assert kept == [later.before] or (not kept and rows(path) == later.before)


@pytest.mark.slow
def test_migration(start, monkeypatch):
    def rebuild_and_mark(db):
        """Run twice, or by half, this step would fail or leave the wrong marks."""
        db.execute("CREATE TABLE marked AS SELECT *, 1 AS mark FROM log_entry")
        db.execute("UPDATE setting SET value = value || '+'")
        db.execute("CREATE TABLE ballast AS SELECT zeroblob(500000)")

    def work(path, acknowledge):
        Save(path).close()
        acknowledge()

    found_campaign(start)
    sql(start, "INSERT INTO setting VALUES ('upgrades', '')")
    before = rows(start)
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, rebuild_and_mark])
    for path, acknowledged in crashes(start, work, 30):
        if sql(path, "PRAGMA user_version") != [(migrations.current_version(),)]:
            assert not acknowledged
            assert rows(path) == before
        with Save(path) as save:
            assert_whole(save)
        assert sql(path, "SELECT value FROM setting WHERE name = 'upgrades'") == [("+",)]
        assert sql(path, "SELECT sum(mark) FROM marked") == [(1,)]
        assert {str(rows(kept)) for kept in backup_folder(path).glob("*.sqlite")} == {str(before)}
