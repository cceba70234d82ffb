"""A screen that has closed is not kept in memory."""

import gc
import weakref

from textual.strip import Strip

from tests.support.league import LEAGUE
from tests.support.screens import showing
from tracker.tui.screens.history.figures import FiguresScreen
from tracker.tui.screens.home import HomeScreen
from tracker.tui.widgets.chart import LineChart


async def visit_the_charts(pilot):
    await pilot.app.push_screen(FiguresScreen(LEAGUE))
    await pilot.pause()
    chart = weakref.ref(pilot.app.screen.query_one(LineChart))
    await pilot.press("escape")
    await pilot.pause()
    await pilot.app.workers.wait_for_complete()
    await pilot.pause()
    return chart


def lines_held():
    gc.collect()
    return sum(type(each) is Strip for each in gc.get_objects())


async def test_a_closed_screen_leaves_neither_its_chart_nor_its_lines(league):
    async with showing(HomeScreen(), league) as pilot:
        chart = await visit_the_charts(pilot)
        before = lines_held()
        await visit_the_charts(pilot)
        assert chart() is None
        assert lines_held() < before + pilot.app.size.height
