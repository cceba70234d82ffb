"""The line at the top of a screen and the keys at its foot."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Size

from tracker.tui.keys import KeyHint
from tracker.tui.theme import ACCENT
from tracker.tui.widgets.painted import Line, Painted
from tracker.tui.words import Words, as_text, fitted

GAP = 2
MAX_KEY_LINES = 2
ALWAYS_SHOWN = ("question_mark", "f1", "escape")
_KEY_STYLE = Style(color=ACCENT, bold=True)


class TitleBar(Painted):
    _parts: tuple[Text, ...] = (Text(), Text(), Text())

    def show(self, title: Words, middle: Words = "", right: Words = "") -> None:
        parts = (as_text(title), as_text(middle), as_text(right))
        if parts != self._parts:
            self._parts = parts
            self.redraw()

    def paint(self, width: int, height: int) -> list[Line]:
        widths = share([part.cell_len for part in self._parts], width - 2 * GAP)
        title, middle, right = map(fitted, self._parts, widths)
        title.stylize_before(f"bold {ACCENT}")
        spare = width - sum(widths)
        before = max(GAP, min((width - widths[1]) // 2 - widths[0], spare - GAP))
        return self.lines_of([Text.assemble(title, " " * before, middle, " " * (spare - before), right)])


def share(wanted: Sequence[int], room: int) -> list[int]:
    """Widths that fit in `room`. The widest are cut first."""
    cap = min(max(wanted, default=0), max(room, 0))
    while cap and sum(min(width, cap) for width in wanted) > room:
        cap -= 1
    return [min(width, cap) for width in wanted]


class KeyBar(Painted):
    """Keys in order of importance. What does not fit is left to the help page.

    It takes the height that its screen's styles give it, or else up to two lines.
    """

    _hints: tuple[KeyHint, ...] = ()

    def show(self, hints: Sequence[KeyHint]) -> None:
        if tuple(hints) != self._hints:
            self._hints = tuple(hints)
            self.redraw()
            if self.styles.is_auto_height and len(arrange(hints, self.size.width)) != self.size.height:
                self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(arrange(self._hints, width))

    def _arranged(self, width: int) -> list[list[KeyHint]]:
        return arrange(self._hints, width, MAX_KEY_LINES if self.styles.is_auto_height else self.size.height)

    def paint(self, width: int, height: int) -> list[Line]:
        lines: list[Line] = []
        for hints in self._arranged(width):
            lines.append([])
            for hint in hints:
                lines[-1] += Segment(hint.name, _KEY_STYLE), Segment(f" {hint.label}{' ' * GAP}")
        return lines

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        lines = self._arranged(self.size.width)
        if offset is None or offset.y >= len(lines):
            return
        end = 0
        for hint in lines[offset.y]:
            end += _width(hint) + GAP
            if offset.x < end:
                self.app.simulate_key(hint.key)
                return


def arrange(hints: Sequence[KeyHint], width: int, most_lines: int = MAX_KEY_LINES) -> list[list[KeyHint]]:
    kept = [(hint, _width(hint)) for hint in hints]
    optional = [index for index, hint in enumerate(hints) if hint.key not in ALWAYS_SHOWN and not hint.stays]
    while len(lines := _wrap(kept, width)) > most_lines and optional:
        del kept[optional.pop()]
    return lines


def _wrap(hints: Sequence[tuple[KeyHint, int]], width: int) -> list[list[KeyHint]]:
    lines: list[list[KeyHint]] = [[]]
    used = 0
    for hint, own in hints:
        if used and used + own > width:
            lines.append([])
            used = 0
        lines[-1].append(hint)
        used += own + GAP
    return lines


def _width(hint: KeyHint) -> int:
    return cell_len(hint.name) + 1 + cell_len(hint.label)
