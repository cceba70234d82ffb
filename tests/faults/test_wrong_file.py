"""A file that is not a usable save is never overwritten, and a backup is offered."""

import shlex

import pytest

from tests.support.commands import tracker
from tests.support.saves import NAME, found_campaign, on, paper_game, refusal, rows, sql
from tests.support.screens import screen_text
from tracker.service.save import Save, UnusableSave
from tracker.storage.backups import backup_folder
from tracker.tui.screens.saves.recovery import RecoveryApp


def cut_to(size):
    return lambda path: path.write_bytes(path.read_bytes()[:size])


def another_database(statement):
    def spoil(path):
        path.unlink()
        sql(path, statement)

    return spoil


SPOILERS = {
    "cut in half": (cut_to(30_000), "damaged or cut short"),
    "cut at a page": (cut_to(-4096), "damaged or cut short"),
    "cut by a byte": (cut_to(-1), "damaged or cut short"),
    "cut to a byte": (cut_to(1), "not a tracker save"),
    "cut to nothing": (cut_to(0), "is empty"),
    "text": (lambda path: path.write_bytes(b"Anna 12, Boris 7\n" * 99), "not a tracker save"),
    "foreign": (another_database("CREATE TABLE recipe (name)"), "another program's database"),
    "foreign and bare": (another_database("PRAGMA user_version = 7"), "another program's database"),
    "newer": (lambda path: sql(path, "PRAGMA user_version = 999"), "newer tracker"),
}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "our club" / "сезон #1 100%.sqlite"
    found_campaign(path)
    return path


@pytest.mark.parametrize(("spoil", "cause"), SPOILERS.values(), ids=SPOILERS)
def test_the_command_that_is_offered_brings_the_save_back_and_keeps_the_file(path, spoil, cause):
    before = rows(path)
    spoil(path)
    spoilt = path.read_bytes()
    for command in (paper_game(2), ["doctor"], []):
        message = refusal(path, *command)
        assert cause in message
    _tracker, *offered = shlex.split(message.splitlines()[-1].replace("\\", "/"))
    assert tracker(*offered).exit_code == 0
    assert rows(path) == before
    assert [kept.read_bytes() for kept in backup_folder(path).glob("*unusable*")] == [spoilt]


@pytest.mark.parametrize("spoil", [spoil for spoil, _cause in SPOILERS.values()], ids=SPOILERS)
def test_such_a_file_is_not_taken_as_a_backup(path, tmp_path, spoil):
    on(path, "backup", tmp_path / "copy")
    spoil(tmp_path / "copy")
    assert str(tmp_path / "copy") in refusal(path, "restore", tmp_path / "copy", "--yes")


def test_with_no_backup_the_message_says_so(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"Anna 12, Boris 7")
    assert "no backup beside it" in refusal(tmp_path / "notes.txt", "standings", NAME)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_folder_is_refused_even_by_restore(path, tmp_path):
    for command in (["doctor"], ["restore", path, "--yes"], []):
        assert "not a file" in refusal(tmp_path, *command)


def test_a_path_that_cannot_be_made_is_refused(path):
    assert "cannot be used" in tracker("--save", path / "inside.sqlite", "doctor").stderr
    assert "cannot be used" in tracker("--save", path.with_name("x" * 300), "doctor").stderr


def test_damage_in_the_middle_is_found_by_doctor_and_never_backed_up(path):
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'log_entry'")
    with path.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 64)
    backups = {each: each.read_bytes() for each in backup_folder(path).iterdir()}
    assert "restore" in refusal(path, "doctor")
    assert "damaged" in refusal(path, "backup")
    on(path, "campaign", "join", NAME, "Vera")
    assert {each: each.read_bytes() for each in backup_folder(path).iterdir()} == backups
    on(path, "restore", max(backups), "--yes")
    assert "sound" in on(path, "doctor")


@pytest.mark.parametrize("restore", [True, False])
async def test_the_app_offers_the_backups(path, restore):
    before = rows(path)
    cut_to(30_000)(path)
    with pytest.raises(UnusableSave) as refused:
        Save(path)
    app = RecoveryApp(path, refused.value)
    async with app.run_test(size=(120, 24)) as pilot:
        await pilot.pause()
        assert "1 campaign, 1 game" in screen_text(app)
        for key in ["enter", "enter", "enter"] if restore else ["f2", "q"]:
            await pilot.press(key)
            await app.workers.wait_for_complete()
    assert bool(app.return_value) == restore
    assert rows(path) == before if restore else path.stat().st_size == 30_000
