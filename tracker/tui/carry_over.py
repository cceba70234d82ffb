"""Keeps what the player had entered or selected when a screen is built again."""

from textual.widget import Widget
from textual.widgets import Input, OptionList, TextArea

from tracker.tui.fields import LineInput, LinesInput
from tracker.tui.prompt.panel import PromptPanel
from tracker.tui.widgets.chooser import Chooser
from tracker.tui.widgets.table import Table


def controls(screen: Widget) -> list[Widget]:
    return [each for each in screen.walk_children(Widget) if each.can_focus]


def carry_over(old: Widget, new: Widget) -> None:
    match old, new:
        case PromptPanel(), PromptPanel():
            new.carry_on_from(old)
        # What the app filled in and the player has left alone changes language with the rest.
        case LineInput(), LineInput() if old.value == old.prefilled != new.prefilled:
            pass
        case LinesInput(), LinesInput() if old.text == old.prefilled != new.prefilled:
            pass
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
