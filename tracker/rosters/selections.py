"""The tree of selections in a BattleScribe or New Recruit file, and what its profiles say."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from tracker.rosters.card import Ability, Weapon
from tracker.rosters.roster import Count, Number, Source, add_costs
from tracker.text import MAX_TEXT_LENGTH, clean_line, fold, squash

Text = Annotated[str, AfterValidator(clean_line)]

_BODY_TYPE = re.compile(
    r"(?:\d )?(?:unit|model|operative|fighter|hero|warrior|character|vehicle|profile|statline)s?"
    r"(?: (?:profile|stats))?|(?:\d )?(?:global|defensive|offensive)"
)
_WEAPON_TYPE = re.compile(r"(?!.*(?:abilit|rule)).*weapon.*|ranged|melee")


class Node(Source):
    model_config = ConfigDict(alias_generator=to_camel)


class Cost(Node):
    name: Text
    value: Number = 0


class Category(Node):
    name: Text = ""
    primary: bool = False


class Characteristic(Node):
    name: Text = ""
    text: str = Field("", alias="$text")
    value: str = ""
    """Where older files have the text."""


class Profile(Node):
    name: Text = ""
    type_name: Text = ""
    profile_type_name: Text = ""
    """Where older files have the type."""
    characteristics: tuple[Characteristic, ...] = ()

    @property
    def kind(self) -> Literal["body", "weapon", "ability"]:
        """Each game has its own names for the types. A body is a model's own line of figures."""
        type_name = fold(self.type_name or self.profile_type_name)
        if _BODY_TYPE.fullmatch(type_name):
            return "body"
        return "weapon" if _WEAPON_TYPE.fullmatch(type_name) else "ability"

    @property
    def values(self) -> dict[str, str]:
        return {each.name: each.text or each.value for each in self.characteristics if each.name}

    @property
    def text(self) -> str:
        said = {name: value for name, value in self.values.items() if value.strip() not in ("", "-")}
        lines = said.values() if len(said) == 1 else (f"{name}: {value}" for name, value in said.items())
        return "\n".join(lines)


class Rule(Node):
    name: Text = ""
    description: str = ""


class Selection(Node):
    id: Text = ""
    name: Text
    custom_name: Text = ""
    type: Text = "upgrade"
    number: Count = 1
    group: Text = ""
    costs: tuple[Cost, ...] = ()
    categories: tuple[Category, ...] = ()
    profiles: tuple[Profile, ...] = ()
    rules: tuple[Rule, ...] = ()
    selections: tuple["Selection", ...] = ()

    def walk(self) -> Iterator["Selection"]:
        yield self
        for child in self.selections:
            yield from child.walk()

    @property
    def is_setting(self) -> bool:
        return any(category.primary and category.name == "Configuration" for category in self.categories)

    @property
    def has_models(self) -> bool:
        return any(part.type == "model" for part in self.walk())

    @property
    def total(self) -> dict[str, float]:
        """A cost already allows for `number`."""
        return add_costs(costs_of(part.costs) for part in self.walk())

    @property
    def label(self) -> str:
        """The name without the dice result that some carry, as in `Leg Wound [31]`."""
        return re.sub(r" ?\[[\d ,-]+\]$", "", self.name)

    @property
    def bodies(self) -> list[Profile]:
        return [profile for profile in self.profiles if profile.kind == "body"]

    @property
    def weapons(self) -> list[Weapon]:
        weapons = (profile for profile in self.profiles if profile.kind == "weapon")
        return [Weapon(name=profile.name or self.name, profile=profile.values) for profile in weapons]

    @property
    def abilities(self) -> list[Ability]:
        abilities = (profile for profile in self.profiles if profile.kind == "ability")
        return [_ability(profile.name or self.label, profile.text) for profile in abilities]

    def special_rules(self, weapons: Iterable[Weapon]) -> list[Ability]:
        """Its rules, but for those that are there only to explain a keyword of one of `weapons`."""
        keywords = fold(" ".join(weapon.profile.get("Keywords", "") for weapon in weapons))
        own = (rule for rule in self.rules if fold(rule.name) not in keywords)
        return [_ability(rule.name, rule.description) for rule in own]


class Force(Node):
    custom_name: Text = ""
    catalogue_name: Text = ""
    selections: tuple[Selection, ...] = ()
    forces: tuple["Force", ...] = ()

    def walk(self) -> Iterator["Force"]:
        yield self
        for child in self.forces:
            yield from child.walk()


class Tree(Node):
    name: Text = ""
    game_system_name: Text = ""
    costs: tuple[Cost, ...] = ()
    forces: tuple[Force, ...] = ()


def costs_of(costs: Iterable[Cost]) -> dict[str, float]:
    return add_costs({cost.name: cost.value} for cost in costs)


def profile_of(name: str, bodies: list[Profile]) -> dict[str, str]:
    """The figures of the model called `name`. Some games spread them over profiles of several types."""
    own = squash(name)
    best_first = sorted(bodies, key=lambda body: (squash(body.name) != own, squash(body.name) not in own))
    by_type: dict[str, Profile] = {}
    for body in best_first:
        by_type.setdefault(body.type_name, body)
    figures: dict[str, str] = {}
    for body in by_type.values():
        if figures.keys().isdisjoint(body.values):
            figures |= body.values
    return figures


def _ability(name: str, text: str) -> Ability:
    """A rule as long as a chapter is no reason to refuse the roster."""
    return Ability(
        name=name, text=text if len(text) <= MAX_TEXT_LENGTH else text[: MAX_TEXT_LENGTH - 1] + "…"
    )
