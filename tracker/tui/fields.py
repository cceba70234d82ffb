"""The kinds of field that a form can have: each makes its widget and reads its value."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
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
from tracker.text import clean_line, clean_text
from tracker.tui.file_browser import PathInput
from tracker.tui.widgets.chooser import Chooser, YesNoChooser
from tracker.tui.widgets.inputs import LineInput as LineInput
from tracker.tui.widgets.lines_input import LinesInput as LinesInput
from tracker.tui.words import Words, plain


@dataclass
class Field:
    name: str
    label: Words
    _: KW_ONLY
    beside: bool = False
    """It shares the row of the field before it."""
    width: int | None = None
    """Of its box. With none, it takes a share of what the row has left."""

    def widget(self) -> Widget:
        raise NotImplementedError

    def read(self, widget: Widget) -> Any:
        raise NotImplementedError


class FieldError(TrackerError):
    """A refusal that puts the cursor in the form's field called `name`."""

    def __init__(self, name: str, *message: object) -> None:
        super().__init__(*message)
        self.name = name


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Whatever the block refuses is the fault of the field called `name`."""
    try:
        yield
    except TrackerError as error:
        raise FieldError(name, *error.args) from error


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

    def widget(self) -> Widget:
        # A form that suggests a name is about to write that file.
        hint = self.hint or _("Type its path, drop it here, or press Ctrl+O")
        return PathInput(self.prefilled, hint, saving=bool(self.prefilled))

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
        chooser = cast(Chooser[Any], widget)
        if chooser.seeker.is_lost:
            typed, field = chooser.seeker.typed, live(plain, self.label)
            chooser.move_to(chooser.index)
            raise TrackerError(_("“{field}” has no choice like “{typed}”.", field=field, typed=typed))
        return chooser.value


class YesNoField(ChoiceField):
    def __init__(self, name: str, label: Words, value: bool = False) -> None:
        super().__init__(name, label, [(False, later("No")), (True, later("Yes"))], value)

    def widget(self) -> Widget:
        return YesNoChooser(self.label, self.options, self.value)
