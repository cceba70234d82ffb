"""Claim No Man's Land, The High Ground, Trench Warfare and Fields of Glory."""

from dataclasses import replace

import pytest

from tests.support.games import Players, scenario, setup_for
from tracker.engine.commands import StartAction
from tracker.errors import TrackerError
from tracker.service.games import try_game

ANNA, BORIS = ["1"], ["2"]


class TestClaimNoMansLand:
    def test_a_whole_game(self):
        game = Players("claim-no-mans-land")
        game.fill("objectives-held", first=2, second=1)
        game.until("play", 2).act("deed", ["sniper"], ANNA)
        game.fill("objectives-held", first=3, second=2)
        game.fill("standing", standing_2=4).answer("morale", [4, 3])
        game.fill("objectives-held")
        game.fill("objectives-held", first=1, second=4).finish()
        assert game.deeds == {"sniper": ("Anna", None), "hold-your-ground": ("Boris", None)}
        assert game.scores == (2 * (2 + 3 + 3 + 1) + 1, 2 * (1 + 2 + 2 + 4) + 1)

    def test_there_are_only_five_objectives(self):
        with pytest.raises(TrackerError, match="only 5"):
            Players("claim-no-mans-land").fill("objectives-held", first=3, second=3)

    def test_hold_your_ground_goes_to_the_first_to_pass_even_if_the_game_then_ends(self):
        game = Players("claim-no-mans-land").fill("standing", standing_1=6, standing_2=4)
        game.answer("morale", [6, 6]).answer("morale", [1, 1]).answer("shaken-or-flee", "flee").finish()
        assert game.outcome == ("Boris", "fled")
        assert game.deeds == {"hold-your-ground": ("Boris", None)}


class TestTheHighGround:
    def game(self, anna="3", boris="5", *forces):
        return Players("the-high-ground", *forces).answer("priority", [anna]).answer("priority", [boris])

    def test_a_whole_game(self):
        game = self.game().act("diving-kill", BORIS).act("diving-kill", ANNA).act("diving-kill", BORIS)
        assert game.scores == (1, 2)
        game.fill("objectives-held", first=2, second=1)
        for _turn in range(4):
            game.fill("objectives-held")
        game.answer("priority-holder", "first").answer("priority-holder", "first").finish()
        assert game.deeds == {"death-from-above": ("Boris", None)}
        assert game.scores == (1 + 5 * 2 * 2 + 3 + 3, 2 + 5 * 2 + 1)

    def test_an_objective_that_both_chose_scores_both_ways(self):
        assert self.game("2", "2").answer("priority-holder", "second").finish().scores == (0, 6)

    def test_priorities_kept_on_the_table_are_declared_at_the_end(self):
        game = Players("the-high-ground").skip("priority").skip("priority")
        game.answer("show-priority", ["1"]).answer("show-priority", ["4"])
        game.answer("priority-holder", "nobody")
        assert game.prompt.text == "Who controls objective 4?"
        assert game.answer("priority-holder", "second").finish().scores == (0, 3)

    def test_claiming_death_from_above_also_scores_the_dive(self):
        game = self.game("1", "2", "Anselm, Berta", "1").act("deed", ["death-from-above"], ANNA, ["1.2"])
        assert game.deeds == {"death-from-above": ("Anna", "Berta")}
        assert game.finish().scores == (1 + 1, 0)

    def test_victory_or_death_is_left_to_the_campaign(self):
        assert "victory-or-death" not in self.game().send(StartAction("deed")).options


class TestTrenchWarfare:
    def game(self, **setup):
        game = Players("trench-warfare", **setup).answer("roles-roll-off", [6, 1])
        return game.answer("role-choice", "attack").answer("defenders", 5)

    def test_a_whole_game(self):
        game = self.game().answer("duds", ["1", "2", "3", "4"])
        game.fill("trenches", defender=3)
        game.until("play", 2).act("deed", ["good-hunting"], BORIS)
        game.fill("trenches", defender=2, shared=1)
        game.fill("trenches", attacker=1, defender=1, shared=1)
        game.fill("trenches", attacker=2, defender=0, shared=1)
        game.answer("extra-turn", [1]).finish()
        assert game.scores == (0 + 2 + (3 + 2) + (6 + 2), 6 + (4 + 1) + (2 + 1) + 1 + 1)

    def test_a_live_mine_is_removed_and_a_dud_stays(self):
        game = self.game().answer("duds", ["1", "2", "3", "4"]).until("play").act("reveal-mine", ["4", "5"])
        assert (game.markers("mine")["4"], game.markers("mine")["5"]) == ("dud", "gone")
        assert "Duds: 3 of the 10 hidden mines." in game.view.status

    def test_morale_counts_only_the_defenders_who_are_fielded(self):
        game = self.game().fill("standing", standing_2=2)
        assert game.states(1).count("benched") == 4
        assert (game.prompt.title, game.prompt.side) == ("Morale", "Boris")

    def test_the_bigger_warband_attacks_in_a_campaign_with_no_roll_off(self):
        program = scenario("trench-warfare")
        setup = setup_for(program, ("8", "12/7"))
        members = tuple(replace(side, member=side.name) for side in setup.sides)
        view = try_game(program, replace(setup, sides=members), 1).view
        assert [side.role for side in view.sides] == ["defender", "attacker"]

    @pytest.mark.parametrize(("extras_score", "most"), [(True, 5), (False, 3)])
    def test_extra_sections_score_by_option(self, extras_score, most):
        game = self.game(options={"extra-trenches-score": extras_score}).answer("defences", 5)
        assert game.until("trenches").prompt.inputs[0].most == most


class TestFieldsOfGlory:
    def test_a_whole_game(self):
        game = Players("fields-of-glory").until("play")
        for deed in ("death-from-above", "no-escape", "reaper", "the-real-killer", "elite-hunter"):
            game.act("deed", [deed], ANNA)
        for deed in ("personal-revenge", "risk-it-all", "trench-raider"):
            game.act("deed", [deed], BORIS)
        assert "Boris has deeds worth 7 VP." in game.view.status
        assert game.finish().scores == (1 + 1 + 1 + 1 + 2, 2 + 2 + 3)

    def test_a_deed_remembered_at_the_summary_still_scores(self):
        game = (
            Players("fields-of-glory").until("confirm-result").act("deed", ["trench-raider"], BORIS).finish()
        )
        assert (game.scores, game.outcome) == ((0, 3), ("Boris", "points"))
