"""`check SYSTEM` and `simulate SYSTEM --post-game`."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.authoring import own_folder, write
from tests.support.commands import tracker, tracker_json

SYSTEM = """\
title: Mines
tags: {hero: {title: Hero}}
roster:
  marks: [hero]
  currencies: {gold: {title: gold, start: 50}}
  counters: {experience: Experience}
  details: {guild: Guild}
  holdings: {places: Places}
setup: {mark: units, state: standing}
turn: {id: play, tell: Play.}
"""


def mines(post_game="setup: {use: who-fought}\n", kind="kind: post-game\n", folder=None):
    write("mines/system.yaml", SYSTEM, folder)
    write("mines/shaft.yaml", "title: Shaft\nturns: 1\nunit-values: {ore: 0}\n", folder)
    write("mines/seam.yaml", "title: Seam\nturns: 1\n", folder)
    path = write("mines/parts/post-game.yaml", post_game, folder)
    path.write_text(kind + path.read_text().lstrip("\n"))
    return path.parents[1]


def simulate(system="mines", games=30):
    result = tracker("simulate", system, "--post-game", "--games", games, "--seed", 5, "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == bool(report["dead_ends"])
    return report


def test_a_sound_system_passes_by_id_and_by_folder(tmp_path):
    mines()
    elsewhere = mines(folder=tmp_path / "elsewhere")

    assert tracker_json("check", "mines", elsewhere) == [
        {"scenario": "mines", "errors": 0},
        {"scenario": str(elsewhere), "errors": 0},
    ]


def test_a_slip_in_each_file_is_reported_and_one_in_the_system_only_once():
    mines("setup: {use: who-fought}\nbogus: 1\n")
    write("mines/system.yaml", SYSTEM + "game-end: {log: '{nobody}'}\n")
    write("mines/seam.yaml", "title: Seam\nturns: many\n")
    write("mines/parts/campaign.yaml", "campaign:\n  length: long\n")
    write("tunnel.yaml", "system: mines\ntitle: Tunnel\nturns: 1\nturn-end: {use: nothing}\n")
    write("unrelated.yaml", "system: skirmish\ntitle: Unrelated\nturns: many\n")

    result = tracker("check", "mines")

    places = [Path(line.split(": ")[0]).name for line in result.stderr.splitlines()[:-1]]
    assert places == ["campaign.yaml:2", "post-game.yaml:3", "seam.yaml:2", "system.yaml:11", "tunnel.yaml:4"]
    assert result.exit_code == 1


def test_a_scenario_with_the_systems_id_comes_first():
    mines("bogus: 1\n")
    write("mines/mines.yaml", "title: Mines\nturns: 1\n")

    assert tracker("check", "mines").exit_code == 0


def test_the_post_game_gets_a_trial_with_casualties():
    mines("""
        setup:
          - use: who-fought
          - for-each: {fell: yes}
            do:
              - log: Counting
              - gain: {gold: 10 // model.experience}
    """)

    assert "post-game.yaml:7: A trial game" in tracker("check", "mines").stderr


@pytest.mark.slow
def test_rare_rows_and_steps_that_need_a_trait_a_guild_or_a_battles_value_are_reached():
    mines("""
        setup:
          - use: who-fought
          - {id: dig, roll-on: digging}
          - {id: again, when: "holds(warband, 'lode')", log: Back at the lode}
          - {id: dues, when: "mentions(warband.guild, ['Tinners'])", pay: {gold: 1}}
          - {id: ore, when: "any(get(m.battle, 'ore', 0) > 1 for m in models)", gain: {gold: 1}}
          - {id: late, when: games_played > 9 and not won, log: A long season}
          - {id: never, when: games_played < 0, log: Never}
          - trigger: takings
        roll-tables:
          digging:
            title: Digging
            roll: 4D6
            rows:
              flood:
                on: 4
                title: Flood
                do: {ask: "Bail?", then: {roll: D66, outcomes: {11-65: wet, 66: [{log: Dry}]}}}
              lode: {on: 24, kind: places, title: Lode, gain: {gold: 100}}
              dirt: {on: other, title: Dirt}
        traits:
          lamp: {kind: item, title: Lamp, at: {takings: {when: model.fell, take: lamp}}}
    """)

    report = simulate(games=60)

    assert (report["games"], report["finished"], report["unreached"]) == (60, 60, ["never"])


def test_what_one_post_game_gives_is_there_in_the_next():
    mines("""
        setup:
          - {id: third, when: count(warband.places) > 2, log: Three claims}
          - {give: "{games_played}", kind: places}
    """)

    assert simulate(games=4)["unreached"] == []


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (
            """
            - {record: remove, with: {model: "units[0]", fate: "'dead'"}}
            - {record: gain, with: {model: "units[0]", what: "'experience'", amount: 1}}
            """,
            "is no longer on the roster",
        ),
        ("\n            - {record: funds, with: {amounts: tables.wage}}", "There is no silver here"),
        (
            "\n            - {record: gain, with: {model: 'units[0]', what: 'sides[0].name', amount: 1}}",
            "“gain”",
        ),
    ],
)
def test_a_change_that_a_roster_cannot_take_is_a_dead_end(steps, cause):
    mines("            setup:" + steps, kind="sides: 1\nturns: 0\ntables: {wage: {silver: 1}}\n")

    report = simulate(games=3)

    assert report["finished"] == 0
    assert cause in report["dead_ends"][0]["cause"]


def test_a_record_that_the_post_games_own_figures_miss_is_a_dead_end():
    mines("tables: {wage: {gold: 1}}\nsetup: {record: funds, with: {amounts: tables.wage}}\n")

    assert "disagree about gold" in simulate(games=1)["dead_ends"][0]["cause"]


def test_the_command_that_a_dead_end_prints_repeats_it():
    mines("setup: [{log: Counting}, {when: games_played == 7, log: '{1 // 0}'}]\n")

    first = tracker("simulate", "mines", "--post-game", "--games", 60, "--seed", 3).stdout
    again = tracker(*first.partition("To see it again: tracker ")[2].splitlines()[0].split())

    assert "post-game.yaml:2: the formula is here" in first
    assert "Dead end in 1 game" in again.stdout


def test_a_system_that_uses_the_whole_format_is_played_through():
    shutil.copytree(Path(__file__).parents[2] / "post_game" / "systems" / "ruins", own_folder() / "ruins")

    report = simulate("ruins", games=25)

    assert (report["finished"], report["unreached"]) == (25, [])


def test_a_system_without_a_post_game_says_so():
    assert "has no post-game" in tracker("simulate", "skirmish", "--post-game").stderr


def test_a_misspelt_key_of_the_roster_table_is_a_warning():
    mines("tables: {roster: {holding: [mines]}}\nsetup: {log: Done}\n", kind="sides: 1\nturns: 0\n")

    result = tracker("check", "mines")

    assert (result.exit_code, "Did you mean holdings?" in result.stderr) == (0, True)
