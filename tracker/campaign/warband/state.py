"""What a warband has at one moment."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from tracker.rosters.card import Ability, Profile, Weapon
from tracker.text import free_name as free_name
from tracker.text import squash

T = TypeVar("T")
COUNTERS_AS_FIELDS = ("experience", "scars")
"""Saves hold these two counters as fields of a model, and any other under `counters`."""
_NUMBER = re.compile(r"[+-]?\d{1,9}")

Money = Annotated[dict[str, int], AfterValidator(lambda amounts: total([amounts]))]
"""An amount for each currency. Zeroes are left out."""


def total(amounts: Iterable[Mapping[str, int]]) -> Money:
    sums: Money = {}
    for money in amounts:
        for currency, amount in money.items():
            sums[currency] = sums.get(currency, 0) + amount
    return {currency: amount for currency, amount in sums.items() if amount}


def negated(money: Mapping[str, int]) -> Money:
    return {currency: -amount for currency, amount in money.items()}


def unmatched(values: Iterable[T], others: Iterable[T]) -> list[T]:
    """`values` less `others`, one for one: a model may carry two of a thing."""
    left = list(values)
    for other in others:
        if other in left:
            left.remove(other)
    return left


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Item(Value):
    name: str
    cost: Money = {}


class Model(Value):
    id: str
    """Stays the same when the model is renamed or imported again."""
    name: str
    type: str = ""
    count: int = 1
    """More than one for a unit that is kept as a whole."""
    base_cost: Money = {}
    kit: tuple[Item, ...] = ()
    tags: tuple[str, ...] = ()
    experience: int = 0
    skills: tuple[str, ...] = ()
    injuries: tuple[str, ...] = ()
    scars: int = 0
    games: int = 0
    deeds: tuple[str, ...] = ()
    source_id: str = ""
    """What the army builder calls it."""
    profile: Profile = {}
    weapons: tuple[Weapon, ...] = ()
    abilities: tuple[Ability, ...] = ()
    counters: dict[str, int] = {}
    """What games have counted for it over its career, such as kills. Zeroes are left out."""
    group: str = ""
    """The name that it shares with the like models that advance together with it."""

    def counter(self, id: str) -> int:
        return getattr(self, id) if id in COUNTERS_AS_FIELDS else self.counters.get(id, 0)

    @property
    def counts(self) -> dict[str, int]:
        return {id: self.counter(id) for id in (*COUNTERS_AS_FIELDS, *self.counters)}

    def with_counters(self, counts: Mapping[str, int]) -> "Model":
        fields = {id: count for id, count in counts.items() if id in COUNTERS_AS_FIELDS}
        others = {id: count for id, count in counts.items() if id not in fields}
        return self.model_copy(update={**fields, "counters": total([self.counters | others])})

    def characteristic(self, id: str) -> int | None:
        """The first whole number in that part of its profile, such as the 4 of `4"`."""
        found = _NUMBER.search(self.profile.get(self.spelling(id), ""))
        return int(found[0]) if found else None

    def adjusted(self, id: str, amount: int) -> Profile:
        """Its profile after a change to one characteristic. With no number there, the change is noted."""
        name, now = self.spelling(id), self.characteristic(id)
        text = self.profile.get(name, "")
        if now is None:
            return self.profile | {name: f"{text} {amount:+}".strip()}
        new = f"{now + amount:+}" if text.startswith(("+", "-")) else str(now + amount)
        return self.profile | {name: _NUMBER.sub(new, text, count=1)}

    def spelling(self, id: str) -> str:
        return next((name for name in self.profile if squash(name) == squash(id)), id)

    @property
    def label(self) -> str:
        return self.name if self.count == 1 else f"{self.count}× {self.name}"

    @property
    def cost(self) -> Money:
        return total([self.base_cost, *(item.cost for item in self.kit)])


class Fallen(Value):
    model: Model
    """As it stood when it left the roster."""
    fate: str
    game: int | None = None
    left_kit: bool = False


class Warband(Value):
    models: tuple[Model, ...] = ()
    strongbox: Money = {}
    """Every currency that it holds. A correction can leave one below zero."""
    arsenal: tuple[Item, ...] = ()
    fallen: tuple[Fallen, ...] = ()
    details: dict[str, int | str] = {}
    """Single facts, such as its faction."""
    holdings: dict[str, tuple[str, ...]] = {}
    """What it has collected, by topic, such as the places that it has found."""
    known_kit: dict[str, tuple[Weapon | Ability, ...]] = Field(default={}, exclude=True)
    """What the cards have said of each item, by its squashed name, for the next model that takes one."""
    former_profiles: dict[str, tuple[Profile, ...]] = Field(default={}, exclude=True)
    """Each model's profile before each change that play made to it, the oldest first, by the model's id."""

    @property
    def value(self) -> Money:
        return total(model.cost for model in self.models)

    @property
    def size(self) -> int:
        return sum(model.count for model in self.models)

    @property
    def shortfall(self) -> Money:
        return {currency: -amount for currency, amount in self.strongbox.items() if amount < 0}

    def model(self, model_id: str) -> Model | None:
        return next((model for model in self.models if model.id == model_id), None)

    def casualty(self, model_id: str) -> Fallen | None:
        return next((fallen for fallen in self.fallen if fallen.model.id == model_id), None)
