"""The kinds of scalar in a scenario file. YAML gives every scalar as text; these types read it."""

import ast
import math
import re
from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario import formula


def key_of(field: str) -> str:
    """A field's key in a file. pydantic knows it as the alias, but only once the field's model is built."""
    return field.rstrip("_").replace("_", "-")


class Part(BaseModel):
    """A mapping in a scenario file. Its keys are the field names, with hyphens."""

    model_config = ConfigDict(
        extra="forbid",
        alias_generator=key_of,
        allow_inf_nan=False,
        defer_build=True,
    )


class Holds(Enum):
    """Marks a field for the tools that walk a scenario: checks and translation."""

    FORMULA = "formula"
    TEXT = "text"
    DICE = "dice"
    TARGET = "target"
    ID = "id"
    """An id, or a formula in braces that gives one. Players never read it."""


def _checked(check: Callable[[str], object]) -> AfterValidator:
    def validate(text: str) -> str:
        try:
            check(text)
        except TrackerError as error:
            raise ValueError(str(error)) from error
        return text

    return AfterValidator(validate)


def _list_as_formula(value: object) -> object:
    """YAML has already split `[1, 2]` into a list."""
    if isinstance(value, list):
        return "[" + ", ".join(str(_list_as_formula(item)) for item in value) + "]"
    return value


def _check_text(text: str) -> None:
    for placeholder in formula.placeholders(text):
        formula.parse(placeholder)


def _check_dice(text: str) -> None:
    from tracker.dice.notation import parse

    if formula.placeholders(text):
        _check_text(text)
    else:
        parse(text)


def _check_target(text: str) -> None:
    if not isinstance(formula.parse(text), ast.Name | ast.Attribute):
        raise TrackerError(_("“{text}” cannot be set. Write a name, such as wind or side.shaken.", text=text))


def _check_id(text: str) -> None:
    if not re.fullmatch(r"\w[\w-]{0,79}", text):
        raise TrackerError(_("“{text}” is not an id. Use letters, digits and hyphens.", text=text[:80]))


@lru_cache(maxsize=1024)
def span(text: str) -> tuple[float, float]:
    """The inclusive bounds of `4`, `1-2`, `9+`, `9 or more` or `1 or less`."""
    match = re.fullmatch(r"(-?\d{1,9}) *(?:[-–] *(-?\d{1,9})|(\+|or more)|(or less))?", text.strip())
    if not match or int(match[2] or match[1]) < int(match[1]):
        raise TrackerError(_("“{text}” is not a range. Write 4, 1-2, 9+ or 1 or less.", text=text[:80]))
    first, last, upwards, downwards = match.groups()
    return -math.inf if downwards else int(first), math.inf if upwards else int(last or first)


_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})

Id = Annotated[str, _checked(_check_id)]
Formula = Annotated[
    str,
    BeforeValidator(_list_as_formula),
    _checked(formula.parse),
    WithJsonSchema({"type": ["string", "number", "boolean", "array"]}),
    Holds.FORMULA,
]
Text = Annotated[str, _checked(_check_text), _SCALAR, Holds.TEXT]
Dice = Annotated[str, _checked(_check_dice), Holds.DICE]
IdOrFormula = Annotated[str, _checked(_check_text), Holds.ID]
Target = Annotated[str, _checked(_check_target), Holds.TARGET]
Span = Annotated[str, _checked(span), _SCALAR]
Inches = Annotated[float, Field(ge=0, le=1000)]
Point = tuple[Inches, Inches]
