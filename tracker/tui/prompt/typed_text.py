"""A text being typed. It wraps, where a text box would scroll a long note out of sight."""

import re
from dataclasses import dataclass

from rich.text import Text

from tracker.text import MAX_TEXT_LENGTH, printable
from tracker.tui.prompt.editor import CURSOR
from tracker.tui.words import hanging


@dataclass(frozen=True, repr=False)
class TypedText:
    before: str
    after: str = ""
    """The caret stands between the two."""

    def __str__(self) -> str:
        return self.before + self.after

    def inserted(self, text: str) -> "TypedText":
        # One character past the limit is kept, so that the answer is refused and not silently cut.
        room = max(0, MAX_TEXT_LENGTH + 1 - len(str(self)))
        return TypedText(self.before + re.sub(r"\s", " ", printable(text))[:room], self.after)

    def pressed(self, key: str, character: str) -> "TypedText | None":
        """None for a key that edits nothing."""
        before, after = self.before, self.after
        edits = {
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ("", before + after),
            "end": (before + after, ""),
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "ctrl+w": (before.rstrip().rpartition(" ")[0], after),
            "ctrl+u": ("", after),
        }
        if key in edits:
            return TypedText(*edits[key])
        return self.inserted(character) if character and character.isprintable() else None

    def draw(self, width: int) -> tuple[list[Text], int]:
        """The lines, and which of them has the caret."""
        # Wrapping would drop a caret that stood on a plain space.
        caret = self.after[:1].strip() or "_"
        lines = hanging("› ", Text.assemble(self.before, (caret, CURSOR), self.after[1:]), width)
        return lines, next(
            (row for row, line in enumerate(lines) if any(s.style == CURSOR for s in line.spans)), 0
        )
