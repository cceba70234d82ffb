"""What every step has, and the lists that steps come in."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Union

from pydantic import BeforeValidator, Discriminator, GetPydanticSchema, Tag, model_validator
from typing_extensions import TypeAliasType

from tracker.scenario.fields import Formula, Id, Part, Text, key_of
from tracker.scenario.values import formula_name

STEP_KINDS: dict[str, type["Step"]] = {}
"""Each kind by the key that names it. `scenario/steps.py` fills it, since the kinds need `Block` first."""


def _step_key(data: object) -> str | None:
    if isinstance(data, Step):
        return data.key
    return next((key for key in data if key in STEP_KINDS), None) if isinstance(data, dict) else None


def _as_steps(data: object) -> object:
    return [data] if isinstance(data, dict) else [] if data == "" else data


def _any_kind() -> Any:
    """Called when a file is first read, by which time every kind is known."""
    tagged = tuple(Annotated[kind, Tag(f"<{key}>")] for key, kind in STEP_KINDS.items())
    by_key = Discriminator(lambda data: (key := _step_key(data)) and f"<{key}>")
    return Annotated[Union[tagged], by_key]  # noqa: UP007


if TYPE_CHECKING:
    Block = list["Step"]
else:
    _AnyStep = Annotated[Any, GetPydanticSchema(lambda _type, handler: handler.generate_schema(_any_kind()))]
    Block = TypeAliasType("Block", Annotated[list[_AnyStep], BeforeValidator(_as_steps)])


class Step(Part):
    key: ClassVar[str]

    id: Id = ""
    """Names the step and its value. Unique in the scenario and its system."""
    when: Formula | None = None
    """The step runs only if this holds."""
    on_paper: Text | None = None
    """What the table sheet prints instead of this step and those inside it. Empty text prints nothing."""

    def blocks(self) -> Iterator[tuple[tuple[str, ...], Block]]:
        """The steps nested in this one, each list with the keys that lead to it."""
        for name in type(self).model_fields:
            value = getattr(self, name)
            if isinstance(value, list) and value and isinstance(value[0], Step):
                yield (key_of(name),), value
            elif isinstance(value, dict):
                for label, branch in value.items():
                    if isinstance(branch, Branch) and branch.do:
                        yield (key_of(name), label, "do"), branch.do


class NamedStep(Step):
    """A step that leaves a value behind, under `as` or else under its id."""

    as_: Id | None = None
    """The name of the step's value, if not its id."""

    @property
    def name(self) -> str:
        return formula_name(self.as_ or self.id)


class Branch(Part):
    """An option of a choice or an outcome of a roll."""

    text: Text = ""
    """What players read."""
    when: Formula | None = None
    """It applies only if this holds."""
    do: Block = []
    """The steps that follow from it."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: object) -> object:
        """A branch may be only its text, only its steps, or one step with the text beside it."""
        if isinstance(data, str):
            return {"text": data}
        if isinstance(data, list):
            return {"do": data}
        if isinstance(data, dict) and "do" not in data and _step_key(data):
            own = {key: data[key] for key in ("text", "when") if key in data}
            return {**own, "do": [{key: value for key, value in data.items() if key not in own}]}
        return data
