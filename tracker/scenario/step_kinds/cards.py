"""The steps that use a deck."""

from typing import Any, Self

from pydantic import model_validator

from tracker.i18n import _
from tracker.scenario.fields import Formula, Id
from tracker.scenario.step_kinds.asking import Asking, Limits
from tracker.scenario.step_kinds.base import Step


class DeckStep(Step):
    @property
    def deck(self) -> str:
        """The deck's id, which is written under the step's key."""
        return str(getattr(self, "pass_" if self.key == "pass" else self.key))


class Shuffle(DeckStep):
    key = "shuffle"
    shuffle: Id
    """Makes up this deck afresh. Hands and discards go back into it."""


class Reshuffle(DeckStep):
    key = "reshuffle"
    reshuffle: Id
    """Shuffles the discards back into this deck."""


class CardPrompt(DeckStep, Asking):
    @model_validator(mode="after")
    def _any_card_is_accepted(self) -> Self:
        """A refusal would tell what the card is, and leave no trace."""
        if self.require:
            raise ValueError(_("A step that moves cards cannot have require. Test the card under then."))
        return self


class Draw(CardPrompt):
    key = "draw"
    draw: Id
    """Turns over a card of this deck, runs its steps and discards it."""
    card: Formula | None = None
    """The id of a card to take out of the deck. Nothing is asked, and its steps do not run."""


class Deal(CardPrompt):
    key = "deal"
    deal: Id
    """Deals cards of this deck into hands."""
    to: Formula
    """A side or a list of sides."""
    count: Formula = "1"
    """How many `side` gets."""


class FromHand(CardPrompt):
    """A step in which a side picks cards from its hand."""

    count: Limits | None = None
    """How many cards: a number, or min and max."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: Any) -> Any:
        count = data.get("count")
        return {**data, "count": {"min": count, "max": count}} if isinstance(count, str) else data

    @model_validator(mode="after")
    def _has_a_hand(self) -> Self:
        if not self.by:
            raise ValueError(_("Say under by whose hand the cards come from."))
        return self


class PlayCard(FromHand):
    key = "play"
    play: Id
    """Plays a card of this deck from a hand: shows it, runs its steps and discards it."""


class Discard(FromHand):
    key = "discard"
    discard: Id
    """Discards a card of this deck from a hand."""
    face_down: bool = False
    """Nobody else sees it."""


class Pass(FromHand):
    key = "pass"
    pass_: Id
    """Passes a card of this deck from one hand to another, face down."""
    to: Formula
    """The side that gets it."""


class Show(FromHand):
    key = "show"
    show: Id
    """Turns a hand of this deck face up, or `count` of its cards. They stay in the hand."""
