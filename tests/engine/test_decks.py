"""Decks and bags: drawn by the app or on the table, and held in hands that only their owners see."""

from dataclasses import replace

import pytest

from tests.support.authoring import checked_duel, duel, problems_in
from tests.support.games import Players
from tracker.engine.commands import Answer, Reenter, Skip
from tracker.engine.events import Piled
from tracker.engine.game_view import PageView
from tracker.engine.paper.sheet import sheet_view
from tracker.engine.seats import NotYours, Seat
from tracker.engine.timeline import Timeline
from tracker.errors import TrackerError
from tracker.service.history.replay import open_replay
from tracker.service.play import NoJournal, Play
from tracker.service.protocol import Conversation
from tracker.service.saves.taken_back import taken_back_notice

ANNA, BORIS, VERA = map(Seat, "123")
NAMES = ("Anna", "Boris", "Vera", "Gleb")
TRICKS = """
decks:
  tricks:
    title: Tricks
    values: {vp: 0}
    cards:
      ambush: {title: Ambush, text: Strike first., values: {vp: 2}, do: {score: card.vp, to: side, for: it}}
      bribe: Bribe
      curse: Curse
      decoy: {title: Decoy, copies: 2}
"""
HANDS = """
setup: {id: dealing, deal: tricks, to: sides, count: 2}
actions:
  use: {title: Use, do: {id: used, play: tricks, by: "sides[0]", always-ask: yes}}
  give: {title: Give, do: {id: given, pass: tricks, by: "sides[0]", to: "sides[1]"}}
  drop: {title: Drop, do: {id: dropped, discard: tricks, by: "sides[0]", face-down: yes}}
  flash: {title: Flash, do: {id: flashed, show: tricks, by: "sides[0]", count: 1}}
  mix: {title: Mix, do: {reshuffle: tricks}}
"""


def game_of(steps, deck=TRICKS, sides=2, turns="1", **more):
    path = checked_duel(f"sides: {sides}\n{deck.strip()}\n{steps.strip()}\n", turns)
    return Players(path, *["3"] * sides, names=NAMES[:sides], **more)


def hand(game, seat):
    return game.play.own_answers(seat)[f"tricks.hand:{seat.side}"]


def with_known_hands(**more):
    """Anna holds Ambush and Bribe, and Boris holds Curse and a Decoy."""
    answers = "told", ["ambush", "bribe"], ["curse", "decoy"]
    return game_of(HANDS, **more).send(*map(Answer, answers))


DRAWING = 'turn-start: [{id: top, draw: tricks, by: "sides[0]"}, {log: "Got {top.id if top else 0}"}]'


def drawn(game):
    return [line.removeprefix("Got ") for line in game.log if line.startswith("Got ")]


@pytest.mark.parametrize("seed", range(3))
def test_every_card_is_drawn_once_and_then_there_is_none(seed):
    game = game_of(DRAWING, turns="6", seed=seed).finish()
    assert sorted(drawn(game)[:5]) == ["ambush", "bribe", "curse", "decoy", "decoy"]
    assert drawn(game)[5:] == ["0"]
    assert game.scores == (2, 0)


def test_a_deck_that_reshuffles_starts_again_when_it_is_empty():
    deck = TRICKS.replace("    values: {vp: 0}", "    reshuffles: yes\n    values: {vp: 0}")
    game = game_of(DRAWING, deck, turns="10").finish()
    assert sorted(drawn(game)[5:]) == ["ambush", "bribe", "curse", "decoy", "decoy"]
    assert game.log.count("Tricks: the discards are shuffled back in") == 1


def test_a_real_card_is_taken_once_for_each_copy():
    game = game_of(DRAWING, turns="4").answer("top", "decoy").answer("top", "decoy").until("top")
    assert game.options == ["auto", "ambush", "bribe", "curse"]
    assert game.view.status == ("Tricks: 3 left.",)
    assert "Tricks: Anna draws Decoy (a real card)" in game.log
    with pytest.raises(TrackerError, match="Choose one of"):
        game.send(Answer("decoy"))


def test_a_bag_is_filled_afresh_from_the_game_and_a_die_can_be_taken_out():
    bag = """decks:
  bag:
    title: Order dice
    cards:
      first: {title: "{sides[0]}", copies: "count(sides[0].on_table)"}
      second: {title: "{sides[1]}", copies: "count(sides[1].on_table)"}"""
    steps = """setup: {mark: units, state: standing}
turn-start:
  - shuffle: bag
  - {when: turn == 2, draw: bag, card: "'second'"}
  - {while: decks.bag.left, do: [{id: die, draw: bag}, {when: die, log: "Got {die}"}]}
turn-end: {mark: "sides[0].on_table[:2]", state: out}"""
    game = game_of(steps, bag, turns="2").finish()
    assert sorted(drawn(game)[:6]) == ["Anna"] * 3 + ["Boris"] * 3
    assert sorted(drawn(game)[6:]) == ["Anna", "Boris", "Boris"]


