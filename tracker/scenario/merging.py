"""Lays a scenario file over what it builds on: the common file, its system, a scenario that it extends."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.fields import key_of
from tracker.scenario.library import (
    COMMON_FILE,
    COMMON_POST_GAME,
    PARTS_FOLDER,
    SEQUENCE_FILE,
    SYSTEM_FILE,
    Library,
    composed,
    is_scenario,
)
from tracker.scenario.problems import Origin, Problem, ScenarioError, closest, suggest, suggest_or_list
from tracker.scenario.reader import read_yaml
from tracker.scenario.replacing import replace_steps
from tracker.scenario.source import Items, Section, copied
from tracker.scenario.steps import STEP_KINDS
from tracker.scenario.traits import Row
from tracker.scenario.values import as_list
from tracker.text import squash

MAX_EXTENSIONS = 8
MAX_INCLUDES = 20
# Merging consumes these, so no model has them.
FILE_KEYS = {
    "extends": "The id of a scenario that this one is a variant of. In system.yaml, that of a system.",
    "replace": "Ids of inherited steps, each with the steps that take its place, or remove.",
    "include": "Files of the parts folder to merge in, by name.",
}
POST_GAME = "post-game"
"""Under this key, a system that extends another changes the post-game."""
_STEERING_KEYS = ("system", *FILE_KEYS)
# A scenario takes an entry of `shared-deeds` into its `deeds` by writing `name: shared`.
SHARED = {"deeds": "shared-deeds", "rules": "shared-rules"}
ADDED_TO = ("status", "from-campaign")
# Entries of these sections are added to the inherited ones, as are the lists above. Any other key replaces.
MERGED_BY_ENTRY = {
    *SHARED.values(),
    *("rules", "options", "roles", "tags", "unit-states", "tables", "deeds", "zones", "markers"),
    *("values", "side-values", "unit-values", "deed-values", "procedures", "actions", "helpers"),
    *("own-states", "neutrals", "decks"),
    *("trackers", "keywords", "trait-values"),
}
# In these, a file gives only what it changes, down to one key of one row.
MERGED_BY_KEY = ("roster", "roll-tables", "traits")
_STEP_LISTS = ("do", "then", "skipped")
_ROW_KEYS = {key_of(name) for name in Row.model_fields} - {"do"}
# What a file with `kind: post-game` keeps of its system. The rest is for battles.
SHARED_WITH_POST_GAMES = {
    *(
        "format",
        "system",
        "system-title",
        "unit-title",
        "unit-states",
        "tags",
        "tables",
        "keywords",
        "profile",
    ),
    *("procedures", "trait-values", "decks", *MERGED_BY_KEY),
}


class Merger:
    """Merges one scenario. It stops only at a problem that leaves nothing to build on."""

    def __init__(self, library: Library, under: Path | None = None) -> None:
        """`under` is the folder of a system to play by, which extends the scenario's own."""
        self.files: list[Path] = []
        """Those that went into the scenario, most general first."""
        self.problems: list[Problem] = []
        self._library = library
        self.unreplaced: list[Problem] = []
        """About the steps that an extending system replaces and this file lacks. Another may have them."""
        self._under = under
        self._systems: list[Path] = []
        self._replacements: list[tuple[object, Origin]] = []
        self._post_game_changes: dict[Path, Section] = {}

    def scenario(self, path: Path) -> Section:
        lineage = self._lineage(path)
        folder = self._system_folder(*lineage[0])
        if self._under and folder.name in (each.name for each in self._library.lineage(self._under)):
            folder = self._under
        merged = self._system(folder)
        if len(self._systems) > 1 and path in (each / SEQUENCE_FILE for each in self._systems):
            lineage = list(self._post_game_layers())
        if any(own.get("kind") == "post-game" for _file, own in lineage):
            for key in merged.keys() - SHARED_WITH_POST_GAMES:
                del merged[key]
            self._lay(merged, self._read(COMMON_POST_GAME), COMMON_POST_GAME)
        for file, own in lineage:
            id = own.get("id") or re.sub(r"\W+", "-", composed(file.stem)).strip("-")[:80] or "scenario"
            own.put("id", id, own.locate(["id"]))
            if own.get("system", folder.name) not in (each.name for each in self._systems):
                cause = _("The scenario that this one extends belongs to {system}.", system=merged["system"])
                self._note(own.origins["system"], cause, _("Remove this line."))
            own.pop("system", None)
            merged.pop("featured", None)
            self._lay(merged, own, file)
        return self._with_replacements(merged)

    def system(self, folder: Path) -> Section:
        return self._with_replacements(self._system(folder))

    def _system(self, folder: Path) -> Section:
        """An extending system keeps its base's id, and so its functions and its campaigns."""
        self._systems = self._library.lineage(folder)
        merged = Section(Origin(folder / SYSTEM_FILE, 1))
        self._lay(merged, self._read(COMMON_FILE), COMMON_FILE)
        for each in self._systems:
            own = self._read(each / SYSTEM_FILE)
            origin = own.locate(["title"])
            own.put("system-title", own.pop("title", each.name), origin)
            if own.get("system", each.name) not in (other.name for other in self._systems):
                self.problems.append(replace(system_line_problem(own), warning=True))
            own.put("system", self._systems[0].name, own.origin)
            if own.pop("extends", None):
                self._set_aside(own, each)
            self._lay(merged, own, each / SYSTEM_FILE)
        return merged

    def _set_aside(self, own: Section, folder: Path) -> None:
        """Take out of an extending system what can be laid only over a scenario or the post-game."""
        if "replace" in own:
            self._replacements.append((own.pop("replace"), own.origins["replace"]))
        if isinstance(changes := own.pop(POST_GAME, None), Section):
            self._post_game_changes[folder] = changes
        elif changes:
            self._note(own.origins[POST_GAME], _("{key} must hold keys and values.", key=POST_GAME))

    def _post_game_layers(self) -> Iterator[tuple[Path, Section]]:
        for folder in self._systems:
            if (folder / SEQUENCE_FILE).is_file():
                yield from self._lineage(folder / SEQUENCE_FILE)
            if changes := self._post_game_changes.get(folder):
                changes.put("id", POST_GAME, changes.origin)
                yield folder / SYSTEM_FILE, changes

    def _with_replacements(self, merged: Section) -> Section:
        for replacements, origin in self._replacements:
            self.unreplaced += replace_steps(merged, replacements, origin)
        return merged

    def any_file(self, path: Path) -> Section:
        """A scenario, a system, a part or the common file, given the id and title that only some have."""
        if path in (COMMON_FILE, COMMON_POST_GAME):
            source = self._read(path)
        else:
            source = self.system(path.parent) if path.name == SYSTEM_FILE else self.scenario(path)
        for key in () if is_scenario(path) else ("id", "system", "title"):
            if key not in source:
                source.put(key, "0", source.origin)
        return source

    def heading(self, path: Path) -> tuple[str, str]:
        """A scenario's system and title, found without reading the system."""
        lineage = [(path, self._read(path))] if path.name == SYSTEM_FILE else self._lineage(path)
        titles = (own["title"] for _file, own in reversed(lineage) if isinstance(own.get("title"), str))
        return composed(self._system_folder(*lineage[0]).name), next(
            titles, path.parent.name if path.name == SYSTEM_FILE else path.stem
        )

    def settings(self, path: Path) -> dict[str, object]:
        """A scenario's top-level keys, over those of its system's own file. No part is read."""
        lineage = self._lineage(path)
        systems = self._library.family(self._system_folder(*lineage[0]).name)
        files = (
            *(read_yaml(folder / SYSTEM_FILE, []) for folder in systems),
            *(own for _file, own in lineage),
        )
        return {key: value for own in files for key, value in own.items()}

    def _read(self, path: Path) -> Section:
        own = read_yaml(path, self.problems)
        # Validation mends other misspelt keys, but by then these have had to do their work.
        for key in [key for key in own if key not in _STEERING_KEYS]:
            if (meant := closest(key, _STEERING_KEYS, 0.8)) and meant not in own:
                self._note(
                    own.origins[key], _("The key {key} means nothing here.", key=key), suggest(key, [meant])
                )
                own.put(meant, own.pop(key), own.origins[key])
        return own

    def _note(self, origin: Origin, cause: str, fix: str = "") -> None:
        self.problems.append(Problem(origin, cause, fix))

    def _refusal(self, origin: Origin, cause: str, fix: str = "") -> ScenarioError:
        return ScenarioError(*self.problems, Problem(origin, cause, fix))

    def _lineage(self, path: Path) -> list[tuple[Path, Section]]:
        """The scenario, after those that it extends."""
        lineage = [(path, own := self._read(path))]
        while "extends" in own:
            origin, id = own.origins["extends"], str(own.pop("extends"))
            if len(lineage) > MAX_EXTENSIONS:
                cause = _(
                    "Scenarios extend one another in a circle, or over {limit} deep.", limit=MAX_EXTENSIONS
                )
                raise self._refusal(origin, cause)
            try:
                path = self._library.find_id(id)
            except TrackerError as error:
                fix = how_to_extend(id) if id in self._library.systems() else ""
                raise self._refusal(origin, str(error), fix) from error
            lineage.insert(0, (path, own := self._read(path)))
        return lineage

    def _system_folder(self, path: Path, own: Section) -> Path:
        home, known = _home(path), self._library.systems()
        if _is_inside(home / SYSTEM_FILE, home):
            known[home.name] = home
        system = own.get("system") or (home.name if home.name in known else None)
        if not isinstance(system, str):
            fix = _("Add a line system: with one of {known}.", known=list(known))
            raise self._refusal(own.locate(["system"]), _("The scenario names no system."), fix)
        if system not in known:
            cause = _("There is no system called {name}.", name=system[:80])
            raise self._refusal(own.origins["system"], cause, suggest_or_list(system, known))
        return known[system]

    def _lay(self, base: Section, own: Section, path: Path) -> None:
        for file in self._included_files(path, own):
            part = self._read(file)
            if part.pop("include", None):
                self._note(
                    part.origins["include"],
                    _("A part cannot include others."),
                    _("List them all in the scenario."),
                )
            self._lay_one(base, part, file)
        self._lay_one(base, own, path)

    def _included_files(self, path: Path, own: Section) -> list[Path]:
        """A part is beside the file, or else in its system's folder, so that a copy works anywhere."""
        origin, names = own.locate(["include"]), as_list(own.pop("include", None) or None)
        if len(names) > MAX_INCLUDES:
            raise self._refusal(origin, _("include takes a list of up to {limit} names.", limit=MAX_INCLUDES))
        parts = (
            {
                composed(file.stem): file
                for home in (*self._systems, _home(path))
                for file in (home / PARTS_FOLDER).glob("*.yaml")
                if _is_inside(file, home)
            }
            if names
            else {}
        )
        for name in map(composed, map(str, names)):
            if name not in parts:
                cause = _("There is no file called {name}.yaml in the parts folder.", name=name[:80])
                raise self._refusal(origin, cause, suggest_or_list(name, sorted(parts)))
        return [parts[name] for name in dict.fromkeys(names)]

    def _lay_one(self, base: Section, own: Section, path: Path) -> None:
        self.files.append(path)
        self.lay_over(base, own)

    def lay_over(self, base: Section, own: Section) -> None:
        base.origin = own.origin
        if replacements := own.pop("replace", None):
            self.problems += replace_steps(base, replacements, own.origins["replace"])
        for key, value in own.items():
            inherited, origin = base.get(key), own.origins[key]
            if key in MERGED_BY_ENTRY and isinstance(value, Section):
                self._merge_entries(base, key, value, origin)
            elif key in MERGED_BY_KEY and isinstance(value, Section) and isinstance(inherited, Section):
                self._merge_keys(inherited, value, key)
            elif key in MERGED_BY_ENTRY:
                if value:
                    self._note(origin, _("{key} must hold keys and values.", key=key))
            elif key in ADDED_TO and isinstance(inherited, Items) and isinstance(value, Items):
                base[key] = Items([*inherited.located(), *value.located()])
            else:
                base.put(key, value, origin)

    def _merge_keys(self, base: Section, own: Section, under: str, parent: str = "") -> None:
        """A row or a trait that is given steps loses those that it had."""
        if parent in ("rows", "traits", "choices") and own.keys() & {"do", *STEP_KINDS}:
            for key in base.keys() - _ROW_KEYS:
                del base[key]
        for key, value in own.items():
            inherited = base.get(key)
            if value == "remove" and key in base:
                del base[key]
            elif value == "remove":
                cause = _("There is no {name} to remove.", name=key)
                self._note(own.origins[key], cause, suggest_or_list(key, base))
            elif key in _STEP_LISTS or under == "at":
                base.put(key, value, own.origins[key])
            elif isinstance(value, Section) and isinstance(inherited, Section):
                self._merge_keys(inherited, value, key, under)
            else:
                base.put(key, value, own.origins[key])

    def _merge_entries(self, base: Section, key: str, own: Section, origin: Origin) -> None:
        entries, shared = base.get(key, Section(own.origin)), base.get(SHARED.get(key, ""), {})
        base.put(key, entries, origin)
        others = [name for name in entries if name not in own]
        for name, entry in own.items():
            # Where a text can only be one of these two words, it need not be typed exactly.
            word = squash(normalize("NFKC", entry)) if key in SHARED and isinstance(entry, str) else entry
            if word == "remove":
                if entries.pop(name, None) is None:
                    cause = _("There is no {name} to remove.", name=name)
                    self._note(own.origins[name], cause, suggest_or_list(name, others))
            elif word == "shared" and key in SHARED:
                if name in shared:
                    entries.put(name, copied(shared[name]), own.origins[name])
                else:
                    cause = _("The system shares nothing by this name.")
                    self._note(own.origins[name], cause, suggest_or_list(name, shared))
            else:
                entries.put(name, entry, own.origins[name])
        # A scenario's own actions are offered before the general ones.
        for name in others if key == "actions" else ():
            entries[name] = entries.pop(name)


def how_to_extend(system: str) -> str:
    return _(
        "To change {system}, make a folder of another name with a system.yaml that says extends: {system}, "
        "and put only your changes in it.",
        system=system,
    )


def system_line_problem(own: Section) -> Problem:
    fix = _("To build on that system, write extends: {system}.", system=str(own["system"])[:80])
    return Problem(own.origins["system"], _("In system.yaml, the key system does nothing."), fix)


def _home(path: Path) -> Path:
    """The folder in which a file's system and parts are looked for first."""
    return path.parent.parent if path.parent.name == PARTS_FOLDER else path.parent


def _is_inside(file: Path, folder: Path) -> bool:
    """A link in a stranger's folder must not lead out of it."""
    return file.is_file() and file.resolve().is_relative_to(folder.resolve())
