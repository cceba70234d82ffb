from datetime import date

from tests.support.commands import tracker
from tests.support.games import Players
from tests.support.screens import screen_text, showing
from tests.support.warbands import ROSTER, anna, league, paper_game
from tracker.service.campaign import campaigns
from tracker.service.games import open_game
from tracker.tui.screens.campaign.night import NightScreen
from tracker.tui.screens.campaign.overview import CampaignScreen

NIGHT = date(2030, 1, 8)


def both_with_rosters(save, tmp_path, boris=ROSTER):
    league(save)
    (path := tmp_path / "boris.csv").write_text(boris, encoding="utf-8")
    tracker("roster", "import", "League", "Boris", path)


def plan(scenario):
    tracker("campaign", "pairings", "League", "--start", "--date", NIGHT, "--scenario", scenario)


async def test_a_paired_table_with_rosters_starts_on_three_keys(save, tmp_path):
    both_with_rosters(save, tmp_path)
    plan("relic-hunt")
    async with showing(NightScreen("League", NIGHT), save) as pilot:
        await pilot.press("enter", "enter", "enter")
        assert pilot.app.screen.game_id == 1


async def test_a_model_that_dies_in_the_owed_post_game_leaves_the_force(save, tmp_path):
    both_with_rosters(save, tmp_path)
    paper_game(save)
    plan("relic-hunt")
    async with showing(NightScreen("League", NIGHT), save) as pilot:
        assert "Anna owes the post-game of game 1" in screen_text(pilot.app)
        await pilot.press("enter")
        assert "! Anna owes the post-game of game 1" in screen_text(pilot.app)
        await pilot.press("f")
        assert "Press o to do it first" in " ".join(screen_text(pilot.app).replace("│", " ").split())
        await pilot.press("escape")
        await pilot.press("o")
        steps = Players.of(open_game(save, pilot.app.screen.game_id), save).until("fell")
        olga = [option.id for option in steps.prompt.options if option.label.startswith("Olga")]
        steps.answer("fell", olga).answer("trauma", [1, 1]).finish()
        await pilot.press("escape")
        assert screen_text(pilot.app).count("Olga") == 1, "Boris still has his"
        await pilot.press("enter")
        fielded = open_game(save, pilot.app.screen.game_id).view.sides[0].units
    assert [unit.name for unit in fielded] == ["Pyotr", "Ivan", "Yeoman"]


async def test_the_outstanding_things_lead_to_where_each_is_done(save):
    league(save)
    for status in ("played", "played", "adjourned"):
        paper_game(save, status=status)
    async with showing(CampaignScreen("League"), save) as pilot:
        assert "3 more things are outstanding: press d" in screen_text(pilot.app)
        await pilot.press("d", "1")
        assert "Correct the result" in screen_text(pilot.app)
        await pilot.press("escape")
        await pilot.click("#due")
        await pilot.press("2", "w", "enter", "escape")
        assert "2 more things" in screen_text(pilot.app)


async def test_the_defender_of_the_trenches_is_shown_half_the_threshold(save, tmp_path):
    both_with_rosters(save, tmp_path, ROSTER + "Extra,Yeoman,30,,\n")
    for _ in range(3):
        paper_game(save, status="forfeit")
    plan("trench-warfare")
    async with showing(NightScreen("League", NIGHT), save) as pilot:
        await pilot.press("enter")
        assert "Cost 210 of 500" in screen_text(pilot.app)
        assert "Cost 240 of 1000" in screen_text(pilot.app)
        await pilot.press("f")
        assert "Cost 210 of 500" in screen_text(pilot.app)
        await pilot.press("enter")
        assert "Cost 240 of 1000" in screen_text(pilot.app)


async def test_two_spellings_are_merged_after_a_preview(save):
    campaigns.create(save, "League", "skirmish", ["Anna", "Boris", "Annna"])
    async with showing(CampaignScreen("League"), save) as pilot:
        await pilot.press("down", "enter", "7", "enter")
        assert "Annna and Anna are one player" in screen_text(pilot.app)
        await pilot.press("enter")
    assert [player.name for player in anna(save).season.players.values()] == ["Anna", "Boris"]


def test_when_the_roles_are_rolled_for_both_sides_are_told_the_defenders_threshold(save, tmp_path):
    both_with_rosters(save, tmp_path)
    sides = ["--side", "Anna", "--side", "Boris"]
    told = tracker("play", "trench-warfare", "--campaign", "League", *sides, "--json", input="").stderr
    assert told.count("The defender has a threshold of 350.") == 2
