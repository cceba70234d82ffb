"""What a system's files give a campaign: its first settings, and its scenarios' names."""

from pathlib import Path

from pydantic import ValidationError

from tracker.campaign.results_file import ScenarioName, Scenarios
from tracker.campaign.settings import Data, Settings
from tracker.scenario.problems import ScenarioError
from tracker.scenario.reader import read_yaml
from tracker.service.scenarios import find_scenario, library, list_scenarios, scenario_info

SETTINGS_FILE = "parts/campaign.yaml"
SEQUENCE_FILE = "parts/post-game.yaml"


class SettingsFile(Data):
    campaign: Settings


def default_settings(system: str) -> Settings:
    path = library().system_folder(system) / SETTINGS_FILE
    if not path.exists():
        return Settings()
    source = read_yaml(path)
    try:
        return SettingsFile.model_validate(source).campaign
    except ValidationError as error:
        from tracker.scenario.validation import validation_problems

        raise ScenarioError(*validation_problems(error, source, SettingsFile)) from None


def sequence_file(system: str) -> Path | None:
    """The steps that each side takes after a game, if the system has any."""
    folder = library().systems().get(system)
    return folder / SEQUENCE_FILE if folder and (folder / SEQUENCE_FILE).is_file() else None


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
    return next((scenario_info(file).titles for file in library().files() if file.stem == scenario), None)
