import json

import pytest

from tests.support.commands import tracker, tracker_json
from tests.support.games import DAY, Players, scenario
from tests.support.warbands import ROSTER, anna, league, paper_game
from tracker.campaign.warband.changes import Funds
from tracker.campaign.warband.owed import owed
from tracker.engine.commands import Answer, Redo
from tracker.engine.forces import SideSetup, parse_force
from tracker.engine.start import Setup
from tracker.errors import TrackerError
from tracker.i18n import set_language
from tracker.service.campaign import campaigns, post_game, warbands
from tracker.service.campaign.games import start_campaign_game
from tracker.service.games import open_game


class Saved(Players):
    def named(self, *names):
        return [option.id for option in self.prompt.options if option.label.startswith(names)]


def after(save, game, player="Anna"):
    warband = warbands.sheet_of(save, "League", player).id
    return Saved.of(open_game(save, post_game.begin(save, "League", warband, game)), save)


def test_a_games_force_casualties_and_deeds_carry_over(save):
    sheet, program = league(save), scenario("dont-breathe")
    fielded = [model.id for model in sheet.warband.models if model.name != "Pyotr"]
    sides = sheet.side(fielded, program), SideSetup("Boris", parse_force("3", program))
    game = Saved.of(start_campaign_game(save, "League", program, Setup(sides, DAY)), save).until("play")
    assert [(unit.name, unit.tags) for unit in game.view.sides[0].units][:2] == [
        ("Olga", ("ELITE", "leader")),
        ("Pyotr", ("ELITE",)),
    ]
    game.act("casualty", ["1"], ["1.3"], ["out"]).act("deed", ["combustive"], ["1"], ["1.1"]).finish()

    steps = after(save, game.play.id)
    assert (steps.prompt.id, steps.prompt.default) == ("fell", steps.named("Ivan"))
    steps.answer("survival", [1]).skip("exploration").finish()
    warband = anna(save).warband
    assert [(m.name, m.experience, m.deeds) for m in warband.models] == [
        ("Olga", 2, ("Combustive",)),
        ("Pyotr", 0, ()),
        ("Yeoman", 0, ()),
    ]
    assert ([(f.model.name, f.game) for f in warband.fallen], warband.strongbox["glory"]) == (
        [("Ivan", 1)],
        1,
    )


def test_after_a_paper_game_it_asks_who_played_who_fell_and_who_did_deeds(save):
    league(save)
    steps = after(save, paper_game(save))
    steps.answer("played", steps.named("Olga", "Ivan"))
    steps.answer("fell", steps.named("Olga"))
    steps.answer("deeds", ["combustive", "iron-lungs"])
    steps.answer("doer", steps.named("Olga")).answer("trauma", [3, 1])
    steps.answer("skill-roll", [3, 4]).answer("skill-roll", [3, 4]).answer("exploration", [1, 2, 4]).finish()
    assert post_game.changes_to_copy(anna(save), 1) == [
        "Olga is injured: Leg Wound.",
        "Olga: scars +1, now 1.",
        "The warband's missed promotions: 3.",
        "Olga: experience +2, now 2.",
        "Olga learns Melee Proficiency.",
        "Strongbox: ducats +70, glory +2.",
        "The strongbox now holds: ducats 560, glory 2.",
        "The warband is now worth: ducats 210.",
    ]


def test_an_unknown_scenarios_deeds_are_counted(save):
    league(save)
    after(save, paper_game(save, "our own")).answer("deed-count", 2).skip("exploration").finish()
    assert anna(save).warband.strongbox == {"ducats": 490, "glory": 2}


def test_it_resumes_and_pays_once_however_often_it_is_finished(save):
    before, game = league(save).warband, paper_game(save)
    first = after(save, game).answer("exploration", [1, 2, 4]).until("confirm-result")
    second = after(save, game)
    assert (second.play.id, second.prompt.id, anna(save).warband) == (first.play.id, "confirm-result", before)
    first.finish()
    with pytest.raises(TrackerError, match="moved on"):
        second.send(Answer(True))
    with pytest.raises(TrackerError, match="already done"):
        after(save, game)
    assert anna(save).warband.strongbox == {"ducats": 490 + 70}


def test_a_failed_pay_out_leaves_the_sequence_open(save, monkeypatch):
    league(save)
    steps = after(save, paper_game(save)).until("confirm-result")

    def refuse(*_arguments):
        raise TrackerError("The disk is full.")

    monkeypatch.setattr(campaigns, "append_in", refuse)
    with pytest.raises(TrackerError):
        steps.finish()
    assert steps.reopen().prompt.id == "confirm-result"


def test_each_side_does_its_own_and_one_at_a_time(save):
    league(save)
    first, second = paper_game(save), paper_game(save)
    after(save, first)
    after(save, first, "Boris").answer("exploration", [1, 1, 1]).finish()
    assert warbands.sheet_of(save, "League", "Boris").warband.strongbox == {"ducats": 730}
    with pytest.raises(TrackerError, match="first finish the post-game of game 1"):
        after(save, second)
    assert len(anna(save).season.games) == 2


def test_what_is_owed(save):
    league(save)
    fought, practice = paper_game(save), paper_game(save, status="practice")
    assert "Anna owes the post-game of game 1" in campaigns.briefing(save, "League")
    (debt,) = owed(anna(save).season)
    assert debt.game.id == fought
    with pytest.raises(TrackerError, match="Only a game that was fought"):
        after(save, practice)
    post_game.waive(save, anna(save), [debt.game])
    assert owed(anna(save).season) == []


def test_an_edit_of_a_warband_that_has_since_changed_is_refused(save):
    seen = league(save)
    warbands.change(save, seen, [Funds(amounts={"ducats": 1})])
    with pytest.raises(TrackerError, match="changed elsewhere"):
        warbands.change(save, seen, [Funds(amounts={"ducats": 1})])


