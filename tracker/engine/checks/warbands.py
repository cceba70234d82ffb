"""Slips in traits, in the roster section, in the steps that change a warband, and in procedures' values."""

import ast
from collections.abc import Callable, Collection, Iterator

from tracker.engine.checks.findings import Finding
from tracker.engine.checks.references import among, unknown_tags
from tracker.engine.checks.survey import Place, Survey
from tracker.engine.warbands import blank_model, blank_warband
from tracker.i18n import N_, _
from tracker.scenario import steps
from tracker.scenario.formula import parse
from tracker.scenario.program import KeyPath, Program
from tracker.scenario.roster import POINTS, Roster
from tracker.scenario.traits import KEPT_IN, TYPE
from tracker.scenario.values import Value, as_list, formula_name

_NO_TRAIT = N_("There is no trait called {name}.")
_NO_TABLE = N_("There is no roll table called {name}.")
_NO_VALUE = N_("trait-values does not declare {name}.")
_NO_KIND = N_("There is no kind of trait called {name}.")
_NOT_IN_ROSTER = N_("The roster section declares nothing called {name} that fits here.")
_EFFECTS = (steps.Transfer, steps.Take, steps.LoseModel, steps.Recruit)
# A `set` step may change these, since the ledger either follows or does not keep them.
_FREE_TO_SET = {"group", "base", "played", "fell", "deeds", "battle"}


def _roster(program: Program) -> Roster:
    return program.scenario.roster or Roster()


def _of_models(program: Program) -> list[str]:
    return [*_roster(program).counters, *_roster(program).profile]


def _traits(program: Program) -> list[str]:
    return [key for key in program.traits if "." not in key]


ID_ARGUMENTS: dict[str, tuple[int, Callable[[Program], Collection[str]], str]] = {
    "holds": (1, _traits, _NO_TRAIT),
    "choices": (0, _traits, _NO_TRAIT),
    "added": (1, lambda program: program.scenario.trait_values, _NO_VALUE),
    "can_gain": (1, _of_models, _NOT_IN_ROSTER),
    "of_kind": (0, lambda program: {trait.kind or "" for trait in program.traits.values()}, _NO_KIND),
    "look_up": (0, lambda program: program.scenario.roll_tables, _NO_TABLE),
    "rows_of": (0, lambda program: program.scenario.roll_tables, _NO_TABLE),
}
"""The functions that take an id in quotes: which argument it is, the ids that exist, and the complaint."""


def quoted_ids(
    program: Program, function: str, arguments: list[ast.expr], path: KeyPath
) -> Iterator[Finding]:
    position, known, cause = ID_ARGUMENTS[function]
    if isinstance(node := arguments[position], ast.Constant):
        yield from among(str(node.value), known(program), path, cause)


def effect_findings(survey: Survey, step: steps.Step, place: Place) -> Iterator[Finding]:
    program, path = survey.program, survey.program.paths[step.id]
    scenario, roster = program.scenario, _roster(program)
    if isinstance(step, _EFFECTS) and scenario.roster is None:
        yield Finding(path, _("This step needs a roster section."), missing="roster")
        return
    needs_model = False
    match step:
        case steps.Gain(gain=amounts) | steps.Pay(pay=amounts):
            known = [*roster.currencies, *_of_models(program), POINTS]
            yield from _amounts(amounts, known, (*path, step.key))
            needs_model = step.to is None and any(what in _of_models(program) for what in amounts)
        case steps.Give(give=name, to=holder) | steps.Take(take=name, from_=holder):
            yield from among(name, [*_traits(program), *scenario.tags], (*path, step.key), _NO_TRAIT)
            yield from _kind(step.kind, roster, (*path, "kind"))
            if isinstance(step, steps.Give):
                yield from _amounts(step.cost, roster.currencies, (*path, "cost"))
            usual = program.traits[name].kind if name in program.traits else name in scenario.tags and "tag"
            needs_model = holder is None and (step.kind or usual) in ("injury", "skill", "tag")
        case steps.LoseModel():
            needs_model = step.who is None
        case steps.Recruit():
            yield from _amounts(step.cost, roster.currencies, (*path, "cost"))
            yield from _amounts(step.profile, roster.profile, (*path, "profile"))
            if not scenario.is_post_game:
                yield Finding(path, _("Only a post-game can recruit."), missing="kind")
        case steps.Trigger():
            moments = sorted({moment for trait in program.traits.values() for moment in trait.at})
            cause = N_("No trait has steps at {name}.")
            yield from among(step.trigger, moments, (*path, "trigger"), cause)
        case steps.Set() if scenario.roster:
            yield from _bypassing_the_ledger(survey, step, place)
    if needs_model and "model" not in survey.names(place):
        fix = _("Put it inside for-each with a filter, or say who it is for.")
        yield Finding(path, _("This step is for a model, and none is named."), fix, missing="model")


