"""The `record` steps that a campaign could not read, found before anybody plays them."""

import ast
from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from tracker.campaign.warband.changes import Change
from tracker.campaign.warband.state import Model
from tracker.i18n import _
from tracker.scenario.fields import key_of
from tracker.scenario.formula import parse
from tracker.scenario.problems import Problem, suggest_or_list
from tracker.scenario.program import Program
from tracker.scenario.steps import Record

_WHOSE = ("warband", "opponent")
_MAPPINGS = ("amounts", "base-cost", "item")


class _Points(BaseModel):
    points: int = 0
    reason: str = ""


def _shapes() -> dict[str, dict[str, Any]]:
    """The fields of each kind of record, by their keys."""
    kinds = {change.model_fields["kind"].default: change for change in get_args(get_args(Change)[0])}
    models: dict[str, type[BaseModel]] = kinds | {"recruit": Model, "points": _Points}
    return {
        kind: {
            "model" if name == "id" else key_of(name): field
            for name, field in model.model_fields.items()
            if name != "kind"
        }
        for kind, model in models.items()
    }


def record_problems(program: Program, is_whole: bool = True) -> Iterator[Problem]:
    """A battle's record is for the campaign only if it names a `warband`. A part may be a post-game's."""
    for step in program.steps.values():
        if isinstance(step, Record) and (program.scenario.is_post_game or "warband" in step.with_):
            for keys, cause, fix in _slips(step):
                yield Problem(program.origin((*program.paths[step.id], *keys)), cause, fix)
        elif is_whole and isinstance(step, Record) and step.record in _shapes():
            cause = _("In a battle, a record reaches no campaign unless it names a warband.")
            fix = _("Add {example} under with.", example="warband: side")
            yield Problem(program.origin(program.paths[step.id]), cause, fix, warning=True)


def _slips(step: Record) -> Iterator[tuple[tuple[str, ...], str, str]]:
    shapes = _shapes()
    if (fields := shapes.get(step.record)) is None:
        cause = _("The record “{kind}” is not a change to a warband.", kind=step.record)
        yield ("record",), cause, suggest_or_list(step.record, shapes)
        return
    for key in fields.keys() - set(map(key_of, step.with_)):
        if fields[key].is_required():
            yield ("record",), _("The key {key} is missing.", key=key), _("Give it under with.")
    for key, formula in step.with_.items():
        field, node, where = fields.get(key_of(key)), parse(formula), ("with", key)
        if field is None:
            if key not in _WHOSE:
                yield where, _("The key {key} means nothing here.", key=key), suggest_or_list(key, fields)
        elif key_of(key) in _MAPPINGS and isinstance(node, ast.List | ast.Constant | ast.BinOp):
            fix = _("To pay a sum or hand over an item, use the steps gain, pay and give.")
            yield where, _("{key} must hold keys and values.", key=key), fix
        elif get_origin(field.annotation) is Literal and isinstance(node, ast.Constant):
            allowed = get_args(field.annotation)
            if node.value not in allowed:
                cause = _("{key} cannot have this value.", key=key)
                yield where, cause, suggest_or_list(str(node.value), allowed)
