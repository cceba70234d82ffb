import json
import os
import shutil
import sqlite3
import threading
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.commands import tracker
from tests.support.saves import NAME, found_campaign, on, paper_game, refusal, rows, sql
from tracker.service.save import Save
from tracker.storage import backups, copies, migrations, rolling
from tracker.storage.backups import backup_folder, list_backups
from tracker.storage.errors import SaveError


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        time = datetime(2026, 3, 1, 12).astimezone(UTC)

    monkeypatch.setattr(backups, "now", lambda: Clock.time)
    return Clock


@pytest.fixture
def path(tmp_path):
    return tmp_path / "club.sqlite"


def change(path):
    with Save(path) as save:
        save.set_language("en")


def test_opening_reading_and_writing_copy_nothing_until_the_save_is_closed(path):
    Save(path).close()
    save = Save(path)
    save.set_language("ru")
    assert list_backups(path) == []
    save.close()
    [backup] = list_backups(path)
    assert rows(backup.path) == rows(path)
    on(path, "doctor")
    assert list_backups(path) == [backup]


def test_a_throw_away_save_has_no_backups(path):
    with Save(path, backups=False) as save:
        save.set_language("ru")
    assert not backup_folder(path).exists()


def test_a_large_save_is_copied_once_in_ten_minutes(path, clock, monkeypatch):
    monkeypatch.setattr(rolling, "SMALL_SAVE", 0)
    start = clock.time
    for minutes in (0, 9, 10):
        clock.time = start + timedelta(minutes=minutes)
        change(path)
    assert [backup.made - start for backup in list_backups(path)] == [timedelta(minutes=10), timedelta(0)]


def test_a_pause_is_used_and_the_copy_gives_way_to_a_player(path, monkeypatch):
    steps, done = [], threading.Event()

    def give_way(keeper, original=rolling.RollingBackups._give_way):
        steps.append(threading.current_thread())
        if len(steps) == 1:
            save.set_language("ru")
        original(keeper)

    monkeypatch.setattr(rolling, "PAUSE", 0.005)
    monkeypatch.setattr(copies, "PAGES_A_STEP", 1)
    monkeypatch.setattr(rolling.RollingBackups, "_give_way", give_way)
    monkeypatch.setattr(backups, "thin_out", lambda _save: done.set())
    with Save(path) as save:
        save.set_language("en")
        assert done.wait(60)
        [backup] = list_backups(path)
    assert rows(backup.path)["setting"] == [("language", "ru")]
    assert threading.current_thread() not in steps


