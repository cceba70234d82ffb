"""Mistakes in a scenario's unit states and neutral models."""

from collections.abc import Iterator

from tracker.engine.checks.findings import Finding
from tracker.engine.scope import STATES_IN_ORDER, UNIT_STATES
from tracker.i18n import _
from tracker.scenario import steps
from tracker.scenario.model import Scenario
from tracker.scenario.problems import suggest
from tracker.scenario.program import KeyPath


def unsound_states(scenario: Scenario) -> Iterator[Finding]:
    for id in (id for id in scenario.unit_states if id not in UNIT_STATES):
        fix = suggest(id, UNIT_STATES) or _(
            "There are: {names}. A new one goes under own-states.", names=list(UNIT_STATES)
        )
        yield Finding(("unit-states", id), _("There is no state called {name}.", name=id), fix, missing=id)
    for id, state in scenario.own_states.items():
        if id in STATES_IN_ORDER:
            cause = _("The game has a state called {name} already.", name=id)
            yield Finding(("own-states", id), cause, _("Choose another name."))
        if state.counts_as == "down" and "down" not in scenario.unit_states:
            cause = _("There is no state called {name}.", name="down")
            yield Finding(("own-states", id, "counts-as"), cause, _("Give it a title under unit-states."))


def misplaced_neutrals(scenario: Scenario, step: steps.Add, path: KeyPath) -> Iterator[Finding]:
    if step.add in scenario.markers:
        cause = _("{name} is both a kind of marker and a neutral model.", name=step.add)
        yield Finding(path, cause, _("Choose another name."))
    elif step.at or step.label:
        cause = _("A neutral model has no label and no place on the map.")
        yield Finding((*path, "at" if step.at else "label"), cause, _("Add a marker for it as well."))
