"""The scenarios that can be played."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tracker.i18n import language
from tracker.scenario.catalogue import read_translations
from tracker.scenario.library import SYSTEM_FILE, Library
from tracker.scenario.loader import load_scenario
from tracker.scenario.problems import ScenarioError
from tracker.scenario.program import Program
from tracker.scenario.reader import read_yaml
from tracker.service.preferences import own_scenario_folder


@dataclass(frozen=True)
class ScenarioInfo:
    id: str
    system: str
    titles: dict[str, str]
    file: Path
    problem: str = ""
    """Why the file cannot be read, if it cannot."""
    featured: bool = False

    @property
    def title(self) -> str:
        return self.titles.get(language(), self.titles["en"])


def library() -> Library:
    return Library(own_scenario_folder())


def find_scenario(id_or_path: str) -> Program:
    found = library()
    return load_scenario(found.find(id_or_path), found)


def list_scenarios() -> list[ScenarioInfo]:
    """Reads each file alone, without its system, which is quick. One broken file hides no other."""
    return [scenario_info(file) for file in library().files()]


def system_titles() -> dict[str, str]:
    return {id: scenario_info(folder / SYSTEM_FILE).title for id, folder in library().systems().items()}


def scenario_info(file: Path) -> ScenarioInfo:
    beside = (
        path for path in file.parent.iterdir() if path.name.startswith(f"{file.stem}.") and path.exists()
    )
    return _read_info(
        file, frozenset((path, path.stat().st_mtime_ns, path.stat().st_size) for path in beside)
    )


@lru_cache(maxsize=512)
def _read_info(file: Path, _versions: object) -> ScenarioInfo:
    """Parsing is slow, so a file is read again only when it or a translation has changed."""
    try:
        own = read_yaml(file)
        title = str(own.get("title", file.stem))
        translated = {
            code: texts[title] for code, texts in read_translations([file]).items() if title in texts
        }
    except ScenarioError as error:
        return ScenarioInfo(file.stem, file.parent.name, {"en": file.stem}, file, str(error))
    return ScenarioInfo(
        file.stem,
        str(own.get("system", file.parent.name)),
        {"en": title, **translated},
        file,
        featured=own.get("featured") in ("yes", "true"),
    )
