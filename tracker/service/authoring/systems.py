"""Checking and playtesting a whole system: its scenarios, its post-game and its campaign's files."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tracker.campaign.settings import Settings
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.ignored import ignored_files, ignored_for
from tracker.scenario.library import BUILT_IN, SYSTEM_FILE, Library, composed, is_campaign_file, last_with
from tracker.scenario.loader import load_scenario, playable
from tracker.scenario.merging import MERGED_BY_ENTRY, MERGED_BY_KEY, POST_GAME, Merger
from tracker.scenario.problems import Origin, Problem, ScenarioError, suggest
from tracker.scenario.program import Program
from tracker.scenario.reader import read_yaml
from tracker.scenario.source import Section
from tracker.service.authoring.checking import check_file, trial_problems
from tracker.service.authoring.simulation.post_games import play_post_games, post_game_quietly
from tracker.service.authoring.simulation.trial import Playthrough
from tracker.service.campaign.system_files import (
    BUILDERS_FILE,
    SEQUENCE_FILE,
    SETTINGS_FILE,
    changed_by,
    settings_in,
)
from tracker.service.scenarios import library
from tracker.service.story.files import campaign_file

_NOT_FOR_BATTLES = {"extends", "title", POST_GAME}


def problems_of(name: str) -> list[Problem]:
    """Of a scenario, a system or one file, by id or by path."""
    found = library()
    if folder := found.find_system(name):
        return check_system(folder, found)
    if story := campaign_file(name):
        from tracker.service.authoring.story_files import check_campaign_file

        return check_campaign_file(story)
    path = found.find(name)
    ignored = [problem for problem in ignored_files(found) if problem.origin.file == path]
    if path.match(SEQUENCE_FILE) and os.path.isfile(path.parents[1] / SYSTEM_FILE) and not ignored:  # noqa: PTH113
        return _post_game_problems(found.lineage(path.parents[1]), found)
    return _each_once([*ignored, *check_file(path, found)[1]])


def check_system(folder: Path, library: Library) -> list[Problem]:
    is_shadowed = library.systems().get(composed(folder.name), folder) != folder
    if is_shadowed and (ignored := ignored_for(folder.name, library)):
        return ignored
    try:
        lineage = library.lineage(folder)
    except ScenarioError as error:
        return error.problems
    scenarios, under = _scenario_files(lineage, library), _under(lineage)
    if misplaced := under and _misplaced(lineage, scenarios, library):
        return misplaced
    parts = [folder / name for name in (SETTINGS_FILE, BUILDERS_FILE) if (folder / name).is_file()]
    if under and read_yaml(folder / SYSTEM_FILE, []).keys() <= _NOT_FOR_BATTLES:
        scenarios = [file for file in scenarios if not file.is_relative_to(BUILT_IN)]
    files = (folder / SYSTEM_FILE, *scenarios, *parts)
    problems = [problem for file in files for problem in check_file(file, library, under)[1]]
    problems += _post_game_problems(lineage, library) + _schedule_problems(lineage, library)
    return _each_once([*problems, *ignored_for(folder.name, library)])


def _each_once(problems: list[Problem]) -> list[Problem]:
    """An error stands for the warning that says the same."""
    return sorted({p for p in problems if not (p.warning and replace(p, warning=False) in problems)})


def _under(lineage: list[Path]) -> Path | None:
    return lineage[-1] if lineage[1:] else None


def _scenario_files(lineage: list[Path], library: Library) -> list[Path]:
    """Those in the systems' folders, and those elsewhere that name one of them."""
    files = [file for folder in lineage for file in Library.files_in(folder)]
    names = [id for id, folder in library.systems().items() if folder in lineage]
    for file in library.files():
        with suppress(ScenarioError):
            if (
                not (file in files or file.is_relative_to(BUILT_IN))
                and Merger(library).heading(file)[0] in names
            ):
                files.append(file)
    return [file for file in files if not is_campaign_file(file)]


def _misplaced(lineage: list[Path], scenarios: list[Path], library: Library) -> list[Problem]:
    """The changes of an extending system that would reach nothing from where they are written."""
    own, post_game = read_yaml(lineage[-1] / SYSTEM_FILE, []), last_with(SEQUENCE_FILE, lineage)
    problems = []
    if POST_GAME in own and not post_game:
        problems.append(Problem(own.origins[POST_GAME], _("This system has no post-game.")))
    with suppress(ScenarioError):
        if inherited := last_with(SEQUENCE_FILE, lineage[:-1]):
            theirs, battles = (
                Merger(library, lineage[-2]).scenario(inherited),
                Merger(library).system(lineage[-2]),
            )
            problems += [
                Problem(
                    own[key].origins[id],
                    _("{name} belongs to the post-game.", name=id),
                    _("Put {key} under a line post-game: in this file.", key=key),
                )
                for key in own.keys() & {*MERGED_BY_ENTRY, *MERGED_BY_KEY}
                if isinstance(own[key], Section)
                for id in own[key]
                if id in theirs.get(key, ()) and id not in battles.get(key, ())
            ]
        lacking: set[tuple[Origin, str]] | None = None
        for file in filter(None, (post_game, *scenarios) if "replace" in own else ()):
            (merger := Merger(library, lineage[-1])).scenario(file)
            here = {(problem.origin, problem.cause) for problem in merger.unreplaced}
            if not (lacking := here if lacking is None else lacking & here):
                break
        problems += [Problem(*each) for each in lacking or ()]
    return sorted(problems)


def _schedule_problems(lineage: list[Path], library: Library) -> list[Problem]:
    """A schedule may name a scenario that is played on paper, so these are warnings."""
    try:
        source = read_yaml(lineage[-1] / SETTINGS_FILE)
        schedule = changed_by(lineage[-1:], Settings()).schedule
    except TrackerError:
        return []
    known = [composed(file.stem) for file in _scenario_files(lineage, library)]
    return [
        Problem(
            source.locate(("campaign", "schedule", number, "scenarios", index)),
            _("There is no scenario called {name}.", name=name),
            suggest(name, known),
            warning=True,
        )
        for number, stage in enumerate(schedule)
        for index, name in enumerate(stage.scenarios)
        if name not in known
    ]


def _post_game_problems(lineage: list[Path], library: Library) -> list[Problem]:
    if not (path := last_with(SEQUENCE_FILE, lineage)):
        return []
    program, problems = check_file(path, library, _under(lineage))
    if program and all(problem.warning for problem in problems):
        problems += trial_problems(program, post_game_quietly(program, _settings(lineage, program)))
    return problems


def _settings(lineage: list[Path], post_game: Program) -> Settings:
    """A slip in the campaign's file is reported for that file, and does not hold up the post-game."""
    try:
        return settings_in(lineage, lambda: post_game.scenario.roster)
    except TrackerError:
        return Settings()


def playtest_post_game(system: str, seeds: range) -> tuple[Program, Iterator[Playthrough]]:
    """`system` is an id, or the path of a system's folder or post-game."""
    found = library()
    if Path(system).match(SEQUENCE_FILE):
        system = str(Path(system).absolute().parents[1])
    lineage = found.lineage(found.find_system(system, scenario_first=False) or found.system_folder(system))
    if not (path := last_with(SEQUENCE_FILE, lineage)):
        raise TrackerError(_("This system has no post-game."))
    program, battles = playable(*check_file(path, found, _under(lineage))), []
    for file in _scenario_files(lineage, found):
        with suppress(TrackerError):
            battles.append(load_scenario(file, found, _under(lineage)))
    return program, play_post_games(program, _settings(lineage, program), battles, seeds)
