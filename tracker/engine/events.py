"""The facts that a game's log is made of. Saves hold these by class and field name: add, never rename."""

from dataclasses import dataclass, field
from typing import Literal

from tracker.engine.verdicts import Result as Result
from tracker.engine.verdicts import SideResult as SideResult
from tracker.engine.verdicts import Status as Status
from tracker.i18n import Message
from tracker.scenario.values import Ref, Value

Verdict = Literal["intact", "broken", "unchecked"]
"""Whether a secret matched its seal."""


@dataclass(frozen=True)
class Frame:
    """One level of the interpreter's stack."""

    at: str | None
    """The id of the step to run next, or of the step that is waiting."""
    names: dict[str, Value] = field(default_factory=dict)
    root: Literal["", "procedure", "action", "after-action", "reenter"] = ""
    single: bool = False
    """Run that one step, and not those after it."""
    due: int = 0
    """The log position at which the waiting step was first shown, or 0 if it has not been."""


@dataclass(frozen=True)
class Plain:
    value: Value
    salt: str


@dataclass(frozen=True)
class Started:
    system: str
    scenario: str
    titles: dict[str, str]
    played_on: str
    practice: bool = False


@dataclass(frozen=True)
class Added:
    ref: Ref
    fields: dict[str, Value]


@dataclass(frozen=True)
class Changed:
    ref: Ref
    fields: dict[str, Value]


@dataclass(frozen=True)
class Counted:
    """A counter went up or down. As a difference, it still holds when an earlier entry is undone."""

    ref: Ref
    name: str
    change: int
    most: int


@dataclass(frozen=True)
class Removed:
    ref: Ref


@dataclass(frozen=True)
class Assigned:
    name: str
    value: Value


@dataclass(frozen=True)
class PhaseBegan:
    phase: str
    turn: int


@dataclass(frozen=True)
class LengthSet:
    last_turn: int


@dataclass(frozen=True)
class Scored:
    side: Ref
    points: int
    reason: Message
    turn: int
    phase: str


@dataclass(frozen=True)
class Rolled:
    side: Ref | None
    dice: tuple[int, ...]
    faces: tuple[int, ...]
    by_app: bool


@dataclass(frozen=True)
class Logged:
    message: Message


@dataclass(frozen=True)
class Recorded:
    kind: str
    fields: dict[str, Value]


@dataclass(frozen=True)
class Sealed:
    key: str
    step: str
    owner: Ref | None
    """None for a secret that nobody knows."""
    pool: list[Value]
    """What a picked secret was picked from; `least` and `most` say how many."""
    least: int = 0
    most: int = 0
    code: str = ""
    content: Plain | str | None = None
    """The secret, its ciphertext, or None when the players keep it on the table."""
    shared_with: tuple[Ref, ...] = ()
    """The other sides whose secret it is, such as the owner's allies."""
    by_app: bool = False
    """The app drew or rolled it."""
    dice: str = ""
    """The notation of a roll."""
    deck: str = ""
    """Of a hand. Its content is every card that the owner has been given face down, and it has no step."""

    @property
    def owners(self) -> list[Ref]:
        return [self.owner, *self.shared_with] if self.owner else []


@dataclass(frozen=True)
class Piled:
    """What one pile of a deck now holds, by the cards' ids."""

    deck: str
    pile: str
    face_up: tuple[str, ...] = ()
    face_down: tuple[str, ...] = field(default=(), repr=False)
    seen: bool = False
    """The change showed somebody a card."""

    @property
    def cards(self) -> tuple[str, ...]:
        return (*self.face_up, *self.face_down)


@dataclass(frozen=True)
class Disclosed:
    key: str
    inside: list[Value]
    outside: list[Value]
    checked: bool


@dataclass(frozen=True)
class Opened:
    key: str
    value: Value
    salt: str
    verdict: Verdict


@dataclass(frozen=True)
class Forgotten:
    key: str


@dataclass(frozen=True)
class Decided:
    """The game ended at once, whatever the score."""

    winner: Ref | None
    reason: str
    shared_by: tuple[Ref, ...] = ()
    """The sides that won together. `winner` is then None."""
    lost: bool = False
    """Sides that had no enemy have lost. Without it, no winner means a draw."""


@dataclass(frozen=True)
class Settled:
    """The agreed result. A later one is a correction."""

    result: Result
    note: str = ""


@dataclass(frozen=True)
class Clocked:
    """How the players' clock stands after a press. Times are seconds, in the order of the sides."""

    kind: str
    """`chess`, `turn` or `off`."""
    seconds: int
    left: tuple[float, ...]
    used: tuple[float, ...]
    side: int = 0
    since: float | None = None
    """The Unix time from which that side's time has run. None while the clock is paused."""


@dataclass(frozen=True)
class Moved:
    stack: tuple[Frame, ...]


Event = (
    Started
    | Added
    | Changed
    | Counted
    | Removed
    | Assigned
    | PhaseBegan
    | LengthSet
    | Scored
    | Rolled
    | Logged
    | Recorded
    | Sealed
    | Disclosed
    | Opened
    | Forgotten
    | Decided
    | Settled
    | Clocked
    | Moved
    | Piled
)


@dataclass(frozen=True)
class Entry:
    """One accepted input and all that followed from it. Nothing is ever taken out of a log.

    An `aside` is a public line that undo passes over, such as a look at a secret. The `start`, and
    every `result`, can only be corrected. A `track` is a change on the board, which moves no prompt.
    """

    kind: Literal["start", "answer", "action", "skip", "undo", "redo", "aside", "result", "track"]
    label: Message
    events: tuple[Event, ...]
    sender: str = ""
    """The key of the side whose seat sent it. Empty for the table."""
    id: str = ""
    """What the sender called it, so that an input sent twice counts once."""
    undoes: tuple[int, ...] = ()
    """The positions that an undo takes back, or a redo brings back. Without them it is one entry."""

    @property
    def is_of_the_clock(self) -> bool:
        return self.kind == "aside" and any(isinstance(event, Clocked) for event in self.events)

    @property
    def showed_something(self) -> bool:
        """Whether players learnt from it what an undo cannot make them forget."""
        return any(
            isinstance(event, Disclosed | Opened)
            or (isinstance(event, Rolled) and event.by_app)
            or (isinstance(event, Sealed) and event.by_app and event.owner is not None)
            or (isinstance(event, Piled) and event.seen)
            for event in self.events
        )
