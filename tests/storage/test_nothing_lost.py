"""Files that must never be replaced or created, whatever a command is told."""

import shlex
import shutil
import stat
import sys
from pathlib import Path

import pytest

from tests.support.commands import tracker
from tests.support.saves import NAME, found_campaign, on, paper_game, refusal, rows
from tests.support.screens import screen_text
from tracker.files import shell_word
from tracker.service.save import Save, UnusableSave
from tracker.storage.backups import backup_folder, list_backups
from tracker.storage.connection import pragma
from tracker.tui.screens.saves.recovery import RecoveryApp

has_modes = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "club" / "our $ave.sqlite"
    found_campaign(path)
    return path


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_renamed_save_is_pointed_out_and_nothing_is_created(path):
    saved = rows(path)
    renamed = path.rename(path.with_name("our $ave (conflicted copy).sqlite"))
    found_campaign(path.with_name("neighbours.sqlite"))
    before = files_in(path.parent)
    for command in (["campaign", "list"], ["campaign", "new", "Spring", "--system", "trench-crusade"], []):
        message = refusal(path, *command)
        assert "is missing" in message
        assert renamed.name in message
        assert "neighbours" not in message
    assert files_in(path.parent) == before
    _tracker, *offered = shlex.split(message.splitlines()[-1].replace("\\", "/"))
    assert tracker(*offered).exit_code == 0
    assert rows(path) == saved


async def test_the_app_offers_the_backups_of_a_missing_save(path):
    path.rename(path.with_name("moved.sqlite"))
    with pytest.raises(UnusableSave) as refused:
        Save(path)
    app = RecoveryApp(path, refused.value)
    async with app.run_test(size=(120, 24)) as pilot:
        await pilot.pause()
        assert "moved.sqlite looks like this save" in screen_text(app)
        assert "1 campaign, 1 game" in screen_text(app)
    assert not path.exists()


@pytest.mark.parametrize("intruder", ["another club's", "an older copy"])
def test_backups_that_hold_what_the_save_lacks_are_never_thinned_out(path, tmp_path, intruder):
    other = tmp_path / "other.sqlite"
    shutil.copy(path, other) if intruder == "an older copy" else found_campaign(other)
    on(path, *paper_game(2))
    newest = list_backups(path)[0].path
    shutil.copy(other, path)
    for name in ("Vera", "Gleb"):
        on(path, "campaign", "join", NAME, name)
    assert len(rows(newest)["game"]) == 2


def test_backup_replaces_only_an_earlier_state_of_this_save(path, tmp_path):
    stick, stranger, laptop = (tmp_path / f"{name}.sqlite" for name in ("stick", "stranger", "laptop"))
    on(path, "backup", stick)
    shutil.copy(path, laptop)
    on(laptop, "campaign", "join", NAME, "Vera")
    found_campaign(stranger)
    on(path, *paper_game(2))
    on(path, "backup", stick)
    assert rows(stick) == rows(path)
    for other in (stranger, laptop):
        before = other.read_bytes()
        assert "another save" in refusal(path, "backup", other)
        shutil.rmtree(backup_folder(other))
        assert "holds what this save lacks" in refusal(path, "backup", other)
        assert other.read_bytes() == before


@pytest.mark.slow
@pytest.mark.parametrize("command", [("report", "--game", 1), ("sheet", "dont-breathe")])
def test_a_report_replaces_no_file_of_data(path, command):
    folder = path.parent
    on(path, "export", NAME, folder / "league.txt")
    (folder / "raid.yaml").write_text("title: Raid\n")
    (folder / "league.xlsx").write_bytes(b"PK\3\4\0\0")
    (folder / "anna.ros").write_text('<?xml version="1.0"?><roster/>')
    found_campaign(folder / "damaged")
    (folder / "damaged").write_text("what is left")
    before = files_in(folder)
    for target in [*filter(Path.is_file, before), f"{path}-journal"]:
        assert Path(target).name in refusal(path, *command, "--output", target)
    assert files_in(folder) == before
    for _again in range(2):
        on(path, *command, "--output", folder / "page.html")


