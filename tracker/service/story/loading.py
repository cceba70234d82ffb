"""Reads a campaign file together with its system, and finds what is wrong with it."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from tracker.campaign.ledger import ChapterBegan, Entry, RulesAgreed, StoryAdopted
from tracker.campaign.season import Season
from tracker.campaign.settings import Settings
from tracker.campaign.story.checks import file_problems
from tracker.campaign.story.file import StoryFile
from tracker.campaign.story.rules import StoryRules
from tracker.campaign.warband.rules import WarbandRules
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.catalogue import read_translations
from tracker.scenario.library import BUILT_IN, composed
from tracker.scenario.problems import Problem, ScenarioError, refuse_errors, suggest_or_list
from tracker.scenario.program import Program
from tracker.scenario.reader import read_yaml
from tracker.scenario.roster import POINTS
from tracker.scenario.validation import validation_problems
from tracker.service.campaign.house_rules import RulesInForce
from tracker.service.campaign.system_files import default_settings, overlaid, rules_of
from tracker.service.scenarios import find_scenario, library, list_scenarios, systems_within
from tracker.service.story.files import find_file


@dataclass(frozen=True)
class LoadedFile:
    """What only a check or a playtest needs is read when it is first used."""

    rules: StoryRules
    settings: Settings
    """The system's, with the file's changes."""

    @property
    def system(self) -> str:
        return self.rules.file.system

    @property
    def warband_rules(self) -> WarbandRules:
        return rules_of(self.system)

    @cached_property
    def _known(self) -> list[str]:
        systems = systems_within(self.system)
        return [info.id for info in list_scenarios() if info.system in systems]

    @cached_property
    def scenarios(self) -> dict[str, Program]:
        """Those that the file names, by id."""
        named = (each for chapter in self.rules.file.chapters for each in self.rules.scenarios_of(chapter))
        in_force = RulesInForce(self.system, library())
        return {id: in_force.battle(find_scenario(id)) for id in dict.fromkeys(named) if id in self._known}

    @cached_property
    def problems(self) -> list[Problem]:
        """It can be played if none is an error."""
        post_game = self.warband_rules.sequence if self.rules.file.post_game else None
        return file_problems(self.rules, self._known, self.scenarios, post_game, self.settings.length)


def load_file(id_or_path: str) -> LoadedFile:
    """Refuses a file that `check` finds errors in. The test suite has checked the built-in ones."""
    loaded = read_file(path := find_file(id_or_path))
    if not path.is_relative_to(BUILT_IN):
        refuse_errors(loaded.problems)
    return loaded


def adoption(season: Season, id_or_path: str) -> list[Entry]:
    """Go on by this file. What has been played stays, and a league's earlier games stay outside the story."""
    loaded = load_file(id_or_path)
    if loaded.system not in systems_within(season.system):
        raise TrackerError(
            _("{campaign} is a campaign of {system}.", campaign=season.name, system=season.system)
        )
    fact, settings = loaded.rules.as_fact(), overlaid(season.settings, loaded.rules.file.settings)
    if [each.data for _place, each in season.facts_of(StoryAdopted)][-1:] == [fact.data]:
        raise TrackerError(_("That changes nothing."))
    agreed = (
        [RulesAgreed(settings=settings, from_game=season.scoring_from)] if settings != season.settings else []
    )
    outside = [] if season.has_story else [ChapterBegan(game=game.uid) for game in season.games]
    return [*agreed, fact, *outside]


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
    settings = overlaid(default_settings(file.system), file.settings)
    # In a scene, `points` are always campaign points.
    currencies = {each.id: each.name for each in settings.currencies if each.id != POINTS}
    translations = {code: dict(texts) for code, texts in read_translations([path]).items()}
    if currencies and (program := rules_of(file.system).program):
        for name in currencies.values():
            for code in program.in_every_language(name).keys() - {"en"}:
                translations.setdefault(code, {}).setdefault(name, program.translations[code][name])
    id = re.sub(r"\W+", "-", composed(path.stem)).strip("-")[:80] or "story"
    return LoadedFile(StoryRules(id, source, translations, currencies, _cooperative(file)), settings)


def _cooperative(file: StoryFile) -> list[str]:
    """The file's scenarios in which all sides are one team. Without factions it makes no difference."""
    if not file.factions:
        return []
    named = {each.scenario for each in file.chapters.values()}
    named |= {each.scenario for each in file.holdings.values()}
    return sorted(info.id for info in list_scenarios() if info.id in named and info.teams == 1)
