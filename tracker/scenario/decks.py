"""Decks of cards. A bag of dice or tokens is a deck too."""

from typing import Literal, Self

from pydantic import Field, model_validator

from tracker.i18n import _
from tracker.scenario.fields import Formula, Id, Part, Text
from tracker.scenario.steps import Block

MAX_CARDS = 500
APP_DRAWS = "auto"
"""The answer that lets the app draw, so no card can have it as its id."""


class DeckCard(Part):
    title: Text
    """Its name."""
    text: Text = ""
    """What it says."""
    copies: Formula = "1"
    """How many of it the deck has."""
    values: dict[Id, Formula] = {}
    """Its own figures for what the deck's `values` declares."""
    do: Block = []
    """Steps to run when it is drawn or played."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: object) -> object:
        return {"title": data} if isinstance(data, str) else data


class Deck(Part):
    title: Text
    """Its name."""
    cards: dict[Id, DeckCard] = Field(min_length=1, max_length=MAX_CARDS)
    """Its cards, by id."""
    values: dict[Id, Formula] = {}
    """Values that each card has."""
    known_to: Literal["owner", "team", "everybody"] = "owner"
    """Who sees a hand."""
    each_side: bool = False
    """Every side has a deck of its own."""
    reshuffles: bool = False
    """When too few cards are left, the discards are shuffled back in."""

    @property
    def has_open_hands(self) -> bool:
        return self.known_to == "everybody"

    @model_validator(mode="after")
    def _no_card_is_called_auto(self) -> Self:
        if APP_DRAWS in self.cards:
            raise ValueError(_("A card cannot have the id {id}.", id=APP_DRAWS))
        return self
