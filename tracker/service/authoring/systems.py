"""Checking and playtesting a whole system: its scenarios, its post-game and its campaign's files."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tracker.campaign.settings import Settings
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.library import SYSTEM_FILE, Library, composed
from tracker.scenario.loader import playable
from tracker.scenario.merging import Merger
from tracker.scenario.problems import Problem, ScenarioError
from tracker.scenario.program import Program
from tracker.service.authoring.checking import check_file, trial_problems
from tracker.service.authoring.simulation.post_games import play_post_games, post_game_quietly
from tracker.service.authoring.simulation.trial import Playthrough
from tracker.service.campaign.system_files import BUILDERS_FILE, SEQUENCE_FILE, SETTINGS_FILE, settings_in
from tracker.service.scenarios import find_scenario, library


def problems_of(name: str) -> list[Problem]:
    """Of a scenario, a system or one file, by id or by path."""
    found = library()
    if folder := found.find_system(name):
        return check_system(folder, found)
    path = found.find(name)
    if path.match(SEQUENCE_FILE):
        return _post_game_problems(path.parents[1], found)
    return check_file(path, found)[1]


def check_system(folder: Path, library: Library) -> list[Problem]:
    parts = [folder / name for name in (SETTINGS_FILE, BUILDERS_FILE) if (folder / name).is_file()]
    files = (folder / SYSTEM_FILE, *_scenario_files(folder, library), *parts)
    problems = {problem for file in files for problem in check_file(file, library)[1]}
    if (folder / SEQUENCE_FILE).is_file():
        problems.update(_post_game_problems(folder, library))
    return sorted(problems)


def _scenario_files(folder: Path, library: Library) -> list[Path]:
    """Those in the system's folder, and those elsewhere that name it."""
    files = list(Library.files_in(folder))
    for file in library.files() if folder in library.systems().values() else ():
        with suppress(ScenarioError):
            if file.parent != folder and Merger(library).heading(file)[0] == composed(folder.name):
                files.append(file)
    return files


def _post_game_problems(folder: Path, library: Library) -> list[Problem]:
    program, problems = check_file(folder / SEQUENCE_FILE, library)
    if program and all(problem.warning for problem in problems):
        problems += trial_problems(program, post_game_quietly(program, _settings(folder, program)))
    return problems


def _settings(folder: Path, post_game: Program) -> Settings:
    """A slip in the campaign's file is reported for that file, and does not hold up the post-game."""
    try:
        return settings_in(folder, lambda: post_game.scenario.roster)
    except TrackerError:
        return Settings()


def playtest_post_game(system: str, seeds: range) -> tuple[Program, Iterator[Playthrough]]:
    """`system` is an id, or the path of a system's folder or post-game."""
    found = library()
    if Path(system).match(SEQUENCE_FILE):
        system = str(Path(system).absolute().parents[1])
    folder = found.find_system(system, scenario_first=False) or found.system_folder(system)
    if not (folder / SEQUENCE_FILE).is_file():
        raise TrackerError(_("This system has no post-game."))
    program, battles = playable(*check_file(folder / SEQUENCE_FILE, found)), []
    for file in _scenario_files(folder, found):
        with suppress(TrackerError):
            battles.append(find_scenario(str(file)))
    return program, play_post_games(program, _settings(folder, program), battles, seeds)