def _amounts(amounts: Collection[str], known: Collection[str], path: KeyPath) -> Iterator[Finding]:
    for what in (what for what in amounts if what != steps.WHOLE_SUM):
        yield from among(what, known, (*path, what), _NOT_IN_ROSTER)


def _kind(kind: str | None, roster: Roster, path: KeyPath) -> Iterator[Finding]:
    if kind:
        yield from among(kind, [*KEPT_IN, TYPE, *roster.holdings, *roster.details], path, _NO_KIND)


def _bypassing_the_ledger(survey: Survey, step: steps.Set, place: Place) -> Iterator[Finding]:
    roster = _roster(survey.program)
    kept = {
        "unit": blank_model(roster).keys(),
        "side": {*blank_warband(roster), *survey.program.figures} - set(map(formula_name, roster.details)),
    }
    for target in step.set:
        if isinstance(node := parse(target), ast.Attribute) and node.attr not in _FREE_TO_SET:
            owner = survey.vocabulary.infer(node.value, survey.names(place))
            if node.attr in kept.get(owner.what, ()):
                cause = _("Setting {name} would not change the roster.", name=target)
                path = (*survey.program.paths[step.id], "set", target)
                yield Finding(path, cause, _("Use gain, pay, give or take."))


def parameter_findings(survey: Survey, step: steps.Step, place: Place) -> Iterator[Finding]:
    program, path = survey.program, survey.program.paths[step.id]
    cause = N_("It takes no value called {name}.")
    match step:
        case steps.Takes() if path[0] != "procedures" or path[2:] != (0,):
            yield Finding(path, _("takes belongs at the top of a procedure, beside its do."))
        case steps.RollOn() if table := program.scenario.roll_tables.get(step.roll_on):
            for name in step.with_:
                yield from among(name, table.defaults, (*path, "with", name), cause)
            if table.roll is None and step.total is None:
                yield Finding(
                    path, _("This table has no dice."), _("Give this step a total, or the table a roll.")
                )
        case steps.Use():
            for first in program.scenario.procedures.get(step.use, [])[:1]:
                if not isinstance(first, steps.Takes):
                    continue
                for name in step.with_:
                    yield from among(name, [*first.takes, *first.defaults], (*path, "with", name), cause)
                for name in first.takes:
                    if name not in step.with_ and formula_name(name) not in survey.names(place):
                        missing = _("This procedure needs a value called {name}.", name=name)
                        yield Finding(path, missing, _("Give it under with."), missing=name)


def _texts(value: Value) -> list[str]:
    return [each for each in as_list(value) if isinstance(each, str)]


def _ids_in_values(program: Program) -> Iterator[Finding]:
    """Where most of a value's texts are the ids of traits, any other is a slip."""
    ids = _traits(program)
    for name in program.scenario.trait_values:
        given = {key: _texts(trait.values.get(name)) for key, trait in program.traits.items()}
        texts = [text for own in given.values() for text in own]
        if 2 * sum(text in ids for text in texts) > len(texts):
            for key, text in ((key, text) for key, own in given.items() for text in own):
                yield from among(text, ids, (*program.trait_paths[key], "values", name), _NO_TRAIT)


def trait_findings(program: Program) -> Iterator[Finding]:
    scenario, roster = program.scenario, _roster(program)
    yield from _ids_in_values(program)
    triggered = sorted({step.trigger for step in program.steps.values() if isinstance(step, steps.Trigger)})
    for key, trait in program.traits.items():
        path = program.trait_paths[key]
        yield from _kind(trait.kind, roster, (*path, "kind"))
        yield from _amounts(trait.upkeep, roster.currencies, (*path, "upkeep"))
        yield from _amounts(trait.cost, roster.currencies, (*path, "cost"))
        for name in trait.values:
            yield from among(name, scenario.trait_values, (*path, "values", name), _NO_VALUE)
        for name in trait.blocks:
            yield from among(name, _of_models(program), (*path, "blocks"), _NOT_IN_ROSTER)
        for moment in trait.at if scenario.is_post_game else ():
            yield from among(moment, triggered, (*path, "at", moment), N_("No step triggers {name}."))
        if not trait.kind and (trait.blocks or trait.benches or trait.remind or trait.upkeep or trait.at):
            cause = _("No roster keeps this, so it cannot have a lasting effect.")
            yield Finding(path, cause, _("Give it a kind, such as injury."))
    yield from unknown_tags(scenario, roster.marks, ("roster", "marks"))
    yield from unknown_tags(scenario, roster.most, ("roster", "most"))
    yield from unknown_tags(scenario, roster.share_experience, ("roster", "share-experience"))
