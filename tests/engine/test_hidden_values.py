"""Secret rolls and positions, and secrets that nobody knows."""

import math

import pytest

from tests.support.authoring import checked_duel, duel, problems_in
from tests.support.commands import tracker_json
from tests.support.every_secret import ENTERED, every_secret
from tests.support.games import Players, scenario, setup_for
from tracker.engine.commands import Answer, Reenter, Skip
from tracker.engine.seats import Seat
from tracker.errors import TrackerError
from tracker.service.campaign.games import start_campaign_game
from tracker.service.games import open_game
from tracker.service.save import Save

ANNA, BORIS = Seat("1"), Seat("2")
ROLL = """
setup: {id: fuse, title: Fuse, roll: 2D6, by: "sides[0]", secret: yes}
turn-end: [{reveal: fuse}, {log: "Burns {fuse} from {fuse_faces}"}]
"""
SNIPERS = """
table: {width: 48, depth: 48}
zones: {north: {title: North, rect: [0, 24, 48, 48]}}
markers: {sniper: {title: Sniper, apart: 6, limits: [{zone: north, min: 3}]}}
setup:
  - {add: sniper, count: 3}
  - {id: nests, title: Nests, place: markers.sniper, by: %s, secret: yes}
actions:
  spot: {title: Spot, do: [{id: which, pick: one, from: markers.sniper}, {reveal: nests, for: which}]}
"""
NESTS = {"1": [10, 30], "2": [20, 40], "3": [30.5, 30]}


def positions(view):
    return {marker.label: marker.at for marker in view.markers if marker.at}


def snipers(by='"sides[0]"', **more):
    return Players(checked_duel(SNIPERS % by), "3", "3", **more)


def test_real_dice_are_sealed_until_their_reveal(save):
    game = Players(checked_duel(ROLL), "3", "3", save=save).send(Answer([2, 5])).reopen()
    assert game.log == ["Fuse: Anna sealed a secret", "Turn 1 begins"]
    assert (game.play.own_answers(ANNA), game.play.own_answers(BORIS)) == ({"fuse": [2, 5]}, {})
    assert game.finish().log[2:4] == ["Fuse (Anna): 2 5 → 7; the seal matches", "Burns 7 from 2, 5"]


def test_the_apps_dice_are_shown_to_their_owner_and_an_undo_leaves_a_trace():
    game = Players(checked_duel(ROLL), "3", "3").send(Answer("auto"))
    one, two = game.play.own_answers(ANNA)["fuse"]
    assert game.play.view_for(ANNA).prompt.private == (f"{one} {two} → {one + two}",)
    assert game.play.view_for(BORIS).prompt.private == game.prompt.private == ()
    with pytest.raises(TrackerError, match="cannot be entered again"):
        game.send(Reenter("fuse"))
    assert game.undo().log[-1] == "Seen before the undo: Fuse: the app rolled for Anna, and sealed the dice"


def test_dice_that_have_been_revealed_come_up_the_same_after_an_undo():
    game = Players(checked_duel(ROLL), "3", "3").send(Answer([6, 6]), Answer(True)).undo(2)
    with pytest.raises(TrackerError, match="contradicts"):
        game.send(Answer([1, 1]))
    assert game.send(Answer("auto")).play.own_answers(ANNA) == {"fuse": [6, 6]}


def test_a_roll_that_was_kept_under_a_cup_is_declared():
    game = Players(checked_duel(ROLL), "3", "3").send(Skip(), Answer(True), Answer([3, 1]))
    assert game.log[-2:] == ["Fuse (Anna): 3 1 → 4; the seal is unchecked", "Burns 4 from 3, 1"]


def test_hidden_markers_come_on_to_the_map_one_at_a_time(save):
    game = snipers(save=save).send(Answer(NESTS)).reopen()
    own = game.play.view_for(ANNA)
    assert positions(game.view) == positions(own) == {}
    assert positions(own.map_with(own.secrets)) == {"1": (10, 30), "2": (20, 40), "3": (30.5, 30)}
    assert game.play.own_answers(ANNA) == {"nests": NESTS}
    assert positions(game.act("spot", ["2"]).view) == {"2": (20, 40)}
    assert game.log[-1] == "Nests: 2 at (20; 40)"
    assert len(positions(game.finish().view)) == 3
    assert game.view.secrets[0].verdict == "intact"


