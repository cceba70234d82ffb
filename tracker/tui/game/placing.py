"""Joins a `place` prompt to the placement screen."""

from dataclasses import replace

from tracker.engine.game_view import GameView
from tracker.engine.map_view import Edge
from tracker.tui.map.placement import PlacementScreen


def placement_screen(view: GameView, near: Edge) -> PlacementScreen:
    assert view.prompt
    assert view.prompt.placement
    assert view.map
    placement = view.prompt.placement
    suggested = placement.suggestion()
    markers = [
        replace(marker, at=suggested[marker.label])
        for marker in view.markers
        if marker.kind == placement.kind and marker.label in suggested
    ]
    return PlacementScreen(view.prompt.title, view.map, markers, placement.review, near)
