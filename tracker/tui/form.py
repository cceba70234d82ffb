"""A dialog of labelled fields."""

import re
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Input, Label, TextArea

from tracker.errors import TrackerError
from tracker.files import typed_path
from tracker.i18n import _
from tracker.text import fold
from tracker.tui.dialogs import Dialog
from tracker.tui.fields import Field, FieldError, blaming
from tracker.tui.file_browser import PathInput
from tracker.tui.keys import KeyHint
from tracker.tui.widgets.chooser import Chooser, YesNoChooser
from tracker.tui.words import Words, as_text, plain

Values = dict[str, Any]
MOST_FIELDS_WITH_GAPS = 6


class Form(Dialog[Values]):
    """Closes with the values by field name, once `submit` has taken them.

    If `submit` refuses, the form stays as typed and the cursor goes to the field at fault: the one that a
    `FieldError` names, or else the one whose text the message repeats.

    `submit` may also return a dialog, such as a preview to confirm. The form then waits beneath, and closes
    only if that dialog is not cancelled.
    """

    BODY_TAKES_FOCUS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "advance", priority=True),
        Binding("ctrl+s", "submit", priority=True),
        Binding("down", "move(1)", priority=True),
        Binding("up", "move(-1)", priority=True),
    ]

    def __init__(
        self,
        title: Words,
        fields: Sequence[Field],
        submit: Callable[[Values], object] = lambda values: None,
        *,
        text: Words = "",
        done: Words = "",
        start_at: str = "",
    ) -> None:
        """`start_at` names the field to begin in, when those before it are already right."""
        super().__init__(title, text)
        self.fields = fields
        self.submit = submit
        self.done = done
        self._start_at = start_at
        self._entries: list[Widget] = []

    def body(self) -> ComposeResult:
        self._entries = [field.widget().add_class("entry") for field in self.fields]
        rows: list[list[Widget]] = []
        width = max(as_text(field.label).cell_len for field in self.fields if not field.beside)
        for field, entry in zip(self.fields, self._entries, strict=True):
            label = Label(as_text(field.label), classes="beside" if field.beside else "")
            if field.width:
                entry.styles.width = field.width
            if not field.beside:
                label.styles.width = width
                rows.append([])
            rows[-1] += label, entry
        for index, row in enumerate(rows):
            roomy = index and len(self.fields) <= MOST_FIELDS_WITH_GAPS
            yield Horizontal(*row, classes="field roomy" if roomy else "field")

    def on_mount(self) -> None:
        for field, entry in zip(self.fields, self._entries, strict=True):
            if field.name == self._start_at:
                self.set_focus(entry)

    def on_descendant_focus(self) -> None:
        for row in self.query(".field"):
            for label, entry in zip(row.children[::2], row.children[1::2], strict=True):
                label.set_class(entry.has_focus_within, "current")

    def key_hints(self) -> list[KeyHint]:
        done = plain(self.done) or _("Done")
        if isinstance(self.focused, TextArea):
            own = [KeyHint("tab", _("Next field")), KeyHint("ctrl+s", done)][len(self.fields) == 1 :]
        elif self.focused in self._entries[:-1]:
            own = [KeyHint("enter", _("Next field")), KeyHint("ctrl+s", done)]
        else:
            own = [KeyHint("enter", done)]
        return [*own, *super().key_hints()]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action in ("advance", "move") and isinstance(self.focused, TextArea))

    def action_move(self, by: int) -> None:
        index = self._entries.index(self.focused) + by if self.focused in self._entries else 0
        self.set_focus(self._entries[index % len(self._entries)])

    def action_advance(self) -> None:
        if self.focused is self._entries[-1]:
            self.action_submit()
        else:
            self.action_move(1)

    def action_submit(self) -> None:
        try:
            values = self._read()
            follow_up = self.submit(values)
        except TrackerError as error:
            self.show_problem(str(error))
            if entry := self._at_fault(error):
                self.set_focus(entry)
            self._retype_passwords()
            return
        self.show_problem("")
        if isinstance(follow_up, Dialog):
            self.app.push_screen(follow_up, lambda answer: None if answer is None else self.close(values))
        else:
            self.close(values)

    def _at_fault(self, error: TrackerError) -> Widget | None:
        entries = {field.name: entry for field, entry in zip(self.fields, self._entries, strict=True)}
        if isinstance(error, FieldError):
            return entries.get(error.name)
        message = fold(str(error))
        repeated = [
            (len(part), index)
            for index, entry in enumerate(self._entries)
            for part in map(fold, _text_in(entry).split(","))
            if part and re.search(rf"(?<!\w){re.escape(part)}(?!\w)", message)
        ]
        # The longest text wins. Of two fields with the same name in them, the second is the mistake.
        return self._entries[max(repeated)[1]] if repeated else None

    def _retype_passwords(self) -> None:
        """A hidden password cannot be corrected, so it is selected and the next key replaces it."""
        hidden = [entry for entry in self._entries if isinstance(entry, Input) and entry.password]
        if hidden == self._entries:
            self.set_focus(hidden[0])
            hidden[0].select_all()

    def _read(self) -> Values:
        values = {}
        for field, entry in zip(self.fields, self._entries, strict=True):
            with blaming(field.name):
                values[field.name] = field.read(entry)
        return values


def _text_in(entry: Widget) -> str:
    """What a message would call the entry's value. A number could mean anything there, so it is left out."""
    if isinstance(entry, PathInput):
        return typed_path(entry.value).name
    if isinstance(entry, Chooser) and entry.options and not isinstance(entry, YesNoChooser):
        return plain(entry.options[entry.index][1])
    is_words = isinstance(entry, Input) and not entry.password and not entry.value.strip().isdecimal()
    return cast(Input, entry).value if is_words else ""
