"""Roll tables, traits, effects and the roster section, in a system that no Python knows."""

import json
import shutil
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

from tests.support.authoring import own_folder, problems_in, write
from tests.support.commands import tracker, tracker_json
from tests.support.games import DAY, Players
from tests.support.warbands import paper_game
from tracker.campaign.warband.changes import Amend
from tracker.campaign.warband.force import fit_to_fight
from tracker.engine.commands import AUTO, Track
from tracker.engine.start import Setup
from tracker.errors import TrackerError
from tracker.scenario.loader import load_scenario
from tracker.service.campaign import campaigns, post_game, warbands
from tracker.service.campaign.games import start_campaign_game, whole_warband
from tracker.service.games import open_game
from tracker.service.scenarios import find_scenario, library

ROSTER = "name,count,cost,tags,kit\nKurt,1,60,hero,Sword;Lucky Coin\nOtto,1,35,hero,\nSpearman,3,75,,\n"


@pytest.fixture
def steps():
    shutil.copytree(Path(__file__).parent / "systems/ruins", own_folder() / "ruins")
    return own_folder() / "ruins/parts/post-game.yaml"


@pytest.fixture
def league(save, steps):
    campaigns.create(save, "League", "ruins", ["Anna", "Boris"])
    for player in ("Anna", "Boris"):
        sheet = warbands.sheet_of(save, "League", player)
        warbands.change(save, sheet, sheet.merged(warbands.read_roster(ROSTER, "ruins"), pay=False).changes)
        amend(save, player, profile={"M": '4"', "T": "3"})
    return save


def sheet_of(save, player="Anna"):
    return warbands.sheet_of(save, "League", player)


def amend(save, player, name="", **fields):
    sheet = sheet_of(save, player)
    models = [model for model in sheet.warband.models if model.name.startswith(name)]
    warbands.change(save, sheet, [Amend(model=model.id, **fields) for model in models])


def models(save, player="Anna"):
    return {model.name: model for model in sheet_of(save, player).warband.models}


def after_a_game(save, *fell, player="Anna", game=None):
    game = game or paper_game(save, "raid")
    begun = post_game.begin(save, "League", sheet_of(save, player).id, game, seed=1)
    players = Players.of(open_game(save, begun))
    return players.answer("fell", list(fell)) if fell else players


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


@pytest.mark.slow
def test_the_system_passes_check_and_the_schema(steps):
    schema = json.loads(tracker("schema").output)
    for path in (steps, steps.parents[1] / "system.yaml", steps.parents[1] / "raid.yaml"):
        assert problems_in(path) == []
        jsonschema.validate(YAML(typ="safe").load(path), schema)


def test_a_post_game_has_nothing_of_the_battle(steps):
    scenario = load_scenario(steps, library()).scenario
    assert (list(scenario.actions), scenario.turn, scenario.sides) == (["note"], [], 1)


def test_a_row_changes_the_roster_and_a_sum_is_worked_out(league):
    after_a_game(league, "1.1", "1.3").answer("survival", [2]).answer("injury", [1, 3]).answer(
        "search", [3]
    ).finish()
    kurt = models(league)["Kurt"]
    assert (kurt.injuries, kurt.profile["M"], kurt.experience) == (("Leg Wound",), '3"', 1)
    assert [fallen.fate for fallen in sheet_of(league).warband.fallen] == ["dead"]
    assert sheet_of(league).warband.strongbox == {"gold": 530}


def test_a_short_table_is_shown_with_the_totals_of_its_other_row(league):
    assert after_a_game(league, "1.3").prompt.outcomes == (("1-2", "Dead"), ("3-6", "Fit"))


def test_a_row_rolls_again_and_a_table_leads_to_itself(league):
    amend(league, "Anna", "Otto", injuries=("limp",))
    game = after_a_game(league, "1.2").answer("injury", [1, 2])
    for faces in ([1, 1], [1, 2], [2, 2], [2, 3], [3, 3]):
        game.answer("injury", faces)
    game.answer("rest", [2]).finish()
    otto = models(league)["Otto"]
    assert (otto.injuries, otto.counters, otto.experience) == (("limp", "Dazed"), {"missed-games": 2}, 0)


