"""Reads a campaign file together with its system, and finds what is wrong with it."""

import re
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from tracker.campaign.settings import Settings
from tracker.campaign.story.checks import file_problems
from tracker.campaign.story.file import StoryFile
from tracker.campaign.story.rules import StoryRules
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.catalogue import read_translations
from tracker.scenario.library import composed
from tracker.scenario.problems import Problem, ScenarioError, refuse_errors, suggest_or_list
from tracker.scenario.program import Program
from tracker.scenario.reader import read_yaml
from tracker.scenario.roster import POINTS
from tracker.scenario.validation import validation_problems
from tracker.service.campaign.house_rules import RulesInForce
from tracker.service.campaign.system_files import default_settings, overlaid
from tracker.service.scenarios import find_scenario, library, list_scenarios, systems_within
from tracker.service.story.files import find_file


@dataclass(frozen=True)
class LoadedFile:
    rules: StoryRules
    settings: Settings
    """The system's, with the file's changes."""
    scenarios: dict[str, Program]
    """Those that the file names, by id."""
    post_game: Program | None
    problems: list[Problem]
    """It can be played if none is an error."""

    @property
    def system(self) -> str:
        return self.rules.file.system


def load_file(id_or_path: str) -> LoadedFile:
    """Refuses a file that `check` finds errors in."""
    loaded = read_file(find_file(id_or_path))
    refuse_errors(loaded.problems)
    return loaded


def read_file(path: Path) -> LoadedFile:
    """Raises ScenarioError if too much is wrong to make sense of the rest."""
    source = read_yaml(path)
    try:
        file = StoryFile.model_validate(source)
    except ValidationError as error:
        raise ScenarioError(*validation_problems(error, source, StoryFile)) from None
    except TrackerError as error:
        raise ScenarioError(Problem(source.locate(["settings"]), str(error))) from None
    if file.system not in (systems := library().systems()):
        cause = _("There is no system called {name}.", name=file.system)
        raise ScenarioError(Problem(source.origins["system"], cause, suggest_or_list(file.system, systems)))
    settings, in_force = (
        overlaid(default_settings(file.system), file.settings),
        RulesInForce(file.system, library()),
    )
    # In a scene, `points` are always campaign points.
    currencies = {each.id: each.name for each in settings.currencies if each.id != POINTS}
    translations = {code: dict(texts) for code, texts in read_translations([path]).items()}
    for name in currencies.values() if (program := in_force.warband_rules.program) else ():
        for code, text in program.in_every_language(name).items() if program else ():
            translations.setdefault(code, {}).setdefault(name, text)
    id = re.sub(r"\W+", "-", composed(path.stem)).strip("-")[:80] or "story"
    rules, systems_used = StoryRules(id, source, translations, currencies), systems_within(file.system)
    known = [info.id for info in list_scenarios() if info.system in systems_used]
    named = dict.fromkeys(each for chapter in file.chapters for each in rules.scenarios_of(chapter))
    scenarios = {each: in_force.battle(find_scenario(each)) for each in named if each in known}
    post_game = in_force.warband_rules.sequence
    return LoadedFile(
        rules,
        settings,
        scenarios,
        post_game,
        file_problems(rules, known, scenarios, post_game, settings.length),
    )
