"""The app's colours, named for text that is styled in code."""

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
