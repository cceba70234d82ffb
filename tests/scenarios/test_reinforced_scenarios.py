"""Relic Hunt and Supply Raid. Anna has 12 models, and attacks in the raid; Boris has 9."""

import pytest

from tests.support.games import Players
from tracker.engine.commands import StartAction
from tracker.errors import TrackerError

ANNA, BORIS = ["1"], ["2"]


class TestRelicHunt:
    def test_a_whole_game(self):
        game = Players("relic-hunt").fill("claims", first=5, second=1)
        game.until("play", 2).act("claim-reliquary", ["3"], BORIS).act("claim-reliquary", ["5"], BORIS)
        game.act("deed", ["protect-the-relic"], ANNA).fill("claims")
        game.fill("claims", first=1, second=1)
        game.fill("claims", second=2).finish()
        assert game.scores == (4 + 0 + 1 + 0 + 1, 1 + 2 + 1 + 2 * 2)

    def test_reliquaries_vanish_in_pairs_and_are_claimed_once_in_a_turn(self):
        game, offered = Players("relic-hunt"), []
        for turn in (1, 2, 3):
            game.until("play", turn).act("claim-reliquary", ["6"], ANNA)
            offered.append([label for label, state in game.markers("reliquary").items() if state == "open"])
        assert offered == [["1", "2", "3", "4", "5"], ["3", "4", "5"], ["5"]]
        with pytest.raises(TrackerError, match="only 2"):
            game.fill("claims", first=2, second=1)

    def test_relic_hunter_needs_two_different_reliquaries(self):
        game = Players("relic-hunt", "Anselm, Berta", "3")
        for turn in (1, 2):
            game.until("play", turn).act("claim-reliquary", ["5"], ANNA, ["1.2"])
        assert game.deeds == {}
        assert game.act("claim-reliquary", ["6"], ANNA, ["1.2"]).deeds == {"relic-hunter": ("Anna", "Berta")}

    def test_six_models_at_most_deploy(self):
        with pytest.raises(TrackerError, match="1 to 6"):
            Players("relic-hunt").fill("first-wave", first=7)

    @pytest.mark.parametrize(("arriving", "next_prompt"), [(1, "play"), (0, "confirm-result")])
    def test_an_empty_table_loses_only_after_reinforcements(self, arriving, next_prompt):
        game = Players("relic-hunt").answer("reinforcements", [1]).fill("still-fighting", standing_1=0)
        assert game.fill("arrivals", turn=2, first=arriving).prompt.id == next_prompt

    def test_a_side_with_nothing_to_come_loses_at_once(self):
        game = Players("relic-hunt", "6", "4").fill("still-fighting", standing_2=0).finish()
        assert (game.view.turn, game.outcome) == (1, ("Anna", "wiped-out"))


class TestSupplyRaid:
    def test_a_whole_game_in_which_no_casualty_is_marked(self):
        game = Players("supply-raid").until("play", 2)
        game.act("destroy-cache", ["2"]).act("destroy-cache", ["5"], True).act("deed", ["stop-them"])
        game.fill("standing", turn=4, standing_1=7, down_1=0, standing_2=5, down_2=1).finish()
        assert set(game.deeds) == {"daring-raid", "rampage", "stop-them", "save-the-supplies"}
        assert game.scores == (2 + 3 + 2, 4 * 2 + 5 + 2)

    def test_caches_may_be_counted_only_at_the_end(self):
        game = Players("supply-raid").answer("caches-destroyed", 3).finish()
        assert game.scores == (3 + 1, 3 * 2)

    @pytest.mark.parametrize(("by_one", "rampager"), [(True, "Anselm"), (False, "Berta")])
    def test_rampage_by_option(self, by_one, rampager):
        game = Players("supply-raid", "Anselm, Berta", "1", options={"rampage-by-one": by_one}).until("play")
        game.act("destroy-cache", ["1"], ["1.1"]).act("destroy-cache", ["2"], ["1.2"])
        game.act("destroy-cache", ["3"], ["1.1"])
        assert game.deeds == {"daring-raid": ("Anna", "Anselm"), "rampage": ("Anna", rampager)}

    def test_casualties_are_counted_when_the_game_is_stopped_in_mid_turn(self):
        game = Players("supply-raid").until("play", 4).act("change-length", "now")
        assert game.fill("still-fighting", standing_2=7).finish().scores[0] == 2

    def test_save_the_supplies_can_be_claimed_after_an_early_win(self):
        game = Players("supply-raid").until("play")
        assert "save-the-supplies" not in game.send(StartAction("deed")).options
        game.undo().act("concede", ANNA, "flee").act("deed", ["save-the-supplies"])
        assert game.deeds == {"save-the-supplies": ("Boris", None)}

    @pytest.mark.parametrize(
        ("at", "cause"), [([17, 18], "inside one of"), ([24, 30], "from the edges"), ([21, 23], "apart")]
    )
    def test_where_a_cache_cannot_go(self, at, cause):
        game = Players("supply-raid").until("cache-positions")
        assert game.prompt.placement.review(game.prompt.default)[1] == []
        with pytest.raises(TrackerError, match=cause):
            game.answer("cache-positions", game.prompt.default | {"1": at})
