"""Lays out a map for SVG: where each shape and each word goes, with north at the top."""

from dataclasses import dataclass

from rich.cells import cell_len

from tracker.engine.geometry import bounds, contains
from tracker.engine.map_view import MapView, MarkerView, Point, ZoneView

LONGEST_SIDE = 400
LETTER_WIDTH = 6.6
NAME_INSET = 11
CLOSEST_TICKS = 17


@dataclass(frozen=True)
class LegendEntry:
    title: str
    style: int
    markers: list[MarkerView]


@dataclass(frozen=True)
class Caption:
    text: str
    x: float
    y: float
    angle: int = 0


def legend(view: MapView) -> list[LegendEntry]:
    """An entry for each kind and state of marker that is drawn, whether or not it has a position."""
    groups: dict[tuple[str, str], list[MarkerView]] = {}
    for marker in view.markers:
        if marker.symbol:
            groups.setdefault((marker.kind, marker.state), []).append(marker)
    return [LegendEntry(markers[0].legend, style, markers) for style, markers in enumerate(groups.values())]


def shortened(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[: letters - 1] + "…"


class MapDrawing:
    def __init__(self, view: MapView) -> None:
        self.view = view
        self.scale = LONGEST_SIDE / max(view.width, view.depth)
        self.width, self.height = self.length(view.width), self.length(view.depth)
        self.legend = legend(view)
        self.zone_titles = list(dict.fromkeys(zone.title for zone in view.zones))
        self.zones = sorted(view.zones, key=_area, reverse=True)
        """Small zones lie on top of large ones."""

    def length(self, inches: float) -> float:
        return round(inches * self.scale, 1)

    def point(self, at: Point) -> Point:
        return self.length(at[0]), self.length(self.view.depth - at[1])

    def outline(self, zone: ZoneView) -> str:
        return " ".join("{},{}".format(*self.point(corner)) for corner in zone.outline)

    def is_lettered(self, marker: MarkerView) -> bool:
        """A footprint's one-character symbol is a texture for the terminal, not something to read."""
        return not marker.size or len(marker.symbol) > 1 or marker.symbol.isalnum()

    def pill_width(self, marker: MarkerView) -> float:
        return round(max(18, cell_len(marker.symbol) * LETTER_WIDTH + 9), 1)

    @property
    def grid(self) -> str:
        """Path data for a line every six inches or ten centimetres, or fewer on a vast table."""
        step = (10 if self.view.in_cm else 6) * (1 + int(max(self.view.width, self.view.depth)) // 100)
        across = (f"M{self.length(x)} 0V{self.height}" for x in range(step, int(self.view.width), step))
        up = (f"M0 {self.point((0, y))[1]}H{self.width}" for y in range(step, int(self.view.depth), step))
        return "".join((*across, *up))

    def ticks(self, axis: int) -> list[tuple[float, str]]:
        """Distances from the west (axis 0) or south edge: the table's size and its zones' borders."""
        size = (self.view.width, self.view.depth)[axis]
        borders = sorted({corner[axis] for zone in self.zones for corner in zone.outline})
        kept: list[float] = []
        for inches in (0, size, *borders):
            if inches <= size and all(self.length(abs(inches - other)) >= CLOSEST_TICKS for other in kept):
                kept.append(inches)
        return [(self.point((inches, inches))[axis], self.view.distance(inches)) for inches in kept]

    @property
    def captions(self) -> list[Caption]:
        """The zones' names where they fit (the legend has them all), and whose edge is whose."""
        places = {
            "north": (self.width / 2, -9, 0),
            "east": (self.width + 11, self.height / 2, 90),
            "south": (self.width / 2, self.height + 28, 0),
            "west": (-36, self.height / 2, -90),
        }
        owners: dict[str, list[str]] = {}
        for name, edge in self.view.edges:
            owners.setdefault(edge, []).append(shortened(name, 24))
        edges = (Caption(", ".join(names), *places[edge]) for edge, names in owners.items())
        return [*filter(None, map(self._zone_caption, self.zones)), *edges]

    def _zone_caption(self, zone: ZoneView) -> Caption | None:
        west, south, east, north = bounds(zone.outline)
        inset, half = NAME_INSET / self.scale, (cell_len(zone.title) * LETTER_WIDTH / 2 + 3) / self.scale
        middle, centre = (west + east) / 2, (south + north) / 2
        level = [(middle, north - inset), (middle, south + inset), (middle, centre)]
        level += [
            (x, y) for x in (west + half + inset, east - half - inset) for y in (north - inset, south + inset)
        ]
        upright = [(west + inset, centre), (east - inset, centre), (middle, centre)]
        for angle, spots in ((0, level), (-90, upright)):
            reach = (inset * 0.7, half) if angle else (half, inset * 0.7)
            for spot in spots:
                if self._is_free(zone, spot, reach):
                    return Caption(zone.title, *self.point(spot), angle)
        return None

    def _is_free(self, zone: ZoneView, spot: Point, reach: Point) -> bool:
        corners = [(spot[0] + x * reach[0], spot[1] + y * reach[1]) for x in (-1, 0, 1) for y in (-1, 1)]
        above = self.zones[self.zones.index(zone) + 1 :]
        pill = (24 / self.scale, 18 / self.scale)
        return all(
            contains(zone.outline, corner) and not any(contains(other.outline, corner) for other in above)
            for corner in corners
        ) and not any(
            all(
                abs(marker.at[axis] - spot[axis]) < reach[axis] + (marker.size or pill)[axis] / 2
                for axis in (0, 1)
            )
            for marker in self.view.markers
            if marker.at and marker.symbol
        )


def _area(zone: ZoneView) -> float:
    west, south, east, north = bounds(zone.outline)
    return (east - west) * (north - south)
