"""The JSON Schema of a scenario file: the models' own, widened to what an author may write."""

import ast
import inspect
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from tracker.scenario.fields import key_of
from tracker.scenario.merging import FILE_KEYS, MERGED_BY_ENTRY, SHARED
from tracker.scenario.model import Scenario
from tracker.scenario.steps import STEP_KINDS

Schema = dict[str, Any]
_SCALAR = {"type": ["string", "number", "boolean"]}
_TERMS = ("Coin", "Characteristic", "Counter", "Fact", "Holding", "Figure")
_AMOUNTS = (("Gain", "gain"), ("Pay", "pay"), ("Give", "cost"), ("Recruit", "cost"), ("Recruit", "profile"))
_BLOCK = {"$ref": "#/$defs/Block"}


class _AsWritten(GenerateJsonSchema):
    """An editor types YAML's scalars, which the app reads as text, and takes `yes` for a word."""

    def str_schema(self, schema: core_schema.StringSchema) -> Schema:
        return super().str_schema(schema) | _SCALAR

    def bool_schema(self, schema: core_schema.BoolSchema) -> Schema:
        return {"enum": ["yes", "no", True, False]}

    def nullable_schema(self, schema: core_schema.NullableSchema) -> Schema:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> Schema:
        return self.generate_inner(schema["schema"])

    def dict_schema(self, schema: core_schema.DictSchema) -> Schema:
        return {"type": "object", "additionalProperties": self.generate_inner(schema["values_schema"])}

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        described, model = super().model_schema(schema), schema["cls"]
        for name in model.model_fields:
            if (description := descriptions(model).get(name)) and key_of(name) in described["properties"]:
                described["properties"][key_of(name)]["description"] = description
        return described


def descriptions(model: type[BaseModel]) -> dict[str, str]:
    """The docstrings under a model's fields. pydantic could read them too, but at every start of the app."""
    parents = (
        base for base in reversed(model.__mro__) if issubclass(base, BaseModel) and base is not BaseModel
    )
    return dict(pair for base in parents for pair in _docstrings(base))


def _docstrings(model: type[BaseModel]) -> list[tuple[str, str]]:
    return list(_after_fields(_classes(inspect.getmodule(model))[model.__name__]))


@cache
def _classes(module: Any) -> dict[str, ast.ClassDef]:
    return {
        node.name: node
        for node in ast.parse(inspect.getsource(module)).body
        if isinstance(node, ast.ClassDef)
    }


def _after_fields(definition: ast.ClassDef) -> Iterator[tuple[str, str]]:
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                yield name, text


def schema_of(model: type[BaseModel]) -> Schema:
    return model.model_json_schema(schema_generator=_AsWritten)


def json_schema(*other_files: type[BaseModel]) -> Schema:
    """One schema fits scenarios, systems and parts, and the top-level keys of `other_files`."""
    schema = schema_of(Scenario)
    keys, definitions = schema["properties"], schema["$defs"]
    for model in other_files:
        other = schema_of(model)
        keys |= other["properties"]
        definitions |= other["$defs"]
    _allow_short_forms(definitions)
    for key in MERGED_BY_ENTRY:
        words = {"enum": ["remove", "shared"] if key in SHARED else ["remove"]}
        keys[key]["additionalProperties"] = {"anyOf": [keys[key]["additionalProperties"], words]}
    shapes: Schema = {
        "extends": {"type": "string"},
        "include": {"type": ["array", "string"], "items": {"type": "string"}},
        "replace": {"type": "object", "additionalProperties": {"anyOf": [_BLOCK, {"const": "remove"}]}},
    }
    keys |= {key: shapes[key] | {"description": description} for key, description in FILE_KEYS.items()}
    # Any key can be inherited.
    del schema["required"]
    heading = {"$schema": _AsWritten.schema_dialect, "title": "tracker scenario"}
    return schema | heading | {"description": "A scenario, a system or a part of one."}


def _allow_short_forms(definitions: Schema) -> None:
    steps = [definitions[kind.__name__] for kind in STEP_KINDS.values()]
    definitions["Step"] = {"anyOf": [{"$ref": f"#/$defs/{kind.__name__}"} for kind in STEP_KINDS.values()]}
    step = {"$ref": "#/$defs/Step"}
    definitions["Block"] = {"anyOf": [{"type": "array", "items": step}, step, {"type": "null"}]}
    definitions["Detail"] = {"anyOf": [definitions["Detail"], _SCALAR]}
    definitions["DeckCard"] = {"anyOf": [definitions["DeckCard"], _SCALAR]}
    for name in ("PlayCard", "Discard", "Pass", "Show"):
        count = definitions[name]["properties"]["count"]
        count["anyOf"] = [{"$ref": count.pop("$ref")}, _SCALAR]
    definitions["Pick"]["properties"]["pick"]["anyOf"].append(_SCALAR)
    branch = definitions["Branch"]
    of_any_step = {
        key: {"description": value.get("description", "")}
        for step in steps
        for key, value in step["properties"].items()
    }
    branch["properties"] = of_any_step | branch["properties"]
    definitions["Branch"] = {"anyOf": [branch, _SCALAR, _BLOCK]}
    for name in ("Trait", "Row"):
        definitions[name]["properties"] = of_any_step | definitions[name]["properties"]
    # A file that changes an inherited entry gives only the keys that differ.
    for name in ("Trait", "Row", "RollTable", *_TERMS):
        del definitions[name]["required"]
        definitions[name] = {"anyOf": [definitions[name], _SCALAR]}
    for name, key in _AMOUNTS:
        definitions[name]["properties"][key]["type"] = ["object", "string"]
