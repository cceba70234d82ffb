"""What a scenario adds to the board: states of its own, and models that belong to no side."""

from typing import Literal

from tracker.scenario.fields import Formula, Id, Part, Text


class OwnState(Part):
    title: Text
    """Its name on the board."""
    counts_as: Literal["standing", "down", "away", "out"]
    """Standing and down are on the table. Away has left it, and is no casualty. Out is a casualty."""


class CardEntry(Part):
    title: Text
    """Its name."""
    profile: dict[Text, Text] = {}
    """Its figures and keywords, each under a heading."""
    text: Text = ""
    """What it does."""


class Neutral(Part):
    title: Text
    """What one is called."""
    count: Formula = "0"
    """How many the game starts with. An add step brings more."""
    tags: list[Id] = []
    """Its special rules."""
    values: dict[Id, Formula] = {}
    """Its own values, beside those that every unit has."""
    profile: dict[Text, Text] = {}
    """The characteristics on its card."""
    weapons: list[CardEntry] = []
    """The weapons on its card."""
    abilities: list[CardEntry] = []
    """The abilities on its card."""