def test_missed_games_run_out(league):
    amend(league, "Anna", "Otto", counters={"missed-games": 2})
    fit = []
    for _game in range(3):
        sheet = sheet_of(league)
        fit.append("Otto" in [model.name for model in fit_to_fight(sheet.warband, sheet.rules)])
        after_a_game(league).finish()
    assert (fit, models(league)["Otto"].games) == ([False, False, True], 1)


def test_a_counter_has_consequences(league):
    after_a_game(league, "1.1").answer("injury", [6, 6]).finish()
    warband = sheet_of(league).warband
    assert (warband.fallen[0].fate, [item.name for item in warband.arsenal]) == (
        "raving",
        ["Sword", "Lucky Coin"],
    )


def test_a_ransom_reaches_the_opponent_and_a_robbed_model_earns_nothing(league):
    game = after_a_game(league, "1.1", "1.2").answer("injury", [5, 5]).answer("injury", [5, 6])
    game.answer("search", [2]).finish()
    assert models(league)["Kurt"].kit == ()
    assert [sheet_of(league, name).warband.strongbox["gold"] for name in ("Anna", "Boris")] == [495, 525]


def test_a_group_advances_together_up_to_its_maximum_and_takes_a_recruit(league):
    amend(league, "Anna", "Spearman", experience=1)
    after_a_game(league).finish()
    after_a_game(league).answer("hiring", True).finish()
    group = [model for model in models(league).values() if model.group == "Spearman"]
    assert [(m.name[:4], m.profile["T"], m.experience) for m in group] == [("Spea", "4", 3)] * 3 + [
        ("Newc", "4", 3)
    ]
    assert group[-1].cost == {"gold": 25}


def test_a_find_lasts(league):
    after_a_game(league).answer("search", [1]).finish()
    assert sheet_of(league).warband.holdings == {"places": ("Well",)}
    assert after_a_game(league).until("search").prompt.notation == "2D6"


def test_the_opponent_is_as_it_stood_in_the_game(league):
    amend(league, "Boris", "Kurt", experience=19)
    game = paper_game(league, "raid")
    after_a_game(league, player="Boris", game=game).finish()
    after_a_game(league, game=game).finish()
    assert models(league)["Otto"].experience == 1, "19 behind then, though 24 behind by now"
    amend(league, "Boris", "Kurt", experience=21)
    after_a_game(league).finish()
    assert models(league)["Otto"].experience == 4


def test_a_post_game_sees_the_battle_and_a_battle_can_pay(league):
    raid = find_scenario("raid")
    sides = tuple(whole_warband(league, "League", name, raid) for name in ("Anna", "Boris"))
    battle = Players.of(start_campaign_game(league, "League", raid, Setup(sides, DAY)))
    battle.send(Track("2.3", set={"state": "out"}, by="1.2")).finish()
    after_a_game(league, game=1).answer("search", [2]).finish()
    warband = sheet_of(league).warband
    assert (warband.strongbox, warband.details) == ({"gold": 532, "shards": 2}, {"patron": "Rain"})
    assert models(league)["Otto"].experience == 2


def test_the_roster_shows_its_own_words_and_figures(league):
    text = tracker("roster", "list", "League", "Anna").output
    assert [word in text for word in ("Rating: 25", "gold coins 500", "scar")] == [True, True, False]
    listed = tracker_json("roster", "list", "League", "Anna")
    assert listed["figures"] == {"rating": 25}


def test_a_post_game_starts_again_from_the_mended_file_and_owns_up_to_its_dice(league, steps):
    after_a_game(league, "1.3").answer("survival", AUTO)
    edit(steps, "dead: {on: 1-2,", "dead: {on: 1,")
    tracker("post-game", "League", "Anna", "--restart", "--json")
    after_a_game(league, "1.3", game=1).answer("survival", [2]).finish()
    sheet = sheet_of(league)
    assert sheet.warband.fallen == ()
    assert [entry.change for _place, entry in sheet.season.changes(sheet.id)][-1].undone_rolls == 1
    with pytest.raises(TrackerError, match="already done"):
        post_game.restart(league, "League", sheet.id, 1)


