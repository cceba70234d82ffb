"""Covers a screen while the terminal is too small for it."""

from rich.text import Text
from textual.geometry import Size
from textual.widget import Widget

from tracker.i18n import _

SMALLEST = Size(80, 24)


def is_too_small(size: Size) -> bool:
    return size.width < SMALLEST.width or size.height < SMALLEST.height


class SizeNotice(Widget):
    def render(self) -> Text:
        return Text(
            _(
                "This window is {size}. Make it at least {smallest} to go on. Nothing is lost.",
                size="{}×{}".format(*self.app.size),
                smallest="{}×{}".format(*SMALLEST),
            )
        )
