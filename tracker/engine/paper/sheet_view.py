"""What a table sheet says, in the present language."""

from dataclasses import dataclass

from tracker.engine.game_view import PageView
from tracker.engine.map_view import MapView


@dataclass(frozen=True)
class Instruction:
    title: str
    text: str
    who: str = ""
    details: tuple[str, ...] = ()
    outcomes: tuple[tuple[str, str], ...] = ()
    certain: bool = True
    """False when only the game itself can tell whether this is due."""
    turns: tuple[int, ...] = ()
    """The turns in which it may be due, unless that is all of them."""


@dataclass(frozen=True)
class ScoreLine:
    reason: str
    turns: tuple[int, ...]
    at_end: bool


@dataclass(frozen=True)
class SecretSlip:
    title: str
    who: str
    text: str
    options: tuple[str, ...]
    """What to tick. Without any, the secret is written out."""


@dataclass(frozen=True)
class SheetView:
    title: str
    system: str
    summary: str
    sides: int
    roles: tuple[str, ...]
    maps: dict[str, MapView]
    """By caption, which is empty when there is only one."""
    turns: tuple[int, ...]
    sure_turns: int
    """How many turns every game has, unless it is cut short."""
    setup: tuple[Instruction, ...]
    each_turn: tuple[Instruction, ...]
    ending: tuple[Instruction, ...]
    scores: tuple[ScoreLine, ...]
    deeds: tuple[PageView, ...]
    secrets: tuple[SecretSlip, ...]
    rules: tuple[PageView, ...]
    has_teams: bool = False
    has_places: bool = False
