"""What a system's files give a campaign: its first settings, warband rules and scenario names."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from tracker.campaign.results_file import ScenarioName, Scenarios
from tracker.campaign.settings import Currency, Data, Settings
from tracker.campaign.settings import SettingsFile as SettingsFile
from tracker.campaign.warband.rules import BuildersFile, BuildersNames, WarbandRules
from tracker.scenario.catalogue import read_translations
from tracker.scenario.library import BUILT_IN, SYSTEM_FILE, Library, composed, last_with
from tracker.scenario.library import SEQUENCE_FILE as SEQUENCE_FILE
from tracker.scenario.loader import load_scenario, load_system
from tracker.scenario.problems import ScenarioError
from tracker.scenario.program import Translations
from tracker.scenario.reader import read_yaml
from tracker.scenario.roster import Roster
from tracker.service.campaign.system_folders import post_games_owed as post_games_owed
from tracker.service.campaign.system_folders import sequence_file as sequence_file
from tracker.service.scenarios import ScenarioInfo, find_scenario, library, list_scenarios, scenario_info
from tracker.service.scenarios import systems_within as systems_within

D = TypeVar("D", bound=Data)

SETTINGS_FILE = "parts/campaign.yaml"
BUILDERS_FILE = "parts/builders.yaml"


def default_settings(system: str) -> Settings:
    found = library()
    return settings_in(found.lineage(found.system_folder(system)), lambda: rules_of(system).roster)


def settings_in(lineage: list[Path], roster: Callable[[], Roster | None]) -> Settings:
    """The roster is read only if the campaign's files list no currencies."""
    settings = changed_by(lineage, Settings(scenario_field_strengths=_own_field_strengths(lineage)))
    if settings.currencies:
        return settings
    coins = (roster() or Roster()).currencies.items()
    currencies = tuple(Currency(id=id, name=coin.title, start=coin.start) for id, coin in coins)
    return settings.model_copy(update={"currencies": currencies})


def _own_field_strengths(lineage: list[Path]) -> dict[str, int]:
    """Of the scenarios that have a number called `field-strength` among their values."""
    strengths = {}
    for file in (file for folder in lineage for file in Library.files_in(folder)):
        with suppress(ScenarioError):  # A broken scenario does not hold up a campaign.
            match read_yaml(file, []):
                case {"values": {"field-strength": str(number)}} if re.fullmatch("[0-9]{1,3}", number):
                    strengths[composed(file.stem)] = int(number)
    return strengths


def changed_by(folders: list[Path], settings: Settings) -> Settings:
    """The settings with those keys changed that these systems' campaign files give."""
    for path in filter(Path.exists, (folder / SETTINGS_FILE for folder in folders)):
        settings = overlaid(settings, _read(path, SettingsFile).campaign)
    return settings


def overlaid(base: D, changes: D) -> D:
    given = {name: getattr(changes, name) for name in changes.model_fields_set}
    inner = {name: overlaid(getattr(base, name), new) for name, new in given.items() if isinstance(new, Data)}
    return base.model_copy(update=given | inner)


def _builders_names(lineage: list[Path]) -> BuildersNames:
    paths = filter(Path.exists, (folder / BUILDERS_FILE for folder in lineage))
    files = [_read(path, BuildersFile).builders for path in paths]
    spellings: dict[str, dict[str, str]] = {}
    for topic, words in (entry for each in files for entry in each.spellings.items()):
        spellings[topic] = spellings.get(topic, {}) | words
    return BuildersNames(
        names=[name for each in files for name in each.names],
        ids={id: name for each in files for id, name in each.ids.items()},
        spellings=spellings,
    )


def _read(path: Path, shape: type[D]) -> D:
    source = read_yaml(path)
    try:
        return shape.model_validate(source)
    except ValidationError as error:
        from tracker.scenario.validation import validation_problems

        raise ScenarioError(*validation_problems(error, source, shape)) from None


def rules_of(system: str, found: Library | None = None) -> WarbandRules:
    found = found or library()
    if not (lineage := found.family(system)):
        return WarbandRules()
    files = (file for folder in lineage for file in (folder / SYSTEM_FILE, *folder.glob("parts/*")))
    return _load_rules(tuple(lineage), found.adopted_folder, max(file.stat().st_mtime_ns for file in files))


@lru_cache(maxsize=8)
def _load_rules(folders: tuple[Path, ...], adopted: Path | None, _last_edited: int) -> WarbandRules:
    """A system with no post-game is read only if it declares a roster."""
    found, lineage = replace(library(), adopted_folder=adopted), list(folders)
    path = last_with(SEQUENCE_FILE, lineage)
    post_game = load_scenario(path, found, lineage[-1] if lineage[1:] else None) if path else None
    if post_game is None and not any("roster" in read_yaml(each / SYSTEM_FILE, []) for each in lineage):
        return WarbandRules()
    return WarbandRules(
        post_game,
        lambda: _scenario_translations(lineage),
        lambda: _builders_names(lineage),
        system=None if post_game else load_system(lineage[-1].name, found),
    )


def _scenario_translations(lineage: list[Path]) -> Translations:
    own = [file for file in library().files() if not file.is_relative_to(BUILT_IN)]
    return read_translations([*own, *(file for folder in lineage for file in sorted(folder.rglob("*.yaml")))])


def scenarios_of(system: str) -> Scenarios:
    systems = systems_within(system)
    playable = (info for info in list_scenarios() if info.system in systems and not info.problem)
    return Scenarios({_name_of(info, info.title): info.titles.values() for info in playable})


def scenario_named(system: str, name: str) -> ScenarioName:
    """By id, by file or by title. Only a title needs every file to be read."""
    if Path(name).suffix.lower() in (".yaml", ".yml"):
        scenario = find_scenario(name).scenario
        sides = scenario.least_sides, scenario.most_sides
        return ScenarioName(scenario.id, scenario.title, sides, scenario.usual_teams)
    if info := _info_of(name):
        return _name_of(info, info.titles["en"])
    return scenarios_of(system).named(name)


def _name_of(info: ScenarioInfo, title: str) -> ScenarioName:
    return ScenarioName(info.id, title, info.sides, info.teams)


def titles_of(scenario: str) -> dict[str, str] | None:
    return info.titles if (info := _info_of(scenario)) else None


def _info_of(scenario: str) -> ScenarioInfo | None:
    return next((scenario_info(file) for file in library().files() if composed(file.stem) == scenario), None)