def test_each_side_can_have_a_deck_of_its_own():
    deck = TRICKS.replace("    values: {vp: 0}", "    each-side: yes\n    values: {vp: 0}")
    game = game_of("setup: {id: dealing, deal: tricks, to: sides, count: 5}", deck).send(Answer("auto"))
    assert (
        sorted(hand(game, ANNA))
        == sorted(hand(game, BORIS))
        == ["ambush", "bribe", "curse", "decoy", "decoy"]
    )


def test_a_dealt_hand_shows_to_its_owner_alone_and_both_look_at_once():
    game = game_of(HANDS).send(Answer("auto"))
    assert len({*hand(game, ANNA), *hand(game, BORIS)}) >= 3
    assert (game.prompt.secret, game.prompt.private) == (True, ())
    for seat in (BORIS, ANNA):
        view = game.play.view_for(seat)
        assert [line[:5].lower() for line in view.prompt.private] == [card[:5] for card in hand(game, seat)]
        assert [secret.owner_ids for secret in view.secrets if secret.value] == [(seat.side,)]
        game.play.submit(Answer(True), seat=seat)
    assert game.prompt.id == "play"
    assert game.view.status == ("Tricks: 1 left. In hand: Anna 2, Boris 2.",)
    with pytest.raises(NotYours, match="only on its owner's phone"):
        game.play.look("tricks.hand:1")
    with pytest.raises(NotYours):
        game.play.look("tricks.hand:1", seat=BORIS)
    with pytest.raises(TrackerError, match="cannot be entered again"):
        game.send(Reenter("tricks.hand:1"))


def test_a_team_sees_its_hands():
    deck = TRICKS.replace("    values: {vp: 0}", "    known-to: team\n    values: {vp: 0}")
    game = game_of("teams: 2\nsetup: {deal: tricks, to: sides}", deck, sides=4).send(Answer("auto"))
    assert list(game.play.own_answers(BORIS)) == ["tricks.hand:1", "tricks.hand:2"]
    assert list(game.play.own_answers(VERA)) == ["tricks.hand:3", "tricks.hand:4"]


def test_an_ally_does_not_see_a_hand_unless_the_deck_says_so():
    game = game_of("teams: 2\nsetup: {deal: tricks, to: sides}", sides=4).send(Answer("auto"))
    assert list(game.play.own_answers(BORIS)) == ["tricks.hand:2"]
    with pytest.raises(NotYours):
        game.play.look("tricks.hand:1", seat=BORIS)


def test_the_seals_do_not_tell_that_two_hands_are_alike():
    deck = "decks: {tricks: {title: Tricks, cards: {decoy: {title: Decoy, copies: 2}}}}"
    game = game_of("setup: {deal: tricks, to: sides}", deck).send(Answer("auto"))
    assert hand(game, ANNA) == hand(game, BORIS) == ["decoy"]
    annas, boriss = game.view.secrets
    assert annas.code != boriss.code


def test_a_program_at_the_table_sees_a_hand_only_by_a_logged_look():
    game = with_known_hands()
    talk = Conversation(game.play)
    labels = [option["label"] for option in talk.reply('{"action": "use"}')["prompt"]["options"]]
    assert labels == ["Card #1", "Card #2"]
    frame = talk.reply('{"look": "tricks.hand:1"}')
    assert [option["label"] for option in frame["prompt"]["options"]] == ["Ambush: Strike first.", "Bribe"]
    assert frame["seen"] == {"tricks.hand:1": ("Ambush: Strike first.", "Bribe")}
    assert frame["log"] == ["Tricks: Anna looked at the cards"]
    assert "Ambush" not in str(talk.frame())


def test_playing_shows_one_card_and_runs_its_steps():
    game = with_known_hands().act("use", ["#1"])
    assert game.scores == (2, 0)
    assert hand(game, ANNA) == ["bribe"]
    assert "Tricks: Anna plays Ambush" in game.log
    assert "Bribe" not in str((game.view, game.log))


def test_a_passed_card_changes_hands_unseen_and_every_seal_holds(save):
    game = with_known_hands(save=save).act("give", ["#2"]).reopen()
    assert (hand(game, ANNA), hand(game, BORIS)) == (["ambush"], ["curse", "decoy", "bribe"])
    assert game.log[-1] == "Tricks: Anna passes 1 face-down card to Boris"
    opened = [(secret.value, secret.verdict) for secret in game.finish().view.secrets]
    assert opened == [("Ambush, Bribe", "intact"), ("Curse, Decoy, Bribe", "intact")]


def test_a_shown_card_stays_in_the_hand_and_a_discard_can_be_shuffled_back():
    game = with_known_hands().act("flash", ["#2"]).act("drop", ["#2"])
    assert game.view.status == ("Tricks: 1 left. In hand: Anna “Bribe”, Boris 2.",)
    assert "Ambush" not in str((game.view, game.log))
    assert game.act("mix").view.status[0].startswith("Tricks: 2 left.")


