"""The terminal app: its theme, and what holds on every screen."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from textual import events
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.notifications import SeverityLevel
from textual.screen import Screen
from textual.theme import Theme

from tracker import i18n
from tracker.errors import TrackerError
from tracker.i18n import LANGUAGES, N_, later
from tracker.memory import collect_between_keys, settle_memory
from tracker.service.preferences import Preferences
from tracker.text import printable
from tracker.tui import routes
from tracker.tui.failures import GuardedApp
from tracker.tui.keys import latin_twin
from tracker.tui.reloading import Reloader
from tracker.tui.screens.base import BaseScreen
from tracker.tui.theme import THEME, Daylight
from tracker.tui.type_ahead import TypeAhead
from tracker.tui.widgets.size_notice import is_too_small
from tracker.tui.words import plain

if TYPE_CHECKING:
    from tracker.service.host import GameHost
    from tracker.service.save import Save
    from tracker.tui.prompt.editor import Editor
    from tracker.web.server import PhoneServer

Outcome = TypeVar("Outcome")
# A click waits its turn like a key, or a double click would open a screen twice.
_IN_ORDER = events.Key | events.Paste | events.MouseDown | events.MouseUp
_UNTIL_DRAWN = 0.02
"""Seconds in which the last frames reach the terminal."""


class BaseApp(GuardedApp[Outcome]):
    """All that needs no open save."""

    TITLE = "tracker"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f2", "switch_language", "English / Русский", show=False, priority=True),
        Binding("ctrl+q", "quit", N_("Quit"), show=False, priority=True),
        Binding("ctrl+c", "quit", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._type_ahead = TypeAhead(self, self._deliver, on_rest=self._rest)
        self.animation_level = "none"
        self.preferences = Preferences()
        self._daylight = Daylight()

    def get_theme(self, theme_name: str) -> Theme:
        """There is only one. Setting it by name would make Textual read every style sheet twice."""
        return THEME

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._daylight] if self.preferences.light_theme else filters

    def first_screen(self) -> Screen[Any]:
        raise NotImplementedError

    def remember_language(self, code: str) -> None:
        pass

    def remember_preferences(self) -> None:
        pass

    def on_mount(self) -> None:
        self.set_class(self.preferences.light_theme, "light")
        if not self.is_headless:
            self.call_after_refresh(settle_memory)
        self.open_screens()

    def open_screens(self) -> None:
        self.push_screen(self.first_screen())

    def _rest(self) -> None:
        if not self.is_headless:
            self.set_timer(_UNTIL_DRAWN, collect_between_keys)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, _IN_ORDER) and not event.is_forwarded:
            await self._type_ahead.put(event)
        else:
            await super().on_event(event)

    async def _deliver(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            # Bindings and handlers match the key, while text fields insert the character, which stays.
            event.key = latin_twin(event.key)
            if is_too_small(self.size) and event.key not in ("ctrl+q", "ctrl+c"):
                return
        await super().on_event(event)

    async def action_switch_language(self) -> None:
        codes = list(LANGUAGES)
        code = codes[(codes.index(i18n.language()) + 1) % len(codes)]
        i18n.set_language(code)
        self.clear_notifications()
        with self.batch_update():
            for screen in self.screen_stack:
                if isinstance(screen, BaseScreen):
                    await screen.retranslate()
        self.remember_language(code)

    def action_switch_theme(self) -> None:
        self.preferences.light_theme ^= True
        self.set_class(self.preferences.light_theme, "light")
        for screen in self.screen_stack:
            screen.refresh()
        self.remember_preferences()

    def action_switch_dice(self) -> None:
        self.preferences.real_dice ^= True
        self.remember_preferences()

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """Messages hold users' text, so they are never markup, whatever a widget's default asks for."""
        super().notify(printable(message), title=title, severity=severity, timeout=timeout, markup=False)

    def show_refusal(self, error: TrackerError) -> None:
        from tracker.tui.dialogs import Notice

        if not (isinstance(self.screen, Notice) and plain(self.screen.text) == plain(str(error))):
            self.push_screen(Notice(later("That did not work"), str(error), classes="refusal"))


class TrackerApp(BaseApp[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+p", "palette", N_("Search"), show=False, priority=True)
    ]

    def __init__(self, save: "Save", game_id: int | None = None, story: str | None = None) -> None:
        """`story` names a campaign whose story screen is opened under the game."""
        super().__init__()
        self.save = save
        self.preferences = save.preferences()
        self.drafts: dict[Hashable, Editor] = {}
        """Half-made answers by prompt, kept while the players do something else."""
        self.phones: PhoneServer | None = None
        self._game_id = game_id
        self._story = story
        self._warn_outside = save.warn
        self._reloader = Reloader(self, save)

    @cached_property
    def host(self) -> "GameHost":
        from tracker.service.host import GameHost

        return GameHost(self.save)

    def on_mount(self) -> None:
        self.save.warn = lambda text: self.notify(text, severity="warning", timeout=30)
        self.save.on_replaced = self._reloader.request

    def on_unmount(self) -> None:
        if self.phones:
            self.phones.stop()
        self.save.warn = self._warn_outside

    def show_refusal(self, error: TrackerError) -> None:
        if not self._reloader.will_explain(error):
            super().show_refusal(error)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "palette" or all(getattr(each, "HAS_PALETTE", True) for each in self.screen_stack)

    def action_palette(self) -> None:
        self.push_screen(routes.palette(self.screen))

    def first_screen(self) -> Screen[Any]:
        return routes.home()

    def open_screens(self) -> None:
        super().open_screens()
        if self._story is not None:
            self.push_screen(routes.story(self._story))
        if self._game_id is not None:
            self.push_screen(routes.game(self._game_id))

    def remember_language(self, code: str) -> None:
        self.save.set_language(code)

    def remember_preferences(self) -> None:
        self.save.set_preferences(self.preferences)
