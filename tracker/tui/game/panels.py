"""The small panels round the prompt: the end of the log, and how the game stands."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from rich.text import Text

from tracker.engine.game_view import GameView, LogLine
from tracker.i18n import _, language
from tracker.tui.game import texts
from tracker.tui.theme import COOL, FAINT, MUTED
from tracker.tui.widgets.sheet import Sheet
from tracker.tui.words import as_text, fitted, hanging, packed


class LogTail(Sheet):
    def __init__(self, *, id: str) -> None:
        super().__init__(self._tail, id=id)
        self._newest_first: Callable[[], Iterable[LogLine]] = list

    def show(self, newest_first: Callable[[], Iterable[LogLine]]) -> None:
        self._newest_first = newest_first
        self.redraw()

    def _tail(self, width: int, height: int) -> list[Text]:
        lines: list[Text] = []
        for line in self._newest_first():
            if len(lines) >= height:
                break
            if not line.undone:
                lines[:0] = _wrapped(line, width, language())
        return lines[-height:]


@lru_cache(maxsize=64)
def _wrapped(line: LogLine, width: int, _language: str) -> list[Text]:
    return hanging(texts.turn_tag(line), as_text(line.text), width)


class StatusStrip(Sheet):
    """The scenario's own status lines, and what undo would take back."""

    def __init__(self, *, id: str) -> None:
        super().__init__(self._status, id=id)
        self._view: GameView | None = None

    def show(self, view: GameView) -> None:
        self._view = view
        self.redraw()

    def wanted_height(self, width: int) -> int:
        return len(self._lines(width)) + 1

    def _lines(self, width: int) -> list[Text]:
        view = self._view
        status = view.status if view and view.prompt and not view.verdict else ()
        return packed([Text(line, COOL) for line in status], Text(" │ ", FAINT), width)

    def _status(self, width: int, height: int) -> list[Text]:
        lines = self._lines(width)
        if len(lines) >= height > 1:
            lines[height - 2 :] = [Text(" │ ", FAINT).join(lines[height - 2 :])]
        if self._view and self._view.undo:
            lines.append(Text(_("u undoes: {label}", label=self._view.undo), MUTED))
        return [fitted(line, width) for line in lines]
