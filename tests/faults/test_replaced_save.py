"""A sync program writes another copy over a save that is open."""

import json
import shutil
import sys

import pytest

from tests.support.commands import tracker
from tests.support.games import Players
from tests.support.saves import DUDS, on, resumed, rows
from tests.support.screens import screen_text, showing
from tracker.cli import play
from tracker.engine.commands import Answer
from tracker.errors import TrackerError
from tracker.service.save import Save, SaveReplaced
from tracker.service.saves.reloading import reload_save
from tracker.tui.game.screen import GameScreen

renames_open_files = pytest.mark.skipif(sys.platform == "win32", reason="Windows renames no open file")


def renamed_over(copy, path):
    shutil.copy(copy, path.with_name("download")).replace(path)


each_way = pytest.mark.parametrize(
    "overwrite", [shutil.copyfile, pytest.param(renamed_over, marks=renames_open_files)]
)


@pytest.fixture
def game(save):
    return Players(save=save).answer("duds", DUDS).until("play")


@pytest.fixture
def older(game, save, tmp_path):
    return shutil.copy(save.path, tmp_path / "older.sqlite")


@each_way
async def test_the_app_reloads_says_so_and_plays_on(save, game, older, overwrite):
    game.act("reveal-mine", ["4"])
    async with showing(GameScreen(1), save) as pilot:
        overwrite(older, save.path)
        await pilot.press("enter")
        await pilot.pause()
        assert "The save has changed" in screen_text(pilot.app)
        await pilot.press("enter")
        assert any("taken back: Mine 4 is live" in line.text for line in pilot.app.screen.play.log())
        await pilot.press("enter")
    assert resumed(save, 1).prompt.id != "play"
    assert "sound" in on(save.path, "doctor")


@each_way
def test_a_game_over_json_gets_the_reloaded_frame_and_goes_on(save, older, overwrite, monkeypatch):
    def lines():
        yield '{"answer": true}'
        overwrite(older, save.path)
        yield '{"undo": true}'
        yield '{"answer": true}'

    monkeypatch.setattr(play, "_lines", lines)
    first, second, reloaded, last = map(
        json.loads, tracker("play", "--resume", 1, "--json").stdout.splitlines()
    )
    assert "Game 1 has lost 1 entry" in reloaded["error"]
    assert reloaded["prompt"]["id"] == first["prompt"]["id"]
    assert (last["error"], last["prompt"]["id"]) == (None, second["prompt"]["id"])


@each_way
def test_a_copy_that_went_another_way_for_as_long_is_never_written_into_blindly(save, game, older, overwrite):
    with Save(older) as laptop:
        resumed(laptop, 1).act("reveal-mine", ["5"])
    game.act("reveal-mine", ["4"])
    overwrite(older, save.path)
    with pytest.raises(SaveReplaced):
        game.send(Answer(True))
    reload_save(save)
    with pytest.raises(SaveReplaced):
        game.send(Answer(True))
    assert resumed(save, 1).markers("mine")["5"] == "dud"


@each_way
def test_a_newer_copy_is_simply_caught_up_with(save, game, older, overwrite):
    with Save(older) as laptop:
        resumed(laptop, 1).act("reveal-mine", ["5"])
    overwrite(older, save.path)
    assert game.play.catch_up()
    assert game.send(Answer(True)).reopen().markers("mine")["5"] == "dud"


@renames_open_files
def test_a_save_that_is_renamed_while_open_is_waited_for(save, game):
    away = save.path.rename(save.path.with_name("away"))
    before = rows(away)
    with pytest.raises(SaveReplaced):
        game.send(Answer(True))
    with pytest.raises(TrackerError, match="Put it back"):
        reload_save(save)
    assert rows(away.rename(save.path)) == before
    assert game.send(Answer(True)).reopen().prompt.id != "play"
