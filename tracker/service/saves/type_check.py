"""Whether a value is what its annotation says. Dataclasses take anything, and a log can come from a file."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

Test = Callable[[Any], bool]


def conforms(value: object, annotation: object) -> bool:
    return _test(annotation)(value)


@cache
def _test(annotation: Any) -> Test:
    origin, parts = get_origin(annotation), get_args(annotation)
    if annotation is Any:
        return lambda value: True
    if origin is Literal:
        return lambda value: value in parts
    if origin in (Union, UnionType):
        return _any_of(parts)
    if origin in (list, tuple):
        item = _test(parts[0])
        return lambda value: isinstance(value, origin) and all(map(item, value))
    if origin is dict:
        key, item = map(_test, parts)
        return lambda value: isinstance(value, dict) and all(key(k) and item(v) for k, v in value.items())
    if is_dataclass(annotation):
        return _instance_of(annotation)
    return lambda value: isinstance(value, annotation)


def _any_of(parts: tuple[Any, ...]) -> Test:
    by_class = {part: _test(part) for part in parts}

    def test(value: object) -> bool:
        if own := by_class.get(type(value)):
            return own(value)
        return any(other(value) for other in by_class.values())

    return test


def _instance_of(cls: Any) -> Test:
    # Looked up on first use, since a message holds messages.
    fields = cache(lambda: [(name, _test(hint)) for name, hint in get_type_hints(cls).items()])
    return lambda value: type(value) is cls and all(test(getattr(value, name)) for name, test in fields())
