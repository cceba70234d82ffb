import random
from contextlib import suppress

import pytest

from tests.support.games import Players
from tracker.engine.accounts import Account
from tracker.engine.commands import Answer, Redo, Reenter, Skip, StartAction, Undo
from tracker.engine.events import Entry, Logged
from tracker.engine.timeline import Timeline
from tracker.errors import TrackerError
from tracker.i18n import Message
from tracker.service.games import open_game
from tracker.service.history.replay import Replay, open_replay, write_account


def shown_secrets(replay, with_secrets):
    views = (replay.view_at(step, with_secrets) for step in range(replay.last + 1))
    return [view.secrets[0].value for view in views if view.secrets]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_every_step_of_a_replay_is_what_the_live_game_showed(save, seed):
    dice, play = random.Random(seed), Players(save=save).play
    live = [(play.view, play.log())]
    while prompt := play.view.prompt:
        answer = Answer("auto" if prompt.kind == "roll" else prompt.example)
        actions = [StartAction(action.id) for action in play.view.actions if "mine" in action.id]
        with suppress(TrackerError):
            play.submit(dice.choice([*[answer] * 8, Skip(), Undo(), Undo(), Redo(), *actions]))
            live.append((play.view, play.log()))
    replay = open_replay(save, play.id)
    assert {"undo", "skip"} <= {line.kind for line in replay.log()}
    assert [(replay.view_at(step), replay.log(step)) for step in range(replay.last + 1)] == live


def test_a_long_log_is_not_copied_for_each_of_its_entries(league, monkeypatch):
    summary, made, extended = open_replay(league, 1).summary, [], Timeline.extended
    monkeypatch.setattr(Timeline, "extended", lambda *arguments: made.append(1) or extended(*arguments))
    look = Message("Anna looked")
    replay = Replay(summary, None, [Entry("aside", look, (Logged(look),))] * 2500)
    assert [len(replay.log(step)) for step in (0, 1234, -1)] == [1, 1235, 2500]
    assert len(made) < 100


def test_turn_by_turn(league):
    replay = open_replay(league, 1)
    views = [replay.view_at(step) for step in replay.turn_steps]
    assert [(view.turn, view.sides[0].score) for view in views] == [
        *[(0, 0), (1, 0), (2, 5), (3, 11), (4, 11), (5, 11)],
        (5, 19),
    ]


def test_a_finished_game_can_show_its_secrets_throughout(league):
    replay = open_replay(league, 1)
    *before, last = shown_secrets(replay, with_secrets=False)
    assert (set(before), last) == ({None}, "2, 5, 6, 11")
    assert set(shown_secrets(replay, with_secrets=True)) == {"2, 5, 6, 11"}


def test_an_unfinished_game_never_does(league):
    replay = open_replay(league, 5)
    assert not replay.has_opened_secrets
    assert shown_secrets(replay, with_secrets=True) == [None]


def test_a_secret_that_was_replaced_is_not_passed_off_as_the_last_one(save):
    players = Players(save=save).answer("duds", ["1", "2", "3", "4"])
    players.send(Reenter("duds"), Answer(["5", "6", "7", "8"])).finish()
    values = shown_secrets(open_replay(save, 1), with_secrets=True)
    assert (values[0], values[2]) == (None, "5, 6, 7, 8")


def test_accounts_can_be_written_rewritten_and_withdrawn(league):
    before = open_game(league, 1).view
    for author, text in [
        ("Anna", "Gas."),
        ("Boris", "Luck."),
        ("anna", "Skill.\n\x1b[31mAll."),
        ("Boris", ""),
    ]:
        write_account(league, 1, author, text)
    assert open_replay(league, 1).accounts == [Account("anna", "Skill.\nAll.")]
    assert open_game(league, 1).view.sides == before.sides


@pytest.mark.parametrize(("game", "text", "problem"), [(5, "Soon.", "game is over"), (2, " ", "empty")])
def test_accounts_that_are_refused(league, game, text, problem):
    with pytest.raises(TrackerError, match=problem):
        write_account(league, game, "Anna", text)
