"""A titled border for any widget."""

from typing import TypeVar

from textual.widget import Widget

from tracker.tui.words import Words, as_text

W = TypeVar("W", bound=Widget)


def panel(widget: W, title: Words = "") -> W:
    widget.add_class("panel")
    widget.border_title = as_text(title)
    return widget
