"""Runs every check on a draft."""

from collections.abc import Iterator
from itertools import chain, islice

from tracker.engine.checks.decks import deck_findings
from tracker.engine.checks.endings import endless_steps, no_last_turn
from tracker.engine.checks.findings import Finding
from tracker.engine.checks.formulas import FormulaCheck
from tracker.engine.checks.logic import logic_findings
from tracker.engine.checks.references import absent_markers, key_clashes, section_references, step_references
from tracker.engine.checks.reserved import taken_by_step, taken_in_sections
from tracker.engine.checks.rolls import outcome_findings, row_findings
from tracker.engine.checks.secrets import SecretCheck
from tracker.engine.checks.sides import side_findings
from tracker.engine.checks.story_steps import story_findings
from tracker.engine.checks.survey import Survey
from tracker.engine.checks.warbands import effect_findings, parameter_findings, trait_findings
from tracker.i18n import _
from tracker.scenario.draft import MAX_ERRORS, Draft
from tracker.scenario.loader import broken_references
from tracker.scenario.problems import Problem
from tracker.scenario.steps import Roll
from tracker.scenario.values import formula_name


def review(draft: Draft, is_whole: bool = True) -> list[Problem]:
    """Every problem, in the order of the files. A system or a part is not whole: it may count on others."""
    problems = [*draft.problems, *broken_references(draft, is_whole)]
    if draft.program:
        findings = list(islice(_findings(survey := Survey(draft.program), is_whole), MAX_ERRORS))
        if is_whole and all(p.warning for p in problems) and all(f.warning for f in findings):
            findings += islice(logic_findings(survey), MAX_ERRORS)
        for finding in findings:
            if not (
                formula_name(finding.missing) in draft.lost_names - {""} or draft.is_patched(finding.path)
            ):
                problems.append(
                    Problem(draft.source.locate(finding.path), finding.cause, finding.fix, finding.warning)
                )
    return sorted(set(problems))


def _findings(survey: Survey, is_whole: bool) -> Iterator[Finding]:
    program, formulas, secrets = survey.program, FormulaCheck(survey), SecretCheck(survey)

    def certain(findings: Iterator[Finding], is_used: bool = True) -> Iterator[Finding]:
        return (finding for finding in findings if (is_whole and is_used) or not finding.missing)

    for site in survey.sites:
        leaks = {finding.missing: finding for finding in secrets.findings(site)}
        others = (finding for finding in formulas.findings(site) if finding.missing not in leaks)
        yield from certain(chain(leaks.values(), others), site.place.root[0] != "procedures")
        yield from side_findings(survey, site)
    for step, place in survey.steps:
        yield from certain(step_references(survey, step, place))
        is_used = place.root[0] != "procedures"
        yield from certain(effect_findings(survey, step, place), is_used)
        yield from certain(parameter_findings(survey, step, place), is_used)
        yield from story_findings(survey, step, place)
    for step in {step.id: step for step, _place in survey.steps}.values():
        yield from taken_by_step(step, program.paths[step.id])
        if isinstance(step, Roll):
            yield from outcome_findings(step, program.paths[step.id])
    yield from certain(
        chain(section_references(program), key_clashes(program), no_last_turn(survey), endless_steps(survey))
    )
    yield from certain(absent_markers(survey))
    yield from certain(deck_findings(survey))
    yield from certain(trait_findings(program))
    for id, table in program.scenario.roll_tables.items():
        yield from row_findings(table, ("roll-tables", id, "rows"))
    yield from taken_in_sections(program.scenario)
    for name in program.scenario.procedures if is_whole else ():
        if name not in survey.used and program.is_own(path := ("procedures", name)):
            fix = _("Add a step use: {name}, or remove it.", name=name)
            yield Finding(path, _("Nothing uses the procedure {name}.", name=name), fix, warning=True)
