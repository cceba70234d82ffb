"""The steps that decide which steps run next."""

from typing import Any, Literal

from pydantic import model_validator

from tracker.scenario.fields import Formula, Id
from tracker.scenario.filters import Selection
from tracker.scenario.step_kinds.base import Block, Step


class If(Step):
    key = "if"
    if_: Formula
    """Runs then if this holds, and otherwise else."""
    then: Block = []
    """Steps to run if it holds."""
    else_: Block = []
    """Steps to run if it does not."""


class ForEach(Step):
    key = "for-each"
    for_each: Selection
    """Runs steps once for each item of this list, or each model that this filter lets through."""
    as_: Id = "item"
    """The name of the item. With a filter it is `model`."""
    do: Block
    """The steps."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: Any) -> Any:
        return {"as": "model", **data} if isinstance(data.get("for-each"), dict) else data


class While(Step):
    key = "while"
    while_: Formula
    """Repeats steps for as long as this holds."""
    do: Block
    """The steps."""


class Use(Step):
    key = "use"
    use: Id
    """Runs the procedure with this id."""
    with_: dict[Id, Formula] = {}
    """Values that it is given."""


class Takes(Step):
    key = "takes"
    takes: list[Id]
    """Makes up a whole procedure, and names the values that it must be given."""
    defaults: dict[Id, Formula] = {}
    """The values that it may be given, and what each is otherwise."""
    do: Block
    """Its steps. Of the names that its user has made, they may read only these."""


class Consult(Step):
    key = "consult"
    consult: Id
    """Runs the rule helper with this id."""
    with_: dict[Id, Formula] = {}
    """Its unit, and inputs that it need not ask for."""


class Stop(Step):
    key = "stop"
    stop: Literal["procedure", "action"]
    """Leaves the procedure or the action."""
