"""Turns a scenario file into a Program, or into every problem that stops it."""

from collections.abc import Iterator
from pathlib import Path

from tracker.i18n import _
from tracker.scenario.catalogue import read_translations
from tracker.scenario.draft import Draft
from tracker.scenario.library import Library
from tracker.scenario.merging import Merger
from tracker.scenario.problems import Problem, ScenarioError, refuse_errors, suggest_or_list
from tracker.scenario.program import Program
from tracker.scenario.source import Section
from tracker.scenario.steps import Consult, DeckStep, RollOn, Use
from tracker.scenario.values import formula_name


def load_scenario(path: Path, library: Library, under: Path | None = None) -> Program:
    merger = Merger(library, under)
    return _finished(draft_of(merger.scenario(path), merger))


def load_system(system: str, library: Library) -> Program:
    """A system with no scenario: its tags, procedures and actions."""
    merger = Merger(library)
    source = merger.system(library.system_folder(system))
    source.put("id", system, source.origin)
    source.put("title", source["system-title"], source.origin)
    return _finished(draft_of(source, merger))


def draft_of(source: Section, merger: Merger) -> Draft:
    draft = Draft(source, merger.problems)
    try:
        translations = read_translations(merger.files)
    except ScenarioError as error:
        translations = {}
        draft.problems += error.problems
    draft.build(translations)
    return draft


def _finished(draft: Draft) -> Program:
    return playable(draft.program, [*draft.problems, *broken_references(draft)])


def playable(program: Program | None, problems: list[Problem]) -> Program:
    refuse_errors(problems)
    assert program, "whatever has no errors has been built"
    return program


def broken_references(draft: Draft, is_whole: bool = True) -> Iterator[Problem]:
    """What the engine takes for granted. A part may use procedures from the file that includes it."""
    if not (program := draft.program):
        return
    for id, paths in program.repeated_ids:
        # The made-up ids inside a repeated step are repeated too.
        if "." not in id and not draft.is_patched(paths[0]):
            first, second = sorted(
                map(program.origin, paths), key=lambda at: (at.file == draft.source.origin.file, at)
            )
            place = _("line {line}", line=first.line) if first.file == second.file else first
            cause = _("The id {id} is used twice, here and at {place}.", id=id, place=place)
            yield Problem(second, cause, _("Rename one of them."))
    for step in program.steps.values() if is_whole else ():
        match step:
            case Use(use=name):
                known, cause = (
                    list(program.scenario.procedures),
                    _("There is no procedure called {name}.", name=name),
                )
            case Consult(consult=name):
                known, cause = list(program.helper_blocks), _("There is no helper called {name}.", name=name)
            case RollOn(roll_on=name):
                known = list(program.scenario.roll_tables)
                cause = _("There is no roll table called {name}.", name=name)
            case DeckStep(deck=name):
                known, cause = list(program.scenario.decks), _("There is no deck called {name}.", name=name)
            case _other:
                continue
        path = (*program.paths[step.id], step.key)
        if not (name in known or formula_name(name) in draft.lost_names or draft.is_patched(path)):
            yield Problem(program.origin(path), cause, suggest_or_list(name, known))
