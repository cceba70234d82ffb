"""What players can send to a game, and what the world outside adds to it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from tracker.engine.card import Card
from tracker.engine.events import Plain
from tracker.errors import TrackerError

AUTO = "auto"


@dataclass(frozen=True)
class Answer:
    value: object = field(repr=False)


@dataclass(frozen=True)
class StartAction:
    id: str
    answers: Mapping[str, object] = field(default_factory=dict, repr=False)
    """Answers to its first prompts, by their ids. They stand or fall together, and are undone together."""


@dataclass(frozen=True)
class Skip:
    pass


@dataclass(frozen=True)
class Cancel:
    """Leave the action that is running. What it has already done stands."""


@dataclass(frozen=True)
class Undo:
    keep_board: bool = False
    """Pass over the latest changes on the board, which stay, and take back the step before them."""


@dataclass(frozen=True)
class Redo:
    pass


@dataclass(frozen=True)
class Look:
    key: str


@dataclass(frozen=True)
class Reenter:
    key: str


@dataclass(frozen=True)
class Forget:
    """Give up on a secret's passphrase: from now on its owner declares it."""

    key: str


@dataclass(frozen=True)
class Track:
    """A change to one unit on the board. It leaves the waiting prompt alone."""

    unit: str
    add: Mapping[str, object] = field(default_factory=dict)
    """What to add to counters."""
    set: Mapping[str, object] = field(default_factory=dict)
    """New values of trackers, or of `state`."""
    by: str | None = None
    """The unit that caused the casualty."""


@dataclass(frozen=True)
class WriteCard:
    """Give a unit a card that was typed in, for this game."""

    unit: str
    card: Card


@dataclass(frozen=True)
class SetClock:
    """Start afresh with a `chess` clock or a `turn` timer, paused; or switch it `off`."""

    kind: str
    minutes: object = None


@dataclass(frozen=True)
class PressClock:
    button: Literal["start", "pause", "next"]
    side: str | None = None
    """The name of the side whose time starts, if it is not the one that has the clock."""


@dataclass(frozen=True)
class CorrectClock:
    left: Mapping[str, object]
    """Seconds, by the side's name."""


ClockCommand = SetClock | PressClock | CorrectClock
Command = (
    ClockCommand
    | Answer
    | StartAction
    | Skip
    | Cancel
    | Undo
    | Redo
    | Look
    | Reenter
    | Forget
    | Track
    | WriteCard
)


@dataclass(frozen=True, repr=False)
class Inputs:
    """Everything that `decide` may not get for itself."""

    roll: Callable[[int], int]
    salt: str = ""
    lock: Callable[[Plain], str] | None = None
    unlocked: Mapping[str, Plain] = field(default_factory=dict)
    """Locked secrets whose passphrase has been given, by ciphertext."""
    trace: Callable[[str], None] | None = None
    """Told the id of every step that runs."""
    now: float = 0
    """The Unix time, for the players' clock."""
    hidden_roll: Callable[[int], int] | None = None
    """For cards and secrets, where a player may know the seed of `roll`."""

    def draw(self, among: int) -> int:
        """A number from 1 to `among` that no player can foresee."""
        return (self.hidden_roll or self.roll)(among)


def _no_dice(sides: int) -> int:
    raise AssertionError("looking at a game rolls nothing")


NO_INPUTS = Inputs(roll=_no_dice)


class PassphraseNeeded(TrackerError):
    def __init__(self, message: str, key: str) -> None:
        super().__init__(message)
        self.key = key
