"""Log entries and formula values as JSON, in which an object's `$` names its class."""

import json
from dataclasses import MISSING, fields, is_dataclass
from typing import Any, get_args

from tracker.engine.events import Entry, Event, Frame, Plain, Result, SideResult
from tracker.i18n import Message
from tracker.scenario.values import Choice, Ref, Value

_CLASSES = {
    cls.__name__: cls for cls in (*get_args(Event), Entry, Frame, Plain, Result, SideResult, Message, Ref)
}
_AS_THEY_ARE = {str, int, float, bool, type(None)}
_TUPLE_FIELDS = {
    name: {field.name for field in fields(cls) if str(field.type).startswith("tuple")}
    for name, cls in _CLASSES.items()
}


def dumps(value: Value) -> str:
    return json.dumps(_encode(value), ensure_ascii=False, separators=(",", ":"))


def loads(text: str) -> Any:
    return json.loads(text, object_hook=_decode)


def _encode(value: Value) -> Any:
    if type(value) in _AS_THEY_ARE:
        return value
    if isinstance(value, Choice):
        return {"$": "Choice", "id": str(value), "label": _encode(value.label)}
    if isinstance(value, list | tuple):
        return [_encode(item) for item in value]
    if isinstance(value, dict):
        if all(isinstance(key, str) and key != "$" for key in value):
            return {key: _encode(item) for key, item in value.items()}
        return {"$": "dict", "items": _encode(list(value.items()))}
    if is_dataclass(value):
        given = ((field, getattr(value, field.name)) for field in fields(value))
        encoded = {
            field.name: _encode(item)
            for field, item in given
            if field.default is MISSING or item != field.default
        }
        return {"$": type(value).__name__, **encoded}
    return value


def _decode(data: dict[str, Any]) -> Value:
    name = data.pop("$", None)
    if name is None:
        return data
    if name == "dict":
        return dict(data["items"])
    if name == "Choice":
        return Choice(**data)
    # A field that has its default is not written, and one added since is not there either.
    for field in _TUPLE_FIELDS[name] & data.keys():
        data[field] = tuple(data[field])
    return _CLASSES[name](**data)
