"""A built-in scenario or system without its steps: enough to show in a list, and far quicker to load."""

from pathlib import Path

from tracker.scenario.catalogue import read_translations
from tracker.scenario.library import Library
from tracker.scenario.merging import Merger
from tracker.scenario.program import PHASES, Program

_WITH_STEPS = {*PHASES, "after-action", "procedures", "actions", "helpers", "roll-tables", "traits", "roster"}
_ON_A_CARD = ("title", "text", "aka")
_ANY_ANSWER = {"result": "0", "answer": "0"}
"""A helper without one would be refused."""


def scenario_outline(path: Path) -> Program:
    """It can be laid out on the table, and not played."""
    merger = Merger(Library())
    source = {key: value for key, value in merger.scenario(path).items() if key not in _WITH_STEPS}
    return Program(source, read_translations(merger.files))


def helpers_outline(system: str) -> Program:
    """Its helpers have only their names and texts."""
    library = Library()
    merger = Merger(library)
    source = merger.system(library.system_folder(system))
    helpers = {
        id: {key: helper[key] for key in _ON_A_CARD if key in helper} | _ANY_ANSWER
        for id, helper in source.get("helpers", {}).items()
    }
    title = source["system-title"]
    heading = {"id": system, "system": system, "title": title, "system-title": title}
    return Program({**heading, "helpers": helpers}, read_translations(merger.files))
