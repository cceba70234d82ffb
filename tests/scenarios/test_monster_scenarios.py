"""Dragon Hunt and From Below."""

import pytest

from tests.support.games import Players
from tracker.errors import TrackerError

ANNA, BORIS = ["1"], ["2"]


class TestDragonHunt:
    def game(self, *forces, **setup):
        return Players("dragon-hunt", *forces, **setup).until("play")

    def test_a_whole_game(self):
        game = self.game().act("peasant", "slain", ANNA).act("peasant", "lost").act("dragon", "down", BORIS)
        for _result in range(3):
            game.act("dragon", "out", ANNA)
        game.act("dragon", "out", BORIS, False)
        assert game.scores == (2 + 3 * 3, 3 + 3)
        game.act("dragon", "out", BORIS, True, True).finish()
        assert game.deeds == {"dragon-slayer": ("Boris", None)}
        assert (game.scores, game.view.turn) == ((11, 6 + 6 + 1), 5)

    def test_the_dragon_is_undying_then_defiant_then_mortal(self):
        game = self.game()
        states = [game.act("dragon", "out", ANNA).markers("dragon")["1"] for _result in range(3)]
        assert states == ["undying", "undying", "defiant"]
        game.act("dragon", "bloodied").act("dragon", "out", BORIS, False)
        assert (game.markers("dragon"), game.scores, game.deeds) == ({"1": "dead"}, (9, 6), {})

    def test_it_is_a_draw_if_the_dragon_leaves(self):
        game = self.game().act("dragon", "down", ANNA).act("dragon", "leaves").finish()
        assert (game.scores, game.outcome[0]) == ((3, 0), None)

    def test_a_dragon_that_is_already_down_scores_nothing_by_option(self):
        game = self.game(options={"down-again-scores": False})
        assert game.act("dragon", "down", ANNA, False).act("dragon", "down", BORIS, True).scores == (3, 0)

    def test_there_are_six_peasants_and_three_make_a_deed(self):
        game = self.game("Anselm, Berta", "1")
        for killer in ("1.1", "1.2", "1.1", "1.2", "1.2", "1.1"):
            game.act("peasant", "slain", ANNA, [killer])
        assert (game.scores, game.deeds) == ((12, 0), {"genocidal": ("Anna", "Berta")})
        assert "peasant" not in game.actions

    @pytest.mark.parametrize(("face", "line"), [(4, "activate a peasant"), (5, "activate the Dragon")])
    def test_the_neutral_roll(self, face, line):
        assert line in self.game().act("neutral-roll", [face]).log[-1]


class TestFromBelow:
    def game(self, *forces, **setup):
        return Players("from-below", *forces, **setup).until("play")

    def after_explosions(self, count):
        game = self.game()
        for pile in range(1, count + 1):
            game.act("explode-shells", [str(pile)])
        return game

    def extract(self, game, *who, vials=1, behind_lines=False, stolen=False):
        return game.act(
            "extract-vials", *who, {"vials": vials, "behind-lines": behind_lines, "stolen": stolen}
        )

    def test_a_whole_game(self):
        game = self.after_explosions(2)
        self.extract(game, ANNA, vials=3)
        self.extract(game, BORIS, vials=2, behind_lines=True)
        self.extract(game, BORIS, stolen=True)
        assert set(game.deeds) == {"for-science", "ichor-frenzy", "vial-thief"}
        assert game.finish().scores == (3 + 1, 3 + 2)

    def test_half_of_each_force_plays(self):
        assert [side.on_table for side in self.game().view.sides] == [6, 5]

    @pytest.mark.parametrize(("counted", "is_due"), [(False, True), (True, False)])
    def test_morale_counts_those_set_aside_by_option(self, counted, is_due):
        game = self.game(options={"set-aside-count": counted}).fill("standing", standing_1=3)
        assert (game.prompt.title == "Morale") == is_due

    def test_a_pit_fills_six_vials(self):
        game = self.game()
        states = [game.act("fill-vial", ["2"]).markers("pit")["2"] for _vial in range(6)]
        assert states == ["full"] * 5 + ["empty"]

    def test_no_more_vials_score_than_the_pits_held(self):
        with pytest.raises(TrackerError, match="only 24"):
            self.after_explosions(1).fill("vials", first=13, second=12)

    def test_a_pile_becomes_a_pit_and_brings_ticks(self):
        game = self.game().act("explode-shells", ["2"], True, [2, 5], [3]).act("kill-tick")
        assert [marker.at for marker in game.view.markers if marker.kind == "pit"][-1] == (26, 25)
        assert list(game.markers("shells")) == ["1", "3", "4"]
        assert any("Hell Ticks: 2" in line for line in game.view.status)

    @pytest.mark.parametrize(
        ("before", "face", "wakes"), [(1, 3, False), (1, 4, True), (2, 2, False), (2, 3, True)]
    )
    def test_the_beast_wakes_more_easily_each_time(self, before, face, wakes):
        game = self.after_explosions(before).act("explode-shells", ["4"], [face])
        assert (game.view.phase == "result") == wakes

    def test_the_fourth_explosion_takes_everyone_out_in_a_draw(self):
        game = self.extract(self.after_explosions(3), ANNA).act("explode-shells", ["4"]).finish()
        assert game.outcome[0] is None
        assert game.states(0) == ["out"] * 6 + ["benched"] * 6

    def test_for_science_adds_up_one_models_vials(self):
        game = self.game("Anselm, Berta, 2x Pilgrim", "1")
        self.extract(game, ANNA, ["1.1"], vials=2)
        assert self.extract(game, ANNA, ["1.2"], vials=2).deeds == {}
        assert self.extract(game, ANNA, ["1.2"]).deeds == {"for-science": ("Anna", "Berta")}
