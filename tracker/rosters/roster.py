"""What every importer gives back, and the limits that they share."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, InstanceOf, model_validator

from tracker.i18n import Message
from tracker.rosters.card import Ability, Profile, Weapon
from tracker.rosters.card import Name as Name
from tracker.text import squash

MAX_BYTES = 8 * 1024 * 1024
"""Of a file, and of what an archive unpacks to."""
MAX_MODELS = 1000
MAX_LINES = 10_000
MAX_LINE_LENGTH = 5000
MAX_DEPTH = 60
MAX_PARTS = 50_000
"""Objects in JSON, or elements in XML."""
MAX_NUMBER = 1_000_000
MAX_ITEMS = 200
"""In any list of one model or of the stash."""

ELITE, LEADER, MERCENARY = "elite", "leader", "mercenary"


def _whole_if_possible(number: float) -> float:
    return int(number) if number == int(number) else round(number, 2)


Names = Annotated[list[Name], Field(max_length=MAX_ITEMS)]
Number = Annotated[float, Field(ge=-MAX_NUMBER, le=MAX_NUMBER), AfterValidator(_whole_if_possible)]
Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Costs = dict[Name, Number]
"""By the file's own names for its currencies."""


def add_costs(costs: Iterable[Mapping[str, float]]) -> dict[str, float]:
    sums: dict[str, float] = {}
    for cost in costs:
        for name, amount in cost.items():
            sums[name] = sums.get(name, 0) + amount
    return {name: _whole_if_possible(amount) for name, amount in sums.items() if amount}


class Kit(BaseModel):
    name: Name
    costs: Costs = {}


class Entry(BaseModel):
    """A model, or several that are alike."""

    name: Name
    type: Name = ""
    count: Count = 1
    costs: Costs = {}
    """Of all `count` models, with their kit."""
    kit: Annotated[list[Kit], Field(max_length=MAX_ITEMS)] = []
    tags: Names = []
    experience: Count = 0
    skills: Names = []
    injuries: Names = []
    scars: Count | None = None
    source_id: Name = ""
    profile: Profile = {}
    weapons: Annotated[list[Weapon], Field(max_length=MAX_ITEMS)] = []
    abilities: Annotated[list[Ability], Field(max_length=MAX_ITEMS)] = []
    counters: Annotated[dict[Name, Count], Field(max_length=MAX_ITEMS)] = {}


class Roster(BaseModel):
    """None and empty lists mean that the file does not say."""

    format: str
    name: Name | None = None
    faction: Name | None = None
    models: list[Entry] = []
    costs: Costs = {}
    unspent: Costs | None = None
    stash: Annotated[list[Kit], Field(max_length=MAX_ITEMS)] | None = None
    details: dict[str, Count | Name] = {}
    holdings: dict[str, Names] = {}
    skipped: list[InstanceOf[Message]] = Field(default=[], exclude=True)
    """What was left out or does not add up, and why."""

    @property
    def size(self) -> int:
        return sum(entry.count for entry in self.models)


class Source(BaseModel):
    """Part of an army builder's JSON. Keys that do not matter are ignored, and null is the same as absent."""

    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: object) -> object:
        # PHP writes an empty map as an empty list.
        if data == []:
            return {}
        return {k: v for k, v in data.items() if v is not None} if isinstance(data, dict) else data


class Vocabulary:
    """The names that the games use, to restore those that a file has only as ids."""

    def __init__(self, names: Iterable[str] = (), translated: Mapping[str, str] | None = None) -> None:
        """`translated` gives the name for each of its translations."""
        spellings = {**(translated or {}), **{name: name for name in names}}
        self._names = {squash(spelling): name for spelling, name in spellings.items() if squash(spelling)}

    @classmethod
    def joined(cls, vocabularies: Iterable["Vocabulary"]) -> "Vocabulary":
        return cls(translated={key: name for each in vocabularies for key, name in each._names.items()})

    def __contains__(self, name: str) -> bool:
        return squash(name) in self._names

    def spell(self, name: str) -> str:
        return self._names.get(squash(name), name)


def split_list(text: str, separators: str = ",") -> list[str]:
    """The items of a list, in which brackets may hold lists of their own."""
    items, start, depth = [], 0, 0
    for index, character in enumerate(text):
        depth = max(0, depth + (character in "([") - (character in ")]"))
        if character in separators and not depth:
            items.append(text[start:index])
            start = index + 1
    return [item.strip() for item in (*items, text[start:]) if item.strip()]
