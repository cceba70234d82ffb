"""Finding an entry of a list by typing its name."""

from collections.abc import Sequence

from rich.text import Text
from textual import events

from tracker.text import fold
from tracker.tui.theme import BAD, MUTED
from tracker.tui.words import Words, plain


def closeness(name: str, typed: str) -> int | None:
    """0 for the whole name, then its start, the start of a word in it, any part. None for no match."""
    name, typed = fold(name), fold(typed)
    tests = (name == typed, name.startswith(typed), f" {typed}" in name, typed in name)
    return tests.index(True) if any(tests) else None


def matching(names: Sequence[str], typed: str) -> list[int]:
    """The indexes of the names that match, closest first."""
    ranks = {index: rank for index, name in enumerate(names) if (rank := closeness(name, typed)) is not None}
    return sorted(ranks, key=ranks.__getitem__)


class Seeker:
    """What has been typed so far, and the label that it finds."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.typed = ""
        self.found: int | None = None
        self._in_latin = ""

    @property
    def is_lost(self) -> bool:
        return bool(self.typed) and self.found is None

    @property
    def shown(self) -> Text:
        return Text(f"{self.typed}_" if self.typed else "", BAD if self.is_lost else MUTED)

    def press(self, event: events.Key, labels: Sequence[Words]) -> bool:
        """Whether the key was part of a name. A name starts with a letter or a digit."""
        character = event.character or ""
        if self.typed and event.key == "backspace":
            self.typed, self._in_latin = self.typed[:-1], self._in_latin[:-1]
        elif character.isalnum() or (self.typed and event.is_printable):
            self.typed += character
            self._in_latin += event.key if len(event.key) == 1 else character
        else:
            return False
        self.found = self._find(list(map(plain, labels))) if self.typed else None
        return True

    def _find(self, names: Sequence[str]) -> int | None:
        # A Latin name is also found when its keys are pressed under a Russian layout.
        for typed in (self.typed, self._in_latin):
            if found := matching(names, typed):
                return found[0]
        # One letter, pressed again and again, steps through the names that start with it.
        letter, *others = set(fold(self.typed))
        starting = [index for index, name in enumerate(names) if fold(name).startswith(letter)]
        return starting[(len(self.typed) - 1) % len(starting)] if starting and not others else None
