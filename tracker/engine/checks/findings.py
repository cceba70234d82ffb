"""What a check reports, before it is given a file and a line."""

from dataclasses import dataclass

from tracker.scenario.program import KeyPath

# A check that searches the whole scenario for each case stops after so many, to stay quick on a huge file.
MOST_SEARCHED = 100


@dataclass(frozen=True)
class Finding:
    path: KeyPath
    cause: str
    fix: str = ""
    warning: bool = False
    missing: str = ""
    """The name that was not found, if that is the complaint. Another file could supply it to a part."""
