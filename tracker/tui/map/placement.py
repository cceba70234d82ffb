"""Putting markers on the map, starting from a suggested layout."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType

from tracker.engine.map_view import Edge, MapView, MarkerView, Point
from tracker.errors import TrackerError
from tracker.i18n import N_, _, joined, later, live
from tracker.tui.fields import TextField
from tracker.tui.form import Form, Values
from tracker.tui.map.ground import key_of
from tracker.tui.map.legend import edge_name
from tracker.tui.map.screen import MapAndList
from tracker.tui.map.widget import BattleMap
from tracker.tui.theme import BAD
from tracker.tui.words import Words, plain

Positions = dict[str, Point]
Review = Callable[[Positions], tuple[Sequence[Words], Sequence[Words]]]
"""Gives the counts to show, and the problems."""
FINE_STEP = 0.5
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_INCHES = r'(\d+(?:[.,]\d+)?)["″]?'


class PlacementScreen(MapAndList[Positions]):
    """Closes with a position for each label, with none (`{}`) if the players want none, or with None."""

    AUTO_FOCUS = ""
    ABOUT = N_(
        "The markers start in a suggested layout. Accept it, or choose a marker with Tab or by its number "
        "and move it with the arrows. With the mouse, drag a marker, or click where the chosen one goes. "
        "Positions are optional: numbered tokens on the table are enough to play."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", N_("Accept"), priority=True),
        Binding("tab", "cycle(1)", N_("Next marker"), priority=True),
        Binding("shift+tab", "cycle(-1)", priority=True),
        Binding("right", "nudge('right', 1)", N_("Move"), key_display="←↑↓→", priority=True),
        *(Binding(key, f"nudge('{key}', 1)", priority=True) for key in ("left", "up", "down")),
        Binding("p", "type_position", N_("Type a position")),
        Binding("n", "do_without", N_("No positions")),
        Binding("s", "suggest", N_("Back to the suggestion"), show=False),
        Binding(
            "shift+right",
            f"nudge('right', {FINE_STEP})",
            N_("Move half an inch"),
            show=False,
            key_display="Shift+←↑↓→",
        ),
        *(Binding(f"shift+{key}", f"nudge('{key}', {FINE_STEP})") for key in ("left", "up", "down")),
    ]

    def __init__(
        self, title: Words, view: MapView, markers: Sequence[MarkerView], review: Review, near: Edge = "south"
    ) -> None:
        """Each of `markers` is at its suggested position, and replaces the same marker in `view`."""
        super().__init__(view, near)
        self.heading = title
        self.review = review
        middle = (view.width / 2, view.depth / 2)
        self._suggested = {marker.label: marker.at or middle for marker in markers}
        self.positions = dict(self._suggested)
        self._markers = markers
        moving = set(map(key_of, markers))
        self._fixed = tuple(marker for marker in view.markers if key_of(marker) not in moving)
        self._typed_number = ""

    def listed(self) -> list[MarkerView]:
        return [replace(marker, at=self.positions[marker.label]) for marker in self._markers]

    def notes(self) -> list[Text]:
        counts, problems = self.review(dict(self.positions))
        return [
            *(Text(f"✗ {plain(problem)}", BAD) for problem in problems),
            *(Text(plain(count), "bold") for count in counts),
            *super().notes(),
        ]

    def reload(self) -> None:
        self.set_title(self.heading)
        self.view = replace(self.view, markers=(*self._fixed, *self.listed()))
        super().reload()

    @property
    def _label(self) -> str:
        return self._markers[self.table.index].label

    def _move(self, at: Point) -> None:
        x, y = at
        self.positions[self._label] = max(0, min(x, self.view.width)), max(0, min(y, self.view.depth))
        self._typed_number = ""
        self.reload()

    def on_key(self, event: events.Key) -> None:
        """Digits choose a marker: 1 then 2 is 12 where there is one, and otherwise 2."""
        if not event.key.isdecimal():
            return
        for number in (self._typed_number + event.key, event.key):
            matching = (marker for marker in self._markers if re.sub(r"\D", "", marker.label) == number)
            if self.select(next(matching, None)):
                self._typed_number = number
                return

    def on_battle_map_clicked(self, event: BattleMap.Clicked) -> None:
        if not self.select(event.marker):
            self._move(_snapped(event.at))

    def on_battle_map_dragged(self, event: BattleMap.Dragged) -> None:
        self._move(_snapped(event.at))

    def action_cycle(self, by: int) -> None:
        self._typed_number = ""
        self.table.move_to((self.table.index + by) % len(self._markers))

    def action_nudge(self, direction: str, inches: float) -> None:
        right, away = _DIRECTIONS[direction]
        from_left, from_near = self.viewpoint.measure(self.positions[self._label])
        self._move(self.viewpoint.locate(from_left + right * inches, from_near + away * inches))

    def action_type_position(self) -> None:
        near, left, *_others = self.viewpoint.edges
        now = "{:g} {:g}".format(*self.viewpoint.measure(self.positions[self._label]))
        self.app.push_screen(
            Form(
                later("Position of marker {label}", label=self._label),
                [TextField("at", live(lambda: f"{edge_name(left)}, {edge_name(near)}"), now)],
                self._take_position,
                text=later("Centimetres from the left edge of the map, then from the near edge.")
                if self.view.in_cm
                else later("Inches from the left edge of the map, then from the near edge."),
            )
        )

    def _take_position(self, values: Values) -> None:
        match = re.fullmatch(rf"{_INCHES}(?:[\s;x×х]+|,\s*){_INCHES}", values["at"])
        # "12,5" could mean the number 12.5, or 12 and 5.
        if not match or re.fullmatch(r"\d+,\d", values["at"]):
            raise TrackerError(_("Type two numbers with a space between them, such as 14 20.5."))
        from_left, from_near = (float(number.replace(",", ".")) for number in match.groups())
        across, away = self.viewpoint.extent
        if from_left > across or from_near > away:
            raise TrackerError(
                _(
                    "That is off the table, which is {across} by {away}.",
                    across=self.view.distance(across),
                    away=self.view.distance(away),
                )
            )
        self._move(self.viewpoint.locate(from_left, from_near))

    def action_suggest(self) -> None:
        self.positions = dict(self._suggested)
        self.reload()

    def action_do_without(self) -> None:
        self.close({})

    def action_accept(self) -> None:
        _counts, problems = self.review(dict(self.positions))
        if problems:
            raise TrackerError(joined("\n", [live(plain, problem) for problem in problems]))
        self.close(self.positions)


def _snapped(at: Point) -> Point:
    return round(at[0] / FINE_STEP) * FINE_STEP, round(at[1] / FINE_STEP) * FINE_STEP
