"""Charts and tables, one to a tab."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static

from tracker.i18n import N_, _, per_language
from tracker.service.history.charts import Figure
from tracker.service.history.figures import Figures
from tracker.tui import routes
from tracker.tui.failures import SurvivesRefusals
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.theme import ACCENT, MUTED
from tracker.tui.widgets.chart import LineChart, series_marks
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.table import Column, Row, Table
from tracker.tui.words import Words, as_text


class FigureView(SurvivesRefusals, Vertical):
    """A table, with its chart above and the details of its chosen row below."""

    DEFAULT_CSS = """
    FigureView {
        &.with-chart Table { height: auto; max-height: 42%; }
        & > VerticalScroll { height: 45%; }
        & > .muted { padding: 0 2; }
    }
    """

    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        self.chart = figure.chart if figure.rows else None
        self._marks = series_marks(self.chart) if self.chart else []
        super().__init__(classes="with-chart" if self.chart else "")

    def compose(self) -> ComposeResult:
        figure = self.figure
        numeric = [isinstance(cell, int) for cell in figure.rows[0]] if figure.rows else []
        columns = [Column(*column) for column in zip(figure.headings, numeric, strict=False)]
        table = Table[int](columns, empty=figure.empty)
        table.show(Row(index, self._cells(index)) for index in range(len(figure.rows)))
        if self.chart:
            yield panel(LineChart(), figure.title)
        yield panel(table, "" if self.chart else figure.title)
        if figure.details:
            yield panel(VerticalScroll(Static(id="details")))
        if figure.note and figure.rows:
            yield Static(as_text(figure.note), classes="muted")

    def _cells(self, index: int) -> list[Words | int]:
        name, *rest = self.figure.rows[index]
        return [Text.assemble(self._marks[index], " ", str(name)) if self.chart else name, *rest]

    def on_mount(self) -> None:
        self.screen.set_focus(self.query_one(Table))
        self.on_table_highlighted()

    def on_table_highlighted(self) -> None:
        index = self.query_one(Table).index
        if self.chart:
            self.query_one(LineChart).show(self.chart, index)
        if self.figure.details:
            self.query_one("#details", Static).update(as_text("\n".join(self.figure.details[index])))
            details = self.query_one(VerticalScroll)
            details.border_title = as_text(str(self.figure.rows[index][0]))
            details.scroll_home(animate=False)


class FigureScreen(TrackerScreen[None]):
    ABOUT = N_("Each line of a chart carries the mark of its row. The row under the cursor is drawn heavier.")

    def __init__(self, title: Words, make: Callable[[], Figure]) -> None:
        super().__init__()
        self.heading = title
        self.make = make

    def body(self) -> ComposeResult:
        yield FigureView(self.make())

    def reload(self) -> None:
        self.set_title(self.heading)


class FiguresScreen(TrackerScreen[None]):
    DEFAULT_CSS = "FiguresScreen #tabs { link-style: none; link-color: $muted; }"
    ABOUT = FigureScreen.ABOUT
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "step(1)", N_("Another chart"), key_display="←→", priority=True),
        Binding("left", "step(-1)", priority=True),
        Binding("e", "report", N_("Report")),
    ]

    def __init__(self, campaign: str | None = None) -> None:
        super().__init__()
        self.campaign = campaign
        self.tab = 0
        self._figures: Callable[[], Figures] | None = None

    @property
    def _available(self) -> Mapping[str, Callable[[], Figure]]:
        self._figures = self._figures or per_language(lambda: Figures(self.save, self.campaign))
        return self._figures().available

    def body(self) -> ComposeResult:
        yield Static(self._tabs(), id="tabs")
        yield FigureView(list(self._available.values())[self.tab]())

    def reload(self) -> None:
        self.set_title(_("Charts and tables"), right=self.campaign or _("All games"))

    def _tabs(self) -> Text:
        tabs = []
        for index, name in enumerate(self._available):
            tab = Text.assemble((str(index + 1), ACCENT), f" {name}")
            tab.stylize(f"bold reverse {ACCENT}" if index == self.tab else Style.null())
            tab.stylize_before(Style(color=MUTED, meta={"@click": f"screen.open({index})"}))
            tabs.append(tab)
        return Text.assemble(" ", Text("  ").join(tabs))

    async def on_key(self, event: events.Key) -> None:
        if event.key.isdecimal() and 1 <= int(event.key) <= len(self._available):
            await self.action_open(int(event.key) - 1)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "report" or self.campaign is not None

    def action_report(self) -> None:
        if self.campaign:
            self.app.push_screen(routes.season_report(self.save, self.campaign))

    async def action_step(self, by: int) -> None:
        await self.action_open((self.tab + by) % len(self._available))

    async def action_open(self, tab: int) -> None:
        # The row of tabs is kept: a click runs this in that widget, which cannot wait for its own removal.
        async with self.batch():
            figure = FigureView(list(self._available.values())[tab]())
            self.tab = tab
            self.query_one("#tabs", Static).update(self._tabs())
            await self.query(FigureView).remove()
            await self.mount(figure)
        self.refresh_bindings()
