"""Formulas that count on two sides, in a scenario that may have some other number."""

import ast
from collections.abc import Iterator

from tracker.engine.checks.findings import Finding
from tracker.engine.checks.formulas import trees
from tracker.engine.checks.survey import Site, Survey
from tracker.i18n import _


def side_findings(survey: Survey, site: Site) -> Iterator[Finding]:
    program, path = survey.program, site.written.path
    scenario, is_own = program.scenario, program.is_own(path)
    if scenario.sides == 2 and not scenario.is_cooperative:
        return
    for node in (node for tree in trees(site.written) for node in ast.walk(tree)):
        if not (isinstance(node, ast.Attribute) and node.attr == "enemy"):
            continue
        if survey.vocabulary.infer(node.value, survey.names(site.place)).what == "record":
            continue
        formula, is_refused = ast.unparse(node), scenario.most_sides > 2 or scenario.is_cooperative
        if scenario.is_cooperative or scenario.most_sides == 1:
            cause = _("Nobody has an enemy in this game, so {formula} means nothing.", formula=formula)
            fix = _("To lose the game, write lose: sides.")
        elif is_refused:
            cause = _(
                "With more than two sides, {formula} could mean more than one of them.", formula=formula
            )
            fix = _("Read the list enemies, or let a player pick one from it. To put a side out, use lose.")
        else:
            continue
        if is_own:
            yield Finding(path, cause, fix, warning=not is_refused)
        elif is_refused:
            fix = _(
                "It is in {place}, which is written for two sides. Replace that part, or leave it out.",
                place=program.origin(path),
            )
            yield Finding(site.place.caller or ("sides",), cause, fix)
