"""Finds the texts and formulas in a scenario by their `Holds` markers, so that no tool lists the fields."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import get_args

from pydantic import BaseModel

from tracker.scenario.fields import Holds, key_of
from tracker.scenario.program import KeyPath
from tracker.scenario.steps import Step

Holders = tuple[tuple[BaseModel, str], ...]


@dataclass(frozen=True)
class Written:
    """One marked scalar, and the keys that lead to it."""

    holds: Holds
    text: str
    path: KeyPath
    holders: Holders
    """The parts that it is inside, outermost first, each with the key that it is under."""


def walk(
    part: BaseModel, path: KeyPath = (), into_steps: bool = True, holders: Holders = ()
) -> Iterator[Written]:
    """What the author wrote in `part`. Defaults are left out."""
    for name, key, markers in _fields(type(part)):
        if name in part.model_fields_set:
            inside = (*holders, (part, key))
            for keys, marker, value in _leaves(getattr(part, name), markers, (*path, key)):
                if isinstance(value, str) and value and marker:
                    yield Written(marker, value, keys, inside)
                elif isinstance(value, BaseModel) and (into_steps or not isinstance(value, Step)):
                    yield from walk(value, keys, into_steps, inside)


def _leaves(
    value: object, markers: list[Holds], path: KeyPath
) -> Iterator[tuple[KeyPath, Holds | None, object]]:
    if isinstance(value, dict):
        for key, item in value.items():
            if len(markers) > 1:
                yield (*path, key), markers[0], key
            yield from _leaves(item, markers[-1:], (*path, key))
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _leaves(item, markers, (*path, index))
    else:
        yield path, next(iter(markers), None), value


@cache
def _fields(model: type[BaseModel]) -> list[tuple[str, str, list[Holds]]]:
    """A field has two markers when it is a mapping whose keys are marked too."""
    return [
        (name, key_of(name), list(_markers((*field.metadata, field.annotation))))
        for name, field in model.model_fields.items()
    ]


def _markers(annotations: tuple[object, ...]) -> Iterator[Holds]:
    for annotation in annotations:
        if isinstance(annotation, Holds):
            yield annotation
        else:
            yield from _markers(get_args(annotation))
