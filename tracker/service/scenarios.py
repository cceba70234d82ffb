"""The scenarios that can be played. The format's classes are slow to import, and a list needs none."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import filterfalse
from pathlib import Path
from typing import TYPE_CHECKING

from tracker.errors import TrackerError
from tracker.i18n import _, in_language
from tracker.scenario.catalogue import read_title, read_translations
from tracker.scenario.library import BUILT_IN, SYSTEM_FILE, Library, composed, is_campaign_file, is_scenario
from tracker.scenario.problems import Origin, Problem, ScenarioError, refuse_errors
from tracker.scenario.reader import read_opening, read_yaml
from tracker.service.preferences import own_scenario_folder
from tracker.text import printable

if TYPE_CHECKING:
    from tracker.scenario.program import Program


@dataclass(frozen=True)
class ScenarioInfo:
    id: str
    system: str
    titles: dict[str, str]
    file: Path
    problem: str = ""
    """Why the file cannot be read, if it cannot."""
    featured: bool = False
    sides: tuple[int, int] = (2, 2)
    """The least and the most."""
    teams: int = 0
    """How many the sides form, unless the players choose otherwise."""

    @property
    def title(self) -> str:
        return in_language(self.titles)


def library() -> Library:
    return Library(own_scenario_folder())


def find_scenario(id_or_path: str) -> "Program":
    """Refuses a file that `check` finds errors in. The test suite has checked the built-in ones."""
    found = library()
    path = found.find(id_or_path)
    if path.is_relative_to(BUILT_IN):
        return _built_in(path)
    if is_campaign_file(path):
        raise TrackerError(_("{path} is a campaign file. Start it with campaign new --from.", path=path))
    if not is_scenario(path):
        raise TrackerError(_("{path} is a system or a part of one, not a scenario.", path=path))
    from tracker.scenario.loader import playable
    from tracker.service.authoring.checking import check_file

    return playable(*check_file(path, found))


@cache
def _built_in(path: Path) -> "Program":
    from tracker.scenario.loader import load_scenario

    return load_scenario(path, Library())


def outline_of(file: Path) -> "Program | None":
    """Enough of a built-in scenario for its preview. A user's file must be checked in full."""
    from tracker.scenario.outline import scenario_outline

    return scenario_outline(file) if file.is_relative_to(BUILT_IN) else None


def list_scenarios() -> list[ScenarioInfo]:
    """Reads each file without its system, which is quick. One broken file hides no other."""
    found: list[ScenarioInfo] = []
    holders: dict[str, Path] = {}
    for file in filterfalse(is_campaign_file, library().files()):
        info = scenario_info(file)
        if (holder := holders.setdefault(info.id, file)) != file:
            cause = _("The id {id} is taken by {path}.", id=info.id, path=holder)
            info = replace(info, problem=str(Problem(Origin(file, 1), cause, _("Rename this file."))))
        found.append(info)
    return [*found, *map(_saved_as_text, sorted(own_scenario_folder().glob("*.y*ml.txt")))]


def _saved_as_text(file: Path) -> ScenarioInfo:
    """Notepad adds .txt to a name, and Windows hides that it has."""
    problem = Problem(Origin(file, 1), _("The file's name ends in .txt."), _("Rename this file."))
    name = printable(file.name)
    return ScenarioInfo(name, file.parent.name, {"en": name}, file, str(problem))


def system_titles() -> dict[str, str]:
    return {id: scenario_info(folder / SYSTEM_FILE).title for id, folder in library().systems().items()}


def systems_within(system: str) -> list[str]:
    """Its id, after those of the systems that it extends. It has the scenarios of them all."""
    return [composed(folder.name) for folder in library().family(system)] or [system]


def scenario_info(file: Path) -> ScenarioInfo:
    id = printable(composed(file.stem))
    try:
        system, title, own = _heading(file)
        catalogues = read_title(file) if file.is_relative_to(BUILT_IN) else read_translations([file])
    except ScenarioError as error:
        return ScenarioInfo(id, file.parent.name, {"en": id}, file, str(error))
    titles = {"en": title} | {code: texts[title] for code, texts in catalogues.items() if title in texts}
    is_featured, written = own.get("featured") in ("yes", "true"), str(own.get("teams")).lower()
    teams = int(written) if re.fullmatch("[1-9]", written) else 2 if written in ("yes", "true") else 0
    counts = [int(digit) for digit in re.findall("[1-9]", str(own.get("sides")))] or [2]
    return ScenarioInfo(
        id, system, titles, file, featured=is_featured, sides=(counts[0], counts[-1]), teams=teams
    )


def _heading(file: Path) -> tuple[str, str, Mapping[str, object]]:
    """A file's system, title and keys. The built-in files open with all that a list needs of them."""
    if file.is_relative_to(BUILT_IN) and "title" in (opening := read_opening(file)):
        return file.parent.name, opening["title"], opening
    from tracker.scenario.merging import Merger

    merger = Merger(library())
    system, title = merger.heading(file)
    refuse_errors(merger.problems)
    inherited = merger.settings(file) if is_scenario(file) else {}
    return (
        system,
        title,
        {key: inherited[key] for key in ("sides", "teams") if key in inherited} | read_yaml(file),
    )