def test_hidden_positions_keep_to_the_limits_and_to_what_has_been_seen():
    game = snipers()
    with pytest.raises(TrackerError, match="North"):
        game.send(Answer(NESTS | {"1": [10, 5]}))
    game.send(Answer(NESTS)).act("spot", ["2"]).undo()
    assert game.log[-1] == "Seen before the undo: Nests: 2 at (20; 40)"
    game.undo(2)
    with pytest.raises(TrackerError, match="contradicts"):
        game.send(Answer(NESTS | {"2": [40, 40]}))
    assert game.prompt.default["2"] == [20, 40]


def test_positions_that_were_kept_on_paper_are_shown_by_hand():
    game = snipers().send(Answer({})).act("spot", ["3"], {"3": [5, 40]})
    assert positions(game.view) == {"3": (5, 40)}
    assert game.log[-1] == "Anna declares 3 at (5; 40) by hand (unchecked)"


@pytest.mark.parametrize("seed", range(3))
def test_the_app_scatters_markers_within_their_limits_and_shows_nobody(seed):
    game = snipers("nobody", seed=seed)
    game.send(Answer("auto"))
    assert game.play.own_answers(ANNA) == game.play.own_answers(BORIS) == positions(game.view) == {}
    with pytest.raises(TrackerError, match="Nobody may see"):
        game.play.look("nests")
    one, two, three = positions(game.finish().view).values()
    assert min(one[1], two[1], three[1]) >= 24.5
    assert min(math.dist(one, two), math.dist(two, three), math.dist(one, three)) > 6
    other = snipers("nobody", seed=seed + 10).finish()
    assert not {one, two, three} & set(positions(other.view).values())


@pytest.mark.parametrize(
    ("step", "possible"),
    [
        ("roll: D3", {"1", "2", "3"}),
        ("number: {min: 4, max: 6}", {"4", "5", "6"}),
        ("choose: {a: Left, b: Right}", {"Left", "Right"}),
        ("pick: 2, from: [1, 2, 3]", {"1, 2", "1, 3", "2, 3"}),
    ],
)
def test_the_app_can_come_to_every_value_of_a_secret_that_nobody_knows(step, possible):
    path = checked_duel(
        f"setup: [{{id: x, {step}, by: nobody, secret: yes}}, {{reveal: x}}, {{log: '{{x}}'}}]"
    )
    assert {Players(path, "3", "3", seed=seed).send(Answer("auto")).log[-2] for seed in range(25)} == possible


def test_tokens_that_lie_face_down_are_turned_over_by_anybody_and_still_counted():
    path = checked_duel("""
        setup: {id: duds, title: Duds, pick: 1, from: [1, 2, 3], by: nobody, secret: yes}
        turn-end: {id: found, reveal: duds, for: [1, 2]}
    """)
    game = Players(path, "3", "3").send(Answer("real")).until("found")
    with pytest.raises(TrackerError, match="cannot be more than 1"):
        game.play.submit(Answer(["1", "2"]), seat=BORIS)
    game.play.submit(Answer(["2"]), seat=BORIS)
    assert "Turned over on the table: 1, 2 (unchecked)" in game.log


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("{id: x, write: Plan, by: nobody, secret: yes}", "cannot make up a text"),
        ("{id: x, number: {min: 1}, by: nobody, secret: yes}", "no max"),
        ("{id: x, roll: D6, by: each, secret: yes, outcomes: {1-6: {log: Hit}}}", "steer steps"),
        ("[{id: x, roll: D6, by: nobody, secret: yes}, {reveal: x, for: [1]}]", "revealed whole"),
        ("[{id: x, roll: D6, by: nobody, secret: yes}, {log: '{x}'}]", "before its reveal"),
    ],
)
def test_check_refuses_a_secret_that_cannot_be_kept(steps, cause):
    assert any(cause in problem.cause for problem in problems_in(duel(f"setup: {steps}")))


@pytest.mark.slow
def test_every_kind_of_secret_survives_an_export(save, tmp_path):
    program, export, other = scenario(str(every_secret())), tmp_path / "club.json", tmp_path / "other.sqlite"
    tracker_json("--save", save.path, "campaign", "new", "Club", "--system", "bare")
    for name in ("Anna", "Boris"):
        tracker_json("--save", save.path, "campaign", "join", "Club", name)
    game = Players.of(start_campaign_game(save, "Club", program, setup_for(program)))
    game.answer("nests", ENTERED["nests"][0]).until("play")
    tracker_json("--save", save.path, "export", "Club", export)
    tracker_json("--save", other, "import", export)
    with Save(other) as copy:
        twin = Players.of(open_game(copy, 1))
        assert twin.play.own_answers(BORIS) == game.play.own_answers(BORIS)
        assert {secret.verdict for secret in twin.act("concede").finish().view.secrets} == {"intact"}
