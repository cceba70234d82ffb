import pytest

from tests.support.games import Players
from tests.support.league import LEAGUE
from tests.support.screens import screen_text, showing
from tracker.engine.commands import Track
from tracker.service.campaign import campaigns
from tracker.service.history.charts import Chart, Series
from tracker.service.history.figures import Figures
from tracker.tui.game.screen import GameScreen
from tracker.tui.screens.campaign.overview import CampaignScreen
from tracker.tui.screens.history.browser import HistoryScreen
from tracker.tui.screens.history.figures import FiguresScreen
from tracker.tui.screens.history.replay import ReplayScreen
from tracker.tui.screens.home import HomeScreen
from tracker.tui.widgets.chart import series_marks


async def seen(pilot, *keys):
    await pilot.press(*keys)
    await pilot.pause()
    return " ".join(screen_text(pilot.app).split())


async def test_searching_and_filtering(league):
    async with showing(HistoryScreen(), league) as pilot:
        assert "Don't Breathe Anna 19:11 Boris Anna" in await seen(pilot)
        assert "2 games" in await seen(pilot, "s", *"ПЕТ", "enter")
        filtered = await seen(pilot, "f", "up", "up", "up", "d", "ctrl+s")
        assert "1 game " in filtered
        assert "Boris 4:4 Пётр drawn" in filtered
        assert "No game matches" in await seen(pilot, "s", "z", "escape")
        assert "5 games" in await seen(pilot, "x")


async def test_a_campaigns_history_leads_to_its_charts_and_replays(league):
    async with showing(HistoryScreen(LEAGUE), league) as pilot:
        assert "4 games" in await seen(pilot)
        assert "Campaign points over time" in await seen(pilot, "g")
        assert "Entered from paper: Пётр wins" in await seen(pilot, "escape", "down", "enter")


async def test_replaying_shows_the_game_as_it_stood(league):
    async with showing(ReplayScreen(1), league, (100, 40)) as pilot:
        assert "Anna 19 : 11 Boris" in await seen(pilot)
        turn_two = await seen(pilot, "home", "pagedown", "pagedown")
        for words in ("Turn 2 of 5-6", "Anna 5 : 7 Boris", "✗ Anna +18", "Duds (Boris): sealed"):
            assert words in turn_two
        assert "Duds (Boris): 2, 5, 6, 11" in await seen(pilot, "s")
        assert "Anna 0 : 0 Boris" in await seen(pilot, "left")
        assert "Anna 0 5 11 11 11 11 19" in await seen(pilot, "end", "g")


async def test_an_unfinished_games_replay_keeps_its_secret(league):
    async with showing(ReplayScreen(5), league) as pilot:
        assert "Duds (anna): sealed" in await seen(pilot, "s")
        assert "1, 2, 3, 4" not in await seen(pilot, "f", "end")


async def test_a_run_of_changes_on_the_board_is_one_step_and_shows_on_the_models(save):
    game = Players("dont-breathe", "Odo, Ilse, Wren", "Vexis, Moth", save=save).until("play")
    game.send(
        Track("1.1", add={"blood": 1}), Track("1.1", add={"blood": 1}), Track("2.2", set={"state": "out"})
    )
    async with showing(ReplayScreen(game.play.id), save) as pilot:
        after = await seen(pilot)
        assert "Odo ●2, Ilse" in after
        assert "Out of Action: Moth" in after
        assert "standing: Vexis, Moth" in await seen(pilot, "left")
        assert "Odo ●2, Ilse" in await seen(pilot, "right")


@pytest.mark.parametrize(
    ("names", "marks"),
    [(["Dima", "boris", "Егор"], "DBЕ"), (["Anna", "Boris", "Alex"], "123"), (["😀", "Bo"], "12")],
)
def test_a_line_is_marked_by_its_initial_or_else_by_its_number(names, marks):
    chart = Chart([], [Series(name, []) for name in names])
    assert "".join(mark.plain for mark in series_marks(chart)) == marks


async def test_adding_an_account(league):
    async with showing(ReplayScreen(1), league) as pilot:
        await pilot.press("home", "a", "2", *"Газ[/]", "ctrl+s")
        await pilot.pause()
        assert "Газ[/]" in await seen(pilot)
        assert "Step" in await seen(pilot)


