"""The small panels round the prompt: the end of the log, and how the game stands."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from rich.text import Text

from tracker.engine.game_view import GameView, LogLine
from tracker.i18n import _, language
from tracker.tui.game import texts
from tracker.tui.theme import COOL, MUTED
from tracker.tui.widgets.sheet import Sheet
from tracker.tui.words import as_text, fitted, hanging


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
    def __init__(self, *, id: str) -> None:
        super().__init__(self._status, id=id)
        self._view: GameView | None = None

    def show(self, view: GameView) -> None:
        self._view = view
        self.display = len(view.sides) > 1 or bool(view.status)
        self.redraw()

    def _status(self, width: int, height: int) -> list[Text]:
        if (view := self._view) is None:
            return []
        lines = [_counts(view, width)] if len(view.sides) > 1 else []
        if view.status and view.prompt and not view.verdict:
            lines += hanging("", Text("  ".join(view.status), COOL), width)
        if len(lines) > height:
            lines[height - 1 :] = [Text(" ").join(lines[height - 1 :])]
        if view.undo:
            lines.append(Text(_("u undoes: {label}", label=view.undo), MUTED))
        return [fitted(line, width) for line in lines[:height]]


def _counts(view: GameView, width: int) -> Text:
    for briefly in (False, True):
        line = Text("  ·  ").join(texts.counts(side, briefly=briefly) for side in view.sides)
        if line.cell_len <= width:
            break
    return line
