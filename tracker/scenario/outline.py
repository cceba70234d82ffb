"""A built-in scenario without its steps: enough for a preview, and far quicker to load."""

from pathlib import Path
from typing import Any

from pydantic import create_model

from tracker.i18n import language
from tracker.scenario.catalogue import read_translations
from tracker.scenario.fields import key_of
from tracker.scenario.library import Library
from tracker.scenario.merging import Merger
from tracker.scenario.model import Scenario
from tracker.scenario.program import PHASES, Program

_WITH_STEPS = {
    *PHASES,
    *("after-action", "procedures", "actions", "helpers", "decks", "roll-tables", "traits", "roster"),
}
_UNREAD: dict[str, Any] = {
    name: (Any, field.default) for name, field in Scenario.model_fields.items() if key_of(name) in _WITH_STEPS
}


class _Outline(Program):
    # Getting ready to read steps would take pydantic longer than all the rest.
    FORMAT = create_model("Outline", __base__=Scenario, **_UNREAD)


def scenario_outline(path: Path) -> Program:
    """It can be laid out on the table in the present language, and not played."""
    merger = Merger(Library())
    source = {key: value for key, value in merger.scenario(path).items() if key not in _WITH_STEPS}
    return _Outline(source, read_translations(merger.files, [language()]))
