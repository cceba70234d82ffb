"""What the app does when another copy takes the place of its save."""

from typing import TYPE_CHECKING, Any

from textual.app import App

from tracker.errors import TrackerError
from tracker.i18n import later
from tracker.tui import routes

if TYPE_CHECKING:
    from tracker.service.save import Save


class Reloader:
    """Every open screen holds what it read from the old file, so all are closed and the game is reopened."""

    def __init__(self, app: App[Any], save: "Save") -> None:
        self._app = app
        self._save = save
        self._is_due = False

    def request(self) -> None:
        """Any thread may call it, any number of times."""
        if not self._is_due:
            self._is_due = True
            self._app.call_later(self._reload)

    def will_explain(self, error: TrackerError) -> bool:
        from tracker.service.save import SaveReplaced

        return self._is_due and isinstance(error, SaveReplaced)

    async def _reload(self) -> None:
        from tracker.service.saves.reloading import reload_save
        from tracker.tui.dialogs import Notice

        app = self._app
        try:
            reloaded = reload_save(self._save)
            shown = [getattr(screen, "game_id", 0) for screen in app.screen_stack]
            while len(app.screen_stack) > 2:
                await app.pop_screen()
        finally:
            self._is_due = False
        if numbers := [reloaded.numbers[number] for number in shown if number in reloaded.numbers]:
            await app.push_screen(routes.game(numbers[-1]))
        await app.push_screen(Notice(later("The save has changed"), reloaded.news))
