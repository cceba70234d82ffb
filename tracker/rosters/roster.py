"""What every importer gives back, and the limits that they share."""

from collections.abc import Callable, Iterable, Mapping
from difflib import SequenceMatcher
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, InstanceOf, model_validator

from tracker.errors import TrackerError
from tracker.i18n import Message, _
from tracker.rosters.card import Ability, Profile, Weapon
from tracker.rosters.card import Name as Name
from tracker.text import MAX_NAME_LENGTH, squash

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
MOST_COPIES = 10
"""A model that has more of a thing keeps them as one item."""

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
    """Of all that the entry's models have."""
    count: Count | None = None
    """How many they have between them, if that is not one each."""

    @classmethod
    def several(cls, name: str, costs: Mapping[str, float], number: int, models: int | None) -> list["Kit"]:
        """`number` items among so many `models`, or with None one each. Two pistols are two items."""
        if models == 1 and 1 < number <= MOST_COPIES:
            return [cls(name=name, costs={c: amount / number for c, amount in costs.items()})] * number
        one_each = not models or models in (1, number) or not 0 < number <= models * MOST_COPIES
        return [cls(name=name, costs=dict(costs), count=None if one_each else number)]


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

    @property
    def counts(self) -> dict[str, int]:
        """Every counter that the file gives."""
        own = {"experience": self.experience, "scars": self.scars}
        return self.counters | {id: count for id, count in own.items() if count is not None}


class Roster(BaseModel):
    """None and empty lists mean that the file does not say."""

    format: str
    name: Name | None = None
    game: Name | None = None
    faction: Name | None = None
    models: list[Entry] = []
    costs: Costs = {}
    reserves: Costs = {}
    """The cost of the models that the file's own total may leave out."""
    unspent: Costs | None = None
    stash: Annotated[list[Kit], Field(max_length=MAX_ITEMS)] | None = None
    details: dict[str, Count | Name] = {}
    holdings: dict[str, Names] = {}
    skipped: list[InstanceOf[Message]] = Field(default=[], exclude=True)
    """What was left out or does not add up, and why."""
    notes: list[InstanceOf[Message]] = Field(default=[], exclude=True)
    """How a sheet was read: its encoding, its title rows and headings, and what was assumed."""

    @property
    def size(self) -> int:
        return sum(entry.count for entry in self.models)


class Notice(Message):
    """A line of `Roster.skipped` about something that was not left out, but should be looked at."""


def notice(message: Message) -> Notice:
    return Notice(message.text, message.values)


def remark(line: Message, say: Callable[[Message], str] = Message.render) -> str:
    """A line of `Roster.skipped` as a preview shows it."""
    if isinstance(line, Notice):
        return _("Note: {what}", what=say(line))
    return _("Skipped: {what}", what=say(line))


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
    """The names that the games use, to restore those that a file has only as ids or spells in its own way."""

    def __init__(
        self,
        names: Iterable[str] = (),
        translated: Mapping[str, str] | None = None,
        ids: Mapping[str, str] | None = None,
        spellings: Mapping[str, Mapping[str, str]] | None = None,
    ) -> None:
        """`translated` gives the name for each of its translations, and `ids` for army builders' ids.

        `spellings` are the builders' own, by topic: a name may mean one thing as a skill, another as a place.
        """
        written = {**(translated or {}), **{name: name for name in names}}
        self._names = {squash(spelling): name for spelling, name in written.items() if squash(spelling)}
        self._ids = {id.lower(): name for id, name in (ids or {}).items()}
        self._spellings = {
            topic: {squash(spelling): name for spelling, name in theirs.items()}
            for topic, theirs in (spellings or {}).items()
        }

    @classmethod
    def joined(cls, vocabularies: Iterable["Vocabulary"]) -> "Vocabulary":
        whole = cls()
        for each in vocabularies:
            whole._names |= each._names
            whole._ids |= each._ids
            for topic, theirs in each._spellings.items():
                whole._spellings[topic] = whole._spellings.get(topic, {}) | theirs
        return whole

    @property
    def knows_builders(self) -> bool:
        return bool(self._ids)

    def __contains__(self, name: str) -> bool:
        return squash(name) in self._names

    def of_id(self, id: str) -> str | None:
        return self._ids.get(id.lower())

    def known(self, name: str, topic: str = "") -> str | None:
        """`Trench Shrine: Return` names a choice that was made at the Trench Shrine."""
        theirs = self._spellings.get(topic, {})
        keys = [squash(name), squash(name.partition(":")[0])][: 2 if topic == "locations" else 1]
        return next((own for key in keys if (own := theirs.get(key) or self._names.get(key))), None)

    def spell(self, name: str, topic: str = "") -> str:
        return self.known(name, topic) or name


def resembles(name: str, other: str) -> bool:
    """Whether two names are of the same troops, as `Spearman` and `Bone Spearmen` are."""
    one, two = squash(name)[:MAX_NAME_LENGTH], squash(other)[:MAX_NAME_LENGTH]
    is_inside = len(one) > 2 and one.removesuffix("s") in two[-len(one) - 2 :]
    return is_inside or SequenceMatcher(None, one, two).ratio() >= 0.75


def check_cards(entries: Iterable[Entry]) -> None:
    """Each model keeps a copy of its card, so a small file could fill a campaign with text."""
    size = 0
    for entry in entries:
        profiles = [entry.profile, *(weapon.profile for weapon in entry.weapons)]
        texts = [text for profile in profiles for pair in profile.items() for text in pair]
        texts += [ability.name + ability.text for ability in entry.abilities]
        size += entry.count * (sum(map(len, texts)) + sum(len(weapon.name) for weapon in entry.weapons))
        if size > MAX_BYTES:
            raise TrackerError(_("The models' cards come to more than {size} KB.", size=MAX_BYTES // 1024))


def check_size(models: int) -> None:
    if models > MAX_MODELS:
        raise TrackerError(_("A roster can have at most {limit} models.", limit=MAX_MODELS))


def split_list(text: str, separators: str = ",") -> list[str]:
    """The items of a list, in which brackets may hold lists of their own."""
    items, start, depth = [], 0, 0
    for index, character in enumerate(text):
        depth = max(0, depth + (character in "([") - (character in ")]"))
        if character in separators and not depth:
            items.append(text[start:index])
            start = index + 1
    return [item.strip() for item in (*items, text[start:]) if item.strip()]