def test_three_recent_spells_and_seven_days_are_kept_and_other_kinds_for_ever(path, clock):
    start = clock.time
    on(path, "backup")
    for day, minute in [*((day, 0) for day in range(9)), (8, 10), (9, 0), (9, 10), (9, 20), (9, 30), (9, 31)]:
        clock.time = start + timedelta(days=day, minutes=minute)
        change(path)
    kept = [((each.made - start).days, (each.made - start).seconds // 60) for each in list_backups(path)]
    assert kept == [(9, 31), (9, 20), (9, 10), (8, 10), (7, 0), (6, 0), (5, 0), (4, 0), (3, 0), (0, 0)]


def test_old_drafts_are_swept_away_and_strangers_files_are_not(path):
    backup_folder(path).mkdir()
    for name in (".old.draft", ".new.draft", "mine.sqlite"):
        (backup_folder(path) / name).touch()
    os.utime(backup_folder(path) / ".old.draft", (0, 0))
    change(path)
    left = {file.name for file in backup_folder(path).iterdir()}
    assert left == {".new.draft", "mine.sqlite", list_backups(path)[0].path.name}


def test_restore_needs_yes_keeps_what_it_replaces_and_leaves_the_backup_alone(path, tmp_path):
    copy = tmp_path / "copy.sqlite"
    found_campaign(path)
    on(path, "backup", copy)
    then, copied = rows(path), copy.read_bytes()
    on(path, *paper_game(2))
    latest = rows(path)
    assert "--yes" in refusal(path, "restore", copy)
    preview = on(path, "restore", copy, "--yes", "--dry-run")
    assert "In the backup: 1 campaign, 1 game\nIn the save now: 1 campaign, 2 games" in preview
    kept = json.loads(on(path, "restore", copy, "--yes", "--json"))["kept"]
    assert (rows(path), rows(kept), copy.read_bytes()) == (then, latest, copied)
    newest = json.loads(on(path, "backup", "--list", "--json"))[0]
    assert (newest["file"], newest["reason"]) == (kept, "before-restore")


def test_restore_starts_a_save_on_a_new_laptop(path, tmp_path):
    found_campaign(path)
    on(tmp_path / "new" / "save.sqlite", "restore", path, "--yes")
    assert rows(tmp_path / "new" / "save.sqlite") == rows(path)


def test_the_journal_of_a_lost_save_is_not_played_into_the_restored_one(path, tmp_path):
    copy, journal = tmp_path / "copy.sqlite", tmp_path / "club.sqlite-journal"
    found_campaign(path)
    on(path, "backup", copy)
    on(path, *paper_game(2))
    with closing(sqlite3.connect(path)) as db:
        # With nothing to wait for, the journal is complete as soon as it is written.
        db.executescript("PRAGMA synchronous = OFF; BEGIN; DELETE FROM game")
        left_by_a_crash = journal.read_bytes()
    path.unlink()
    journal.write_bytes(left_by_a_crash)

    on(path, "restore", copy, "--yes")
    assert rows(path) == rows(copy)


def test_files_that_backup_and_restore_refuse(path, tmp_path):
    found_campaign(path)
    on(path, "export", NAME, tmp_path / "league.json")
    assert "the save itself" in refusal(path, "backup", path)
    assert "the save itself" in refusal(path, "restore", path, "--yes")
    assert "left alone" in refusal(path, "backup", tmp_path / "league.json")
    assert "not a tracker save" in refusal(path, "restore", tmp_path / "league.json", "--yes")
    assert "no file called" in refusal(path, "restore", tmp_path / "missing", "--yes")


def upgrading_with(monkeypatch, *statements):
    def step(db):
        for statement in statements:
            db.execute(statement)

    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, step])


def test_an_upgrade_is_backed_up_first_and_can_rebuild_a_table(path, monkeypatch):
    found_campaign(path)
    before = rows(path)
    [(table,)] = sql(path, "SELECT sql FROM sqlite_master WHERE name = 'game'")
    upgrading_with(
        monkeypatch,
        table.replace("TABLE game", "TABLE new_game"),
        "INSERT INTO new_game SELECT * FROM game",
        "DROP TABLE game",
        "ALTER TABLE new_game RENAME TO game",
    )
    on(path, "doctor")
    backup, version = list_backups(path)[0], migrations.current_version()
    assert (backup.reason, rows(backup.path), rows(path)) == ("before-upgrade", before, before)
    assert sql(path, "PRAGMA user_version") + sql(backup.path, "PRAGMA user_version") == [
        (version,),
        (version - 1,),
    ]
    on(path, "restore", backup.path, "--yes")
    assert sql(path, "PRAGMA user_version") == [(version,)]


@pytest.mark.parametrize("last", ["SELECT no_such_column", "DELETE FROM campaign"])
def test_an_upgrade_that_fails_or_loses_rows_changes_nothing(path, monkeypatch, last):
    found_campaign(path)
    before = path.read_bytes()
    upgrading_with(monkeypatch, "DROP TABLE setting", last)
    with pytest.raises(SaveError):
        Save(path)
    assert path.read_bytes() == before


def test_a_backup_that_fails_is_told_of_and_refuses_nothing(path):
    found_campaign(path)
    shutil.rmtree(backup_folder(path))
    backup_folder(path).write_text("in the way")
    done = tracker("--save", path, *paper_game(2), "--json")
    assert (done.exit_code, json.loads(done.stdout)) == (0, {"game": 2})
    assert "automatic backup failed" in done.stderr
    assert str(backup_folder(path)) in done.stderr


def test_an_empty_list_of_backups_says_so(path):
    assert on(path, "backup", "--list") == "There are no backups yet.\n"
