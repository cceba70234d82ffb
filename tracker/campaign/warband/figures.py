"""The figures that a system works out from a warband, such as its rating."""

from collections.abc import Sequence
from datetime import date

from tracker.campaign.bridge import roster_side
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.state import Warband
from tracker.engine.commands import NO_INPUTS
from tracker.engine.forces import SideSetup
from tracker.engine.start import Setup, laid_out
from tracker.scenario.values import Value, formula_name


def figures_of(warband: Warband, currencies: Sequence[str], rules: WarbandRules) -> dict[str, Value]:
    """By id. Formulas read only a game, so the warband is laid out as the first side of one."""
    if rules.program is None or not rules.roster.figures:
        return {}
    others = (SideSetup(str(number), ()) for number in range(1, rules.program.scenario.least_sides))
    sides = (roster_side("0", warband, currencies, rules), *others)
    scope = laid_out(rules.program, Setup(sides, date.min), NO_INPUTS).scope
    return {id: scope.attribute(scope.state.sides[0], formula_name(id)) for id in rules.roster.figures}