def test_over_the_command_line(save, tmp_path):
    league(save, roster=None)
    (path := tmp_path / "roster.csv").write_text(ROSTER, encoding="utf-8")
    assert (
        "Olga joins (ducats 80)." in tracker("roster", "import", "League", "anna", path, "--dry-run").stdout
    )
    assert tracker_json("roster", "list", "League", "Anna")["models"] == []
    tracker("roster", "import", "League", "Anna", path)
    assert "Olga (Lieutenant, elite, leader): ducats 80" in tracker("roster", "list", "League", "Anna").stdout
    assert "owes no post-game" in tracker("post-game", "League", "Anna").stderr

    paper_game(save)
    frame = tracker_json("post-game", "League", "Anna")
    while prompt := frame["prompt"]:
        line = json.dumps({"answer": [6, 6, 5] if prompt["id"] == "exploration" else prompt["example"]})
        frame = json.loads(
            tracker("post-game", "League", "Anna", "--json", input=line).stdout.splitlines()[-1]
        )
        assert frame["error"] is None
    assert "Strongbox: ducats +170." in tracker_json("post-game", "League", "Anna", "--game", 1)["changes"]


def test_it_reads_in_russian(save):
    league(save)
    steps = after(save, paper_game(save))
    steps.answer("fell", steps.until("fell").named("Olga")).answer("trauma", [3, 1]).finish()
    set_language("ru")
    assert any("Olga: Ранение в ногу." in line for line in steps.log)
    assert "Ранение в ногу" in post_game.changes_to_copy(anna(save), 1)[0]
    assert anna(save).warband.models[0].injuries == ("Leg Wound",)


def test_a_deed_for_winning_goes_to_the_winner_and_its_leader(save):
    league(save)
    game = paper_game(save, "trench-warfare")
    for player, glory in (("Anna", 1), ("Boris", 0)):
        after(save, game, player).skip("exploration").finish()
        assert warbands.sheet_of(save, "League", player).warband.strongbox.get("glory", 0) == glory
    assert [model.experience for model in anna(save).warband.models[:2]] == [2, 1]


def test_post_games_leave_no_gaps_among_the_games(save):
    league(save)
    for expected in (1, 2, 3):
        assert paper_game(save) == expected
        after(save, expected).skip("exploration").finish()


def test_a_correction_says_what_the_post_game_keeps(save):
    league(save)
    steps = after(save, paper_game(save)).until("fell")
    steps.answer("fell", steps.named("Ivan")).answer("survival", [1]).answer(
        "exploration", [1, 2, 4]
    ).finish()
    warning = tracker("result", "correct", 1, "--draw", "--reason", "x", "--dry-run").stderr
    assert warning.startswith("Anna: the post-game stays as it was")
    assert "Models lost: 1. Strongbox: ducats +70." in warning


def test_a_post_game_under_way_lapses_when_its_game_is_voided(save):
    league(save)
    lapsed, before = after(save, paper_game(save)), anna(save).warband
    tracker("result", "correct", 1, "--status", "void", "--reason", "replayed")
    assert after(save, paper_game(save)).prompt.id == "played"
    lapsed.answer("exploration", [1, 2, 4]).finish()
    assert anna(save).warband == before


def begun_in_the_app(save):
    sheet, program = league(save), scenario("dont-breathe")
    fielded = [model.id for model in sheet.warband.models if model.name != "Pyotr"]
    sides = sheet.side(fielded, program), SideSetup("Boris", parse_force("3", program))
    return Saved.of(start_campaign_game(save, "League", program, Setup(sides, DAY)), save)


def finish_on_paper(*more):
    tracker("result", "correct", 1, "--side", "Anna:9", "--side", "Boris:4", "--reason", "on paper", *more)


def test_after_a_game_left_in_set_up_it_asks_what_it_asks_after_a_paper_game(save):
    begun_in_the_app(save)
    finish_on_paper()
    steps = after(save, 1)
    assert (steps.prompt.id, steps.prompt.default) == ("played", steps.named("Olga", "Ivan", "Yeoman"))
    steps.answer("deeds", ["combustive", "iron-lungs"]).skip("exploration").finish()
    assert anna(save).warband.strongbox["glory"] == 2


def test_a_deed_claimed_before_the_game_went_on_paper_is_offered_and_keeps_its_model(save):
    begun_in_the_app(save).until("play").act("deed", ["combustive"], ["1"], ["1.1"])
    finish_on_paper()
    steps = after(save, 1)
    assert steps.prompt.id == "fell"
    assert steps.until("deeds").prompt.default == ["combustive"]
    steps.answer("deeds", ["combustive"]).skip("exploration").finish()
    assert anna(save).warband.models[0].deeds == ("Combustive",)


def test_after_a_correction_of_the_scenario_it_asks_for_that_scenarios_deeds(save):
    begun_in_the_app(save).finish()
    finish_on_paper("--scenario", "trench-warfare")
    assert "headshot" in [option.id for option in after(save, 1).until("deeds").prompt.options]


def test_app_rolls_that_were_undone_are_told_in_the_ledger_and_the_games_report(save):
    league(save)
    steps = after(save, paper_game(save))
    steps.answer("exploration", [1, 2, 4]).undo()
    steps.answer("exploration", "auto").undo().answer("exploration", "auto").undo()
    steps.answer("exploration", "auto").undo().send(Redo())
    steps.finish()
    assert "2 rolls made by the app were undone" in tracker("campaign", "ledger", "League").stdout
    report = tracker("report", "--game", 1, "--format", "md").stdout
    assert "**Anna:** undid 2 rolls made by the app" in report
