"""How zones and markers look, and the lines that say so."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from tracker.engine.map_view import Edge, MapView, MarkerView, ZoneView
from tracker.i18n import N_, _, translate
from tracker.tui.theme import ACCENT, BAD, COOL, GOOD, INK, MUTED
from tracker.tui.words import hanging

EDGE_NAMES: dict[Edge, str] = {
    "north": N_("North"),
    "east": N_("East"),
    "south": N_("South"),
    "west": N_("West"),
}
NARROWEST_LEGEND = 13
ENTRY_GAP = "  "
REACH_MARK = "∘"

# These are nearly grey, so that a terminal with 256 colours shows greys and not its bright blue or olive.
GROUND_COLOUR = "#202329"
ZONE_COLOURS = ("#322728", "#2d2b23", "#272d34", "#2c2833", "#252f2e", "#322c26", "#2b2d32", "#31272e")
REACH_COLOUR = "#374131"
MARKER_COLOURS = (INK, COOL, ACCENT, BAD, "#c3a6e0")

OPEN_GROUND = Style(bgcolor=GROUND_COLOUR)
REACH_INK = Style(color=GOOD)
REACH_PAPER = Style(bgcolor=REACH_COLOUR)
TERRAIN = Style(color=MUTED)
ZONE_NAME = Style(color=MUTED, italic=True)


@dataclass(frozen=True)
class Texture:
    """A zone's tint, and the letter that stands on it if its name has no room."""

    mark: str
    ink: Style
    paper: Style


def zone_texture(index: int) -> Texture:
    paper = Style(bgcolor=ZONE_COLOURS[index % len(ZONE_COLOURS)])
    letters = _("abcdefghijkl")
    return Texture(letters[index % len(letters)], ZONE_NAME, paper)


def texture_of(title: str, zones: Sequence[ZoneView]) -> Texture:
    """Zones with the same name look the same, and share one entry of the legend."""
    return zone_texture(list(dict.fromkeys(zone.title for zone in zones)).index(title))


def marker_ink(view: MapView, marker: MarkerView) -> Style:
    if marker.size and len(marker.symbol) == 1:
        return TERRAIN
    kinds = list(dict.fromkeys(other.kind for other in view.markers))
    colour = GOOD if marker.reach else MARKER_COLOURS[kinds.index(marker.kind) % len(MARKER_COLOURS)]
    return Style(color=colour, bold=True)


def legend(view: MapView, *, aligned: bool = True) -> list[Text]:
    """A line for each zone, for each kind and state of marker on the map, and for each reach."""
    samples = _zone_samples(view, [zone.title for zone in view.zones]) | _marker_samples(view)
    width = max((sample.cell_len for sample in samples.values()), default=0) if aligned else 0
    return [Text.assemble(each, " " * (width - each.cell_len), " ", name) for name, each in samples.items()]


def legend_within(view: MapView, width: int, height: int) -> list[Text]:
    entries = entries_within(view, [zone.title for zone in view.zones], width, height, packed=False)
    return as_lines(entries.values(), width, packed=False)


def entries_within(
    view: MapView, unnamed_zones: Collection[str], width: int, height: int, *, packed: bool
) -> dict[str, Text]:
    """The entries that fit, by the name that each explains.

    No entry is cut. If room is short the first are dropped, which keeps those of markers in play.
    """
    samples = _zone_samples(view, unnamed_zones) | _marker_samples(view)
    entries = {name: Text.assemble(sample, " ", name) for name, sample in samples.items()}
    entries |= _unplaced(view)
    kept: dict[str, Text] = {}
    for name, entry in reversed(entries.items()):
        is_whole = all(cell_len(word) <= width for word in entry.plain.split())
        if is_whole and len(as_lines([entry, *kept.values()], width, packed=packed)) <= height:
            kept = {name: entry} | kept
    return kept


def as_lines(entries: Iterable[Text], width: int, *, packed: bool) -> list[Text]:
    """If `packed`, entries may share a line."""
    lines: list[Text] = []
    for entry in entries:
        if packed and lines and lines[-1].cell_len + len(ENTRY_GAP) + entry.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], ENTRY_GAP, entry)
        elif entry.cell_len <= width:
            lines.append(entry)
        else:
            first, *rest = hanging("", entry, width)
            lines += [first, *(Text(" " * min(2, width - line.cell_len)) + line for line in rest)]
    return lines


def _zone_samples(view: MapView, titles: Iterable[str]) -> dict[str, Text]:
    textures = {str(title): texture_of(title, view.zones) for title in titles}
    return {title: Text.assemble((each.mark, each.paper + each.ink)) for title, each in textures.items()}


def _marker_samples(view: MapView) -> dict[str, Text]:
    samples: dict[str, Text] = {}
    placed = [marker for marker in view.markers if marker.at and marker.symbol]
    for marker in placed:
        if str(marker.legend) not in samples:
            samples[str(marker.legend)] = Text.assemble((marker.symbol, marker_ink(view, marker)))
    for reach in sorted({marker.reach for marker in placed} - {0}):
        name = _("Within {distance}", distance=view.distance(reach))
        samples[name] = Text.assemble((REACH_MARK, REACH_PAPER + REACH_INK))
    return samples


def _unplaced(view: MapView) -> dict[str, Text]:
    """Markers that are on the table, though the players have not said where."""
    labels: dict[str, list[str]] = {}
    for marker in view.markers:
        if marker.symbol and not marker.at:
            labels.setdefault(f"{marker.legend}:", []).append(marker.label)
    return {name: Text.assemble(name, " ", (" ".join(own), "bold")) for name, own in labels.items()}


def edge_name(edge: Edge) -> str:
    return translate(EDGE_NAMES[edge])
