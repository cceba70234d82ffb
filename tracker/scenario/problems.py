"""What is wrong with a scenario file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from pathlib import Path

from tracker.errors import TrackerError
from tracker.i18n import _, joined

MAX_NAMES_LISTED = 20
_MOST_COMPARED = 500


@dataclass(frozen=True, order=True, slots=True)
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
    warning: bool = False
    """It is probably a slip, but the file can be played."""

    def __str__(self) -> str:
        cause = _("Warning: {cause}", cause=self.cause) if self.warning else self.cause
        return joined(" ", filter(None, [f"{self.origin}:", cause, self.fix]))


class ScenarioError(TrackerError):
    def __init__(self, *problems: Problem) -> None:
        self.problems = sorted(set(problems))
        super().__init__(joined("\n", map(str, self.problems)))


def refuse_errors(problems: Iterable[Problem]) -> None:
    if errors := [problem for problem in problems if not problem.warning]:
        raise ScenarioError(*errors)


def closest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    spellings = {name.lower(): name for name in islice(known, _MOST_COMPARED) if name != word}
    close = get_close_matches(word[:80].lower(), spellings, n=1, cutoff=likeness)
    return spellings[close[0]] if close else None


def suggest(word: str, known: Iterable[str]) -> str:
    close = closest(word, known)
    return _("Did you mean {name}?", name=close) if close else ""


def suggest_or_list(word: str, known: Iterable[str], otherwise: str = "") -> str:
    names = list(known)
    listed = _("There are: {names}.", names=names) if 0 < len(names) <= MAX_NAMES_LISTED else ""
    return suggest(word, names) or joined(" ", filter(None, [listed, otherwise]))
