"""Finds systems and scenarios: the built-in ones, and those in the user's own folder."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from os.path import exists, normpath
from pathlib import Path
from unicodedata import normalize

from tracker.errors import TrackerError
from tracker.i18n import _, joined
from tracker.scenario.problems import Problem, ScenarioError, suggest, suggest_or_list
from tracker.scenario.reader import BUILT_IN as BUILT_IN
from tracker.scenario.reader import read_yaml

SYSTEM_FILE = "system.yaml"
PARTS_FOLDER = "parts"
CAMPAIGNS_FOLDER = "campaigns"
SEQUENCE_FILE = "parts/post-game.yaml"
SUFFIXES = (".yaml", ".yml")

COMMON_FILE = BUILT_IN / "common.yaml"
COMMON_POST_GAME = BUILT_IN / PARTS_FOLDER / "every-post-game.yaml"


@dataclass(frozen=True)
class Library:
    own_folder: Path | None = None
    adopted_folder: Path | None = None
    """It holds a campaign's copy of its house rules, which comes before the user's files."""

    @property
    def folders(self) -> list[Path]:
        others = (self.adopted_folder, self.own_folder)
        return [BUILT_IN, *(folder.resolve() for folder in others if folder and folder.is_dir())]

    def systems(self) -> dict[str, Path]:
        """Each system's folder, by id. A built-in system cannot be replaced."""
        found: dict[str, Path] = {}
        for folder in self.folders:
            for file in sorted(folder.glob(f"*/{SYSTEM_FILE}")):
                found.setdefault(composed(file.parent.name), file.parent)
        return found

    def system_folder(self, system: str) -> Path:
        systems, system = self.systems(), composed(system)
        if system not in systems:
            raise TrackerError(
                _(
                    "There is no system called {name}. The systems are {known}.",
                    name=system,
                    known=list(systems),
                )
            )
        return systems[system]

    def lineage(self, folder: Path) -> list[Path]:
        """A system's folder, after those of the systems that it extends."""
        lineage = [folder]
        while folder.parent != BUILT_IN and "extends" in (own := read_yaml(folder / SYSTEM_FILE, [])):
            origin, base, known = own.origins["extends"], composed(str(own["extends"])), self.systems()
            if base not in known:
                cause = _("There is no system called {name}.", name=base[:80])
                raise ScenarioError(Problem(origin, cause, suggest_or_list(base, known)))
            if (folder := known[base]) in lineage:
                raise ScenarioError(Problem(origin, _("Systems extend one another in a circle.")))
            lineage.insert(0, folder)
        return lineage

    def family(self, system: str) -> list[Path]:
        """The lineage of the system with this id, or as much of it as can be read."""
        folder = self.systems().get(composed(system))
        try:
            return self.lineage(folder) if folder else []
        except ScenarioError:
            return [folder] if folder else []

    def files(self) -> Iterator[Path]:
        """Built-in scenarios come first, and keep their ids."""
        for folder in self.folders:
            for file in sorted([*folder.glob("*"), *folder.glob("*/*")]):
                is_hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
                if file.suffix.lower() in SUFFIXES and not is_hidden and file.is_file() and is_scenario(file):
                    yield file

    @staticmethod
    def files_in(system_folder: Path) -> Iterator[Path]:
        for file in sorted(system_folder.glob("[!.]*")):
            if file.suffix.lower() in SUFFIXES and file.is_file() and is_scenario(file):
                yield file

    def find_system(self, id_or_path: str, scenario_first: bool = True) -> Path | None:
        """The folder of the system that is meant, if one is."""
        if scenario_first and any(composed(file.stem) == composed(id_or_path) for file in self.files()):
            return None
        folder = self.systems().get(composed(id_or_path)) or path_of(id_or_path)
        return folder if exists(folder / SYSTEM_FILE) else None  # noqa: PTH110 (a name may be too long)

    def find_id(self, id: str) -> Path:
        """A scenario's id is its file's name. A system with only one scenario stands for it."""
        files, id = list(self.files()), composed(id)
        of_system = [file for file in files if composed(file.parent.name) == id]
        found = next(
            (file for file in files if composed(file.stem) == id),
            of_system[0] if len(of_system) == 1 else None,
        )
        if found is None:
            hint = suggest(id, (composed(file.stem) for file in files))
            raise TrackerError(
                joined(" ", filter(None, [_("There is no scenario called {name}.", name=id[:200]), hint]))
            )
        return found

    def find(self, id_or_path: str) -> Path:
        if any(composed(file.stem) == composed(id_or_path) for file in self.files()):
            return self.find_id(id_or_path)
        if Path(id_or_path).suffix or Path(id_or_path).name != id_or_path:
            return path_of(id_or_path)
        return self.find_id(id_or_path)


def composed(name: str) -> str:
    """macOS may store й in a file's name as и and a mark, while a keyboard types it as one letter."""
    return normalize("NFC", name)


def path_of(typed: str) -> Path:
    """An absolute path, with its name spelt as the disk stores it."""
    path = Path(typed).expanduser() if typed.startswith(("~/", "~\\")) else Path(typed)
    path = Path(normpath(path.absolute()))
    spellings = (path, path.with_name(normalize("NFD", path.name))) if path.name else ()
    return next(filter(exists, spellings), path)


def is_scenario(path: Path) -> bool:
    is_set_apart = path.parent.name in (PARTS_FOLDER, CAMPAIGNS_FOLDER)
    return path.name != SYSTEM_FILE and not is_set_apart and path != COMMON_FILE


def is_campaign_file(path: Path) -> bool:
    """The built-in ones are all in their own folder. A user's may lie among the scenarios."""
    if path.parent.name == CAMPAIGNS_FOLDER:
        return True
    with suppress(ScenarioError):
        return not path.is_relative_to(BUILT_IN) and "chapters" in read_yaml(path, [])
    return False


def last_with(name: str, lineage: list[Path]) -> Path | None:
    """The file of this name in the last system of the lineage that has one."""
    return next((folder / name for folder in reversed(lineage) if (folder / name).is_file()), None)
