"""Naming a file without typing its whole path: a box that completes it, and a dialog to look for it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.suggester import Suggester
from textual.widgets import Static

from tracker.files import typed_path
from tracker.i18n import N_, _, later
from tracker.os_errors import cause_of
from tracker.tui.dialogs import Dialog, ask_for
from tracker.tui.keys import KeyHint
from tracker.tui.seeking import matching
from tracker.tui.widgets.inputs import LineInput
from tracker.tui.widgets.table import Row, Table
from tracker.tui.words import Words, as_text

_UP = os.pardir + os.sep


def names_in(folder: Path, *, hidden: bool = False) -> list[str]:
    """Folders first, each with a slash after its name."""
    with os.scandir(folder) as entries:
        shown = [entry for entry in entries if entry.name.isprintable() and (hidden or entry.name[0] != ".")]
    names = (entry.name + os.sep * os.path.isdir(entry) for entry in shown)  # noqa: PTH112
    return sorted(names, key=lambda name: (not name.endswith(os.sep), name.casefold()))


def completions(typed: str) -> list[str]:
    """The paths that start with `typed`, in any case, up to the end of the name that it stops in."""
    start = os.path.basename(typed)  # noqa: PTH119
    folder = typed.removesuffix(start)
    try:
        names = names_in(typed_path(folder), hidden=start.startswith("."))
    except (OSError, ValueError):
        return []
    exact = [name for name in names if name.startswith(start)]
    return [folder + name for name in exact or names if name.casefold().startswith(start.casefold())]


def completed(typed: str) -> str:
    """`typed`, made longer for as far as all its completions agree."""
    shared = os.path.commonprefix(completions(typed))  # noqa: RUF071
    return shared if len(shared) >= len(typed) else typed


class _PathSuggester(Suggester):
    async def get_suggestion(self, value: str) -> str | None:
        return next(iter(completions(value)), None)


class PathInput(LineInput):
    """Shows the first path that fits, in grey. Tab takes as much of it as is certain, and → takes it all."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "complete", N_("Complete")),
        Binding("ctrl+o", "browse", N_("Browse")),
    ]

    def __init__(self, value: str = "", hint: Words = "", *, saving: bool = False) -> None:
        super().__init__(value, hint)
        self.saving = saving
        self.suggester = _PathSuggester(use_cache=False, case_sensitive=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # With nothing to complete, Tab goes to the next field.
        return action != "complete" or bool(self.value and completed(self.value) != self.value)

    def on_input_changed(self) -> None:
        self.refresh_bindings()

    def action_complete(self) -> None:
        self._fill(completed(self.value))

    def action_browse(self) -> None:
        path = typed_path(self.value).absolute()
        folder = next(each for each in (path, *path.parents) if os.path.isdir(each))  # noqa: PTH112
        name = path.name if self.saving and path != folder else ""
        ask_for(self, FileBrowser(folder, name), lambda box, chosen: box._fill(str(chosen)))

    def _fill(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)


class FileBrowser(Dialog[Path]):
    """Closes with a file. Given `new_name`, it also offers a file of that name in any folder."""

    DEFAULT_CSS = """
    FileBrowser #folder { padding: 0 1; color: $muted; }
    FileBrowser Table { height: 50vh; }
    FileBrowser LineInput { padding: 0 1; background: $primary 25%; }
    """
    BODY_TAKES_FOCUS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", priority=True),
        Binding("backspace", "up", N_("Folder above"), priority=True),
        Binding("down", "step(1)", priority=True),
        Binding("up", "step(-1)", priority=True),
        Binding("pagedown", "step(10)", priority=True),
        Binding("pageup", "step(-10)", priority=True),
    ]

    def __init__(self, folder: Path, new_name: str = "") -> None:
        super().__init__(later("Choose a file"))
        self.folder = folder.resolve()
        self.new_name = new_name
        self._names: list[str] = []
        with suppress(OSError):
            self._names = names_in(self.folder)

    def body(self) -> ComposeResult:
        self._sought = LineInput("", _("Type to search"))
        self._table = Table[str]([""], empty=_("No file matches."))
        self._table.can_focus = False
        yield Static(id="folder")
        yield self._sought
        yield self._table

    def reload(self) -> None:
        self.query_one("#folder", Static).update(as_text(str(self.folder)))
        self._table.show(self._rows())
        self.refresh_bindings()

    def _rows(self) -> Iterator[Row[str]]:
        if sought := self._sought.value:
            yield from (Row(self._names[i], [self._names[i]]) for i in matching(self._names, sought))
            return
        if self.new_name:
            yield Row(self.new_name, [_("Save here as {name}", name=self.new_name)])
        if self.folder != self.folder.parent:
            yield Row(_UP, [_UP])
        yield from (Row(name, [name]) for name in self._names)

    def key_hints(self) -> list[KeyHint]:
        return [KeyHint("enter", _("Choose")), *super().key_hints()]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "up" and self._sought.value)

    def on_input_changed(self) -> None:
        self._table.move_to(0)
        self.reload()

    def action_step(self, by: int) -> None:
        self._table.action_step(by)

    def on_table_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        name = self._table.current
        if name and name.endswith(os.sep):
            self._go_to((self.folder / name).resolve())
        elif name:
            self.close(self.folder / name)

    def action_up(self) -> None:
        self._go_to(self.folder.parent)

    def _go_to(self, folder: Path) -> None:
        try:
            self.folder, self._names = folder, names_in(folder)
        except OSError as error:
            self.show_problem(later("Cannot read {path}: {cause}.", path=str(folder), cause=cause_of(error)))
            return
        self.show_problem("")
        self._sought.clear()
        self.on_input_changed()
