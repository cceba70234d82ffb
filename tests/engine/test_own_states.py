"""A scenario's own unit states, and how each is counted."""

import pytest

from tests.support.authoring import duel, problems_in
from tests.support.games import Players
from tracker.engine.commands import Track
from tracker.service.protocol import Conversation

RULES = """
unit-states: {down: down}
own-states:
  pinned: {title: pinned, counts-as: standing}
  stunned: {title: stunned, counts-as: down}
  escaped: {title: escaped, counts-as: away}
  captured: {title: captured, counts-as: out}
status:
  - >-
    {count(sides[0].units)} fielded, {count(marked(units, 'down'))} down,
    {count(marked(units, 'stunned'))} stunned
turn-end: {id: counts, headcount: Who stands?}
"""


@pytest.fixture
def game(save):
    path = duel(RULES)
    assert problems_in(path) == []
    return Players(path, "4", "2", save=save)


def put(id, state, by=None):
    return Track(id, set={"state": state}, by=by)


def exact(game):
    return [unit.exact_state for unit in game.view.sides[0].units]


@pytest.mark.parametrize(
    ("state", "counts_as", "on_table_down_out"),
    [
        ("pinned", "standing", [4, 0, 0]),
        ("stunned", "down", [4, 1, 0]),
        ("escaped", "away", [3, 0, 0]),
        ("captured", "out", [3, 0, 1]),
    ],
)
def test_a_state_is_counted_as_the_scenario_says(game, state, counts_as, on_table_down_out):
    frame = Conversation(game.send(put("1.1", state, by="2.1")).reopen().play).frame()
    anna, (unit, other, *_rest) = frame["sides"][0], frame["units"]
    assert ([anna[key] for key in ("on_table", "down", "out")], anna["reserves"]) == (on_table_down_out, 0)
    assert (unit["state"], unit["own_state"], "own_state" in other) == (counts_as, state, False)
    assert game.view.unit("2.1").kills == (counts_as == "out")
    assert game.view.status[0].startswith("4 fielded")


def test_the_usual_state_replaces_it_and_undo_brings_it_back(game):
    game.send(put("1.1", "stunned"), put("1.2", "stunned"), put("1.2", "down"))
    assert game.view.status == ("4 fielded, 2 down, 1 stunned",)
    assert exact(game.undo())[:2] == ["stunned", "stunned"]


def test_a_headcount_keeps_what_fits_and_leaves_out_those_who_are_away(game):
    game.send(put("1.1", "stunned"), put("1.2", "escaped"), put("1.4", "pinned")).until("counts")
    assert {line.id: (line.label, line.most) for line in game.prompt.inputs}["down-1"] == (
        "Anna: down / stunned",
        3,
    )
    assert exact(game.fill("counts", standing_1=1)) == ["stunned", "escaped", "out", "pinned"]
    assert "Anna now has 0 standing, 1 pinned, 0 down, 1 stunned, 1 destroyed" in game.log
    assert exact(game.fill("counts", standing_1=0))[3] == "out"


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        ("unit-states: {dazed: dazed}", "A new one goes under own-states"),
        ("own-states: {out: {title: Gone, counts-as: away}}", "called out already"),
        ("own-states: {dazed: {title: Dazed, counts-as: down}}", "Give it a title"),
        ("own-states: {dazed: {title: Dazed, counts-as: awya}}", "away"),
        (RULES + "game-end: {mark: units, state: stuned}", "stunned"),
        (RULES + "game-end: {when: \"units[0].state == 'stunned'\", log: x}", "exact_state"),
    ],
)
def test_check_names_a_mistake(mistake, told):
    (problem,) = problems_in(duel(mistake))
    assert told in str(problem)
