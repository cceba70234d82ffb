"""Cards and odds as lines of a panel."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from rich.cells import cell_len
from rich.text import Text

from tracker.dice.chart import bars, percent, ratio
from tracker.tui.theme import ACCENT, MUTED
from tracker.tui.words import as_text, fitted, hanging

_SHORTEST_BAR = 6
_LONGEST_BAR = 30
_PERCENT_WIDTH = 7


def card_lines(text: str, width: int) -> list[Text]:
    paragraphs = (hanging("", as_text(paragraph), width) for paragraph in text.splitlines())
    return [line for lines in paragraphs for line in (Text(), *lines)][1:]


def figures_lines(name: str, profile: Mapping[str, str], width: int) -> list[Text]:
    figures = " · ".join(f"{title} {value}" for title, value in profile.items() if value not in ("", "-"))
    heading = fitted(Text.assemble(as_text(name), style="bold"), width)
    return [heading, *hanging("  ", as_text(figures), width)] if figures else []


def cut(lines: list[Text], height: int, more: str) -> list[Text]:
    """As many lines as fit, the last saying how to see the rest."""
    return lines if len(lines) <= height else [*lines[: max(0, height - 1)], Text(f"… {more}", MUTED)]


def chart_lines(odds: Sequence[tuple[str, Fraction]], width: int, height: int) -> list[Text]:
    """A bar for each chance. If there are too many, the likeliest are shown."""
    if not odds:
        return []
    likeliest = sorted(range(len(odds)), key=lambda row: -odds[row][1])[: max(1, height)]
    shown = [odds[row] for row in sorted(likeliest)]
    room = width - _PERCENT_WIDTH - 1
    label_width = min(max(cell_len(label) for label, _chance in shown), room - _SHORTEST_BAR)
    room -= label_width
    exact_width = 1 + max(len(ratio(chance)) for _label, chance in shown)
    exact_width = exact_width if room - exact_width >= _SHORTEST_BAR else 0
    drawn = bars([chance for _label, chance in shown], min(room - exact_width, _LONGEST_BAR))
    return [
        Text.assemble(
            fitted(label, label_width, right=label.lstrip("-").isdecimal()),
            (percent(chance).rjust(_PERCENT_WIDTH), "bold"),
            (ratio(chance).rjust(exact_width) if exact_width else "", MUTED),
            (f" {bar}", ACCENT),
        )
        for (label, chance), bar in zip(shown, drawn, strict=True)
    ]
