"""`tracker odds`."""

from collections.abc import Sequence
from fractions import Fraction

import click

from tracker.cli.common import json_option, print_json, print_table
from tracker.dice.chart import bars, percent, ratio
from tracker.dice.notation import parse
from tracker.dice.odds import distribution
from tracker.i18n import _

BAR_WIDTH = 24
LONGEST_FRACTION_SHOWN = 21


@click.command("odds", context_settings={"ignore_unknown_options": True})
@click.argument("dice", nargs=-1, required=True)
@json_option
def odds_command(dice: tuple[str, ...], as_json: bool) -> None:
    """Give the exact odds of a roll.

    DICE is written like 2D6+1, D66, 6D6x10, '3D6kh2>=7' (keep the highest two) or '10D6cs>=4' (count
    successes).
    """
    text = " ".join(dice)
    expression = parse(text)
    odds = distribution(expression)
    mean = sum((total * chance for total, chance in odds.items()), Fraction())
    if as_json:
        summary = {"probability" if expression.relation else "mean": ratio(mean)}
        print_json({"dice": text, **summary, "odds": {total: ratio(p) for total, p in odds.items()}})
    elif expression.relation:
        print_odds([(_("Yes"), mean), (_("No"), 1 - mean)])
    else:
        _print_totals(odds)
        click.echo(_("Average: {mean}", mean=round(float(mean), 2)))


def _print_totals(odds: dict[int, Fraction]) -> None:
    rows, at_least = [], Fraction(1)
    for (total, chance), bar in zip(odds.items(), bars(list(odds.values()), BAR_WIDTH), strict=True):
        rows.append((total, percent(chance), _exactly(chance), percent(at_least), bar))
        at_least -= chance
    print_table([_("Total"), _("Chance"), _("Exactly"), _("At least"), ""], rows)


def print_odds(odds: Sequence[tuple[str, Fraction]]) -> None:
    drawn = bars([chance for label, chance in odds], BAR_WIDTH)
    rows = [(label, percent(p), _exactly(p), bar) for (label, p), bar in zip(odds, drawn, strict=True)]
    print_table([_("Outcome"), _("Chance"), _("Exactly"), ""], rows)


def _exactly(chance: Fraction) -> str:
    return ratio(chance) if len(ratio(chance)) <= LONGEST_FRACTION_SHOWN else "…"
