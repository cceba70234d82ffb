"""What holds for all eleven scenarios beside Don't Breathe."""

import shutil
from collections import Counter

import pytest

from tests.support.games import Players, scenario
from tracker.engine.commands import Answer, Skip, StartAction
from tracker.service.authoring.translations import translation_status
from tracker.service.scenarios import library

# The most turns, and the score when nothing happens: Assets survive, and six caches earn a deed.
UNEVENTFUL = {
    "claim-no-mans-land": (4, (0, 0)),
    "hunt-for-heroes": (5, (3, 3)),
    "relic-hunt": (4, (0, 0)),
    "trench-warfare": (5, (0, 0)),
    "armoured-train": (5, (0, 0)),
    "dragon-hunt": (5, (0, 0)),
    "supply-raid": (4, (0, 6 * 2 + 1)),
    "from-below": (5, (0, 0)),
    "fields-of-glory": (4, (0, 0)),
    "the-high-ground": (5, (0, 0)),
    "great-war": (5, (0, 0)),
}
NAMED = "Anselm (elite, leader), Berta (elite), 8x Pilgrim", "Baal (elite), 7x Wretch"
every_scenario = pytest.mark.parametrize("id", UNEVENTFUL)


def play_out(game, reply):
    asked = []
    while game.prompt:
        asked.append((game.view.turn, game.view.phase, game.prompt.kind))
        game.send(reply(game.prompt))
    return asked


def quietly(prompt):
    return Answer(prompt.example)


def with_secrets_on_the_table(prompt):
    return Skip() if prompt.secret else quietly(prompt)


@pytest.mark.slow
@every_scenario
@pytest.mark.parametrize(
    ("forces", "reply"),
    [(("1", "1"), quietly), (("16/10", "9"), with_secrets_on_the_table), (NAMED, quietly)],
    ids=["one-model", "secrets-on-the-table", "named"],
)
def test_quiet_answers_play_an_uneventful_game_to_its_full_length(id, forces, reply):
    game = Players(id, *forces)
    play_out(game, reply)
    assert (game.view.turn, game.scores) == UNEVENTFUL[id]


@every_scenario
def test_every_step_can_be_skipped(id):
    game = Players(id, *NAMED)
    play_out(game, lambda prompt: Skip())
    assert game.view.turn == UNEVENTFUL[id][0]
    assert game.outcome[1] in ("points", "draw")


@every_scenario
def test_a_turn_takes_three_answers_at_most_besides_its_rolls(id):
    asked = play_out(Players(id, "6", "4"), quietly)
    answers = Counter(turn for turn, phase, kind in asked if phase.startswith("turn") and kind != "roll")
    assert max(answers.values()) <= 3
    assert [turn for turn, phase, _kind in asked if phase == "turn"] == sorted(answers)


@pytest.mark.slow
@every_scenario
def test_a_copy_plays_from_anywhere_and_has_its_rules_and_map(id, tmp_path):
    game = Players(shutil.copy(library().find_id(id), tmp_path))
    assert "Victory" in [page.title for page in game.play.rules()]
    assert game.view.map.zones


@pytest.mark.parametrize(
    ("id", "gap"),
    [(id, 28 if id in ("hunt-for-heroes", "dragon-hunt", "from-below") else 24) for id in UNEVENTFUL],
)
def test_the_zones_are_as_far_apart_as_the_book_says(id, gap):
    west, east = (zone.rect for zone in scenario(id).scenario.zones.values() if zone.owner)
    assert east[0] - west[2] == (36 if id == "armoured-train" else gap)


@pytest.mark.parametrize("id", ["relic-hunt", "great-war"])
def test_a_fight_to_the_death_has_no_morale_and_no_fleeing(id):
    game = Players(id, "6", "4").fill("still-fighting", standing_1=1).until("play", 2)
    assert not any("Morale" in line for line in game.log)
    game.send(StartAction("concede"), Answer(["1"]))
    assert game.options == ["concede", "wiped-out"]


@pytest.mark.parametrize("id", ["trench-warfare", "dragon-hunt", "from-below"])
@pytest.mark.parametrize(("face", "turns"), [(2, 4), (3, 5)])
def test_a_fifth_turn_needs_a_three(id, face, turns):
    assert Players(id).answer("extra-turn", [face], turn=4).finish().view.turn == turns


def test_the_bigger_force_deploys_first_or_else_the_winner_of_a_roll_off():
    assert "Boris first" in Players("great-war", "12/5", "6").until("everyone-deploys").prompt.text
    tied = Players("great-war", "6", "6").answer("deployment-roll-off", [1, 2])
    assert "Boris first" in tied.prompt.text


def test_the_map_shows_who_chose_which_zone():
    game = Players("great-war").answer("zone-roll-off", [1, 6]).answer("zone-choice", "west")
    assert dict(game.view.map.edges) == {"Boris": "west", "Anna": "east"}


@pytest.mark.parametrize("name", [*UNEVENTFUL, "system", "parts/set-up", "parts/turns", "parts/scoring"])
def test_the_russian_translation_is_complete(name):
    status = translation_status(library().system_folder("trench-crusade") / f"{name}.yaml")
    assert (status.missing, status.stale, status.mismatched) == ([], [], [])


def test_a_combat_biologist_brings_a_deed_for_its_own_side():
    assert "gather-knowledge" not in [deed.id for deed in Players("the-high-ground").view.deeds]
    game = Players("the-high-ground", "6", "Ida (combat biologist), 5").until("play")
    assert game.act("deed", ["gather-knowledge"]).deeds == {"gather-knowledge": ("Boris", "Ida")}
    assert game.finish().scores == (0, 1)
