"""The kinds of field that a form can have: each makes its widget and reads its value."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import date
from pathlib import Path
from typing import Any, cast

from textual.widget import Widget
from textual.widgets import Input, TextArea

from tracker.campaign.dates import parse_date
from tracker.errors import TrackerError
from tracker.files import typed_path
from tracker.i18n import Message, _, later, live
from tracker.text import clean_line, clean_text, printable
from tracker.tui.widgets.chooser import Chooser
from tracker.tui.words import Words, plain


@dataclass
class Field:
    name: str
    label: Words

    def widget(self) -> Widget:
        raise NotImplementedError

    def read(self, widget: Widget) -> Any:
        raise NotImplementedError


class LineInput(Input):
    """A one-line text box that keeps pasted escape codes off the screen."""

    def __init__(
        self, value: str = "", hint: Words = "", *, password: bool = False, id: str | None = None
    ) -> None:
        super().__init__(value, plain(hint), password=password, id=id, compact=True)
        self.cursor_blink = False
        self.prefilled = value

    def validate_value(self, value: str) -> str:
        return printable(value)

    def carry_on_from(self, old: "LineInput") -> None:
        # What the app filled in and the player has left alone changes language with the rest.
        if not old.value == old.prefilled != self.prefilled:
            self.value, self.selection = old.value, old.selection


class LinesInput(TextArea):
    def __init__(self, value: str, hint: Words) -> None:
        super().__init__(value, compact=True, placeholder=plain(hint), highlight_cursor_line=False)
        self.cursor_blink = False
        self.prefilled = value

    def carry_on_from(self, old: "LinesInput") -> None:
        if not old.text == old.prefilled != self.prefilled:
            self.text, self.selection = old.text, old.selection


@dataclass
class _TypedField(Field):
    value: Any = None
    _: KW_ONLY
    hint: Words = ""
    """Shown in the box while it is empty."""
    required: bool = False

    @property
    def prefilled(self) -> str:
        if isinstance(self.value, Message):
            return self.value.render()
        return "" if self.value is None else str(self.value)

    def widget(self) -> Widget:
        return LineInput(self.prefilled, self.hint)

    def read(self, widget: Widget) -> Any:
        typed = widget.text if isinstance(widget, TextArea) else cast(Input, widget).value
        if self.required and not clean_line(typed):
            raise TrackerError(_("Fill in “{field}”.", field=live(plain, self.label)))
        return self.parse(typed)

    def parse(self, typed: str) -> Any:
        raise NotImplementedError


@dataclass
class TextField(_TypedField):
    value: str | Message = ""

    def parse(self, typed: str) -> str:
        return clean_text(typed)


@dataclass
class PathField(_TypedField):
    value: str | Message = ""
    _: KW_ONLY
    required: bool = True

    def parse(self, typed: str) -> Path | None:
        return typed_path(typed) if typed.strip() else None


@dataclass
class LinesField(TextField):
    """Several lines, as typed or pasted: whoever takes them cleans them and sets their limit."""

    def widget(self) -> Widget:
        return LinesInput(self.prefilled, self.hint)

    def parse(self, typed: str) -> str:
        return typed


@dataclass
class PasswordField(TextField):
    def widget(self) -> Widget:
        return LineInput(self.prefilled, self.hint, password=True)

    def parse(self, typed: str) -> str:
        return typed


@dataclass(kw_only=True)
class NumberField(_TypedField):
    """A whole number; None when it is not required and left empty."""

    required: bool = True
    minimum: int = -999_999
    maximum: int = 999_999

    def parse(self, typed: str) -> int | None:
        if not typed.strip():
            return None
        try:
            number = int(typed.replace("−", "-"))
        except ValueError:
            raise TrackerError(
                _("“{field}” must be a whole number.", field=live(plain, self.label))
            ) from None
        if number < self.minimum:
            raise TrackerError(
                _("“{field}” is at least {limit}.", field=live(plain, self.label), limit=self.minimum)
            )
        if number > self.maximum:
            raise TrackerError(
                _("“{field}” is at most {limit}.", field=live(plain, self.label), limit=self.maximum)
            )
        return number


@dataclass(kw_only=True)
class DateField(_TypedField):
    """A date; None when it is not required and left empty."""

    required: bool = True
    hint: Words = "2026-12-25"

    def parse(self, typed: str) -> date | None:
        return parse_date(typed) if typed.strip() else None


@dataclass
class ChoiceField(Field):
    options: Sequence[tuple[Any, Words]]
    value: Any = None

    def widget(self) -> Widget:
        return Chooser(self.label, self.options, self.value)

    def read(self, widget: Widget) -> Any:
        return cast(Chooser[Any], widget).value


class YesNoField(ChoiceField):
    def __init__(self, name: str, label: Words, value: bool = False) -> None:
        super().__init__(name, label, [(False, later("No")), (True, later("Yes"))], value)