def test_real_cards_that_the_app_was_never_told_are_named_as_they_are_played():
    game = game_of(HANDS).send(Answer("real")).act("use", ["ambush"])
    assert game.scores == (2, 0)
    assert game.view.secrets == ()
    assert game.view.status == ("Tricks: 1 left. In hand: Anna 1, Boris 2.",)


def test_the_way_of_the_last_deal_is_offered_again():
    game = game_of("turn-start: {id: dealing, deal: tricks, to: sides}", turns="2")
    assert game.prompt.default == "auto"
    assert game.send(Answer("real")).until("dealing").prompt.default == "real"


def test_the_rules_and_the_table_sheet_list_the_cards():
    game = game_of(HANDS)
    cards = PageView("Tricks", "1. Ambush: Strike first.\n2. Bribe\n3. Curse\n4. Decoy ×2")
    sheet = sheet_view(game.play.program)
    assert cards in game.play.rules()
    assert cards in sheet.rules
    assert [line.text for line in sheet.setup] == ["Deal from “Tricks”: 2 each."]
    assert [line.reason for line in sheet.scores] == ["it", "other"]


def test_a_skipped_deal_leaves_empty_hands_that_nothing_trips_over():
    game = game_of(HANDS).send(Skip()).act("give").act("flash").act("use", [])
    assert game.finish().scores == (0, 0)


def test_an_undo_or_a_restore_leaves_a_trace_of_what_was_seen_but_not_the_hand():
    game = game_of(HANDS).send(Answer("auto"))
    dealt = game.play.timeline.done[-1].entry
    told = "Tricks: the app deals Anna 2, Boris 2"
    assert game.undo().log[-1] == f"Seen before the undo: {told}"
    lines = [event.message.render(str) for event in taken_back_notice([dealt], "restore").events]
    assert lines[1] == f"Seen before it was taken back: {told}"
    played = with_known_hands().act("use", ["#2"]).undo()
    assert played.log[-1] == "Seen before the undo: Tricks: Anna plays Bribe"


def test_a_replay_can_show_each_hand_as_it_was_once_the_game_is_over(save):
    game = with_known_hands(save=save)
    dealt = game.view.position - 1
    game.act("give", ["#2"])

    def hands(**how):
        return [secret.value for secret in open_replay(save, 1).view_at(dealt, **how).secrets]

    assert hands(with_secrets=True) == [None, None]
    game.finish()
    assert hands() == [None, None]
    assert hands(with_secrets=True) == ["Ambush: Strike first. · Bribe", "Curse · Decoy"]


def test_undoing_a_pass_leaves_a_trace_but_undoing_a_face_down_discard_does_not():
    # The first undo takes back the look that Boris had at his new card.
    passed = with_known_hands().act("give", ["#2"]).undo().undo()
    assert passed.log[-1] == "Seen before the undo: Tricks: Anna passes 1 face-down card to Boris"
    dropped = with_known_hands().act("drop", ["#2"]).undo()
    assert dropped.log[-1] == "Undone: Tricks: Anna discards 1 face-down card"


def test_a_card_that_is_swapped_in_the_save_breaks_the_seal():
    game = with_known_hands()

    def forged(event):
        is_hand = isinstance(event, Piled) and event.face_down == ("ambush", "bribe")
        return replace(event, face_down=("ambush", "decoy")) if is_hand else event

    entries = (replace(m.entry, events=tuple(map(forged, m.entry.events))) for m in game.play.timeline.done)
    game = Players.of(Play(0, game.play.program, Timeline.of(entries), NoJournal())).finish()
    assert [secret.verdict for secret in game.view.secrets] == ["broken", "intact"]


def test_the_seed_of_a_real_game_tells_no_card(save):
    deck = "decks: {tricks: {title: T, cards: {" + ", ".join(f"c{n}: C{n}" for n in range(52)) + "}}}"
    steps = 'setup: {deal: tricks, to: "sides[0]", count: 20}'
    games = [game_of(steps, deck, save=save, seed=7).send(Answer("auto")) for _game in range(2)]
    assert hand(games[0], ANNA) != hand(games[1], ANNA)


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("setup: {draw: trick}", "There is no deck called trick."),
        ("setup: {play: tricks}", "Say under by whose hand the cards come from."),
        ("setup: {play: tricks, by: each}", "Nobody ever has a card of tricks in hand."),
        ("setup: {draw: tricks}", "Nothing is called side here."),
        ("setup: [{id: top, draw: tricks, by: 'sides[0]'}, {log: '{top.pv}'}]", "pv"),
        ("setup: [{id: top, draw: tricks, by: 'sides[0]'}, {when: top.id == 'cures', log: x}]", "cures"),
        ("setup: {log: Nothing}", "Nothing uses the deck tricks."),
    ],
)
def test_check_names_a_misused_deck(steps, cause):
    problems = problems_in(duel(f"{TRICKS.strip()}\n{steps}\n"))
    assert any(cause in problem.cause for problem in problems), problems
