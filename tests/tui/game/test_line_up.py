"""From launch to the first prompt of a rematch, or of a paired table, in at most three keys."""

from datetime import date

import pytest

from tests.support.games import Players, scenario, setup_for
from tests.support.screens import screen_text
from tests.support.table import type_keys
from tracker.campaign import night
from tracker.service.campaign import campaigns, warbands
from tracker.service.campaign.games import start_campaign_game
from tracker.service.matches import paired, usual_sides
from tracker.tui.app import TrackerApp
from tracker.tui.game.screen import GameScreen

ROSTER = "name,type,ducats\nChief,Lieutenant,100\nGiant,Heavy,500\nTwin,Heavy,150\nScout,Yeoman,40\n"


def fielded(app):
    """The names in each force of the game that waits at its first prompt."""
    assert isinstance(app.screen, GameScreen)
    view = app.screen.play.view
    assert view.prompt
    assert not view.undo
    return {side.name: [unit.name for unit in side.units if unit.state != "benched"] for side in view.sides}


def pair(save):
    season = campaigns.load(save, "Cup")
    plan = night.plan_for(season, date.today())
    campaigns.append(save, "Cup", [night.with_scenario(plan, plan.tables[0], "relic-hunt")])


@pytest.fixture
def cup(save):
    """Both rosters cost 790 ducats, and the first game's threshold is 700."""
    campaigns.create(save, "Aside", "skirmish", ["Zoe"])
    campaigns.create(save, "Cup", "trench-crusade", ["Ada", "Bo"])
    for player in ("Ada", "Bo"):
        sheet = warbands.sheet_of(save, "Cup", player)
        warbands.change(save, sheet, sheet.merged(warbands.read_roster(ROSTER), pay=False).changes)
    pair(save)


async def test_a_rematch_takes_two_keys_and_keeps_the_forces(save):
    first = Players("dont-breathe", "Odo (elite), 2x Monk", "5/3", save=save, names=("Ivan[/]", "Яна"))
    async with TrackerApp(save).run_test() as pilot:
        await pilot.press("a", "enter")
        forces, again = fielded(pilot.app), pilot.app.screen.play
    assert again.id != first.play.id
    assert forces["Ivan[/]"] == ["Odo", "Monk 1", "Monk 2"]
    assert len(forces["Яна"]) == 3
    assert again.view.sides == first.view.sides


async def test_a_rematch_keeps_house_rules_and_one_force_can_be_typed_afresh(save):
    first = Players(
        "dont-breathe", "4", "6", save=save, options={"mine-keyword": "shrapnel", "clouds-stack": False}
    )
    assert first.play.rules() != Players("dont-breathe", "4", "6").play.rules()
    async with TrackerApp(save).run_test() as pilot:
        await type_keys(pilot, "af⏎9⏎")
        assert [len(force) for force in fielded(pilot.app).values()] == [4, 9]
        assert pilot.app.screen.play.rules() == first.play.rules()


async def test_a_paired_table_takes_three_keys_and_fields_what_the_threshold_allows(save, cup):
    async with TrackerApp(save).run_test() as pilot:
        await pilot.press("g", "enter")
        assert screen_text(pilot.app).count("Left behind: Twin") == 2
        await pilot.press("enter")
        assert fielded(pilot.app) == {"Ada": ["Chief", "Giant", "Scout"], "Bo": ["Chief", "Giant", "Scout"]}


@pytest.mark.slow
async def test_a_force_chosen_by_hand_is_the_default_of_the_rematch_and_leads_the_next_table(save, cup):
    async with TrackerApp(save).run_test() as pilot:
        await type_keys(pilot, "g⏎f234⏎⏎")
        chosen = fielded(pilot.app)
        assert chosen["Ada"] == ["Chief", "Twin"]
    async with TrackerApp(save).run_test() as pilot:
        await pilot.press("a", "enter")
        assert fielded(pilot.app) == chosen
    assert len(campaigns.load(save, "Cup").games) == 2
    side = usual_sides(save, paired(save, scenario("relic-hunt"), "Cup", ["Ada", "Bo"], date.today()))["Ada"]
    assert [unit.name for unit in side.units if unit.fielded] == ["Chief", "Twin", "Scout"]


async def test_a_paired_table_with_no_rosters_takes_the_forces_of_the_last_game(save):
    campaigns.create(save, "Cup", "trench-crusade", ["Ada", "Bo"])
    program = scenario("dont-breathe")
    start_campaign_game(save, "Cup", program, setup_for(program, ("7", "Rook, Pawn"), ("Ada", "Bo")))
    pair(save)
    async with TrackerApp(save).run_test() as pilot:
        await pilot.press("g", "enter", "enter")
        forces = fielded(pilot.app)
    assert (len(forces["Ada"]), forces["Bo"]) == (7, ["Rook", "Pawn"])
