"""The `roster` section: what a system's warbands and models have."""

from typing import Literal

from pydantic import Field, model_validator

from tracker.scenario.fields import Formula, Id, Part, Text
from tracker.scenario.steps import Block

POINTS = "points"
"""What `gain` calls campaign points, unless the roster has something of that name."""


class Term(Part):
    title: Text
    """Its name."""
    aka: list[str] = []
    """Other headings that a spreadsheet may have for a currency or a characteristic."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: object) -> object:
        return {"title": data} if isinstance(data, str) else data


class Coin(Term):
    start: int = Field(default=0, ge=0, le=1_000_000)
    """What a new warband has, unless the campaign's settings list the currencies."""


class Characteristic(Term):
    min: Formula = "0"
    """The least that `model` can have."""
    max: Formula | None = None
    """The most that `model` can reach. It may be none."""


class Counter(Characteristic):
    short: Text = ""
    """Its name over a column and in the log."""
    phrase: Text = ""
    """How `n` of it reads in a sentence."""
    benches: bool = False
    """It counts games to miss: above 0 the model is not fit to fight, and each post-game takes 1 off."""
    each_injury: int = 0
    """How much of it an injury stands for, where an imported roster gives no count."""
    then: Block = []
    """Steps to run for `model` when it has changed."""


class Fact(Term):
    kind: Literal["text", "number"] = "text"
    """What it holds. Only a text is in the roster's editor."""


class Holding(Term):
    remind: bool = False
    """It is read out when a force is chosen."""


class Figure(Term):
    value: Formula
    """How it is worked out from `warband` and `models`."""


class Roster(Part):
    currencies: dict[Id, Coin] = {}
    """What the strongbox holds."""
    counters: dict[Id, Counter] = {}
    """The numbers that each model gathers, such as experience."""
    profile: dict[Id, Characteristic] = {}
    """The characteristics that can change, spelt as rosters have them."""
    details: dict[Id, Fact] = {}
    """Single facts about a warband, such as its faction."""
    holdings: dict[Id, Holding] = {}
    """Lists of what a warband collects, such as the places that it has found."""
    figures: dict[Id, Figure] = {}
    """Numbers that are worked out, such as a rating."""
    single_models: bool = False
    """Models act alone, so `3x Warrior` is three entries."""
    groups: bool = False
    """The entries that come from one such line stay together as a group."""
    marks: list[Id] = []
    """The tags that have a line of their own in the editor."""
    most: dict[Id, int] = {}
    """The most models that may have each of these tags."""
    share_experience: list[Id] = []
    """A latecomer's experience goes to models with one of these tags."""
    threshold_changes: dict[str, int] = {}
    """What is added to the threshold of a warband whose details mention each of these names."""
    starting_changes: dict[str, dict[Id, int]] = {}
    """Likewise, what is added to its strongbox as it starts."""


def ledger_name(id: str) -> str:
    """What the ledger calls a detail or a holding."""
    return id.replace("-", " ")
