"""Steps that would change something that the story does not keep."""

import ast
from collections.abc import Iterator

from tracker.engine.checks.findings import Finding
from tracker.engine.checks.survey import Place, Survey
from tracker.engine.story_effects import OWNERS
from tracker.i18n import _
from tracker.scenario import steps
from tracker.scenario.formula import parse
from tracker.scenario.problems import suggest_or_list
from tracker.scenario.story import ALLEGIANCE, StoryNames
from tracker.scenario.values import formula_name


def story_findings(survey: Survey, step: steps.Step, place: Place) -> Iterator[Finding]:
    story, path = survey.program.scenario.from_story, survey.program.paths[step.id]
    if story is None:
        if isinstance(step, steps.Change | steps.HandOver):
            yield Finding(path, _("This step belongs in a campaign file."))
        return
    targets = (
        step.change if isinstance(step, steps.Change) else step.set if isinstance(step, steps.Set) else ()
    )
    for target in targets:
        node, is_sum = parse(target), isinstance(step, steps.Change)
        owner, name = "", target
        if isinstance(node, ast.Attribute):
            owner, name = survey.vocabulary.infer(node.value, survey.names(place)).what, node.attr
        # A battle's side has values of its own, which end with the battle.
        must_last = is_sum or (owner in OWNERS and (owner != "side" or story.is_scene))
        known = _kept(story, owner, is_sum)
        if must_last and not (owner and name in known):
            cause = _("{name} is not one of the campaign file's values.", name=target)
            if owner and name in _kept(story, owner, is_sum=False):
                cause = _("{name} is not a number. Use set for it.", name=target)
            fix = suggest_or_list(name, known) if owner else _("Write whose it is, as in campaign.supplies.")
            yield Finding((*path, step.key, target), cause, fix)


def _kept(story: StoryNames, owner: str, is_sum: bool) -> list[str]:
    """Of every kind of thing, if it is not known which kind `owner` is."""
    owners = [OWNERS[owner]] if owner in OWNERS else list(story.values)
    names = [
        formula_name(id)
        for each in owners
        for id, value in story.values.get(each, {}).items()
        if not is_sum or type(value.first) is int
    ]
    return [*names, ALLEGIANCE] if "player" in owners and not is_sum else names
