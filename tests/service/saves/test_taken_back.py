"""A restore cannot hide what the players had seen."""

import pytest

from tests.support.games import Players
from tests.support.saves import DUDS, on, resumed, rows
from tests.support.warbands import anna, league, paper_game
from tracker.engine.commands import Answer, Reenter
from tracker.errors import TrackerError
from tracker.service.campaign import post_game
from tracker.service.history.replay import open_replay
from tracker.service.saves import backups


@pytest.fixture
def peeked(save):
    """The backup that was made before mines 4 and 5 were revealed."""
    game = Players(save=save).answer("duds", DUDS).until("play")
    backup = backups.back_up(save)
    game.act("reveal-mine", ["4", "5"]).play.look("duds")
    return backup


def seen(save, game_id=1):
    lines = (line.text for line in open_replay(save, game_id).log() if line.kind == "aside")
    return "\n".join(lines)


def test_the_log_tells_what_was_revealed_and_a_new_secret_must_agree(save, peeked):
    assert "Games that lose entries, and will say so in their logs: 1" in on(
        save.path, "restore", peeked, "--dry-run"
    )
    backups.restore_open(save, peeked)
    for words in ("A backup was restored", "Mine 4 is live", "Mine 5 is a dud", "Boris looked at the secret"):
        assert words in seen(save)
    assert "11" not in seen(save)
    game = resumed(save, 1)
    assert game.markers("mine")["4"] == game.markers("mine")["1"]
    with pytest.raises(TrackerError, match="contradicts"):
        game.send(Reenter("duds"), Answer(["4", "5", "6", "7"]))
    assert "sound" in on(save.path, "doctor")


def test_restoring_again_does_not_wash_the_line_away(save, peeked):
    for _again in range(3):
        backups.restore_open(save, peeked)
    assert seen(save).count("Mine 4 is live") == 1


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_text("spoilt")])
def test_with_the_save_gone_its_newest_backup_tells_what_was_seen(save, peeked, spoil):
    save.close()
    spoil(save.path)
    backups.restore_open(save, peeked)
    assert "Mine 4 is live" in seen(save)


def test_a_game_that_loses_nothing_gets_no_line(save):
    Players(save=save).until("play")
    backup = backups.back_up(save)
    Players(save=save).until("play")
    backups.restore_open(save, backup)
    assert rows(save.path) == rows(backup)


def test_a_post_game_that_is_taken_back_whole_is_told_of_in_its_game(save):
    league(save)
    paper_game(save)
    backup, sheet = backups.back_up(save), anna(save)
    sequence = resumed(save, post_game.begin(save, sheet.season.name, sheet.id, 1, seed=3))
    while sequence.prompt.kind != "roll":
        sequence.send(Answer(sequence.prompt.example))
    before = len(sequence.log)
    roll = sequence.send(Answer("auto")).log[before]
    backups.restore_open(save, backup)
    assert "took back a post-game" in seen(save)
    assert roll in seen(save)
