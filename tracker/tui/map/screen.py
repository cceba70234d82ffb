"""The map on the whole screen, beside a list of where each marker is."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from tracker.engine.map_view import Edge, MapView, MarkerView
from tracker.i18n import N_, _
from tracker.tui.map.ground import MarkerKey, key_of
from tracker.tui.map.legend import edge_name, legend
from tracker.tui.map.projection import Viewpoint
from tracker.tui.map.widget import BattleMap
from tracker.tui.screens.base import Result, TrackerScreen
from tracker.tui.theme import MUTED
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.table import Column, Row, Table


class MapAndList(TrackerScreen[Result]):
    """The marker under the list's cursor is highlighted on the map."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("t", "turn", N_("Turn the map"))]

    def __init__(self, view: MapView, near: Edge = "south") -> None:
        super().__init__(classes="map-and-list")
        self.view = view
        self.near = near

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint(self.view.width, self.view.depth, self.near)

    @property
    def table(self) -> Table[MarkerKey]:
        return self.query_one(Table)

    def listed(self) -> Sequence[MarkerView]:
        return self.view.markers

    def notes(self) -> list[Text]:
        return [*([Text(str(self.view.note), MUTED)] if self.view.note else []), *legend(self.view)]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield BattleMap(self.near, with_legend=False)
            with Vertical(id="beside"):
                table = Table[MarkerKey](self._columns(), empty=_("No markers are on the table."))
                title = _("Centimetres from the edges") if self.view.in_cm else _("Inches from the edges")
                yield panel(table, title)
                yield panel(VerticalScroll(Static(id="notes")))

    def reload(self) -> None:
        self.table.columns = self._columns()
        self.table.show(map(self._row, self.listed()))
        self.query_one(BattleMap).show(self.view, self.table.current)
        self.query_one("#notes", Static).update(Text("\n").join(self.notes()))

    def _columns(self) -> list[Column]:
        near, left, *_others = self.viewpoint.edges
        return [Column(_("Marker")), Column(edge_name(left), right=True), Column(edge_name(near), right=True)]

    def _row(self, marker: MarkerView) -> Row[MarkerKey]:
        gaps = [self.view.distance(n) for n in self.viewpoint.measure(marker.at)] if marker.at else ["—", "—"]
        return Row(key_of(marker), [Text.assemble((marker.label, "bold"), " ", str(marker.legend)), *gaps])

    def select(self, marker: MarkerView | None) -> bool:
        keys = [key_of(listed) for listed in self.listed()]
        if marker is None or key_of(marker) not in keys:
            return False
        self.table.move_to(keys.index(key_of(marker)))
        return True

    def on_table_highlighted(self) -> None:
        self.query_one(BattleMap).show(self.view, self.table.current)

    def action_turn(self) -> None:
        battle_map = self.query_one(BattleMap)
        battle_map.turn()
        self.near = battle_map.near
        self.reload()


class MapScreen(MapAndList[Edge]):
    """Closes with the edge that the map was left turned to."""

    HEADING = N_("Battlefield")
    ABOUT = N_(
        "The table to scale. The list gives the centre of each marker, measured from the edge on your left "
        "and from the edge nearest to you. Turn the map to see it from where you stand."
    )

    def on_battle_map_clicked(self, event: BattleMap.Clicked) -> None:
        self.select(event.marker)

    def action_back(self) -> None:
        self.close(self.near)
