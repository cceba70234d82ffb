from textual.geometry import Region

from tests.support.screens import showing
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.widgets.lines_input import LinesInput


async def test_a_text_box_that_has_been_removed_draws_blank_lines():
    screen, box = TrackerScreen(), LinesInput("Olga", hint="")
    screen.body = lambda: [box]
    async with showing(screen):
        assert "Olga" in "".join(line.text for line in box.render_lines(box.size.region))
        await box.remove()
        assert [line.text for line in box.render_lines(Region(0, 0, 4, 2))] == ["    "] * 2
