"""Model filters, such as `{fell: yes, is: elite}`: a short way to write a formula that lists models."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, WithJsonSchema

from tracker.i18n import _
from tracker.scenario.fields import Formula
from tracker.scenario.formula import CONSTANTS
from tracker.scenario.values import as_list, formula_name

_TESTS = {
    "is": ("has(model, {id!r})", "It has this tag, or all of these."),
    "not": ("not has(model, {id!r})", "It has none of these tags."),
    "has": ("holds(model, {id!r})", "It has this trait, or all of these."),
    "lacks": ("not holds(model, {id!r})", "It has none of these traits."),
}
_SCHEMA: dict[str, Any] = {
    "type": ["string", "number", "boolean", "array", "object"],
    "properties": {
        **{key: {"type": ["string", "array"], "description": text} for key, (_test, text) in _TESTS.items()},
        "where": {"type": "string", "description": "A condition on `model`."},
    },
    "additionalProperties": {"enum": ["yes", "no", True, False]},
}


def _conditions(filter: dict[str, object]) -> Iterator[str]:
    for key, wanted in filter.items():
        if key in _TESTS:
            yield from (_TESTS[key][0].format(id=str(id)) for id in as_list(wanted))
        elif key == "where":
            yield f"({wanted})"
        elif isinstance(answer := CONSTANTS.get(str(wanted)), bool):
            yield f"{'' if answer else 'not '}model.{formula_name(key)}"
        else:
            raise ValueError(
                _(
                    "In a filter, {key} takes yes or no. The other keys are: {keys}.",
                    key=key[:80],
                    keys=[*_TESTS, "where"],
                )
            )


def _as_formula(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return f"[model for model in models if {' and '.join(_conditions(value)) or 'yes'}]"


Selection = Annotated[Formula, BeforeValidator(_as_formula), WithJsonSchema(_SCHEMA)]
"""A formula, or a model filter."""
