import pytest
from sqlmodel import select

from tests.support.games import Players
from tracker.engine.commands import Answer, Forget, PassphraseNeeded, Redo, Reenter, Skip, StartAction
from tracker.errors import TrackerError
from tracker.service.save import Save
from tracker.storage.tables import LogEntry

DUDS = ["2", "5", "6", "11"]
SPIES = """
system: trench-crusade
title: Spies
turns: 2
turn-start:
  - {id: order, title: Order, by: each, secret: yes, choose: {hold: Hold, rush: Rush}}
  - {reveal: order, id: show-orders}
  - {score: 1, to: "[side for side in sides if side.order == 'rush']", for: rushing}
turn: [{id: play, tell: Play.}]
after-action: []
setup:
  - {id: spy, title: Spy, by: each, secret: yes, pick: one, from: side.roster}
  - {id: motto, title: Motto, by: "sides[0]", secret: yes, write: "Your motto?"}
"""


def sealed(**how):
    return Players(**how).answer("duds", DUDS)


def code(game):
    return game.view.secrets[0].code


def locked(save):
    game = Players(save=save).until("duds")
    game.play.submit(Answer(DUDS), lock_with="correct horse")
    game.until("play")
    game.save = Save(save.path)
    return game.reopen()


@pytest.fixture
def spies(tmp_path):
    path = tmp_path / "spies.yaml"
    path.write_text(SPIES, encoding="utf-8")
    return Players(path, "Anselm, Berta", "Cyril, Dora")


def test_the_salt_owes_nothing_to_the_seed():
    assert code(sealed(seed=1)) != code(sealed(seed=1))


def test_redo_brings_back_the_seal_and_entering_again_makes_a_new_one_in_public():
    game = sealed()
    first = code(game)
    assert game.undo().view.secrets == ()
    assert code(game.send(Redo())) == first
    assert code(game.undo().send(Answer(DUDS))) != first
    assert game.log[-1] == "Duds: Boris entered the secret again, under a new seal"


def test_undoing_back_to_the_secret_shows_the_prompt_as_it_first_was():
    game = Players().until("duds")
    fresh = game.prompt
    assert game.send(Answer(DUDS)).undo().prompt == fresh


def test_an_undone_reveal_stays_in_the_log_and_binds_a_new_secret():
    game = sealed().until("play").act("reveal-mine", ["4", "5"])
    while game.prompt.id != "duds":
        game.undo()
    assert any(line.startswith("Seen before the undo: Mine 4 is live") for line in game.log)
    for contradiction in (["4", "5", "6", "7"], ["1", "2", "3", "6"]):
        with pytest.raises(TrackerError, match="contradicts"):
            game.send(Answer(contradiction))
    assert game.prompt.example == ["1", "2", "3", "5"]


def test_an_undone_roll_by_the_app_stays_in_the_log_but_a_typed_one_need_not():
    game = Players().answer("attacker-extra", "auto").undo()
    assert game.log[-1].startswith("Seen before the undo: Attacker's numbers: Anna rolls")
    assert game.send(Answer([2])).undo().log[-1] == "Undone: Attacker's numbers: 2"


def test_a_secret_entered_again_in_mid_game_keeps_what_was_revealed():
    game = sealed().until("play").act("reveal-mine", ["4", "5"]).send(Reenter("duds"))
    with pytest.raises(TrackerError, match="contradicts"):
        game.send(Answer(["4", "5", "6", "7"]))
    game.send(Answer(["5", "7", "8", "9"]))
    assert game.prompt.id == "play"
    assert game.act("reveal-mine", ["2", "7"]).markers("mine").items() >= {"2": "cloud", "7": "dud"}.items()
    assert game.finish().view.secrets[0].verdict == "intact"


def test_looking_is_logged_and_is_not_a_step_to_undo():
    game = sealed()
    assert game.play.look("duds").value == "2, 5, 6, 11"
    assert game.log[-1] == "Duds: Boris looked at the secret"
    assert (game.view.undo, game.view.secrets[0].value) == ("Duds: Boris sealed a secret", None)


def test_an_altered_secret_fails_the_seal(save):
    game = sealed(save=save)
    with save.write() as session:
        entry = next(entry for entry in session.exec(select(LogEntry)) if '"Plain"' in entry.data)
        public, _, private = entry.data.partition('"Plain"')
        entry.data = public + '"Plain"' + private.replace("mine:11", "mine:12")
    secret = game.reopen().finish().view.secrets[0]
    assert (secret.value, secret.verdict) == ("2, 5, 6, 12", "broken")
    assert any("DOES NOT MATCH" in line for line in game.log)