def test_a_file_changes_one_key_of_an_inherited_row(steps):
    system = steps.parents[1] / "system.yaml"
    rows = "{low: {on: 1-2, title: Low, gain: {gold: 1}}, high: {on: other, title: High, log: Up}}"
    system.write_text(f"{system.read_text()}roll-tables:\n  luck: {{roll: D6, rows: {rows}}}\n")
    variant = "extends: raid\nroll-tables: {luck: {rows: {low: {on: 1}, high: {pay: {gold: 1}}}}}"
    rows = load_scenario(write("lucky.yaml", variant), library()).scenario.roll_tables["luck"].rows
    assert [(row.on, row.title, [step.key for step in row.do]) for row in rows.values()] == [
        ("1", "Low", ["gain"]),
        ("other", "High", ["pay"]),
    ]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("title: Dead, lose-model", "title: Dead, lose-modle", "Did you mean lose-model?"),
        ("on: 7-9", "on: 6-9", "overlap"),
        ("pay: {M: 1}", "pay: {Move: 1}", "nothing called Move"),
        ("blocks: [experience]", "blocks: [experiense]", "Did you mean experience?"),
        ("kind: injury, title: Dazed", "kind: injry, title: Dazed", "Did you mean injury?"),
        ("kind: injury, title: Dazed", "title: Dazed", "No roster keeps this"),
        ("give: well", "give: wel", "Did you mean well?"),
        ("roll-on: survival", "roll-on: survivl", "Did you mean survival?"),
        ("{fell: yes, not: hero}", "{fel: yes, not: hero}", "Did you mean fell?"),
        ("{fell: yes, not: hero}", "{fell: yes, not: heroe}", "Did you mean hero?"),
        ("{fell: yes, not: hero}", "{fell: yes, isnt: hero}", "takes yes or no"),
        ("values: {search-dice: 1}", "values: {search-die: 1}", "Did you mean search-dice?"),
        ("added(warband, 'search-dice')", "added(warband, 'dice')", "does not declare dice"),
        ("trigger: income", "trigger: incme", "Did you mean income?"),
        ("with: {group: group}", "with: {group: group, bye: 2}", "Did you mean by?"),
        ("gain: {T: by}", "gain: {T: hired.xp}", "nothing called xp"),
        ("opponent.rating", "opponent.ratng", "Did you mean rating?"),
        ("gain: {gold: 10 * search}", "gain: {experience: search}", "none is named"),
        ("warband.patron: \"'Rain'\"", "warband.gold: 5", "would not change the roster"),
        ("- trigger: income", "- {record: fund}", "Did you mean funds?"),
        ("- trigger: income", '- {record: funds, with: {amounts: "[10, 1]"}}', "gain, pay and give"),
        ("- trigger: income", "- {record: gain, with: {what: \"'scars'\", amount: 1}}", "model is missing"),
        ("- trigger: income", "- {record: gain, with: {model: 1, what: \"'S'\", amount: 1}}", "experience"),
    ],
)
def test_check_names_the_line_of_a_slip(steps, old, new, said):
    line = edit(steps, old, new)
    assert [str(p) for p in problems_in(steps) if p.origin.line == line and said in str(p) and not p.warning]


def test_a_procedure_with_takes_gets_what_it_declares_and_nothing_else(steps):
    edit(steps, "takes: [group]", "takes: [band]")
    said = " ".join(map(str, problems_in(steps)))
    assert "needs a value called band" in said
    assert "Nothing is called group here" in said


def test_a_post_game_with_a_slip_is_refused_before_it_begins(league, steps):
    line = edit(steps, "give: well", "give: wel")
    with pytest.raises(TrackerError, match=f"post-game.yaml:{line}"):
        after_a_game(league)
