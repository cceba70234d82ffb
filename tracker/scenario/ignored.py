"""Files in the user's folder that look as if they changed a game, and that nothing would read."""

from collections.abc import Iterator
from contextlib import suppress
from filecmp import cmp
from pathlib import Path

from tracker.i18n import _
from tracker.scenario.library import BUILT_IN, PARTS_FOLDER, SUFFIXES, SYSTEM_FILE, Library, composed
from tracker.scenario.merging import POST_GAME, how_to_extend, system_line_problem
from tracker.scenario.problems import Origin, Problem, ScenarioError, closest
from tracker.scenario.reader import read_yaml
from tracker.scenario.source import Section
from tracker.scenario.values import as_list

READ_BY_NAME = ("post-game.yaml", "campaign.yaml", "builders.yaml")


def ignored_files(library: Library) -> list[Problem]:
    folders = (folder for own in library.folders[1:] for folder in (own, *sorted(own.glob("[!.]*/"))))
    return [problem for folder in folders for problem in _ignored_in(folder, library)]


def ignored_for(system: str, library: Library, in_campaign_file: bool | None = None) -> list[Problem]:
    """Those that were meant for this system or one that it extends: all, or the campaign's, or the rest."""
    names = [folder.name for folder in library.family(system)]
    folders = (own / name for own in library.folders[1:] for name in names)
    return [
        problem
        for folder in folders
        for problem in _ignored_in(folder, library)
        if in_campaign_file in (None, problem.origin.file.stem == "campaign")
    ]


def _ignored_in(folder: Path, library: Library) -> Iterator[Problem]:
    original, system_file = BUILT_IN / folder.name, folder / SYSTEM_FILE
    is_copy, system = (original / SYSTEM_FILE).is_file(), _keys_of(system_file)
    parts = sorted((folder / PARTS_FOLDER).glob("[!.]*.y*ml*"))
    if system and system.get("system", folder.name) not in (folder.name, system.get("extends")):
        yield system_line_problem(system)
    elif not system_file.exists():
        yield from (_misnamed(file, SYSTEM_FILE) for file in folder.glob("[Ss]ystem.y*ml*"))
    battles = list(Library.files_in(folder))
    if is_copy:
        # The built-in scenarios keep their ids, so only a new one is played with the files beside it.
        new = [file for file in battles if not (original / file.name).exists()]
        used = _included_by([*new, system_file]) if new else set()
        unread = [*(() if new else [system_file]), *(part for part in parts if part.stem not in used)]
        cause = _("This file is ignored: the built-in system {system} is used instead.", system=folder.name)
        for file in (*unread, *(file for file in battles if file not in new)):
            twin = original / file.relative_to(folder)
            if file.is_file() and not (twin.is_file() and cmp(file, twin, shallow=False)):
                yield Problem(Origin(file, 1), cause, how_to_extend(folder.name))
        return
    elsewhere = [file for file in library.files() if not file.is_relative_to(BUILT_IN)] if parts else []
    used = _included_by([system_file, *battles, *parts, *elsewhere])
    for part in (part for part in parts if composed(part.stem) not in used or part.suffix != SUFFIXES[0]):
        if part.name not in READ_BY_NAME and (meant := closest(part.name, READ_BY_NAME, 0.8)):
            yield _misnamed(part, meant, warning=(part.parent / meant).exists())
        elif part.name not in READ_BY_NAME:
            fix = _("Name it under include in the file that needs it.")
            cause = _("No file includes this part.")
            yield Problem(Origin(part, 1), cause, fix, warning="extends" not in (system or ()))
        elif not system_file.exists():
            cause = _("This file is ignored: there is no system.yaml beside its parts folder.")
            yield Problem(Origin(part, 1), cause, how_to_extend("SYSTEM"))


def _misnamed(file: Path, meant: str, warning: bool = False) -> Problem:
    cause = _("This file is ignored under this name.")
    return Problem(Origin(file, 1), cause, _("Did you mean {name}?", name=meant), warning)


def _keys_of(file: Path) -> Section | None:
    """A file that cannot be read is reported by `check`."""
    with suppress(ScenarioError):
        return read_yaml(file, [])
    return None


def _included_by(files: list[Path]) -> set[str]:
    sections = [keys for file in files if (keys := _keys_of(file))]
    sections += [keys[POST_GAME] for keys in sections if isinstance(keys.get(POST_GAME), Section)]
    return {composed(str(name)) for keys in sections for name in as_list(keys.get("include") or None)}
