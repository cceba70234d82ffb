"""What a story campaign declares to the games and scenes that are played in it."""

import re
from typing import Literal, Self

from pydantic import Field, model_validator

from tracker.i18n import Message, _
from tracker.scenario.fields import Id, Part, Text
from tracker.scenario.values import Choice, Simple, Value

Owner = Literal["campaign", "player", "faction", "holding"]
ALLEGIANCE = "allegiance"
"""A player's faction in the story. `faction` is taken: it is the warband's army list."""
MAX_VALUE = 100_000
_YES_NO = {"yes": True, "true": True, "no": False, "false": False}


def simple(text: str) -> Simple:
    """A scalar of a file, or a word from the command line, as a value."""
    word = text.strip()
    return int(word) if re.fullmatch(r"[-+]?\d{1,9}", word) else _YES_NO.get(word.lower(), word)


class StoryValue(Part):
    """A number, a yes or no, or a text. It keeps the kind that it starts with."""

    title: Text = ""
    """Its name on the screens. Without one it is not shown."""
    start: str = "0"
    """What it is as the campaign begins."""
    min: int = Field(default=-MAX_VALUE, ge=-MAX_VALUE, le=MAX_VALUE)
    """The least that a number can be."""
    max: int = Field(default=MAX_VALUE, ge=-MAX_VALUE, le=MAX_VALUE)
    """The most."""
    options: dict[Id, Text] = {}
    """Ids and labels, if it is one of several things. It starts as the first."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: object) -> object:
        return {"start": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _starts_within_its_limits(self) -> Self:
        if self.options and "start" not in self.model_fields_set:
            self.start = next(iter(self.options))
        if self.fitted(self.first) != self.first:
            raise ValueError(_("This value cannot start as {start}.", start=self.start[:80]))
        return self

    @property
    def first(self) -> Simple:
        return self.start if self.options else simple(self.start)

    def fitted(self, value: Value) -> Simple | None:
        """The value as it is kept, a number within its limits; or None if it is of the wrong kind."""
        first = self.first
        if isinstance(first, bool):
            return None if isinstance(value, str) else bool(value)
        if isinstance(first, int):
            is_whole = isinstance(value, int | float) and not value % 1
            return max(self.min, min(self.max, int(value))) if is_whole else None
        return str(value) if isinstance(value, str) and (not self.options or value in self.options) else None

    def for_formulas(self, value: Simple) -> Value:
        return Choice(str(value), Message(self.options[str(value)])) if value in self.options else value


class ChapterNames(Part):
    endings: list[Id] = []
    """The ids of its endings."""
    outcome: list[Id] = []
    """The ids of the values that its game hands on."""


class StoryNames(Part):
    values: dict[Owner, dict[Id, StoryValue]] = {}
    """The values of the campaign, and of each player, faction and holding."""
    factions: list[Id] = []
    """Their ids."""
    holdings: list[Id] = []
    """Their ids."""
    chapters: dict[Id, ChapterNames] = {}
    """By id."""
    chapter: str = ""
    """The one that is being played."""
    given: list[Id] = []
    """The names that only some scenes have, such as winner."""
    is_scene: bool = False
    """These are steps between games, for any number of players."""
    sealed: list[Id] = []
    """The secrets that stay sealed when the scene ends."""
