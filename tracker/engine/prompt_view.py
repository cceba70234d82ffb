"""A prompt as anybody may see it, in the present language."""

from dataclasses import dataclass
from typing import Literal

from tracker.engine.placement import Placement

PromptKind = Literal[
    "tell", "yes-no", "choose", "number", "form", "pick", "write", "roll", "place", "confirm"
]


@dataclass(frozen=True)
class OptionView:
    id: str
    label: str
    marker: tuple[str, str] | None = None
    """The kind and label of the marker that this option is."""
    number: int | None = None
    """The number to pick a unit by. It stays the same when other units leave the list."""


@dataclass(frozen=True)
class InputView:
    id: str
    label: str
    kind: Literal["number", "decimal", "yes-no", "choice", "text"]
    default: object
    least: float | None = None
    most: float | None = None
    options: tuple[OptionView, ...] = ()


@dataclass(frozen=True)
class OfferView:
    """Something that a form can be filled in with, by searching from its first input."""

    label: str
    values: dict[str, object]
    """By the inputs' ids."""


@dataclass(frozen=True)
class PromptView:
    id: str
    kind: PromptKind
    title: str
    text: str
    example: object
    """A valid answer that changes as little as possible and does not depend on any secret."""
    default: object
    """What to offer. It may repeat the last answer, but never a secret one."""
    side: str | None = None
    secret: bool = False
    details: tuple[str, ...] = ()
    options: tuple[OptionView, ...] = ()
    least: float | None = None
    most: float | None = None
    inputs: tuple[InputView, ...] = ()
    notation: str = ""
    dice: tuple[int, ...] = ()
    rollers: tuple[str, ...] = ()
    """In a roll-off, whose dice they are, in order."""
    outcomes: tuple[tuple[str, str], ...] = ()
    placement: Placement | None = None
    owner: str | None = None
    """The key of the side that must answer, or None if anybody may. `side` is its name."""
    token: str = ""
    """Sent back with an answer, it makes sure that this is the prompt that gets answered."""
    offers: tuple[OfferView, ...] = ()
    about: str = ""
    """The key of a secret that the app shows with this prompt, to those who may see it."""
    private: tuple[str, ...] = ()
    """That secret in words. Empty for everybody else."""

    @property
    def can_be_locked(self) -> bool:
        return self.secret and not self.about
