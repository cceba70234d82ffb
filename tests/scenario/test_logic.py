"""Mistakes in files that can still be played."""

import pytest

from tests.support.authoring import duel, problems_in
from tests.support.commands import tracker
from tracker.engine.forces import SideSetup, UnitSetup
from tracker.engine.start import Setup
from tracker.service.authoring.simulation.answers import ANY_DAY
from tracker.service.new_games import try_game
from tracker.service.scenarios import find_scenario

ROUT = "turn-end: {ask: 'Has B fled?', then: {win: 'sides[0]'}}\n"


@pytest.mark.parametrize(
    ("body", "turns", "cause"),
    [
        (
            "roles: {raider: Raider}\nturn-end: {score: 2, to: raider, for: x}",
            2,
            "No step assigns the role raider",
        ),
        (
            "turn-end: [{id: cut, roll: D2}, {score: '[4, 9][cut - 1]', to: sides, for: x}]",
            2,
            "cut is skipped",
        ),
        (ROUT + "game-end: {score: 1, to: sides, for: x}", "1+", "skips game-end"),
        (
            "side-values: {ammo: 0}\n"
            "turn-end: {for-each: sides, as: side, do: {set: {sides.ammo: side.ammo + 2}}}",
            2,
            "Did you mean side.ammo?",
        ),
        ("turn-end: {when: 'sides[0].out == 0', log: Whole}", 2, "count(sides[0].out)"),
        ("turn-end: {when: \"sides[0] == 'raider'\", log: Raid}", 2, "is never “raider”"),
        ("turn-end: {when: turn == 5, log: Dusk}", 3, "ends after turn 3"),
        ("turn-end: [{end: now}, {log: Late}]", 2, "never runs"),
        ("tables: {pay: {1-2: 5}}\nturn-end: {when: not turn, log: '{tables.pay[turn]}'}", 2, "ranges"),
        ("game-end: {record: points, with: {points: 2}}", 2, "reaches no campaign"),
    ],
)
def test_it_is_one_warning(body, turns, cause):
    (problem,) = problems_in(duel(body, turns))

    assert problem.warning
    assert cause in str(problem)


def test_a_game_with_no_last_turn_that_players_can_end_has_no_warning():
    assert problems_in(duel(ROUT, "1+")) == []


def test_game_end_is_told_that_there_is_no_winner_yet():
    (problem,) = problems_in(duel("game-end: {score: 1, to: winner, for: x}"))

    assert "settled after game-end" in problem.fix


def test_a_dead_end_names_the_line_of_its_formula_and_not_the_last_step():
    path = duel(
        "turn-end: {id: n, text: How many, number: {max: 1}}\ngame-end:\n  - {when: 1 // (1 - n), log: x}"
    )

    assert "duel.yaml:5: the formula is here" in tracker("simulate", path, "--games", 8, "--seed", 1).stdout


def test_namesakes_in_a_pick_are_told_apart_by_their_sides():
    program = find_scenario(str(duel("turn-start: {text: Who, pick: one, from: units}")))
    sides = (SideSetup("Ada", (UnitSetup("Kurt"), UnitSetup("Max"))), SideSetup("Bo", (UnitSetup("Kurt"),)))

    options = try_game(program, Setup(sides, ANY_DAY)).view.prompt.options

    assert [option.label for option in options] == ["Kurt (Ada)", "Max", "Kurt (Bo)"]
