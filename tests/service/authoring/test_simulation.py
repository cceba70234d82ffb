import json

import pytest

from tests.support.authoring import duel
from tests.support.commands import tracker
from tracker.service.authoring.simulation.run import play_games
from tracker.service.scenarios import find_scenario


def simulate(path, games=20, seed=1):
    result = tracker("simulate", path, "--games", games, "--seed", seed, "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == bool(report["dead_ends"])
    return report


@pytest.mark.slow
def test_a_sound_scenario(tmp_path):
    report = simulate(duel("turn-end: {score: side.number, to: sides, for: time}", turns=3))

    assert (report["games"], report["finished"], report["dead_ends"]) == (20, 20, [])
    assert report["length"]["counts"] == {"3": 20}
    assert report["score"] == {"min": 3, "median": 4.5, "mean": 4.5, "max": 6, "counts": {"3": 20, "6": 20}}
    assert "cannot tell whether a scenario is fair" in report["note"]
    assert not (tmp_path / "save.sqlite").exists()


@pytest.mark.slow
def test_only_steps_that_cannot_be_reached_are_left():
    path = duel("""
        options: {fog: {text: Fog, kind: yes-no}}
        turn-end:
          - {id: too-late, when: turn == 3, log: Late}
          - {when: "fog and count(sides[0].roster) == count(sides[1].roster)", log: Even}
          - {roll: 3D6, outcomes: {3-17: low, 18: {end: now}}, skipped: {log: No dice}}
        actions:
          never: {title: Never, when: turn > 2, do: {id: never, log: Never}}
    """)
    report = simulate(path, games=60)
    assert report["unreached"] == ["too-late", "never"]
    assert report["never_offered"] == ["neutral-casualty", "move-markers", "change-marker", "rejoin"]
    assert f"{path}:5: step too-late was never reached" in tracker("simulate", path, "--games", 1).stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("[{id: n, number: {max: 3}}, {id: trap, log: '{6 / (n == 0)}'}]", "divides by zero"),
        ("[{id: trap, when: count(units) != 18, roll: D6, default: 9}]", "default answer is refused"),
        ("[{id: n, ask: Why?}, {while: n and units, do: {id: trap, tell: Again}}]", "has not ended"),
    ],
)
def test_a_dead_end_has_a_seed_that_repeats_it(steps, cause):
    path = duel(f"game-end: {steps}")
    report = simulate(path, games=8)
    end = next(end for end in report["dead_ends"] if end["step"] == "trap")

    assert cause in end["cause"]
    assert report["finished"] == 8 - sum(end["games"] for end in report["dead_ends"])
    assert simulate(path, games=1, seed=end["seed"])["dead_ends"] == [end | {"games": 1}]


def test_giving_up_does_not_hide_a_game_that_never_ends():
    report = simulate(duel("turn-end: {when: turn < 0, end: now}", turns="1+"), games=1)
    assert report["finished"] == 0
    assert "not ended after 100 turns" in report["dead_ends"][0]["cause"]


def test_an_answer_that_a_step_refuses_is_no_dead_end():
    path = duel("game-end: {id: n, number: {max: 9}, require: [{that: n == 0, else: Only none.}]}")
    assert simulate(path, games=8)["finished"] == 8


@pytest.mark.slow
def test_several_cores_play_the_same_games():
    program = find_scenario(
        str(duel("turn-end: [{id: die, roll: D6}, {score: die, to: sides, for: luck}]", turns=1))
    )
    assert list(play_games(program, range(60), cores=2)) == list(play_games(program, range(60), cores=1))
