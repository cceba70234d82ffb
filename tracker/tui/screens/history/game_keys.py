"""What can be done with a game from the history, in the list and in the replay alike."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from tracker.i18n import N_
from tracker.service.summaries import GameSummary
from tracker.tui import routes
from tracker.tui.screens.base import TrackerScreen


class GameKeysScreen(TrackerScreen[None]):
    CSS_PATH = "history.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("e", "report", N_("Report")),
        Binding("c", "correct", N_("Correct")),
        Binding("p", "play_on", N_("Play on")),
    ]

    @property
    def game(self) -> GameSummary | None:
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("correct", "play_on"):
            return self.game is not None and self.game.finished == (action == "correct")
        return action != "report" or self.game is not None

    def action_report(self) -> None:
        if self.game:
            self.app.push_screen(routes.game_report(self.save, self.game.id))

    def action_correct(self) -> None:
        if self.game:
            self.app.push_screen(routes.correction(self.save, self.game.id))

    def action_play_on(self) -> None:
        if self.game:
            self.app.push_screen(routes.game(self.game.id))
