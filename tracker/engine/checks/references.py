"""Ids that name nothing, and keys that clash."""

from collections.abc import Iterable, Iterator
from string import ascii_lowercase

from tracker.engine.checks.findings import Finding
from tracker.engine.checks.survey import Place, Survey
from tracker.engine.checks.units import misplaced_neutrals, unsound_states
from tracker.i18n import N_, _
from tracker.scenario import formula, steps
from tracker.scenario.model import Scenario
from tracker.scenario.problems import suggest_or_list
from tracker.scenario.program import KeyPath, Program
from tracker.scenario.values import formula_name

SCREEN_KEYS = "afhklqrstuvyz"


def among(name: str, known: Iterable[str], path: KeyPath, cause: str) -> Iterator[Finding]:
    if name not in known and not formula.placeholders(name):
        yield Finding(path, _(cause, name=name), suggest_or_list(name, known), missing=name)


def unknown_tags(scenario: Scenario, tags: Iterable[str], path: KeyPath) -> Iterator[Finding]:
    for tag in tags:
        yield from among(tag, scenario.tags, path, N_("There is no tag called {name}."))


def step_references(survey: Survey, step: steps.Step, place: Place) -> Iterator[Finding]:
    program = survey.program
    scenario, path = program.scenario, program.paths[step.id]
    match step:
        case steps.Add() if step.add in scenario.neutrals:
            yield from misplaced_neutrals(scenario, step, path)
        case steps.Add():
            kinds = (*scenario.markers, *scenario.neutrals)
            yield from among(step.add, kinds, path, N_("There is no kind of marker called {name}."))
        case steps.Mark():
            states = survey.vocabulary.states(survey.kind_of(step.mark, place))
            yield from among(step.state, states, (*path, "state"), N_("There is no state called {name}."))
        case steps.Assign():
            for role in step.assign:
                yield from among(
                    role, scenario.roles, (*path, "assign", role), N_("There is no role called {name}.")
                )
        case steps.Claim():
            deeds = scenario.deeds | scenario.shared_deeds
            yield from among(step.claim, deeds, (*path, "claim"), N_("There is no deed called {name}."))
        case steps.Reveal():
            secrets = [id for id, other in program.steps.items() if getattr(other, "secret", False)]
            yield from among(step.reveal, secrets, (*path, "reveal"), N_("There is no secret called {name}."))
            if step.for_ and isinstance(survey.secret_of(step), steps.Roll):
                yield Finding((*path, "for"), _("A roll is revealed whole. Leave out for."))
        case steps.Consult() if helper := scenario.helpers.get(step.consult):
            for name in step.with_:
                where = (*path, "with", name)
                yield from among(
                    formula_name(name), helper.own_names, where, N_("The helper has no input called {name}.")
                )
        case steps.Place() if scenario.table is None and program.is_own(path):
            yield Finding(
                path,
                _("Markers cannot be placed without a table."),
                _("Add a table with a width and a depth."),
                missing="table",
            )


def section_references(program: Program) -> Iterator[Finding]:
    scenario = program.scenario
    if not scenario.title.strip():
        yield Finding(("title",), _("The title is empty."), _("Give the scenario a name."))
    for id, tag in scenario.tags.items():
        yield from unknown_tags(scenario, tag.grants, ("tags", id, "grants"))
    for role in scenario.threshold_percent:
        yield from among(
            role, scenario.roles, ("threshold-percent", role), N_("There is no role called {name}.")
        )
    yield from unsound_states(scenario)
    for id, neutral in scenario.neutrals.items():
        yield from unknown_tags(scenario, neutral.tags, ("neutrals", id, "tags"))
    for id, kind in scenario.markers.items():
        for index, limit in enumerate(kind.limits):
            path = ("markers", id, "limits", index, "zone")
            yield from among(limit.zone, scenario.zones, path, N_("There is no zone called {name}."))
    for index, name in enumerate(scenario.from_campaign):
        cause = N_("Declare {name} under side-values or unit-values, for one-off games.")
        yield from among(name, scenario.side_values | scenario.unit_values, ("from-campaign", index), cause)
    yield from _off_the_table(program)


def _off_the_table(program: Program) -> Iterator[Finding]:
    scenario = program.scenario
    if table := scenario.table:
        zones = [(("zones", id), zone.outline) for id, zone in scenario.zones.items()]
        markers = [(("markers", id, "at"), tuple(kind.at)) for id, kind in scenario.markers.items()]
        for path, points in (*zones, *markers):
            if any(x > table.width or y > table.depth for x, y in points):
                fix = _("The table is {width} by {depth}.", width=table.width, depth=table.depth)
                yield Finding(path, _("This reaches off the table."), fix, warning=True)


def absent_markers(survey: Survey) -> Iterator[Finding]:
    program = survey.program
    added = {step.add for step, _place in survey.steps if isinstance(step, steps.Add)}
    for id, kind in program.scenario.markers.items():
        if not kind.at and id not in added and program.is_own(path := ("markers", id)):
            cause = _("The game never has a marker of the kind {name}.", name=id)
            fix = _(
                "Give it points under at, or add some with a step such as {example}.",
                example=f"{{add: {id}, count: 3}}",
            )
            yield Finding(path, cause, fix, warning=True, missing=id)


def key_clashes(program: Program) -> Iterator[Finding]:
    scenario = program.scenario
    keys: list[tuple[KeyPath, str]] = [(("actions", id, "key"), a.key) for id, a in scenario.actions.items()]
    keys += [(("helpers", id, "key"), helper.key) for id, helper in scenario.helpers.items()]
    keys += [(("trackers", id, "key"), tracker.key) for id, tracker in scenario.trackers.items()]
    free = sorted(set(ascii_lowercase) - set(SCREEN_KEYS) - {key for _path, key in keys})
    fix = _("These are free: {keys}.", keys=free)
    holders: dict[str, object] = {}
    for path, key in sorted(keys, key=lambda pair: program.is_own(pair[0])):
        if key and key in SCREEN_KEYS:
            yield Finding(path, _("The game screen itself uses the key {key}.", key=key), fix)
        elif key in holders:
            yield Finding(
                path, _("The key {key} already starts {action}.", key=key, action=holders[key]), fix
            )
        elif key:
            holders[key] = path[1]
