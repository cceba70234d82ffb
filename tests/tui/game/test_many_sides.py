"""The forms and the board with more than two sides."""

import pytest

from tests.support.authoring import duel
from tests.support.games import NAMES, Players, scenario
from tests.support.screens import screen_text, showing
from tests.support.table import at_the_table, type_keys
from tracker.engine.commands import StartAction, Track
from tracker.service import matches
from tracker.service.campaign import campaigns
from tracker.service.games import open_game
from tracker.tui.game.starting import forces_form, sides_form
from tracker.tui.screens.campaign.results import correction_form, paper_result_form


async def test_enter_on_an_empty_row_starts_a_game_with_fewer_than_the_most_sides(save):
    started = []
    form = sides_form(save, scenario(str(duel("sides: 3-6"))), {}, None, (), started.append)
    async with showing(form, save) as pilot:
        await type_keys(pilot, "A⏎1⏎B⏎2⏎C⏎3⏎D⏎4⏎⏎")
    assert [(side.name, len(side.units)) for side in open_game(save, *started).view.sides] == [
        ("A", 1),
        ("B", 2),
        ("C", 3),
        ("D", 4),
    ]


async def test_a_rematch_offers_the_same_teams_and_takes_others(save):
    Players(duel("sides: 4\nteams: 2"), save=save).finish()
    started = []
    async with showing(forces_form(save, matches.rematch(save, 1), started.append), save) as pilot:
        await type_keys(pilot, "⏎⏎⏎2⏎⏎1⏎⏎⏎")
    again = matches.usual_sides(save, matches.rematch(save, *started))
    assert [again[name].team for name in NAMES[:4]] == ["1", "2", "1", "2"]


@pytest.mark.slow
async def test_a_paper_result_grows_to_three_players_and_a_correction_frees_a_place(save):
    def places():
        [game] = campaigns.load(save, "Cup").games
        return [game.place_of(index) for index in range(3)]

    campaigns.create(save, "Cup", "skirmish", NAMES)
    async with showing(paper_result_form(save, campaigns.load(save, "Cup")), save) as pilot:
        await type_keys(pilot, "⏎2⏎⏎5")
        await pilot.press("ctrl+n", "enter", "9", "enter", "3", "ctrl+s")
        assert places() == [2, 1, 3]
        await pilot.app.push_screen(correction_form(save, 1, "not knocked out"))
        await pilot.press(*["enter"] * 10, "backspace", "ctrl+s", "enter")
    assert places() == [3, 2, 1]


@pytest.mark.slow
async def test_six_sides_and_all_their_scores_fit_the_smallest_terminal(save):
    names = [f"{name}-Konstantinova" for name in NAMES]
    game = Players(duel("sides: 6"), save=save, names=names)
    game.send(StartAction("adjust-score")).fill("score-change", first=11, second=22, sixth=66, reason="flags")
    game.send(Track("6.2", set={"state": "out"}))
    async with at_the_table(game) as pilot:
        title, *lines = screen_text(pilot.app).splitlines()
        assert all(f" {score}" in title for score in (11, 22, 66))
        assert any(line.count("││") == 5 and line.endswith("×│") for line in lines)
        await pilot.press("left")
        assert "Egor-Konstant" in screen_text(pilot.app)
