"""The ways in which a game can be seen never to end."""

import ast
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from tracker.engine.checks.findings import MOST_SEARCHED, Finding
from tracker.engine.checks.survey import Survey
from tracker.engine.functions import OF_THE_GAME
from tracker.i18n import _
from tracker.scenario import steps
from tracker.scenario.formula import CONSTANTS, parse
from tracker.scenario.library import BUILT_IN, is_scenario
from tracker.scenario.program import MAX_TURNS, Program
from tracker.scenario.values import formula_name


def no_last_turn(survey: Survey) -> Iterator[Finding]:
    program = survey.program
    if (program.last_turn or 0) > MAX_TURNS:
        cause = _("A game can have at most {limit} turns.", limit=MAX_TURNS)
        yield Finding(("turns",), cause, _("For a game of no fixed length, write 1+ and end it with a step."))
    endings = (step for step, place in survey.steps if place.root[0] not in ("procedures", "game-end"))
    # A built-in system that has no last turn has its own way to end every game.
    is_inherited = _is_built_in_system(program.origin(("turns",)).file)
    if (
        program.last_turn is None
        and not is_inherited
        and not any(_is_an_ending(step, program) for step in endings)
    ):
        fix = _("Add a line such as turns: 5, or a step with end or win.")
        yield Finding(
            ("turns",),
            _("The game cannot end: it has no last turn, and no step ends it."),
            fix,
            missing="turns",
        )


def _is_an_ending(step: steps.Step, program: Program) -> bool:
    """Giving up and being wiped out, which a built-in system allows in any game, do not count."""
    if not isinstance(step, steps.End | steps.Win | steps.Lose) or _constant(step.when) is False:
        return False
    return not _is_built_in_system(program.origin(program.paths[step.id]).file)


def _is_built_in_system(file: Path) -> bool:
    return file.is_relative_to(BUILT_IN) and not is_scenario(file)


def endless_steps(survey: Survey) -> Iterator[Finding]:
    program = survey.program
    suspects = ((step, place) for step, place in survey.steps if _may_repeat(step, program))
    for step, place in islice(suspects, MOST_SEARCHED):
        path = program.paths[step.id]
        match step:
            case steps.While() if not (_can_change(step, survey) or _can_leave(step.do, program)):
                yield Finding(
                    path, _("This loop cannot end."), _("Give it a condition that its steps change.")
                )
            case steps.End(end="after-next-turn", when=None) if str(place.root[0]).startswith("turn"):
                if not (place.guarded or _has_other_ending(survey, step)):
                    cause = _("The game cannot end: every turn adds another.")
                    yield Finding(path, cause, _("Give this step a when, or put it under a roll."))
            case steps.Use() if not _can_leave(program.scenario.procedures[step.use], program):
                yield Finding(path, _("This procedure uses itself without end."), _("Give this step a when."))


def _may_repeat(step: steps.Step, program: Program) -> bool:
    if isinstance(step, steps.Use):
        return step.when is None and program.paths[step.id][:-1] == ("procedures", step.use)
    return isinstance(step, steps.While | steps.End)


def _has_other_ending(survey: Survey, step: steps.Step) -> bool:
    return any(other is not step and _is_an_ending(other, survey.program) for other, _place in survey.steps)


def _can_change(loop: steps.While, survey: Survey) -> bool:
    """Whether the condition reads the game, or a name that the loop or an action sets."""
    program, nodes = survey.program, list(ast.walk(parse(loop.while_)))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    if any(isinstance(node, ast.Attribute) for node in nodes) or names & {
        *OF_THE_GAME,
        "units",
        "all_markers",
        "last_turn",
    }:
        return True
    others = (step for step, place in survey.steps if not place.in_flow and place.root[0] != "procedures")
    changers = (*program.reachable(loop.do).values(), *others)
    return _constant(loop.while_) is False or any(names & _names_set(step, survey) for step in changers)


def _names_set(step: steps.Step, survey: Survey) -> set[str]:
    match step:
        case steps.Set():
            return set(map(str.strip, step.set))
        case steps.Assign():
            return set(map(formula_name, step.assign))
        case steps.RollOn():
            return {formula_name(step.keep or "")}
        case steps.NamedStep():
            secret = survey.secret_of(step) if isinstance(step, steps.Reveal) else None
            return {step.name, f"{step.name}_faces", (secret or step).name}
    return set()


def _can_leave(block: steps.Block, program: Program) -> bool:
    return any(
        isinstance(step, steps.Stop | steps.End | steps.Win | steps.Lose)
        for step in program.reachable(block).values()
    )


def _constant(formula: str | None) -> bool | None:
    """A condition's value, if it is written as a plain yes, no or number."""
    match parse(formula or "yes"):
        case ast.Name(id=name) if name in CONSTANTS:
            return bool(CONSTANTS[name])
        case ast.Constant(value=value):
            return bool(value)
    return None
