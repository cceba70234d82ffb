"""An answer being made. Editors hold no widget: keys go in, lines and an answer come out."""

from dataclasses import dataclass
from typing import Self

from rich.style import Style
from rich.text import Text

from tracker.engine.prompt_view import PromptView
from tracker.i18n import _
from tracker.service.preferences import Preferences
from tracker.tui.keys import KeyHint
from tracker.tui.map.ground import MarkerKey
from tracker.tui.theme import ACCENT, PAPER

CURSOR = f"bold {PAPER} on {ACCENT}"


@dataclass(frozen=True, repr=False)
class Submit:
    answer: object


@dataclass(frozen=True)
class Drawn:
    lines: list[Text]
    cursor: int = 0
    """The line that must stay in sight."""


class Editor:
    """The base editor only takes Enter, which gives the prompt's default answer."""

    preferences = Preferences()
    """The panel gives it the app's own."""

    def __init__(self, prompt: PromptView) -> None:
        self.prompt = prompt

    def carry_on_from(self, old: Self) -> None:
        """Take over what was entered for this prompt before its words, options or defaults changed."""

    def draw(self, width: int) -> Drawn:
        return Drawn([])

    def hints(self) -> list[KeyHint]:
        return [KeyHint("enter", _("Confirm") if self.prompt.kind == "confirm" else _("Go on"))]

    def press(self, key: str, character: str) -> Submit | bool:
        """Take a key: an answer if it completes one, else whether the key meant anything."""
        return Submit(self.prompt.default) if key == "enter" else False

    def refused(self) -> None:
        """Called when the answer is refused. What was typed stays in sight until typing replaces it."""

    def click(self, index: int) -> Submit | bool:
        return False

    @property
    def is_typing(self) -> bool:
        """Whether letters are text for now, and not the screen's keys."""
        return False

    def paste(self, text: str) -> bool:
        return False

    @property
    def marks(self) -> tuple[MarkerKey | None, list[MarkerKey]]:
        """The marker under the cursor, and those picked."""
        return None, []


def clickable(text: Text, index: int) -> Text:
    text.stylize(Style(meta={"item": index}))
    return text
