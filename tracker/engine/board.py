"""The battlefield of a game: its view, and the limits on placing markers."""

from tracker.engine.geometry import bounds
from tracker.engine.map_view import Edge, MapView, MarkerView, Point, ZoneView
from tracker.engine.placement import Placement, ZoneQuota
from tracker.engine.scope import Scope
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.model import Table, Zone
from tracker.scenario.values import Ref


def map_view(scope: Scope) -> MapView | None:
    table = scope.program.scenario.table
    if table is None:
        return None
    zones = {id: zone for id, zone in scope.program.scenario.zones.items() if scope.holds(zone.when)}
    edges: dict[Ref, Edge] = {}
    for zone in zones.values():
        for owner in scope.things(zone.owner, "side") if zone.owner else ():
            edges.setdefault(owner, _nearest_edge(zone, table))
    # A side with no zone of its own shares an ally's.
    for owner, edge in list(edges.items()):
        edges |= {ally: edge for ally in scope.state.team_of(owner) if ally not in edges}
    return MapView(
        table.width,
        table.depth,
        tuple(_zone_view(scope, id) for id in zones),
        marker_views(scope),
        tuple((scope.words(side), edge) for side, edge in edges.items()),
        scope.text(table.note),
        in_cm=table.unit == "cm",
    )


def marker_views(scope: Scope) -> tuple[MarkerView, ...]:
    return tuple(marker_view(scope, marker) for marker in scope.markers())


def marker_view(scope: Scope, marker: Ref) -> MarkerView:
    fields = scope.state.things[marker]
    kind = scope.program.scenario.markers[fields["kind"]]
    state = kind.all_states[fields["state"]]
    return MarkerView(
        kind=fields["kind"],
        label=fields["label"],
        state=fields["state"],
        legend=scope.text(state.title),
        symbol=state.symbol.replace("{label}", fields["label"]),
        at=_position(scope, marker),
        size=kind.size,
        reach=state.reach,
    )


def _position(scope: Scope, marker: Ref) -> Point | None:
    at = scope.state.things[marker]["at"]
    return (at[0], at[1]) if at else None


def _zone_view(scope: Scope, id: str) -> ZoneView:
    zone = scope.program.scenario.zones[id]
    return ZoneView(id, scope.text(zone.title), zone.outline)


def _nearest_edge(zone: Zone, table: Table) -> Edge:
    west, south, east, north = bounds(zone.outline)
    across, up = (west + east) / 2 / table.width, (south + north) / 2 / table.depth
    gaps: dict[Edge, float] = {"south": up, "north": 1 - up, "west": across, "east": 1 - across}
    # A corner zone is as near to two edges. Rounding gives that tie to the south or north one.
    return min(gaps, key=lambda edge: round(gaps[edge], 6))


def placement_of(scope: Scope, markers: list[Ref]) -> Placement:
    scenario, things = scope.program.scenario, scope.state.things
    kinds = {things[marker]["kind"] for marker in markers}
    if len(kinds) != 1 or scenario.table is None:
        raise TrackerError(_("A place step needs a table, and markers of one kind."))
    id = kinds.pop()
    kind = scenario.markers[id]
    return Placement(
        kind=id,
        labels=tuple(things[marker]["label"] for marker in markers),
        current={
            things[marker]["label"]: at for marker in scope.markers(id) if (at := _position(scope, marker))
        },
        table=(scenario.table.width, scenario.table.depth),
        quotas=tuple(ZoneQuota(_zone_view(scope, limit.zone), limit.min, limit.max) for limit in kind.limits),
        radius=kind.radius,
        apart=kind.apart,
        from_edge=kind.from_edge,
        others=tuple(marker for marker in marker_views(scope) if marker.kind != id),
    )
