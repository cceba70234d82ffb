"""The steps that change a warband."""

from typing import Annotated

from pydantic import BeforeValidator

from tracker.scenario.fields import Formula, Id, IdOrFormula, Text
from tracker.scenario.filters import Selection
from tracker.scenario.step_kinds.base import NamedStep, Step

WHOLE_SUM = "*"
Amounts = Annotated[
    dict[str, Formula], BeforeValidator(lambda data: {WHOLE_SUM: data} if isinstance(data, str) else data)
]
"""A formula for each thing; or one that gives them all, such as `item.cost`, kept under WHOLE_SUM."""


class RollOn(Step):
    key = "roll-on"
    roll_on: Id
    """Rolls on the table with this id, and gives the row that comes up."""
    for_: Selection | None = None
    """Models to roll for, one after another."""
    total: Formula | None = None
    """A total to look up, in place of the dice."""
    keep: Id | None = None
    """A name for the row. The row is then not given until a give step does so."""
    with_: dict[Id, Formula] = {}
    """Values for the table's defaults."""


class Transfer(Step):
    to: Selection | None = None
    """Whose they are, if not `model`'s or the warband's."""
    for_: Text = ""
    """The reason, for the ledger. In a trait or a row it is that one's title."""


class Gain(Transfer):
    key = "gain"
    gain: Amounts
    """Adds to these currencies, counters or characteristics, or to the campaign points."""


class Pay(Transfer):
    key = "pay"
    pay: Amounts
    """Takes from these currencies, counters or characteristics."""


class Give(Step):
    key = "give"
    give: IdOrFormula
    """Gives the trait or tag with this id; or, in braces, a trait, a row, an item or a name."""
    to: Selection | None = None
    """Who gets it, if not `model` or the warband."""
    kind: Id | None = None
    """Its kind, if it is only a name."""
    cost: Amounts = {}
    """What an item is worth. Nothing is paid."""


class Take(Step):
    key = "take"
    take: IdOrFormula
    """Takes away the trait or tag with this id; or, in braces, a trait, an item or a name."""
    from_: Selection | None = None
    """Who loses it, if not `model` or the warband."""
    kind: Id | None = None
    """Its kind, if it is only a name."""


class Trigger(Step):
    key = "trigger"
    trigger: Id
    """Runs the steps that the warband's traits have for this moment."""
    for_: Selection | None = None
    """Only the traits of these models."""


class LoseModel(Step):
    key = "lose-model"
    lose_model: Text
    """Takes a model off the roster, with this fate."""
    who: Selection | None = None
    """The models, if not `model`."""
    leaves_kit: bool = False
    """Its kit goes to the arsenal."""


class Recruit(NamedStep):
    key = "recruit"
    recruit: Text
    """Adds a model of this name to the roster. Nothing is paid."""
    like: Formula | None = None
    """A model to copy, whose group it joins."""
    type: Text = ""
    """Its type."""
    cost: Amounts = {}
    """What it is worth without kit."""
    tags: Formula | None = None
    """A list of its tags' ids."""
    profile: Amounts = {}
    """Its characteristics."""
