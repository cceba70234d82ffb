"""Charts and tables as data, for the terminal and the reports to draw."""

from dataclasses import dataclass, field
from itertools import accumulate, count

from tracker.engine.game_view import GameView
from tracker.i18n import _

TableRow = list[str | int]
AFTER_THE_TURNS = ("game-end", "result", "over")


@dataclass(frozen=True)
class Series:
    name: str
    points: list[tuple[int, int]]
    """An index into the chart's `x_labels`, and the value there."""


@dataclass(frozen=True)
class Chart:
    x_labels: list[str]
    series: list[Series]

    def ticks(self, most: int = 6) -> list[int]:
        """Round whole numbers, evenly spaced, that take in zero and every value."""
        values = [0, *(value for series in self.series for _x, value in series.points)]
        low, high = min(values), max(values)
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        spans = (range(low // step * step, max(high, low + 1) + step, step) for step in steps)
        # Values on both sides of zero cannot do with fewer than three.
        return list(next(span for span in spans if len(span) <= max(most, 3)))


@dataclass(frozen=True)
class Figure:
    title: str
    headings: list[str]
    rows: list[TableRow]
    chart: Chart | None = None
    """Its series are in the order of the rows."""
    note: str = ""
    empty: str = ""
    """What to say when there are no rows."""
    details: list[list[str]] = field(default_factory=list)
    """More lines about each row, where a figure has them."""


def score_by_turn(view: GameView) -> Figure:
    """Running totals. Points of the game's end, and corrections, come after the last turn."""
    has_ended = view.phase in AFTER_THE_TURNS
    labels = [_("Start"), *map(str, range(1, view.turn + 1)), *([_("End")] if has_ended else [])]
    series = []
    for side in view.sides:
        gains = [0] * len(labels)
        for score in side.scores:
            gains[-1 if score.phase in AFTER_THE_TURNS else score.turn] += score.points
        series.append(Series(side.name, list(enumerate(accumulate(gains)))))
    rows: list[TableRow] = [[each.name, *(total for _x, total in each.points)] for each in series]
    return Figure(_("Score by turn"), [_("Player"), *labels], rows, Chart(labels, series))
