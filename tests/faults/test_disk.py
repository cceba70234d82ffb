"""A full disk and a read-only save: the input is refused, visibly, and can be tried again."""

import json

import pytest

from tests.support.faults import full_disk, read_only, read_only_folder
from tests.support.games import Players
from tests.support.saves import NAME, found_campaign, on, paper_game, refusal, rows
from tests.support.screens import showing
from tests.support.table import prompt_text
from tracker.service.protocol import Conversation
from tracker.service.save import Save
from tracker.storage.backups import list_backups
from tracker.storage.errors import SaveError
from tracker.storage.tables import Setting
from tracker.tui.game.screen import GameScreen

each_fault = pytest.mark.parametrize(
    ("fault", "cause"), [(full_disk, "full"), (read_only, "read-only"), (read_only_folder, "read-only")]
)


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "club" / "save.sqlite"
    found_campaign(path)
    return path


@each_fault
def test_a_command_is_refused_and_can_be_repeated(path, fault, cause):
    with fault(path):
        message = refusal(path, *paper_game(2)).replace(str(path), "")
        standings = on(path, "standings", NAME)
    assert cause in message
    assert "try again" in message
    assert "Anna" in standings
    assert json.loads(on(path, *paper_game(2), "--json"))["game"] == 2


@each_fault
def test_an_answer_over_json_gets_the_same_frame_with_an_error(save, fault, cause):
    conversation = Conversation(Players(save=save).until("attacker-extra").play)
    before = conversation.frame()
    save.disconnect()
    with fault(save.path):
        refused = conversation.reply('{"answer": [2]}')
    assert cause in refused["error"].replace(str(save.path), "")
    assert refused | {"error": None} == before | {"log": []}
    assert conversation.reply('{"answer": [2]}')["error"] is None


@each_fault
async def test_the_game_screen_stays_at_its_prompt_with_the_dice_typed(save, fault, cause):
    players = Players(save=save).until("attacker-extra")
    before = rows(save.path)
    async with showing(GameScreen(players.play.id), save) as pilot:
        save.disconnect()
        with fault(save.path):
            await pilot.press("2", "enter")
        assert "try again" in prompt_text(pilot.app)
        assert pilot.app.screen.play.view.prompt.id == "attacker-extra"
        assert rows(save.path) == before
        await pilot.press("enter")
    assert players.reopen().prompt.id != "attacker-extra"
    assert '"faces":[2],"by_app":false' in rows(save.path)["log_entry"][-1][-1]


def test_sqlites_own_report_of_a_full_disk_is_explained(save):
    def overfill():
        with save.write() as session:
            session.connection().exec_driver_sql("PRAGMA max_page_count = 1")
            session.add(Setting(name="secret", value="the duds " * 9999))

    with pytest.raises(SaveError, match="The disk is full") as refused:
        overfill()
    assert "duds" not in str(refused.value)


@pytest.mark.parametrize("command", [("export", NAME), ("backup",)])
def test_a_copy_that_does_not_fit_leaves_the_earlier_one(path, command):
    target = path.with_name("copy")
    on(path, *command, target)
    earlier = target.read_bytes()
    on(path, *paper_game(2))
    with full_disk(path):
        message = refusal(path, *command, target)
    assert str(target) in message
    assert target.read_bytes() == earlier
    assert not list(path.parent.glob(".*"))


@each_fault
def test_a_restore_that_cannot_be_written_changes_nothing(path, tmp_path, fault, cause):
    on(path, "backup", tmp_path / "copy")
    on(path, *paper_game(2))
    with fault(path):
        message = refusal(path, "restore", tmp_path / "copy", "--yes")
    assert cause in message.replace(str(tmp_path), "")


def test_an_automatic_backup_that_fails_does_not_undo_or_deny_the_input(tmp_path):
    save = Save(tmp_path / "save.sqlite")
    save.set_language("ru")
    with full_disk(save.path):
        save.close()
    assert rows(save.path)["setting"] == [("language", "ru")]
    assert list_backups(save.path) == []
