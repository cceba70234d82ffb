"""What screens and dialogs have in common, and the frame of a full screen."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Protocol, TypeVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.screen import Screen
from textual.widget import Widget

from tracker.errors import TrackerError
from tracker.i18n import N_, _, translate
from tracker.service.preferences import Preferences
from tracker.tui import routes
from tracker.tui.carry_over import carry_over, controls
from tracker.tui.failures import SurvivesRefusals
from tracker.tui.keys import KeyHint, hints_of
from tracker.tui.widgets.bars import KeyBar, TitleBar
from tracker.tui.widgets.boxes import LaidOutOnce
from tracker.tui.widgets.size_notice import SizeNotice, is_too_small
from tracker.tui.words import Words

if TYPE_CHECKING:
    from tracker.service.host import GameHost
    from tracker.service.save import Save
    from tracker.tui.prompt.editor import Editor

Result = TypeVar("Result")


class _AppWithSave(Protocol):
    preferences: Preferences
    save: "Save"
    host: "GameHost"
    drafts: "dict[Hashable, Editor]"


def preferences_of(node: DOMNode) -> Preferences:
    return cast(_AppWithSave, node.app).preferences


class BaseScreen(SurvivesRefusals, Screen[Result], LaidOutOnce):
    HAS_PALETTE: ClassVar[bool] = True
    """If not, the palette stays shut for as long as this screen is open, even under a dialog."""
    _when_uncovered: Callable[[], None] | None = None
    _reload_refused = False
    _build_refused: TrackerError | None = None

    @property
    def save(self) -> "Save":
        return cast(_AppWithSave, self.app).save

    @property
    def host(self) -> "GameHost":
        return cast(_AppWithSave, self.app).host

    @property
    def drafts(self) -> "dict[Hashable, Editor]":
        return cast(_AppWithSave, self.app).drafts

    @property
    def preferences(self) -> Preferences:
        return preferences_of(self)

    def reload(self) -> None:
        """Fill the widgets. Called on opening, on coming back to the top and after a change of language."""

    def key_hints(self) -> list[KeyHint]:
        """The keys that work now, most important first."""
        nodes = self.focused.ancestors_with_self if self.focused else [self, self.app]
        hints: dict[str, KeyHint] = {}
        for node in nodes:
            for hint in hints_of(node, self.focused):
                hints.setdefault(hint.key, hint)
        return sorted(hints.values(), key=lambda hint: hint.key == "escape")

    def offered_actions(self) -> list[tuple[Callable[[], object], str]]:
        """What the palette can do on this screen, each with its label."""
        # A hint such as `1-4` or ←→ stands for several keys, and no one action.
        return [
            (partial(self.app.simulate_key, hint.key), _("{label} ({key})", label=hint.label, key=hint.name))
            for hint in self.key_hints()
            if hint.key != "ctrl+p" and not hint.shown_as and "-" not in hint.key
        ]

    def refresh_bindings(self) -> None:
        super().refresh_bindings()
        if self.is_attached and (bar := self.query_one_optional("#keys", KeyBar)):
            bar.show([hint for hint in self.key_hints() if hint.in_bar])

    def close(self, result: Result | None = None) -> None:
        """Like `dismiss`, but it never closes another screen: not when called twice, nor when covered."""
        if self.is_active:
            self.dismiss(result)
        else:
            self._when_uncovered = lambda: self.close(result)

    async def retranslate(self) -> None:
        """Build the screen again in the current language, keeping the focus and what was entered."""
        old = controls(self)
        focused = old.index(self.focused) if self.focused in old else None
        await self.recompose()
        self._reload()
        new = controls(self)
        for before, after in zip(old, new, strict=False):
            carry_over(before, after)
        if focused is not None and focused < len(new):
            # With `from_app_focus`, a text box keeps its selection instead of selecting all its text.
            self.set_focus(new[focused], from_app_focus=True)
        self.refresh_bindings()

    def on_screen_resume(self) -> None:
        if self._build_refused:
            self.close()
            raise self._build_refused
        self._check_size()
        if self._when_uncovered:
            self._when_uncovered()
        elif self._reload_refused:
            # The player has just closed the error from `reload`. Reloading now would show it again.
            self._reload_refused = False
        else:
            self._reload()
        self.refresh_bindings()

    def on_screen_suspend(self) -> None:
        if self not in self.app.screen_stack:
            # Textual keeps the drawn lines of a thousand widgets, even of closed ones. A refresh drops them.
            for widget in self.walk_children(Widget, with_self=True):
                widget.refresh()

    def on_resize(self) -> None:
        self._check_size()

    def _reload(self) -> None:
        try:
            self.reload()
        except TrackerError:
            self._reload_refused = True
            raise

    def _check_size(self) -> None:
        notice = self.query_one_optional(SizeNotice)
        if is_too_small(self.app.size) and not notice:
            self.mount(SizeNotice())
        elif notice and not is_too_small(self.app.size):
            notice.remove()


class TrackerScreen(BaseScreen[Result]):
    """A title bar, a body and a key bar."""

    BLANK = True
    HEADING: ClassVar[str] = ""
    ABOUT: ClassVar[str] = ""
    """What the help page says above the keys."""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1", "help", N_("Help")),
        Binding("escape", "back", N_("Back")),
    ]

    def body(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        title_bar = TitleBar(id="title")
        title_bar.show(translate(self.HEADING))
        yield title_bar
        try:
            yield from self.body()
        except TrackerError as error:
            # Without its widgets the screen is of no use, so it closes as soon as it has opened.
            self._build_refused = error
            return
        yield KeyBar(id="keys")

    def set_title(self, title: Words, middle: Words = "", right: Words = "") -> None:
        self.query_one("#title", TitleBar).show(title, middle, right)

    def action_back(self) -> None:
        self.close()

    def action_help(self) -> None:
        self.app.push_screen(routes.help_on(self))
