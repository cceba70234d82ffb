"""A unit's card as a game stores it: plain data, which formulas can read."""

from typing import Literal, TypedDict

# The names under which a unit keeps these. No formula can spell them, so no scenario's own value clashes.
CARD = "own card"
FELLED_BY = "felled by"
OWN_STATE = "own state"
"""One of the scenario's own states. The unit's `state` is then the one that it counts as."""

LineKind = Literal["weapon", "kit", "ability", "skill", "injury"]


class CardLine(TypedDict):
    kind: LineKind
    name: str
    profile: dict[str, str]
    text: str


class Card(TypedDict):
    type: str
    profile: dict[str, str]
    lines: list[CardLine]
    translations: dict[str, dict[str, str]]
    """By language, for the names and texts that come from the system rather than from a player."""


def blank_card() -> Card:
    return Card(type="", profile={}, lines=[], translations={})