def test_face_down_tokens_are_declared_and_a_fifth_dud_is_refused():
    game = Players().skip("duds").until("play").act("reveal-mine", DUDS, DUDS)
    with pytest.raises(TrackerError, match="more than 4"):
        game.act("reveal-mine", ["1"], ["1"])
    assert game.send(Answer([])).markers("mine")["1"] == "cloud"


def test_a_ninth_live_mine_is_refused():
    game = Players().skip("duds").until("play").act("reveal-mine", list("12345678"), [])
    game.send(StartAction("reveal-mine"), Answer(["9"]))
    with pytest.raises(TrackerError, match="only 8"):
        game.send(Answer([]))
    assert game.prompt.example == ["9"]


def test_a_mistyped_declaration_can_be_undone_and_changed():
    game = Players().skip("duds").until("play").act("reveal-mine", ["1"], ["1"]).undo().send(Answer([]))
    assert game.markers("mine")["1"] == "cloud"


def test_a_locked_secret_and_its_salt_are_not_in_the_save_until_opened(save):
    game = locked(save)
    before = save.path.read_bytes()
    game.play.unlock("duds", "correct horse")
    game.finish()
    with save.read() as session:
        last = session.exec(select(LogEntry.data).order_by(LogEntry.position.desc())).first()
    salt = last.partition('"salt":"')[2][:32]
    assert salt.encode() in save.path.read_bytes()
    assert salt.encode() not in before
    assert b'"Plain"' not in before
    assert game.view.secrets[0].verdict == "intact"


def test_the_passphrase_is_asked_once_for_reveals_and_each_time_for_looking(save):
    game = locked(save).send(StartAction("reveal-mine"))
    before = game.view
    with pytest.raises(PassphraseNeeded):
        game.send(Answer(["2"]))
    with pytest.raises(TrackerError, match="wrong"):
        game.play.unlock("duds", "battery staple")
    assert game.reopen().view == before
    game.play.unlock("duds", "correct horse")
    game.send(Answer(["2"])).reopen().act("reveal-mine", ["3"])
    with pytest.raises(PassphraseNeeded):
        game.play.look("duds")
    with pytest.raises(TrackerError, match="wrong"):
        game.play.look("duds", "battery staple")
    assert game.play.look("duds", "correct horse").value == "2, 5, 6, 11"


def test_with_a_forgotten_passphrase_reveals_and_the_seal_are_unchecked(save):
    game = locked(save).send(Forget("duds")).act("reveal-mine", ["2", "3"], ["2"]).finish()
    assert "Boris declares 2, 3 by hand (unchecked)" in game.log
    assert game.view.secrets[0].verdict == "unchecked"
    assert "Duds (Boris): not known to the app; the seal is unchecked" in game.log


def test_models_text_and_choices_are_kept_by_one_side_or_both(spies):
    spies.send(Answer("1.2"), Answer("2.1"), Answer("Mud and glory"), Answer("rush"))
    assert [secret.value for secret in spies.view.secrets] == [None] * 4
    assert spies.send(Answer("hold")).scores == (1, 0)
    spies.answer("order", "hold").send(Answer("rush")).finish()
    assert spies.scores == (1, 1)
    assert {secret.key: secret.value for secret in spies.view.secrets} == {
        "spy:1": "Berta",
        "spy:2": "Cyril",
        "motto": "Mud and glory",
        "order:1": "Rush",
        "order:2": "Hold",
        "order:1#2": "Hold",
        "order:2#2": "Rush",
    }


def test_a_choice_kept_on_paper_is_declared_at_its_reveal(spies):
    spies.until("order").send(Skip(), Answer("hold"))
    assert (spies.prompt.id, spies.prompt.side, spies.prompt.secret) == ("show-orders", "Anna", False)
    assert spies.send(Answer("rush")).scores == (1, 0)


def test_a_choice_that_was_shown_cannot_be_changed_by_undo(spies):
    spies.answer("order", "rush").send(Answer("hold")).undo(2)
    with pytest.raises(TrackerError, match="contradicts"):
        spies.send(Answer("hold"))
    assert spies.prompt.example == "rush"
