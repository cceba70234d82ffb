"""The line at the top of a screen and the keys at its foot."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.geometry import Size
from textual.widget import Widget

from tracker.tui.keys import KeyHint
from tracker.tui.theme import ACCENT
from tracker.tui.words import Words, as_text, fitted

GAP = 2
MAX_KEY_LINES = 2
ALWAYS_SHOWN = ("question_mark", "f1", "escape")


class TitleBar(Widget):
    ALLOW_SELECT = False
    _parts: tuple[Text, ...] = (Text(), Text(), Text())

    def show(self, title: Words, middle: Words = "", right: Words = "") -> None:
        parts = (as_text(title), as_text(middle), as_text(right))
        if parts != self._parts:
            self._parts = parts
            self.refresh()

    def render(self) -> Text:
        width = self.size.width
        widths = share([part.cell_len for part in self._parts], width - 2 * GAP)
        title, middle, right = map(fitted, self._parts, widths)
        title.stylize_before(f"bold {ACCENT}")
        spare = width - sum(widths)
        before = max(GAP, min((width - widths[1]) // 2 - widths[0], spare - GAP))
        return Text.assemble(title, " " * before, middle, " " * (spare - before), right, no_wrap=True)


def share(wanted: Sequence[int], room: int) -> list[int]:
    """Widths that fit in `room`: the widest give way first."""
    cap = min(max(wanted, default=0), max(room, 0))
    while cap and sum(min(width, cap) for width in wanted) > room:
        cap -= 1
    return [min(width, cap) for width in wanted]


class KeyBar(Widget):
    """Keys in order of importance. What does not fit two lines is left to the help page."""

    ALLOW_SELECT = False
    _hints: tuple[KeyHint, ...] = ()

    def show(self, hints: Sequence[KeyHint]) -> None:
        if tuple(hints) != self._hints:
            self._hints = tuple(hints)
            self.refresh(layout=len(arrange(hints, self.size.width)) != self.size.height)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(arrange(self._hints, width))

    def render(self) -> Text:
        return Text("\n", no_wrap=True).join(
            Text(" " * GAP).join(Text.assemble((h.name, f"bold {ACCENT}"), " ", h.label) for h in line)
            for line in arrange(self._hints, self.size.width)
        )

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None:
            return
        end = 0
        for hint in arrange(self._hints, self.size.width)[offset.y]:
            end += _width(hint) + GAP
            if offset.x < end:
                self.app.simulate_key(hint.key)
                return


def arrange(hints: Sequence[KeyHint], width: int) -> list[list[KeyHint]]:
    kept = list(hints)
    optional = [hint for hint in hints if hint.key not in ALWAYS_SHOWN]
    while len(lines := _wrap(kept, width)) > MAX_KEY_LINES and optional:
        kept.remove(optional.pop())
    return lines


def _wrap(hints: Sequence[KeyHint], width: int) -> list[list[KeyHint]]:
    lines: list[list[KeyHint]] = [[]]
    used = 0
    for hint in hints:
        if used and used + _width(hint) > width:
            lines.append([])
            used = 0
        lines[-1].append(hint)
        used += _width(hint) + GAP
    return lines


def _width(hint: KeyHint) -> int:
    return cell_len(hint.name) + 1 + cell_len(hint.label)
