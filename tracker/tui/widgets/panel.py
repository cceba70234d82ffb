"""A titled border for any widget."""

from typing import TypeVar

from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from tracker.tui.words import Words, as_text, plain

W = TypeVar("W", bound=Widget)


def panel(widget: W, title: Words = "") -> W:
    widget.add_class("panel")
    widget.border_title = as_text(title)
    return widget


def retitle(widget: Widget, title: Words) -> None:
    """Repaints the top border alone, where setting `border_title` repaints the whole panel."""
    widget._border_title = Content(" ".join(plain(title).split()))
    left, top = widget.content_offset
    widget.refresh(Region(-left, -top, widget.outer_size.width, 1))
