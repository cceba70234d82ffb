"""Names and attributes that the game keeps for itself, which a scenario has given values of its own."""

from collections.abc import Iterable, Iterator

from tracker.engine.checks.findings import Finding
from tracker.engine.checks.kinds import STORED, WORKED_OUT
from tracker.engine.scope import GAME_NAMES
from tracker.i18n import _
from tracker.scenario import steps
from tracker.scenario.model import Scenario
from tracker.scenario.program import KeyPath
from tracker.scenario.values import formula_name


def taken(path: KeyPath, name: str, fix: str, *, warning: bool = False) -> Finding:
    return Finding(path, _("{name} belongs to the game and cannot be set.", name=name), fix, warning)


def taken_in_sections(scenario: Scenario) -> Iterator[Finding]:
    for section in ("values", "options", "roles"):
        for id in (id for id in getattr(scenario, section) if formula_name(id) in GAME_NAMES):
            yield taken((section, id), id, _("Choose another name."))
    yield from _attributes("side", scenario.side_values, ("side-values",))
    yield from _attributes("unit", scenario.unit_values, ("unit-values",))
    for id in scenario.trackers:
        if formula_name(id) in STORED["unit"] | WORKED_OUT["unit"]:
            yield taken(("trackers", id), f"unit.{id}", _("Choose another name."))
    for id, neutral in scenario.neutrals.items():
        yield from _attributes("unit", neutral.values, ("neutrals", id, "values"))
    yield from _attributes("deed", scenario.deed_values, ("deed-values",))
    for id, deed in scenario.deeds.items():
        yield from _attributes("deed", deed.values, ("deeds", id, "values"))
    for id, kind in scenario.markers.items():
        yield from _attributes("marker", kind.values, ("markers", id, "values"))


def taken_by_step(step: steps.Step, path: KeyPath) -> Iterator[Finding]:
    fix = _("Give the step another id, or name its value with as.")
    match step:
        case steps.Add():
            yield from _attributes("marker", step.with_, (*path, "with"))
        case steps.Asking(by=steps.EACH):
            # The answer would overwrite a stored attribute, or be hidden by a computed one.
            # A tell's answer is never read, so hiding it does no harm.
            is_lost = step.name in WORKED_OUT["side"] and not isinstance(step, steps.Tell)
            if is_lost or step.name in STORED["side"]:
                yield taken(path, f"side.{step.name}", fix, warning=True)
        case steps.Asking(secret=False) if step.name in GAME_NAMES:
            yield taken(path, step.name, fix)


def _attributes(thing: str, ids: Iterable[str], path: KeyPath) -> Iterator[Finding]:
    """The game can be played, but a formula gets the game's value rather than the scenario's."""
    for id in ids:
        if (name := formula_name(id)) in STORED[thing] | WORKED_OUT[thing]:
            yield taken((*path, id), f"{thing}.{name}", _("Choose another name."), warning=True)
