"""Whether a value is what its annotation says. Dataclasses take anything, and a log can come from a file."""

from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

_STRICT = ConfigDict(strict=True, revalidate_instances="always")


def conforms(value: object, annotation: object) -> bool:
    try:
        _adapter(annotation).validate_python([value])
    except ValidationError:
        return False
    return True


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    # pydantic takes no settings for a bare dataclass, but does for a list of them.
    return TypeAdapter(list[annotation], config=_STRICT)
