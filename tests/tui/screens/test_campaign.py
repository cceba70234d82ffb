import asyncio
from datetime import date

import pytest

from tests.support.commands import tracker
from tests.support.screens import screen_text, showing
from tests.support.seasons import table
from tracker.campaign.ledger import WarbandChanged
from tracker.campaign.warband.changes import Funds, Recruit, Remove
from tracker.campaign.warband.of_season import warband_of
from tracker.campaign.warband.state import Model
from tracker.errors import TrackerError
from tracker.service.campaign import campaigns
from tracker.service.summaries import game_summary
from tracker.tui.game.screen import GameScreen
from tracker.tui.screens.campaign.ledger import LedgerScreen
from tracker.tui.screens.campaign.night import NightScreen
from tracker.tui.screens.campaign.overview import CampaignScreen
from tracker.tui.screens.campaign.results import correction_form
from tracker.tui.screens.campaign.rules import RulesScreen
from tracker.tui.screens.home import HomeScreen

ANNAS_WARBAND = 3


@pytest.fixture
def league(save):
    campaigns.create(save, "League", "trench-crusade", ["Anna", "Ivan[/]", "Пётр", "Eva"])
    return lambda: campaigns.load(save, "League")


def add_result(*sides):
    tracker("result", "add", "League", "--scenario", "Raid", "--side", sides[0], "--side", sides[1])


def give_anna(save, *changes):
    campaigns.append(save, "League", [WarbandChanged(warband=ANNAS_WARBAND, change=each) for each in changes])


async def test_a_campaign_starts_from_names_alone(save):
    async with showing(HomeScreen(), save) as pilot:
        await pilot.press("c", *"Cup", "enter", "enter", *"A, B", "enter")
        assert "Standings" in screen_text(pilot.app)
    assert [player.name for player in campaigns.load(save, "Cup").players.values()] == ["A", "B"]


async def test_a_paper_result_is_entered_and_corrected(save, league):
    async with showing(CampaignScreen("League"), save) as pilot:
        await pilot.press("p", "enter", "5", "enter", "enter", "3", "ctrl+s")
        assert "Anna 5 : 3 Ivan[/]" in screen_text(pilot.app)
        assert league().games[0].scenario == "—"
        await pilot.press("c", "enter", "1", "up", "up", *"slip", "enter")
        assert "Anna: points 15 → 7" in screen_text(pilot.app)
        assert table(league())[0] == (1, "Anna", 15)
        await pilot.press("enter", "tab", "enter")
        assert all(part in screen_text(pilot.app) for part in ("Anna 5", "Anna 1", "slip"))
        await pilot.press("escape")
        assert "*1 " in screen_text(pilot.app)
    assert table(league())[0] == (1, "Ivan[/]", 15)


async def test_a_tables_paper_result_begins_with_its_scores(save, league):
    async with showing(NightScreen("League", date(2026, 1, 8)), save) as pilot:
        await pilot.press("p", "5", "enter", "enter", "3", "ctrl+s")
    assert [side.score for side in league().games[0].sides] == [5, 3]


async def test_too_many_battle_points_are_queried_before_they_are_saved(save):
    campaigns.create(save, "Ninth", "ninth-age", ["Anna", "Boris"])
    async with showing(CampaignScreen("Ninth"), save) as pilot:
        await pilot.press("p", "enter", *"3000", "enter", "enter", "0", "ctrl+s")
        assert "above 20" in screen_text(pilot.app)
        assert not campaigns.load(save, "Ninth").games
        await pilot.press("enter")
    assert len(campaigns.load(save, "Ninth").games) == 1


async def test_a_failed_backup_is_told_of_in_the_app(save, league):
    async with showing(CampaignScreen("League"), save) as pilot:
        await asyncio.to_thread(save.warn, "The backup failed.")
        await pilot.pause()
        assert [each.message for each in pilot.app._notifications] == ["The backup failed."]


async def test_a_one_off_game_is_corrected(save):
    tracker("play", "dont-breathe", "--side", "Anna:9", "--side", "Boris:8", "--json", input="")
    async with showing(correction_form(save, 1), save) as pilot:
        await pilot.press("9", "tab", "4", "up", "up", "up", "up", "x", "enter", "enter")
    assert game_summary(save, 1).score_line == "Anna 9 : 4 Boris"


async def test_a_night_with_an_absence_a_swap_and_a_typed_die(save, league):
    day = date(2026, 1, 8)
    async with showing(NightScreen("League", day), save) as pilot:
        await pilot.press("4")
        assert "Bye: Пётр" in screen_text(pilot.app)
        await pilot.press("s", "1")
        assert "Bye: Ivan[/]" in screen_text(pilot.app)
        await pilot.press("enter", "7", "enter")
        assert "at most 6" in screen_text(pilot.app)
        await pilot.press("backspace", "6", "enter")
        assert "The winner of a roll-off chooses" in screen_text(pilot.app)
        await pilot.press("4", "p", "2", "enter", "enter", "9", "ctrl+s")
        assert "Пётр won" in screen_text(pilot.app)
    season = league()
    assert [(game.day, game.scenario) for game in season.games] == [(day, "relic-hunt")]
    assert season.byes[season.player_named("Ivan[/]").id] == [day]