async def test_a_correction_made_from_the_replay_shows_in_its_log(league):
    async with showing(screen := ReplayScreen(3), league) as pilot:
        await pilot.press("c")
        entries = dict(
            zip((field.name for field in pilot.app.screen.fields), pilot.app.screen._entries, strict=True)
        )
        entries["reason"].value = "miscounted"
        next(entry for entry in entries.values() if getattr(entry, "value", None) == "6").value = "1"
        text = await seen(pilot, "ctrl+s", "enter")
        assert pilot.app.screen is screen
        assert "Corrected from “Пётр wins on points (Пётр 6 : Anna 2)”" in text
        assert "Пётр 1 : 2 Anna" in text


async def test_every_figure_has_a_tab_and_lines_differ_without_colour(league):
    async with showing(FiguresScreen(LEAGUE), league) as pilot:
        assert "П Пётр 2 25" in await seen(pilot)
        chart = screen_text(pilot.app).split("Start")[0].split("over time")[1]
        assert {"A", "B", "П", "•"} <= set(chart)
        assert {word for word in chart.split() if word[-1].isdigit()} <= {f"{n}" for n in range(0, 31, 5)}
        for make in list(Figures(league, LEAGUE).available.values())[1:]:
            assert make().title in await seen(pilot, "right")
        assert "Anna Boris 1 1 0 0" in await seen(pilot, "2")


async def test_empty_screens_say_why(save):
    campaigns.create(save, LEAGUE, "trench-crusade")
    async with showing(HistoryScreen(LEAGUE), save) as pilot:
        assert "No games yet" in await seen(pilot, "enter", "x")
        assert "No game has been finished yet." in await seen(pilot, "g")


@pytest.mark.parametrize(
    ("start", "key", "shown"),
    [
        (HomeScreen, "h", "History"),
        (lambda: CampaignScreen(LEAGUE), "h", "History"),
        (lambda: CampaignScreen(LEAGUE), "v", "over time"),
        (HistoryScreen, "e", "Report"),
        (lambda: FiguresScreen(LEAGUE), "e", "Report"),
    ],
)
async def test_a_key_opens_history_charts_or_a_report_and_escape_leads_back(league, start, key, shown):
    async with showing(first := start(), league) as pilot:
        assert shown in await seen(pilot, key)
        assert pilot.app.screen is not first
        await pilot.press("escape")
        assert pilot.app.screen is first


@pytest.mark.parametrize(
    ("start", "key", "reached"),
    [(lambda: GameScreen(1), "y", ReplayScreen), (lambda: ReplayScreen(5), "p", GameScreen)],
)
async def test_a_game_and_its_replay_lead_to_each_other_and_escape_leaves(league, start, key, reached):
    async with showing(first := start(), league) as pilot:
        await pilot.press(key)
        assert (type(pilot.app.screen), pilot.app.screen.game_id) == (reached, first.game_id)
        await pilot.press("escape")
        assert not isinstance(pilot.app.screen, reached)


async def test_a_click_on_a_tab_opens_it(league):
    async with showing(FiguresScreen(LEAGUE), league) as pilot:
        tabs = screen_text(pilot.app).splitlines()[1]
        await pilot.click(offset=(tabs.index("2 Head"), 1))
        clicked = screen_text(pilot.app)
        await pilot.press("1")
        assert screen_text(pilot.app) != clicked
        await pilot.press("2")
        assert screen_text(pilot.app) == clicked


SIX = ("Alexandra", "Maximilian", "Bartholomew", "Anastasia", "Konstantin", "Valentina")


def six_with_orders(save):
    return Players("sealed-orders", *"444444", names=SIX, save=save).until("play").play.id


async def test_a_replays_scores_fit_the_window_after_it_is_resized(save):
    async with showing(ReplayScreen(six_with_orders(save)), save, (120, 40)) as pilot:
        assert "Konstantin 0, Valentina 0" in await seen(pilot)
        await pilot.resize_terminal(80, 24)
        await pilot.pause()
        assert screen_text(pilot.app).splitlines()[0].count(" 0") == len(SIX)


async def test_a_replay_reaches_the_secrets_of_six_sides(save):
    async with showing(screen := ReplayScreen(six_with_orders(save)), save, (120, 40)) as pilot:
        assert "Orders (Valentina): sealed" in await seen(pilot)
        await pilot.resize_terminal(80, 24)
        await pilot.pause()
        screen.query_one("#standing").parent.scroll_end(animate=False, immediate=True)
        assert "Orders (Valentina): sealed" in await seen(pilot)
