"""The map as a widget."""

from collections.abc import Collection
from dataclasses import dataclass

from textual import events
from textual.message import Message

from tracker.engine.map_view import Edge, MapView, MarkerView, Point
from tracker.tui.map.ground import MarkerKey
from tracker.tui.map.picture import Picture
from tracker.tui.map.projection import CLOCKWISE, Cell, Viewpoint
from tracker.tui.widgets.painted import Line, Painted


class BattleMap(Painted):
    DEFAULT_CSS = "BattleMap { width: 1fr; height: 1fr; }"

    @dataclass
    class Clicked(Message):
        """The button went down on the table, perhaps on a marker."""

        marker: MarkerView | None
        at: Point

    @dataclass
    class Dragged(Message):
        """The pointer reached another place with the button held."""

        at: Point

    def __init__(self, near: Edge = "south", *, with_legend: bool = True, id: str | None = None) -> None:
        super().__init__(id=id)
        self.near = near
        self.with_legend = with_legend
        self.view: MapView | None = None
        self._cursor: MarkerKey | None = None
        self._picked: frozenset[MarkerKey] = frozenset()
        self._picture: Picture | None = None
        self._held_at: Cell | None = None

    def show(
        self, view: MapView | None, cursor: MarkerKey | None = None, picked: Collection[MarkerKey] = ()
    ) -> None:
        shown = (view, cursor, frozenset(picked))
        if shown != (self.view, self._cursor, self._picked):
            self.view, self._cursor, self._picked = shown
            self._redraw()

    def face(self, near: Edge) -> None:
        if near != self.near:
            self.near = near
            self._redraw()

    def turn(self) -> None:
        """Turn to the next player's edge. While the players have no edges, turn to each edge in turn."""
        own = {edge for _name, edge in self.view.edges} if self.view else set()
        stops = own | {"south"} if own else set(CLOCKWISE)
        following = Viewpoint(1, 1, self.near).edges[1:]
        self.face(next((edge for edge in following if edge in stops), self.near))

    @property
    def picture(self) -> Picture | None:
        if self._picture is None and self.view:
            self._picture = Picture(
                self.view, self.size, self.near, self._cursor, self._picked, self.with_legend
            )
        return self._picture

    def _redraw(self) -> None:
        self._picture = None
        self.redraw()

    def paint(self, width: int, height: int) -> list[Line]:
        self._picture = None
        picture = self.picture
        return [picture.canvas.segments(y) for y in range(picture.canvas.rows)] if picture else []

    def on_mouse_down(self, event: events.MouseDown) -> None:
        cell = event.get_content_offset_capture(self)
        if self.picture and (at := self.picture.point_at(cell)):
            self._held_at = cell
            self.post_message(self.Clicked(self.picture.marker_at(cell), at))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        cell = event.get_content_offset_capture(self)
        if self._held_at not in (None, cell) and self.picture and (at := self.picture.point_at(cell)):
            self._held_at = cell
            self.post_message(self.Dragged(at))

    def on_mouse_up(self) -> None:
        self._held_at = None

    def on_leave(self) -> None:
        self._held_at = None
