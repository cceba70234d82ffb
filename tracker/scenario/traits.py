"""Traits and roll tables. An injury, skill, item or find is written once, with all that it does."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field, model_validator

from tracker.scenario.fields import Dice, Formula, Id, Part, Span, Text, key_of, span
from tracker.scenario.steps import STEP_KINDS, Asking, Block, Branch, Roll

OTHER = "other"
TYPE = "type"
"""A trait of this kind belongs to each model whose type mentions it."""
# Where a model keeps the traits of each kind. The warband keeps any other kind as a holding.
KEPT_IN = {"injury": "injuries", "skill": "skills", "item": "kit", "tag": "tags"}


class Trait(Part):
    title: Text
    """Its name. A roster keeps the trait under it."""
    text: Text = ""
    """What it does, in words."""
    aka: list[str] = []
    """Other names that a roster may have for it."""
    kind: Id | None = None
    """Where it is kept: injury, skill, item, tag, type, a holding or a detail. Without it, nowhere."""
    when: Formula | None = None
    """A table or a list of choices has it only if this holds."""
    values: dict[Id, Any] = {}
    """Its own figures for what `trait-values` declares."""
    blocks: list[Id] = []
    """The counters that its model cannot gain."""
    benches: bool = False
    """Its model is not fit to fight."""
    remind: bool | Text = Field(default=False, union_mode="left_to_right")
    """What is shown when a force is chosen: yes for its text, or other words."""
    upkeep: dict[Id, int] = {}
    """What it costs each time that its model is fielded."""
    cost: dict[Id, int] = {}
    """An item's usual price, at which it is on sale."""
    in_arsenal: bool = False
    """An item that works from the arsenal too."""
    do: Block = []
    """Steps to run when it is given."""
    at: dict[Id, Block] = {}
    """Steps to run for whoever has it, at each of these moments. A trigger step names the moment."""
    choices: dict[Id, "Trait"] = {}
    """What can be taken from it, such as the rewards of a place."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: object) -> object:
        """It may be only its title, and one step may stand beside its keys in place of `do`."""
        if isinstance(data, str):
            return {"title": data}
        if not isinstance(data, dict) or "do" in data or not data.keys() & STEP_KINDS.keys():
            return data
        own = {"id", *map(key_of, cls.model_fields)}
        step = {key: value for key, value in data.items() if key not in own}
        return {key: value for key, value in data.items() if key in own} | {"do": [step]}


class Row(Trait):
    on: Span | Literal["other"]
    """The totals that give it, or `other` for those that no other row has."""
    again_if: Formula | None = None
    """The dice are rolled again if this holds. It takes the place of the table's."""

    def covers(self, total: int) -> bool:
        return self.on != OTHER and span(self.on)[0] <= total <= span(self.on)[1]


class RollTable(Asking):
    """A roll-on step leads here, and the table then asks for its dice under its own id."""

    key = "roll-tables"
    roll: Dice | None = None
    """Its dice. Without them it is only looked up."""
    kind: Id | None = None
    """The kind of each row that names none."""
    defaults: dict[Id, Formula] = {}
    """The values that a roll-on step may give it, and what each is otherwise."""
    again_if: Formula | None = None
    """The dice are rolled again if this holds of `row`."""
    rows: dict[Id, Row]
    """Its results, by id."""

    def as_roll(self, outcomes: bool = True) -> Roll:
        """The plain roll that it amounts to, with each row's title as an outcome."""
        titles = {row.on: Branch.model_construct(text=row.title) for row in self.rows.values() if outcomes}
        asking = {name: getattr(self, name) for name in Asking.model_fields}
        return Roll.model_construct(**asking, roll=self.roll or "0", outcomes=titles)


def own_blocks(trait: Trait) -> Iterator[tuple[tuple[str, ...], Block]]:
    yield ("do",), trait.do
    for moment, block in trait.at.items():
        yield ("at", moment), block
