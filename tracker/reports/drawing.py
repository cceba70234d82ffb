"""Lays out a map for SVG: where each shape and each word goes, with north at the top."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rich.cells import cell_len

from tracker.engine.geometry import bounds, contains
from tracker.engine.map_view import Edge, MapView, MarkerView, Point, ZoneView
from tracker.i18n import _

LONGEST_SIDE = 400
LETTER_WIDTH = 6.6
LINE_HEIGHT = 14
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
    """The map's own captions are all level."""
    anchor: str = ""
    """`start` or `end`, unless the text is centred."""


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
        """Each zone's name, or else the letter that the legend explains; and whose edge is whose."""
        captions = []
        for zone in self.zones:
            captions += self._names[zone] or self._place(zone, [self._letter(zone.title)])
        return [*captions, *self._edge_captions()]

    @cached_property
    def lettered_zones(self) -> dict[str, str]:
        """The letters of the zones that have no room for their names, by title."""
        return {zone.title: self._letter(zone.title) for zone in self.view.zones if not self._names[zone]}

    def _letter(self, title: str) -> str:
        letters = _("abcdefghijkl")
        return letters[self.zone_titles.index(title) % len(letters)]

    @cached_property
    def _names(self) -> dict[ZoneView, list[Caption]]:
        """On one line, or else on a line for each word."""
        return {z: self._place(z, [z.title]) or self._place(z, z.title.split() or [""]) for z in self.zones}

    def _edge_captions(self) -> Iterator[Caption]:
        """The west and east edges are named at the ends of the top one, with an arrow."""
        owners: dict[Edge, list[str]] = {}
        for name, edge in self.view.edges:
            owners.setdefault(edge, []).append(name)
        letters = int(self.width / LETTER_WIDTH)
        on_top = len(owners.keys() - {"south"})
        for edge, names in owners.items():
            text = shortened(", ".join(names), max(4, letters if edge == "south" else letters // on_top - 2))
            yield {
                "north": Caption(text, self.width / 2, -9),
                "south": Caption(text, self.width / 2, self.height + 28),
                "west": Caption(f"← {text}", 0, -9, anchor="start"),
                "east": Caption(f"{text} →", self.width, -9, anchor="end"),
            }[edge]

    def _place(self, zone: ZoneView, lines: list[str]) -> list[Caption]:
        """The lines at the first spot of the zone that has room for them, or none."""
        west, south, east, north = bounds(zone.outline)
        extra = LINE_HEIGHT * (len(lines) - 1) / 2
        inset, half = NAME_INSET / self.scale, (max(map(cell_len, lines)) * LETTER_WIDTH / 2 + 3) / self.scale
        reach = half, inset * 0.7 + extra / self.scale
        top, bottom = north - inset - extra / self.scale, south + inset + extra / self.scale
        for across in ((west + east) / 2, west + half + inset, east - half - inset):
            for spot in ((across, top), (across, bottom), (across, (south + north) / 2)):
                if self._is_free(zone, spot, reach):
                    x, y = self.point(spot)
                    return [Caption(line, x, y - extra + LINE_HEIGHT * n) for n, line in enumerate(lines)]
        return []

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
