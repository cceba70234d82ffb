"""A line chart. Importing this module loads plotext, so only a screen that draws one does."""

from rich.cells import cell_len
from rich.text import Text
from textual.app import RenderResult
from textual.color import Color
from textual_plotext import PlotextPlot

from tracker.service.history.charts import Chart
from tracker.tui.failures import SurvivesRefusals
from tracker.tui.theme import ACCENT, BAD, COOL, GOOD, INK, MUTED

COLOURS = (ACCENT, COOL, GOOD, BAD, "#c3a6e0", INK, "#6fd0c0", MUTED)
MOST_LINES = len(COLOURS)


def series_marks(chart: Chart) -> list[Text]:
    """What stands on each line's points, so that lines differ without colour.

    It is the name's initial. If two names share one, it is the row's number, and a star after the ninth.
    """
    marks = [series.name[:1].upper() for series in chart.series]
    if len(set(marks)) < len(marks) or not all(mark.isalpha() and cell_len(mark) == 1 for mark in marks):
        marks = [""] * len(marks)
    return [series_mark(index, mark) for index, mark in enumerate(marks)]


def series_mark(index: int, mark: str = "") -> Text:
    """In the colour of that row's line. Unless a mark is given, it is the row's number."""
    mark = mark or (str(index + 1) if index < 9 else "*")
    return Text.assemble((mark, f"bold {COLOURS[index % len(COLOURS)]}"))


class LineChart(SurvivesRefusals, PlotextPlot):
    """Draws the first few series, and the chosen one on top of them in a heavier line."""

    ALLOW_SELECT = False
    _chart = Chart([], [])
    _chosen = 0

    def show(self, chart: Chart, chosen: int = 0) -> None:
        self._chart, self._chosen = chart, chosen
        self.refresh()

    def on_unmount(self) -> None:
        # PlotextPlot never does this, and the app would keep every chart that was shown.
        self.app.theme_changed_signal.unsubscribe(self)

    def render(self) -> RenderResult:
        chart, plot = self._chart, self.plt
        if not chart.series or self.size.height < 5:
            return ""
        plot.clear_figure()
        plot.frame(False)
        others = [index for index in range(min(len(chart.series), MOST_LINES)) if index != self._chosen]
        marks = series_marks(chart)
        for index in [*reversed(others), self._chosen]:
            self._draw_line(index, marks[index].plain)
        ticks = chart.ticks(most=self.size.height // 2 + 1)
        plot.ylim(ticks[0], ticks[-1])
        plot.yticks([*ticks], [f"{tick} " for tick in ticks])
        last = len(chart.x_labels) - 1
        room = max(map(cell_len, chart.x_labels)) + 3
        places = range(last, -1, -(last * room // max(self.size.width - 12, 1) + 1))
        plot.xlim(0, max(last, 1))
        plot.xticks([*places], [chart.x_labels[place] for place in places])
        return super().render()

    def _draw_line(self, index: int, mark: str) -> None:
        points = self._chart.series[index].points
        colour = Color.parse(COLOURS[index % len(COLOURS)]).rgb
        marker = "•" if index == self._chosen else "braille"
        self.plt.plot([x for x, _y in points], [y for _x, y in points], marker=marker, color=colour)
        marked = points[:: -(len(points) * 4 // self.size.width + 1)]
        self.plt.scatter([x for x, _y in marked], [y for _x, y in marked], marker=mark, color=colour)
