"""What is wrong with a scenario file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from tracker.errors import TrackerError
from tracker.i18n import _


@dataclass(frozen=True, order=True)
class Origin:
    file: Path
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, order=True)
class Problem:
    origin: Origin
    cause: str
    fix: str = ""

    def __str__(self) -> str:
        return f"{self.origin}: {self.cause} {self.fix}".rstrip()


class ScenarioError(TrackerError):
    def __init__(self, *problems: Problem) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


def suggest(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word, list(known), n=1)
    return _("Did you mean {name}?", name=close[0]) if close else ""
