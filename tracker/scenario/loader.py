"""Turns a scenario file into a Program, or into every problem that stops it."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic import ValidationError

from tracker.i18n import _
from tracker.scenario.catalogue import read_translations
from tracker.scenario.library import Library
from tracker.scenario.merging import Merger
from tracker.scenario.problems import Problem, ScenarioError, suggest
from tracker.scenario.program import Program
from tracker.scenario.reader import Section
from tracker.scenario.steps import STEP_KINDS, Consult, Use


def load_scenario(path: Path, library: Library) -> Program:
    merger = Merger(library)
    return _build(merger.scenario(path), merger.files)


def load_system(system: str, library: Library) -> Program:
    """A system with no scenario: its tags, procedures and actions."""
    merger = Merger(library)
    source = merger.system(library.system_folder(system))
    source.put("id", system, source.origin)
    source.put("title", source["system-title"], source.origin)
    return _build(source, merger.files)


def validate(source: Section, files: Iterable[Path] = ()) -> Program:
    try:
        return Program(source, read_translations(files))
    except ValidationError as error:
        raise ScenarioError(*validation_problems(error, source)) from error


def _build(source: Section, files: list[Path]) -> Program:
    program = validate(source, files)
    if problems := list(_broken_references(program, source)):
        raise ScenarioError(*problems)
    return program


def validation_problems(error: ValidationError, source: Section) -> Iterator[Problem]:
    for detail in error.errors():
        origin = source.locate(detail["loc"])
        key = next((part for part in reversed(detail["loc"]) if isinstance(part, str)), "")
        match detail["type"]:
            case "extra_forbidden":
                yield Problem(origin, _("The key {key} means nothing here.", key=key))
            case "missing":
                yield Problem(origin, _("The key {key} is missing.", key=key))
            case "union_tag_not_found":
                yield Problem(origin, _("A step needs one of these keys: {keys}.", keys=list(STEP_KINDS)))
            case "value_error":
                yield Problem(origin, str(detail["ctx"]["error"]))
            case _other:
                yield Problem(origin, f"{key}: {detail['msg']}.")


def _broken_references(program: Program, source: Section) -> Iterator[Problem]:
    for id, path in program.repeated_ids:
        yield Problem(source.locate(path), _("The id {id} is used twice.", id=id), _("Rename one of them."))
    procedures = program.scenario.procedures
    for step in program.steps.values():
        if isinstance(step, Use) and step.use not in procedures:
            cause = _("There is no procedure called {name}.", name=step.use)
            yield Problem(source.locate(program.paths[step.id]), cause, suggest(step.use, procedures))
        if isinstance(step, Consult) and step.consult not in program.helper_blocks:
            cause = _("There is no helper called {name}.", name=step.consult)
            fix = suggest(step.consult, program.helper_blocks)
            yield Problem(source.locate(program.paths[step.id]), cause, fix)
