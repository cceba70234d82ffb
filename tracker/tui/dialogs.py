"""Small questions over a screen. Each closes with its answer, or with None when cancelled."""

from collections.abc import Callable, Collection, Sequence
from typing import ClassVar, TypeVar, cast

from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.filter import LineFilter
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import OptionList, Static

from tracker.errors import TrackerError
from tracker.i18n import N_, _
from tracker.tui.carry_over import controls
from tracker.tui.keys import KeyHint
from tracker.tui.screens.base import BaseScreen, Result
from tracker.tui.seeking import Seeker
from tracker.tui.theme import Daylight
from tracker.tui.widgets.bars import KeyBar
from tracker.tui.words import Words, as_text, plain

Value = TypeVar("Value")
Control = TypeVar("Control", bound=Widget)
NUMBER_KEYS = tuple("1234567890")


class Dialog(BaseScreen[Result], ModalScreen[Result]):
    """A titled frame with a scrolling body, a line for problems, and its keys."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "cancel", N_("Cancel"))]
    BODY_TAKES_FOCUS: ClassVar[bool] = True
    enter_label: Words = ""
    """Replaces the key bar's word for Enter."""
    _problem: Words = ""

    def __init__(self, title: Words, text: Words = "", *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.heading = title
        self.text = text

    def body(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        parts = list(self.body())
        if plain(self.text):
            parts.insert(0, Static(as_text(self.text), classes="lead" if parts else ""))
        with Vertical(id="frame") as frame:
            frame.border_title = as_text(self.heading)
            yield VerticalScroll(*parts, id="body", can_focus=self.BODY_TAKES_FOCUS)
            yield Vertical(Static(id="problem"), KeyBar(id="keys"), id="foot")

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Round its frame a dialog draws the screen beneath, which has the theme's colours already."""
        return [each for each in super().get_line_filters() if not isinstance(each, Daylight)]

    def key_hints(self) -> list[KeyHint]:
        label = plain(self.enter_label)
        hints = super().key_hints()
        return [KeyHint("enter", label) if label and hint.key == "enter" else hint for hint in hints]

    def show_problem(self, problem: Words) -> None:
        self._problem = problem
        line = self.query_one("#problem", Static)
        line.update(as_text(problem))
        line.display = bool(plain(problem))

    async def retranslate(self) -> None:
        await super().retranslate()
        self.show_problem(self._problem)

    def action_cancel(self) -> None:
        self.close()


def ask_for(control: Control, dialog: Dialog[Value], take: Callable[[Control, Value], None]) -> None:
    """Open a dialog for one control of a screen, and give the answer to `take`.

    F2 in the dialog builds the screen again, so `take` gets the control that is in that place by then.
    """
    screen = control.screen
    place = controls(screen).index(control)

    def answered(answer: Value | None) -> None:
        if answer is not None:
            take(cast(Control, controls(screen)[place]), answer)

    def push() -> None:
        screen.app.push_screen(dialog, answered)

    # The callback goes to whoever opens the dialog, and the screen outlives its controls.
    screen.call_next(push)


class Notice(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,escape", "cancel", N_("Close"))]


class Confirm(Dialog[bool]):
    """Closes with True once `accept` has run. If that refuses, the dialog stays and says why."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,y", "accept", N_("Yes")),
        Binding("escape,n", "cancel", N_("Cancel")),
    ]

    def __init__(
        self,
        title: Words,
        text: Words = "",
        *,
        preview: Sequence[Words] = (),
        yes: Words = "",
        accept: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(title, text)
        self.preview = preview
        self.enter_label = yes
        self.accept = accept

    def body(self) -> ComposeResult:
        if self.preview:
            yield Static(Text("\n").join(map(as_text, self.preview)))

    def action_accept(self) -> None:
        if not self.is_active:
            return
        try:
            self.accept()
        except TrackerError as error:
            self.show_problem(str(error))
        else:
            self.close(True)


class _ListDialog(Dialog[Result]):
    BODY_TAKES_FOCUS = False

    def activate(self, index: int) -> None:
        raise NotImplementedError

    def seek(self, event: events.Key) -> bool:
        """Whether the key was taken as part of a name."""
        return False

    def on_key(self, event: events.Key) -> None:
        options = self.query_one(OptionList)
        if self.seek(event):
            event.stop()
        elif event.key in NUMBER_KEYS[: options.option_count]:
            options.highlighted = index = NUMBER_KEYS.index(event.key)
            self.activate(index)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.activate(event.option_index)


def _numbered(index: int, label: Words, box: str = "") -> Table:
    number = NUMBER_KEYS[index] if index < len(NUMBER_KEYS) else " "
    line = Table.grid(padding=(0, 1))
    line.add_column(no_wrap=True)
    line.add_column(overflow="fold")
    line.add_row(Text.assemble(" ", (number, "bold"), " ", box), as_text(label))
    return line


class Choose(_ListDialog[Value]):
    """One of a list of (value, label), by its number or by typing its name."""

    def __init__(
        self,
        title: Words,
        options: Sequence[tuple[Value, Words]],
        *,
        text: Words = "",
        current: Value | None = None,
    ) -> None:
        super().__init__(title, text)
        self.options = options
        self.start = next((index for index, (value, _label) in enumerate(options) if value == current), 0)
        self._seeker = Seeker()

    def body(self) -> ComposeResult:
        options = OptionList(*(_numbered(index, label) for index, (_v, label) in enumerate(self.options)))
        options.highlighted = self.start
        yield options

    def key_hints(self) -> list[KeyHint]:
        return [KeyHint("enter", _("Choose")), *super().key_hints()]

    def seek(self, event: events.Key) -> bool:
        seeker = self._seeker
        is_a_command = event.key in NUMBER_KEYS or event.key in self.active_bindings
        labels = [label for _value, label in self.options]
        taken = bool(seeker.typed or not is_a_command) and seeker.press(event, labels)
        if not taken:
            seeker.clear()
        elif seeker.found is not None:
            self.query_one(OptionList).highlighted = seeker.found
        self.query_one("#frame").border_subtitle = seeker.shown
        return taken

    def activate(self, index: int) -> None:
        self.close(self.options[index][0])


class Tick(_ListDialog[list[Value]]):
    """Several of a list of (value, label), in the list's order. `check` may refuse them."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "tick", N_("Tick")),
        Binding("a", "tick_all", N_("All or none")),
        Binding("enter", "accept", N_("Done"), priority=True),
    ]

    def __init__(
        self,
        title: Words,
        options: Sequence[tuple[Value, Words]],
        *,
        text: Words = "",
        ticked: Collection[Value] = (),
        check: Callable[[list[Value]], object] = lambda values: None,
    ) -> None:
        super().__init__(title, text)
        self.options = options
        self.ticked = {index for index, (value, _label) in enumerate(options) if value in ticked}
        self.check = check

    def body(self) -> ComposeResult:
        yield OptionList(*map(self._line, range(len(self.options))))

    def reload(self) -> None:
        count = _("{count} of {total}", count=len(self.ticked), total=len(self.options))
        self.query_one("#frame").border_subtitle = count

    def _line(self, index: int) -> Table:
        return _numbered(index, self.options[index][1], "[x]" if index in self.ticked else "[ ]")

    def _toggle(self, indexes: set[int]) -> None:
        self.ticked ^= indexes
        for index in indexes:
            self.query_one(OptionList).replace_option_prompt_at_index(index, self._line(index))
        self.reload()

    def activate(self, index: int) -> None:
        self._toggle({index})

    def action_tick(self) -> None:
        self.query_one(OptionList).action_select()

    def action_tick_all(self) -> None:
        everything = set(range(len(self.options)))
        self._toggle(everything - self.ticked or everything)

    def action_accept(self) -> None:
        values = [self.options[index][0] for index in sorted(self.ticked)]
        try:
            self.check(values)
        except TrackerError as error:
            self.show_problem(str(error))
        else:
            self.close(values)
