"""Says what pydantic's errors mean to the author of a file."""

from collections.abc import Iterator
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from tracker.i18n import N_, _
from tracker.scenario.fields import key_of
from tracker.scenario.merging import FILE_KEYS
from tracker.scenario.model import Scenario
from tracker.scenario.problems import Problem, closest, suggest_or_list
from tracker.scenario.source import Key, Section
from tracker.scenario.steps import STEP_KINDS, Branch
from tracker.scenario.traits import Trait

_WHOLE = N_("{key} must be a whole number.")
_MAPPING = N_("{key} must hold keys and values.")
_LIST = N_("{key} must be a list, in square brackets or with a dash before each item.")
_OTHER_WORDS = {"name": "title", "description": "summary", "rounds": "turns"}
# By the start of pydantic's name for the error.
_CAUSES = {
    "int_": _WHOLE,
    "float_": N_("{key} must be a number, such as 6 or 1.5."),
    "finite_": N_("{key} must be a number, such as 6 or 1.5."),
    "bool_": N_("{key} must be yes or no."),
    "dict_": _MAPPING,
    "model_": _MAPPING,
    "list_": _LIST,
    "tuple_": _LIST,
    "greater_than": N_("{key} must be at least {limit}."),
    "less_than": N_("{key} can be at most {limit}."),
    "too_long": N_("{key} can have at most {limit} items."),
    "too_short": N_("{key} needs at least {limit} {limit:item|items}."),
    "string_pattern": N_("{key} must be one small Latin letter."),
    "": N_("{key} cannot have this value."),
}


def validation_problems(
    error: ValidationError, source: Section, model: type[BaseModel] = Scenario
) -> Iterator[Problem]:
    return (explain(detail, source, model) for detail in details_of(error))


def details_of(error: ValidationError) -> list[ErrorDetails]:
    """A value that fits no member of a union gets an error from each. A literal member's says least."""
    return [d for d in error.errors(include_url=False) if not str(d["loc"][-1:]).startswith('("literal[')]


def explain(detail: ErrorDetails, source: Section, model: type[BaseModel] = Scenario) -> Problem:
    written = (key for _holder, key in reversed(source.trail(detail["loc"])))
    key = next((key for key in written if isinstance(key, str)), "")
    if slip := misspelling(detail, model):
        origin = source.locate((*detail["loc"], slip[0]) if _is_unknown_step(detail) else detail["loc"])
        return Problem(origin, _unknown_key(slip[0]), _("Did you mean {name}?", name=slip[1]))
    return Problem(source.locate(detail["loc"]), *_cause_and_fix(detail, key[:80], model))


def misspelling(detail: ErrorDetails, model: type[BaseModel] = Scenario) -> tuple[str, str] | None:
    """The key that was written and the one that was probably meant."""
    given = detail["input"]
    if detail["type"] == "extra_forbidden" and detail["loc"][-1] not in STEP_KINDS:
        written, known, likeness = [str(detail["loc"][-1])], _keys_at(model, detail["loc"][:-1]), 0.7
        if (meant := _OTHER_WORDS.get(written[0])) in known:
            return written[0], meant
    elif _is_unknown_step(detail) and isinstance(given, dict):
        usual = {key for kind in STEP_KINDS.values() for key in _fields(kind)}
        written, known, likeness = [key for key in given if key not in usual], list(STEP_KINDS), 0.72
    else:
        return None
    return next(((key, meant) for key in written if (meant := closest(key, known, likeness))), None)


def _is_unknown_step(detail: ErrorDetails) -> bool:
    return detail["type"] == "union_tag_not_found"


def _unknown_key(key: str) -> str:
    return _("The key {key} means nothing here.", key=key[:80])


def _cause_and_fix(detail: ErrorDetails, key: str, model: type[BaseModel]) -> tuple[str, str]:
    context, given = detail.get("ctx", {}), detail["input"]
    match detail["type"], detail["loc"][-1] if detail["loc"] else "":
        case "extra_forbidden", _last:
            return _unknown_key(key), _fix_for_key(detail, key, model)
        case "missing", int():
            return _("{key} has too few numbers.", key=key), _("A point has two, and a rect has four.")
        case "missing", missing:
            return _("The key {key} is missing.", key=missing), _("Add it.")
        case "union_tag_not_found", _last:
            return _("This step does not say what it does."), _fix_for_step(given)
        case "value_error", _last:
            return str(context["error"]), ""
        case "literal_error", _last:
            known = str(context["expected"]).replace(" or ", ", ").replace("'", "").split(", ")
            return _(_CAUSES[""], key=key), suggest_or_list(str(given), known)
        case "model_type", _last:
            keys = _keys_at(model, detail["loc"])
            return _(_MAPPING, key=key), _(
                "Write them as in {example}. There are: {keys}.", example=f"{{{keys[0]}: ...}}", keys=keys
            )
        case "string_type", _last if "<record>" in detail["loc"] and isinstance(given, dict):
            fix = _("To pay a sum or hand over an item, use the steps gain, pay and give.")
            return _("{key} must be one text.", key=key), fix
        case "string_type", _last:
            return _("{key} must be one text.", key=key), _(
                "Put quotes round it if it has a colon or braces."
            )
    cause = next(cause for start, cause in _CAUSES.items() if detail["type"].startswith(start))
    limits = (context[name] for name in ("ge", "le", "min_length", "max_length") if name in context)
    return _(cause, key=key, limit=next(limits, "")), ""


def _fix_for_step(given: object) -> str:
    keys = set(given) if isinstance(given, dict) else set()
    if "when" in keys and keys & {"do", "then"}:
        return _("For several steps under one condition, write if and then.")
    if isinstance(given, str) or (
        "text" in keys and keys <= {"id", "when", "title", "text", "by", "details"}
    ):
        return _("To show a text, put it after tell.")
    return _("It needs one of these keys: {keys}.", keys=list(STEP_KINDS))


def _fix_for_key(detail: ErrorDetails, key: str, model: type[BaseModel]) -> str:
    if key in STEP_KINDS and str(detail["loc"][-2:][0]).startswith("<"):
        return _("A step does one thing. Start the next with a dash.")
    if detail["input"] == "":
        return _("If it is the end of a text with a comma, put quotes round that text.")
    return _("These do: {keys}.", keys=_keys_at(model, detail["loc"][:-1]))


def _fields(model: type[BaseModel]) -> dict[str, Any]:
    return {key_of(name): field.annotation for name, field in model.model_fields.items()}


def _keys_at(root: type[BaseModel], location: tuple[Key, ...]) -> list[str]:
    """The keys of the model that pydantic was filling at `location`."""
    model, entry_follows = root, False
    for key in map(str, location):
        if entry_follows:
            entry_follows = False
        elif key.startswith("<") and key[1:-1] in STEP_KINDS:
            model = STEP_KINDS[key[1:-1]]
        elif annotation := _fields(model).get(key):
            entry_follows = get_origin(annotation) is dict
            model = next(_models_in(annotation), model)
    more = FILE_KEYS if model is Scenario else STEP_KINDS if issubclass(model, Branch | Trait) else ()
    return [*_fields(model), *more]


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
