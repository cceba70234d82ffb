"""Chances as text: fractions, percentages and bars."""

from collections.abc import Sequence
from fractions import Fraction

_EIGHTHS = " ▏▎▍▌▋▊▉"


def ratio(chance: Fraction) -> str:
    """Always `p/q`, so that scripts need no special case for certainty."""
    return f"{chance.numerator}/{chance.denominator}"


def percent(chance: Fraction) -> str:
    """0% and 100% are kept for what is impossible and what is certain."""
    if chance in (0, 1):
        return f"{100 * chance}%"
    if chance < Fraction(1, 1000):
        return "<0.1%"
    return ">99.9%" if chance > Fraction(999, 1000) else f"{float(chance):.1%}"


def bars(chances: Sequence[Fraction], width: int) -> list[str]:
    """A bar for each chance, the longest `width` cells. Whatever is possible gets at least a sliver."""
    longest = max(chances, default=0) or 1
    lengths = (max(round(8 * width * chance / longest), chance > 0) for chance in chances)
    return [("█" * (eighths // 8) + _EIGHTHS[eighths % 8]).rstrip() for eighths in lengths]
