"""The app's colours, named for text that is styled in code, and the light theme that is made of them."""

from functools import lru_cache
from itertools import pairwise

from rich.segment import Segment
from rich.style import Style
from textual.color import Color, Lab, lab_to_rgb, rgb_to_lab
from textual.filter import LineFilter
from textual.theme import Theme

ACCENT = "#e0b05c"
COOL = "#7fb4ca"
GOOD = "#98bb6c"
BAD = "#f07f6e"
MUTED = "#9a9a92"
FAINT = "#565b64"
INK = "#e4e0d4"
PAPER = "#16181d"

THEME = Theme(
    name="tracker",
    primary=ACCENT,
    secondary=COOL,
    accent=ACCENT,
    warning=ACCENT,
    error=BAD,
    success=GOOD,
    foreground=INK,
    background=PAPER,
    surface="#1f232a",
    panel="#2d323c",
    variables={
        "muted": MUTED,
        "faint": FAINT,
        "block-cursor-background": ACCENT,
        "block-cursor-foreground": PAPER,
        "block-cursor-text-style": "bold",
        "block-cursor-blurred-background": "#3a404c",
        "block-cursor-blurred-text-style": "bold",
        "scrollbar": FAINT,
        "scrollbar-background": "#1f232a",
    },
)


# The light theme is the dark one with every colour turned over on its way to the terminal, so code and
# style sheets name one set of colours. Each pair is a CIE lightness in the dark theme and in the light one.
# Coloured text keeps to the middle, where it is dark enough to read and its hues still differ.
_LIGHTNESS = ((0, 100), (8, 98), (26, 87), (38, 60), (60, 41), (78, 36), (89, 13), (101, 0))
_STRONGER_HUES = 1.3


def in_daylight(colour: Color) -> Color:
    """The light theme's twin of a colour of the dark theme."""
    lightness, a, b = rgb_to_lab(colour)
    (low, start), (high, end) = next(pair for pair in pairwise(_LIGHTNESS) if lightness <= pair[1][0])
    turned = start + (end - start) * (lightness - low) / (high - low)
    return lab_to_rgb(Lab(turned, a * _STRONGER_HUES, b * _STRONGER_HUES)).clamped


class Daylight(LineFilter):
    """Draws the light theme."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _turned(style), control) for text, style, control in segments]


@lru_cache(1024)
def _turned(style: Style) -> Style:
    ink, paper = (
        in_daylight(Color.from_rich_color(each)).rich_color if each and not each.is_default else None
        for each in (style.color, style.bgcolor)
    )
    return style + Style.from_color(ink, paper)
