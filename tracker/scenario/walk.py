"""Finds the texts and formulas in a scenario by their `Holds` markers, so that no tool lists the fields."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import get_args

from pydantic import BaseModel

from tracker.scenario.fields import Holds
from tracker.scenario.program import KeyPath
from tracker.scenario.steps import Step


@dataclass(frozen=True)
class Written:
    """One marked scalar, and the keys that lead to it."""

    holds: Holds
    text: str
    path: KeyPath


def walk(part: BaseModel, path: KeyPath = (), into_steps: bool = True) -> Iterator[Written]:
    """What the author wrote in `part`. Defaults are left out."""
    for name, key, markers in _fields(type(part)):
        if name in part.model_fields_set:
            yield from _walk_value(getattr(part, name), markers, (*path, key), into_steps)


def _walk_value(value: object, markers: list[Holds], path: KeyPath, into_steps: bool) -> Iterator[Written]:
    if isinstance(value, BaseModel):
        if into_steps or not isinstance(value, Step):
            yield from walk(value, path, into_steps)
    elif isinstance(value, dict):
        for key, item in value.items():
            if len(markers) > 1:
                yield Written(markers[0], key, (*path, key))
            yield from _walk_value(item, markers[-1:], (*path, key), into_steps)
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _walk_value(item, markers, (*path, index), into_steps)
    elif isinstance(value, str) and value and markers:
        yield Written(markers[0], value, path)


@cache
def _fields(model: type[BaseModel]) -> list[tuple[str, str, list[Holds]]]:
    """A field has two markers when it is a mapping whose keys are marked too."""
    return [
        (name, field.alias or name, list(_markers((*field.metadata, field.annotation))))
        for name, field in model.model_fields.items()
    ]


def _markers(annotations: tuple[object, ...]) -> Iterator[Holds]:
    for annotation in annotations:
        if isinstance(annotation, Holds):
            yield annotation
        else:
            yield from _markers(get_args(annotation))
