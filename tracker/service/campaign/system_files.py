"""What a system's files give a campaign: its first settings, warband rules and scenario names."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from tracker.campaign.results_file import ScenarioName, Scenarios
from tracker.campaign.season import Season
from tracker.campaign.settings import Currency, Data, Settings
from tracker.campaign.settings import SettingsFile as SettingsFile
from tracker.campaign.warband.owed import Owed, owed
from tracker.campaign.warband.rules import BuildersFile, BuildersNames, WarbandRules
from tracker.scenario.catalogue import read_translations
from tracker.scenario.library import BUILT_IN, SYSTEM_FILE, composed
from tracker.scenario.loader import load_scenario, load_system
from tracker.scenario.problems import ScenarioError
from tracker.scenario.program import Translations
from tracker.scenario.reader import read_yaml
from tracker.scenario.roster import Roster
from tracker.service.scenarios import find_scenario, library, list_scenarios, scenario_info

D = TypeVar("D", bound=Data)

SETTINGS_FILE = "parts/campaign.yaml"
BUILDERS_FILE = "parts/builders.yaml"
SEQUENCE_FILE = "parts/post-game.yaml"


def default_settings(system: str) -> Settings:
    return settings_in(library().system_folder(system), lambda: rules_of(system).roster)


def settings_in(folder: Path, roster: Callable[[], Roster | None]) -> Settings:
    """The roster is read only if the campaign's file lists no currencies."""
    path = folder / SETTINGS_FILE
    settings = _read(path, SettingsFile).campaign if path.exists() else Settings()
    if settings.currencies:
        return settings
    coins = (roster() or Roster()).currencies.items()
    currencies = tuple(Currency(id=id, name=coin.title, start=coin.start) for id, coin in coins)
    return settings.model_copy(update={"currencies": currencies})


def _builders_names(system_folder: Path) -> BuildersNames:
    path = system_folder / BUILDERS_FILE
    return _read(path, BuildersFile).builders if path.exists() else BuildersNames()


def _read(path: Path, shape: type[D]) -> D:
    source = read_yaml(path)
    try:
        return shape.model_validate(source)
    except ValidationError as error:
        from tracker.scenario.validation import validation_problems

        raise ScenarioError(*validation_problems(error, source, shape)) from None


def sequence_file(system: str) -> Path | None:
    """The steps that each side takes after a game, if the system has any."""
    folder = library().systems().get(system)
    return folder / SEQUENCE_FILE if folder and (folder / SEQUENCE_FILE).is_file() else None


def post_games_owed(season: Season, warband: int | None = None) -> list[Owed]:
    """By one warband or by all. None are owed in a system that has no post-game."""
    waiting = owed(season) if sequence_file(season.system) else []
    return [each for each in waiting if warband in (None, each.warband)]


def rules_of(system: str) -> WarbandRules:
    folder = library().systems().get(system)
    if folder is None:
        return WarbandRules()
    files = (folder / SYSTEM_FILE, *folder.glob("parts/*"))
    return _load_rules(folder, max(file.stat().st_mtime_ns for file in files))


@lru_cache(maxsize=8)
def _load_rules(folder: Path, _last_edited: int) -> WarbandRules:
    """A system with no post-game is read only if it declares a roster."""
    post_game = load_scenario(path, library()) if (path := folder / SEQUENCE_FILE).is_file() else None
    if post_game is None and "roster" not in read_yaml(folder / SYSTEM_FILE, []):
        return WarbandRules()
    return WarbandRules(
        post_game,
        lambda: _scenario_translations(folder),
        lambda: _builders_names(folder),
        system=None if post_game else load_system(folder.name, library()),
    )


def _scenario_translations(system_folder: Path) -> Translations:
    own = [file for file in library().files() if not file.is_relative_to(BUILT_IN)]
    return read_translations([*own, *sorted(system_folder.rglob("*.yaml"))])


def scenarios_of(system: str) -> Scenarios:
    playable = (info for info in list_scenarios() if info.system == system and not info.problem)
    return Scenarios({ScenarioName(info.id, info.title): info.titles.values() for info in playable})


def scenario_named(system: str, name: str) -> ScenarioName:
    """By id, by file or by title. Only a title needs every file to be read."""
    if Path(name).suffix.lower() in (".yaml", ".yml"):
        program = find_scenario(name)
        return ScenarioName(program.scenario.id, program.scenario.title)
    if titles := titles_of(name):
        return ScenarioName(name, titles["en"])
    return scenarios_of(system).named(name)


def titles_of(scenario: str) -> dict[str, str] | None:
    return next(
        (scenario_info(file).titles for file in library().files() if composed(file.stem) == scenario), None
    )
