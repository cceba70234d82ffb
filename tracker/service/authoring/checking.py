"""Everything that is wrong with a scenario file, found by reading it and then by playing it once."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError

from tracker.campaign.records import record_problems
from tracker.campaign.settings import Data, SettingsFile
from tracker.campaign.warband import roster_table
from tracker.campaign.warband.rules import BuildersFile
from tracker.engine.checks.review import review
from tracker.errors import TrackerError
from tracker.i18n import LANGUAGES, _
from tracker.scenario.catalogue import catalogue_path, placeholders_differ, read_catalogue
from tracker.scenario.library import Library, is_scenario
from tracker.scenario.loader import draft_of
from tracker.scenario.merging import Merger
from tracker.scenario.problems import Origin, Problem, ScenarioError, closest
from tracker.scenario.program import Program
from tracker.scenario.reader import read_yaml
from tracker.scenario.steps import Use
from tracker.scenario.validation import validation_problems
from tracker.service.authoring.simulation.player import play_at_random, play_quietly
from tracker.service.authoring.simulation.run import place_of_formula
from tracker.service.authoring.simulation.trial import Playthrough

RANDOM_TRIALS = 2


def check_file(
    path: Path, library: Library, under: Path | None = None
) -> tuple[Program | None, list[Problem]]:
    """The program can be played if none of the problems is an error."""
    merger = Merger(library, under)
    try:
        keys = () if is_scenario(path) else read_yaml(path, [])
        if "campaign" in keys or "builders" in keys:
            return None, data_problems(path, SettingsFile if "campaign" in keys else BuildersFile)
        draft = draft_of(merger.any_file(path), merger)
        problems = review(draft, is_whole=is_scenario(path) or draft.source.get("kind") == "post-game")
        if draft.program and draft.program.scenario.is_post_game and not draft.program.scenario.kind:
            # A campaign plays such a file as it is, so a name that it lacks may never be needed.
            problems += [replace(each, warning=True) for each in review(draft) if each not in problems]
    except ScenarioError as error:
        return None, sorted({*merger.problems, *error.problems})
    if draft.program:
        problems = sorted(
            {
                *problems,
                *record_problems(draft.program, is_scenario(path)),
                *_roster_table_problems(draft.program),
            }
        )
    if draft.program and all(problem.warning for problem in problems):
        problems += translation_problems(path)
        if is_scenario(path):
            scenario = draft.program.scenario
            games = (play_quietly(draft.program, n) for n in {scenario.least_sides, scenario.most_sides})
            problems += sorted({each for game in games for each in trial_problems(draft.program, game)})
    return draft.program, problems


def data_problems(path: Path, shape: type[Data]) -> list[Problem]:
    source = read_yaml(path)
    try:
        shape.model_validate(source)
    except ValidationError as error:
        return sorted(validation_problems(error, source, shape))
    except TrackerError as error:
        return [Problem(source.origin, str(error))]
    return []


def _roster_table_problems(program: Program) -> Iterator[Problem]:
    """A table may hold anything, so only a key that is nearly one of the roster's is reported."""
    table = program.scenario.tables.get("roster") if program.scenario.is_post_game else None
    for key in table.keys() - roster_table.KEYS if isinstance(table, dict) else ():
        if meant := closest(key, roster_table.KEYS, 0.8):
            cause, fix = (
                _("The key {key} means nothing here.", key=key),
                _("Did you mean {name}?", name=meant),
            )
            yield Problem(program.origin(("tables", "roster", key)), cause, fix, warning=True)


def translation_problems(file: Path) -> Iterator[Problem]:
    for path in (catalogue_path(file, language) for language in LANGUAGES):
        for entry in read_catalogue(path):
            if entry.translated() and placeholders_differ(entry.msgid, entry.msgstr):
                cause = _("The translation has other placeholders than its text.")
                fix = _("Keep what is in braces as it is.")
                yield Problem(Origin(path, max(1, (entry.linenum or 1) - 1)), cause, fix, warning=True)


def trial_problems(program: Program, game: Playthrough) -> Iterator[Problem]:
    if not game.dead_end:
        return
    cause = _("A trial game with the default answers stopped here. {cause}", cause=game.dead_end)
    formula = place_of_formula(program, game.formula, game.last_step)
    origin, fix = program.origin(formula or program.paths.get(game.last_step, ())), ""
    if not (formula and program.is_own(formula)) and (
        use := _own_use_of(game.last_step, program, game.reached)
    ):
        fix = _(
            "It failed inside {name}, at {place}. See what the procedure takes.", name=use.use, place=origin
        )
        origin = program.origin(program.paths[use.id])
    # Players may well end a game that the default answers alone never would.
    is_doubtful = game.is_endless and not (program.last_turn and game.turns > program.last_turn)
    random_games = (play_at_random(program, seed) for seed in range(RANDOM_TRIALS))
    if not is_doubtful or program.scenario.is_post_game or all(each.dead_end for each in random_games):
        yield Problem(origin, cause, fix, warning=is_doubtful)


def _own_use_of(failed: str, program: Program, reached: set[str]) -> Use | None:
    """The author's step that led to an inherited one."""
    if program.is_own(program.paths.get(failed, ())):
        return None
    own = (step for id, step in program.steps.items() if id in reached and program.is_own(program.paths[id]))
    return next((step for step in own if isinstance(step, Use) and failed in program.reachable([step])), None)
