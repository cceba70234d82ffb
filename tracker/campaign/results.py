"""What a campaign needs to know of a game. The truth is in the game's own log."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from tracker.i18n import N_

Status = Literal["played", "forfeit", "adjourned", "practice", "void"]
STATUS_NAMES: dict[Status, str] = {
    "played": N_("played"),
    "forfeit": N_("forfeit"),
    "adjourned": N_("adjourned"),
    "practice": N_("practice"),
    "void": N_("void"),
}


@dataclass(frozen=True, slots=True)
class Contender:
    name: str
    score: int
    warband: int | None = None


@dataclass(frozen=True, slots=True)
class Result:
    day: date
    scenario: str
    title: str
    sides: tuple[Contender, ...]
    winner: int | None
    """An index into `sides`."""
    status: Status = "played"
    finished: bool = True
    id: int = 0
    uid: str = ""

    @property
    def counts(self) -> bool:
        return self.finished and self.status in ("played", "forfeit")


def higher_score(sides: tuple[Contender, ...]) -> int | None:
    scores = [side.score for side in sides]
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None
