"""Lays a scenario file over what it builds on: the common file, its system, a scenario that it extends."""

import re
from pathlib import Path

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.library import COMMON_FILE, SYSTEM_FILE, Library
from tracker.scenario.problems import Origin, Problem, ScenarioError, suggest
from tracker.scenario.reader import Items, Section, read_yaml

MAX_EXTENSIONS = 8
MAX_INCLUDES = 20
# A scenario takes an entry of `shared-deeds` into its `deeds` by writing `name: shared`.
SHARED = {"deeds": "shared-deeds", "rules": "shared-rules"}
# Entries of these sections are added to the inherited ones, as are status lines; any other key replaces.
MERGED_BY_ENTRY = {
    *SHARED.values(),
    *("rules", "options", "roles", "tags", "unit-states", "tables", "deeds", "zones", "markers"),
    *("values", "side-values", "unit-values", "deed-values", "procedures", "actions", "helpers"),
}


class Merger:
    """Merges one scenario, and remembers the files that went into it, most general first."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self.files: list[Path] = []

    def scenario(self, path: Path, extensions: int = 0) -> Section:
        own = read_yaml(path)
        if "extends" in own:
            base = self.scenario(self._extended_file(path, own, extensions), extensions + 1)
        else:
            base = self.system(self._system_folder(path, own))
        own.put("id", own.get("id") or re.sub(r"\W+", "-", path.stem).strip("-"), own.locate(["id"]))
        return self._lay(base, own, path)

    def system(self, folder: Path) -> Section:
        path = folder / SYSTEM_FILE
        own = read_yaml(path)
        own.put("system-title", own.pop("title", folder.name), own.locate(["title"]))
        own.put("system", folder.name, own.origin)
        return self._lay(self._lay(Section(own.origin), read_yaml(COMMON_FILE), COMMON_FILE), own, path)

    def any_file(self, path: Path) -> Section:
        """A scenario, a system, a part or the common file, given the id and title that only some have."""
        if path.resolve() == COMMON_FILE:
            source = read_yaml(path)
        else:
            source = self.system(path.parent) if path.name == SYSTEM_FILE else self.scenario(path)
        for key in ("id", "system", "title"):
            if key not in source:
                source.put(key, "0", source.origin)
        return source

    def _system_folder(self, path: Path, own: Section) -> Path:
        beside = next((folder for folder in path.parents[:2] if (folder / SYSTEM_FILE).is_file()), None)
        system = own.get("system") or (beside.name if beside else None)
        if not isinstance(system, str):
            fix = _("Add a line system: with one of {known}.", known=list(self._library.systems()))
            raise ScenarioError(Problem(own.locate(["system"]), _("The scenario names no system."), fix))
        if beside and beside.name == system:
            return beside
        try:
            return self._library.system_folder(system)
        except TrackerError as error:
            raise ScenarioError(Problem(own.origins["system"], str(error))) from error

    def _extended_file(self, path: Path, own: Section, extensions: int) -> Path:
        origin, id = own.origins["extends"], str(own.pop("extends"))
        if extensions >= MAX_EXTENSIONS:
            cause = _("Scenarios extend one another in a circle, or over {limit} deep.", limit=MAX_EXTENSIONS)
            raise ScenarioError(Problem(origin, cause))
        try:
            return self._library.find_id(id)
        except TrackerError as error:
            raise ScenarioError(Problem(origin, str(error))) from error

    def _lay(self, base: Section, own: Section, path: Path) -> Section:
        for included in _included_files(path, own):
            base = self._lay_one(base, read_yaml(included), included)
        return self._lay_one(base, own, path)

    def _lay_one(self, base: Section, own: Section, path: Path) -> Section:
        self.files.append(path)
        base.origin = own.origin
        if "replace" in own:
            _replace_steps(base, own.pop("replace"), own.origins["replace"])
        for key, value in own.items():
            inherited = base.get(key)
            if key in SHARED and isinstance(value, Section):
                _take_shared(value, base.get(SHARED[key]))
            if key in MERGED_BY_ENTRY and isinstance(inherited, Section) and isinstance(value, Section):
                _merge_entries(inherited, value, own_first=key == "actions")
            elif key == "status" and isinstance(inherited, Items) and isinstance(value, Items):
                base[key] = Items([*inherited.located(), *value.located()])
            else:
                base.put(key, value, own.origins[key])
        return base


def _take_shared(own: Section, shared: object) -> None:
    offered = shared if isinstance(shared, Section) else {}
    wanted = [name for name, entry in own.items() if entry == "shared"]
    if missing := [name for name in wanted if name not in offered]:
        cause = _("The system shares nothing by this name.")
        raise ScenarioError(*(Problem(own.origins[name], cause, suggest(name, offered)) for name in missing))
    own.update({name: offered[name] for name in wanted})


def _merge_entries(inherited: Section, own: Section, own_first: bool) -> None:
    others = [name for name in inherited if name not in own]
    for name, entry in own.items():
        if entry == "remove" and name in inherited:
            del inherited[name]
        else:
            inherited.put(name, entry, own.origins[name])
    for name in others if own_first else ():
        inherited[name] = inherited.pop(name)


def _included_files(path: Path, own: Section) -> list[Path]:
    names = own.pop("include", [])
    origin = own.origins.get("include", own.origin)
    if not isinstance(names, list) or len(names) > MAX_INCLUDES:
        raise ScenarioError(
            Problem(origin, _("include takes a list of up to {limit} names.", limit=MAX_INCLUDES))
        )
    folder = path.parent if path.parent.name == "parts" else path.parent / "parts"
    files = [folder / f"{name}.yaml" for name in names]
    for name, file in zip(names, files, strict=True):
        if not re.fullmatch(r"[\w-]+", str(name)) or not file.resolve().is_relative_to(path.parent.resolve()):
            raise ScenarioError(
                Problem(origin, _("Only a file in the parts folder can be included, by its name."))
            )
    return files


def _replace_steps(base: Section, replacements: object, origin: Origin) -> None:
    if not isinstance(replacements, Section):
        raise ScenarioError(
            Problem(origin, _("replace takes step ids, each with the steps that replace it."))
        )
    seen: set[str] = set()

    def replaced(node: object) -> object:
        if isinstance(node, Section):
            for key, value in node.items():
                node[key] = replaced(value)
        if not isinstance(node, Items):
            return node
        steps: list[tuple[object, Origin]] = []
        for step, written in node.located():
            id = str(step.get("id")) if isinstance(step, Section) else ""
            seen.add(id)
            if id not in replacements:
                steps.append((replaced(step), written))
            elif isinstance(new := replacements[id], Items):
                steps.extend(new.located())
            elif new != "remove":
                steps.append((new, replacements.origins[id]))
        return Items(steps)

    replaced(base)
    if missing := [id for id in replacements if id not in seen]:
        cause = _("There is no step with this id to replace.")
        raise ScenarioError(*(Problem(replacements.origins[id], cause, suggest(id, seen)) for id in missing))
