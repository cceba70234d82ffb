"""Dragon Hunt and From Below."""

import pytest

from tests.support.games import Players
from tracker.engine.commands import Answer, Track
from tracker.errors import TrackerError
from tracker.i18n import speaking
from tracker.service.helpers import attacks_by

ANNA, BORIS = ["1"], ["2"]


DRAGON, PEASANT = "0.1", "0.2"


def put(id, state, by=None):
    return Track(id, set={"state": state}, by=by)


def attack(game, unit, target, *throws, way="Fight"):
    """Gives the form as it was filled in."""
    (helper,) = (each for each in attacks_by(game.play, unit) if each.way == way)
    helper.target = target
    form = {line.id: line.default for line in helper.inputs}
    for faces in throws:
        helper.roll(faces)
    helper.apply()
    return form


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

    def test_an_attack_on_a_peasant_has_its_extra_dice_and_scores(self):
        game = self.game()
        form = attack(game, "2.1", PEASANT, [1, 1, 4, 4], [1, 1, 4, 5])
        assert (form["hit-dice"], form["dice"], game.scores) == (2, 2, (0, 2))
        assert "Peasants left: 5." in game.view.status

    def test_attacks_wear_the_dragon_down_and_then_kill_it(self):
        game = self.game()
        # FEAR is -1 DICE to hit and its armour -3. Once it is Down there is +1 INJURY DICE.
        attack(game, "1.1", DRAGON, [4, 4, 4], [6, 6])
        assert (game.scores, game.view.unit(DRAGON).state) == ((3, 0), "down")
        assert game.view.unit(DRAGON).trackers["blood"] == 1
        attack(game, "1.1", DRAGON, [4, 4, 4], [1, 5, 5])
        for _result in range(2):
            assert game.markers("dragon") == {"1": "undying"}
            attack(game, "1.1", DRAGON, [4, 4, 4], [1, 6, 6])
        attack(game.act("dragon", "bloodied"), "2.1", DRAGON, [4, 4, 4], [1, 6, 6])
        game.answer("slayer", False)
        assert (game.scores, game.markers("dragon")) == ((12, 6), {"1": "dead"})
        assert game.view.unit(DRAGON).felled_by == "2.1"
        assert game.send(put(DRAGON, "standing")).scores == (12, 0)

    def test_the_dragon_kills_with_its_own_card_and_nobody_scores(self):
        game = self.game()
        attack(game, DRAGON, PEASANT, [4] * 8, [5] * 5, way="Fight: Teeth")
        assert (game.scores, game.view.unit(PEASANT).state) == ((0, 0), "out")

    def test_its_weapons_have_russian_names(self):
        with speaking("ru"):
            ways = [each.weapon_name for each in attacks_by(self.game().play, DRAGON)]
        assert ways == ["Дыхание", "Зубы", "Хвост"]

    def test_what_is_marked_on_the_board_scores_and_can_be_put_right(self):
        game = self.game().send(put(PEASANT, "out", by="1.1"), put(DRAGON, "out", by="2.1"))
        assert (game.scores, game.view.unit(DRAGON).state) == ((2, 3), "down")
        assert game.send(put(PEASANT, "standing")).scores == (0, 3)
        assert game.send(put(PEASANT, "out"), Answer(True)).answer("peasant-killer", BORIS).scores == (0, 5)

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
        assert [unit.state for unit in game.view.neutrals] == ["standing", "standing", "out"]
        assert "Hell Ticks: 1." in game.send(put("0.1", "out")).view.status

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
