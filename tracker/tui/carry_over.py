"""Keeps what the player had entered or selected when a screen is built again."""

from textual.widget import Widget
from textual.widgets import Input, OptionList, TextArea

from tracker.tui.widgets.chooser import Chooser
from tracker.tui.widgets.table import Table


def carry_over(old: Widget, new: Widget) -> None:
    match old, new:
        case Input(), Input():
            new.value = old.value
            new.selection = old.selection
        case TextArea(), TextArea():
            new.text = old.text
            new.selection = old.selection
        case OptionList(), OptionList():
            new.highlighted = old.highlighted
        case Table(), Table():
            new.move_to(old.index)
        case Chooser(), Chooser():
            new.move_to(old.index)
