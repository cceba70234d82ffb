"""Reads a campaign file together with its system, and finds what is wrong with it."""

import re
from dataclasses import dataclass
from functools import cached_property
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
from tracker.scenario.reader import BUILT_IN, read_yaml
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
    in_force: RulesInForce

    @property
    def system(self) -> str:
        return self.rules.file.system

    @property
    def post_game(self) -> Program | None:
        return self.in_force.warband_rules.sequence

    @cached_property
    def _known(self) -> list[str]:
        systems = systems_within(self.system)
        return [info.id for info in list_scenarios() if info.system in systems]

    @cached_property
    def scenarios(self) -> dict[str, Program]:
        """Those that the file names, by id."""
        rules = self.rules
        named = dict.fromkeys(each for chapter in rules.file.chapters for each in rules.scenarios_of(chapter))
        return {each: self.in_force.battle(find_scenario(each)) for each in named if each in self._known}

    @cached_property
    def problems(self) -> list[Problem]:
        """It can be played if none is an error."""
        return file_problems(self.rules, self._known, self.scenarios, self.post_game, self.settings.length)


def load_file(id_or_path: str) -> LoadedFile:
    """Refuses a file that `check` finds errors in. The tests check the built-in ones, as that is slow."""
    loaded = read_file(path := find_file(id_or_path))
    if not path.is_relative_to(BUILT_IN):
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
    return LoadedFile(StoryRules(id, source, translations, currencies), settings, in_force)
