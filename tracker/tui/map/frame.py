"""The top and bottom lines of the map's frame, which say whose edge is whose."""

from itertools import product

from rich.style import Style
from rich.text import Text

from tracker.engine.map_view import Edge, MapView
from tracker.tui.map.legend import edge_name
from tracker.tui.map.projection import Viewpoint
from tracker.tui.theme import ACCENT, FAINT, MUTED
from tracker.tui.words import fitted

FRAME = Style(color=FAINT)
CAPTION = Style(color=MUTED)
SIDE_NAME = Style(color=ACCENT)
NOTHING = Text()


def frame_lines(view: MapView, viewpoint: Viewpoint, width: int) -> tuple[Text, Text]:
    """The left and right edges are named at the ends of a line, with an arrow.

    When room is short, the compass points are left out, first those of edges that have an owner. Then the
    right edge's name moves to the bottom line. A player's name is shortened last.
    """
    everywhere = set(viewpoint.edges)
    unowned = everywhere - {edge for _name, edge in view.edges}
    compasses: list[set[Edge]] = [everywhere, unowned, unowned & {viewpoint.edges[2]}, set()]
    for is_split, with_compass in product((False, True), compasses):
        near, left, far, right = (
            _caption(view, edge, edge in with_compass, form)
            for edge, form in zip(viewpoint.edges, (" {} ", "← {} ", " {} ", " {} →"), strict=True)
        )
        top, bottom = (
            (left, far, NOTHING if is_split else right),
            (NOTHING, near, right if is_split else NOTHING),
        )
        if all(sum(part.cell_len + 1 for part in line if part) <= width + 1 for line in (top, bottom)):
            break
    return _line("┌┐", top, width), _line("└┘", bottom, width)


def _caption(view: MapView, edge: Edge, with_compass: bool, form: str) -> Text:
    names = [name for name, own in view.edges if own == edge]
    words = " · ".join([*names, edge_name(edge)] if with_compass else names)
    return Text.assemble((form.format(words), SIDE_NAME if names else CAPTION)) if words else NOTHING


def _line(corners: str, parts: tuple[Text, Text, Text], width: int) -> Text:
    if sum(part.cell_len for part in parts) > width:
        share = width // sum(map(bool, parts))
        left, middle, right = (fitted(part, share) if part and share else NOTHING for part in parts)
    else:
        left, middle, right = parts
    spare = width - left.cell_len - middle.cell_len - right.cell_len
    before = max(0, min((width - middle.cell_len) // 2 - left.cell_len, spare))
    rules = [("─" * length, FRAME) for length in (before, spare - before)]
    return Text.assemble((corners[0], FRAME), left, rules[0], middle, rules[1], right, (corners[1], FRAME))