def test_an_export_replaces_only_an_export_of_the_same_campaign(path, tmp_path):
    file = tmp_path / "league.json"
    on(path, "campaign", "new", "Spring", "--system", "trench-crusade")
    for _again in range(2):
        on(path, "export", NAME, file)
    before = file.read_bytes()
    assert "another campaign" in refusal(path, "export", "Spring", file)
    assert file.read_bytes() == before


def test_an_earlier_backup_is_still_one_after_a_merge(path, tmp_path):
    stick, laptop = tmp_path / "stick", shutil.copy(path, tmp_path / "laptop")
    on(laptop, "campaign", "join", NAME, "Vera")
    on(laptop, "export", NAME, tmp_path / "league.json")
    on(path, *paper_game(2, "Gleb:3", "Anna:1"))
    on(path, "backup", stick)
    on(path, "import", tmp_path / "league.json", "--merge")
    on(path, "backup", stick)
    assert rows(stick) == rows(path)


def test_a_read_only_file_is_left_alone(path, tmp_path):
    (tmp_path / "final.md").write_text("As agreed")
    (tmp_path / "final.md").chmod(0o444)
    assert "read-only" in refusal(path, "report", "--game", 1, "--output", tmp_path / "final.md")
    assert (tmp_path / "final.md").read_text() == "As agreed"


def test_a_file_that_another_program_holds_open_is_named(path, tmp_path, monkeypatch):
    def held(*_paths):
        error = PermissionError(13, "Access is denied")
        error.winerror = 5
        raise error

    monkeypatch.setattr(Path, "replace", held)
    assert "close it" in refusal(path, "report", "--game", 1, "--output", tmp_path / "table.csv")


@pytest.mark.parametrize(
    "command",
    [
        ("standings", "Nobody's"),
        ("campaign", "new", "Spring", "--system", "no-such-system"),
        ("campaign", "new", "Spring", "--system", "trench-crusade", "--dry-run"),
        ("play", "dont-breathe", "--side", "Anna:3", "--json"),
        ("doctor", "--dry-run"),
        ("campaign", "list"),
    ],
)
def test_a_command_that_stores_nothing_creates_nothing(tmp_path, command):
    tracker("--save", tmp_path / "new" / "folder" / "club.sqlite", *command)
    assert list(tmp_path.iterdir()) == []


def test_a_new_save_stays_if_another_terminal_has_used_it(tmp_path):
    idle = Save(tmp_path / "club.sqlite")
    with Save(idle.path, backups=False) as busy:
        busy.set_language("ru")
    idle.remove_if_unused()
    assert rows(idle.path)["setting"] == [("language", "ru")]


@has_modes
def test_copies_of_a_private_save_are_private_and_a_replaced_file_keeps_its_mode(path, tmp_path):
    path.chmod(0o600)
    page = tmp_path / "page.html"
    page.touch()
    page.chmod(0o640)
    on(path, *paper_game(2))
    automatic = list_backups(path)[0].path
    on(path, "backup", tmp_path / "stick")
    on(path, "restore", tmp_path / "stick", "--yes")
    on(tmp_path / "laptop", "restore", tmp_path / "stick", "--yes")
    on(path, "report", "--game", 1, "--output", page)
    files = [path, automatic, list_backups(path)[0].path, tmp_path / "stick", tmp_path / "laptop", page]
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600] * 5 + [0o640]


def test_commits_reach_the_drive_itself_on_macos(save):
    with save.plain() as db:
        assert pragma(db, "fullfsync") == 1


@pytest.mark.parametrize(
    ("platform", "typed", "pasted"),
    [
        ("win32", r"C:\Games\raid.yaml", r"C:\Games\raid.yaml"),
        ("win32", r"C:\Tom & Ann's\raid.yaml", '"C:\\Tom & Ann\'s\\raid.yaml"'),
        ("linux", "мой-рейд.yaml", "мой-рейд.yaml"),
        ("linux", "night raid.yaml", '"night raid.yaml"'),
        ("linux", "$5 raid.yaml", "'$5 raid.yaml'"),
    ],
)
def test_a_suggested_argument_can_be_pasted(monkeypatch, platform, typed, pasted):
    monkeypatch.setattr(sys, "platform", platform)
    assert shell_word(typed) == pasted
