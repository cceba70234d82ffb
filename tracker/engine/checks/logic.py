"""Steps and formulas that run, and cannot do what was meant. Such a file plays, so each is a warning."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace

from tracker.engine.checks.findings import Finding
from tracker.engine.checks.formulas import trees
from tracker.engine.checks.kinds import THINGS
from tracker.engine.checks.survey import Site, Survey
from tracker.i18n import _
from tracker.scenario import steps
from tracker.scenario.fields import Holds
from tracker.scenario.values import formula_name


def logic_findings(survey: Survey) -> Iterator[Finding]:
    program = survey.program
    found = [*_unassigned_roles(survey), *_step_slips(survey), *_ranges_as_keys(survey)]
    for site in survey.sites:
        if site.written.holds is Holds.FORMULA and program.is_own(site.written.path):
            nodes = (node for tree in trees(site.written) for node in ast.walk(tree))
            found += [finding for node in nodes for finding in _formula_slips(node, site, survey)]
    return (replace(finding, warning=True) for finding in found if program.is_own(finding.path))


def _unassigned_roles(survey: Survey) -> Iterator[Finding]:
    played = [step for step, _place in survey.steps]
    given = {formula_name(role) for step in played if isinstance(step, steps.Assign) for role in step.assign}
    given |= {name for step in played if isinstance(step, steps.Set) for name in step.set}
    given |= {step.name for step in played if isinstance(step, steps.NamedStep)}
    unassigned = set(map(formula_name, survey.program.scenario.roles)) - given
    for step, place in survey.steps:
        if isinstance(step, steps.Score | steps.Claim) and step.to in unassigned - place.bound.keys():
            cause = _("No step assigns the role {name}, so nobody gets this.", name=step.to)
            yield Finding(survey.program.paths[step.id], cause, _("Add an assign step to the set-up."))


def _step_slips(survey: Survey) -> Iterator[Finding]:
    program = survey.program
    own = [step for step, _place in survey.steps if program.is_own(program.paths[step.id])]
    ends = any(isinstance(step, steps.End) and step.end != "draw" for step in own)
    wins = any(isinstance(step, steps.Win) for step in own)
    for step, place in survey.steps:
        path, following = program.paths[step.id], program.after(step)
        match step:
            case steps.Score() if (
                place.root[0] == "game-end" and program.last_turn is None and wins and not ends
            ):
                cause = _("This game ends by win, which skips game-end and its points.")
                yield Finding(path, cause, _("Score before the win, or end the game with end: now."))
            case steps.End(end="now", when=None) if following and place.root[0] != "game-end":
                yield Finding(
                    program.paths[following], _("This step never runs: the one before it ends the game.")
                )
            case steps.Set() if "side" in place.bound:
                for target, formula in step.set.items():
                    if (meant := target.replace("sides.", "side.", 1)) != target and meant in formula:
                        cause = _("This gives one side's value to every side.")
                        yield Finding((*path, "set", target), cause, _("Did you mean {name}?", name=meant))


def _formula_slips(node: ast.AST, site: Site, survey: Survey) -> Iterator[Finding]:
    path, program = site.written.path, survey.program
    match node:
        case ast.Compare(ast.Name("turn"), [ast.Eq() | ast.GtE()], [ast.Constant(int(turn))]):
            can_grow = any(
                isinstance(step, steps.End)
                and step.end == "after-next-turn"
                and program.is_own(program.paths[step.id])
                for step in program.steps.values()
            )
            if program.last_turn and turn > program.last_turn and not can_grow:
                yield Finding(path, _("The game ends after turn {turn}.", turn=program.last_turn))
        case ast.Compare(left, [ast.Eq() | ast.NotEq()], [ast.Constant(value)]):
            kind = survey.vocabulary.infer(left, survey.names(site.place))
            if kind.what in THINGS:
                name = ast.unparse(left)
                fix = (
                    _("Did you mean {name}?", name=f"count({name})")
                    if kind.is_list
                    else _("Compare a role or a name without quotes.")
                )
                yield Finding(path, _("{value} is never “{text}”.", value=name, text=value), fix)
        case ast.Subscript(slice=ast.BinOp(ast.Name(name), ast.Sub(), ast.Constant(1))) if (
            not site.place.guarded
        ):
            rolls = (step for step in program.steps.values() if isinstance(step, steps.Roll))
            is_bare = any(roll.name == name and not roll.skipped for roll in rolls)
            if is_bare and not any(isinstance(each, ast.IfExp) for each in trees(site.written)):
                cause = _("If the roll {name} is skipped it is 0, and this takes the last item.", name=name)
                yield Finding(
                    path,
                    cause,
                    _("Put this step under the roll's then. To draw cards, use decks and a draw step."),
                )


def _ranges_as_keys(survey: Survey) -> Iterator[Finding]:
    for name, table in survey.program.scenario.tables.items():
        if isinstance(table, dict) and any(re.fullmatch(r"\d+-\d+", str(key)) for key in table):
            looked_up = (site.written.text for site in survey.sites)
            if any(re.search(rf"tables\.{formula_name(name)}\[[^'\"]", text) for text in looked_up):
                cause = _("The keys of a table are not read as ranges.")
                yield Finding(
                    ("tables", name), cause, _("Put it under roll-tables, and read it with look_up.")
                )
