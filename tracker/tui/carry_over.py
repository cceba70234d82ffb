"""Keeps what the player had entered or selected when a screen is built again."""

from typing import Protocol, Self, runtime_checkable

from textual.widget import Widget
from textual.widgets import OptionList


@runtime_checkable
class CarriesOver(Protocol):
    def carry_on_from(self, old: Self) -> None:
        """Take over what was entered in the widget that this one replaces."""


def controls(screen: Widget) -> list[Widget]:
    return [each for each in screen.walk_children(Widget) if each.can_focus]


def carry_over(old: Widget, new: Widget) -> None:
    if isinstance(old, OptionList) and isinstance(new, OptionList):
        new.highlighted = old.highlighted
    elif isinstance(new, CarriesOver) and isinstance(old, type(new)):
        new.carry_on_from(old)
