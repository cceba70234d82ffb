"""How zones and markers look, and the lines that say so."""

from dataclasses import dataclass

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from tracker.engine.map_view import Edge, MapView, MarkerView
from tracker.i18n import N_, _, translate
from tracker.tui.theme import ACCENT, BAD, COOL, GOOD, INK, MUTED
from tracker.tui.words import hanging

EDGE_NAMES: dict[Edge, str] = {
    "north": N_("North"),
    "east": N_("East"),
    "south": N_("South"),
    "west": N_("West"),
}
OPEN_GROUND = Style(bgcolor="#1f232a")
NARROWEST_LEGEND = 10
REACH_MARK = "∘"
REACH_INK = Style(color=GOOD)
REACH_PAPER = Style(bgcolor="#303f27")


@dataclass(frozen=True)
class Texture:
    """Each zone has its own pattern as well as its own colour."""

    mark: str
    ink: Style
    paper: Style


_TEXTURES = [
    Texture(mark, Style(color=ink), Style(bgcolor=paper))
    for mark, ink, paper in [
        ("╱", "#6b4640", "#2e2123"),
        (".", "#77704e", "#292820"),
        ("╲", "#425b73", "#1d2733"),
        (":", "#645580", "#282333"),
        ("~", "#427068", "#1c2c2b"),
        ("'", "#80644a", "#30271e"),
        ("-", "#656a73", "#282b31"),
        ("^", "#7a4d68", "#2e212b"),
    ]
]
_MARKER_COLOURS = (INK, COOL, ACCENT, BAD, "#c3a6e0")


def zone_texture(index: int) -> Texture:
    return _TEXTURES[index % len(_TEXTURES)]


def marker_ink(view: MapView, marker: MarkerView) -> Style:
    kinds = list(dict.fromkeys(other.kind for other in view.markers))
    colour = GOOD if marker.reach else _MARKER_COLOURS[kinds.index(marker.kind) % len(_MARKER_COLOURS)]
    return Style(color=colour, bold=True)


def legend(view: MapView, *, aligned: bool = True) -> list[Text]:
    """A line for each zone, for each kind and state of marker on the map, and for each reach."""
    samples: dict[str, tuple[str, Style]] = {}
    for index, zone in enumerate(view.zones):
        texture = zone_texture(index)
        samples.setdefault(str(zone.title), (texture.mark * 2, texture.paper + Style(color=MUTED)))
    placed = [marker for marker in view.markers if marker.at and marker.symbol]
    for marker in placed:
        if str(marker.legend) not in samples:
            samples[str(marker.legend)] = marker.symbol, marker_ink(view, marker)
    for reach in sorted({marker.reach for marker in placed} - {0}):
        samples[_("Within {distance}", distance=view.distance(reach))] = (
            REACH_MARK * 2,
            REACH_PAPER + REACH_INK,
        )
    width = max((len(symbol) for symbol, _style in samples.values()), default=0) if aligned else 0
    return [
        Text.assemble(sample, " " * (width - len(sample[0])), " ", name) for name, sample in samples.items()
    ]


def legend_within(view: MapView, width: int, height: int) -> list[Text]:
    """No entry is cut. If room is short the first are dropped, which keeps those of markers in play."""
    if width < NARROWEST_LEGEND:
        return []
    entries = legend(view)
    if any(entry.cell_len > width for entry in entries):
        entries = legend(view, aligned=False)
    lines: list[Text] = []
    for entry in reversed(entries):
        if all(cell_len(word) <= width for word in entry.plain.split()):
            first, *rest = hanging("", entry, width)
            if len(lines) + len(rest) < height:
                lines[:0] = [first, *(Text(" " * min(2, width - line.cell_len)) + line for line in rest)]
    return lines


def edge_name(edge: Edge) -> str:
    return translate(EDGE_NAMES[edge])