async def test_a_dropouts_game_is_offered_as_a_forfeit(save, league):
    tracker("campaign", "withdraw", "League", "Anna", "--forfeit")
    async with showing(NightScreen("League"), save) as pilot:
        assert "Anna has withdrawn" in screen_text(pilot.app)
        await pilot.press("enter", "ctrl+s")
    assert [(name, points) for _rank, name, points in table(league()) if points] == [("Eva", 15)]


async def test_an_import_is_previewed_first(save, league, tmp_path):
    file = tmp_path / "r.csv"
    file.write_text(
        "date,scenario,player 1,score 1,player 2,score 2\n03/04/2026,Raid,Anna,1,Zoya,2\n", encoding="utf-8"
    )
    async with showing(CampaignScreen("League"), save) as pilot:
        await pilot.press("i")
        pilot.app.focused.value = str(file)
        await pilot.press("ctrl+s")
        assert "03/04/2026 is ambiguous" in screen_text(pilot.app)
        await pilot.press("enter", "right", "ctrl+s")
        assert "New players: Zoya." in screen_text(pilot.app)
        assert league().games == []
        await pilot.press("enter")
        await pilot.app.workers.wait_for_complete()
    assert [game.day for game in league().games] == [date(2026, 4, 3)]


async def test_a_spent_payout_is_corrected_and_forgiven(save, league):
    give_anna(save, Funds(amounts={"ducats": 100}), Funds(amounts={"ducats": -800}))
    async with showing(LedgerScreen("League"), save) as pilot:
        await pilot.press("down", "enter", *"80", "enter", "x", "enter")
        assert "Anna has already spent this. Short: ducats 20." in screen_text(pilot.app)
        await pilot.press("2")
        assert "[corrected] Anna: Strongbox: ducats +100." in screen_text(pilot.app)
    assert warband_of(league(), ANNAS_WARBAND).strongbox == {}


async def test_a_death_is_moved_to_the_right_model(save, league):
    recruits = [Recruit(model=Model(id=name, name=name)) for name in ("Olaf", "Pavel")]
    give_anna(save, *recruits, Remove(model="Olaf", fate="dead"))
    async with showing(LedgerScreen("League"), save) as pilot:
        await pilot.press("enter", "p", "up", "x", "enter", "enter")
    assert [model.name for model in warband_of(league(), ANNAS_WARBAND).models] == ["Olaf"]


async def test_house_rules_change_this_campaign_alone(save, league):
    add_result("Anna:2", "Eva:1")
    async with showing(RulesScreen("League"), save) as pilot:
        await pilot.press("p", *"20", "ctrl+s")
        assert "Anna: points 15 → 20" in screen_text(pilot.app)
        await pilot.press("enter", "t", "h", "ctrl+s", "enter", "s")
        pilot.app.focused.text = "1 D4: Don't Breathe, Club Brawl"
        await pilot.press("ctrl+s", "enter")
    settings = league().settings
    assert (settings.scoring.win, settings.tie_breaks) == (20, ("head-to-head",))
    assert [(stage.faces, stage.scenarios) for stage in settings.schedule] == [
        (4, ("dont-breathe", "Club Brawl"))
    ]
    assert campaigns.create(save, "Other", "trench-crusade").settings.scoring.win == 15


async def test_a_table_starts_its_game_and_leads_back_to_it(save, league):
    day = date(2026, 1, 8)
    async with showing(NightScreen("League", day), save) as pilot:
        await pilot.press("enter", "4", "enter", "enter", "9", "enter", "8", "enter")
        assert isinstance(pilot.app.screen, GameScreen)
        await pilot.press("escape")
        assert "in progress" in screen_text(pilot.app)
        await pilot.press("enter")
        assert isinstance(pilot.app.screen, GameScreen)
    season = league()
    assert [(game.day, game.scenario, season.names_in(game)) for game in season.games] == [
        (day, "relic-hunt", ["Anna", "Eva"])
    ]


async def test_a_campaign_is_renamed_and_only_one_without_games_is_discarded(save, league):
    campaigns.create(save, "Slip", "skirmish", ["Anna"])
    async with showing(CampaignScreen("Slip"), save) as pilot:
        await pilot.press("m", "7", *"Cup", "enter")
        assert list(campaigns.listed(save)) == ["Cup", "League"]
        await pilot.press("m", "8", "enter")
        assert pilot.results == [None]
    add_result("Anna:2", "Eva:1")
    with pytest.raises(TrackerError, match="has games"):
        campaigns.discard(save, "League")
    assert list(campaigns.listed(save)) == ["League"]


async def test_t_and_enter_go_round_the_games_in_progress(save):
    for _ in range(3):
        tracker("play", "relic-hunt", "--side", "Anna:9", "--side", "Boris:8", "--json", input="")
    async with showing(GameScreen(2), save) as pilot:
        for following in (3, 1):
            await pilot.press("t", "enter")
            assert pilot.app.screen.game_id == following
