"""What can be done with a game from the history, in the list and in the replay alike."""

from functools import cached_property
from typing import ClassVar

from textual.binding import Binding, BindingType

from tracker.i18n import N_
from tracker.service.story.maps import campaigns_with_maps
from tracker.service.summaries import GameSummary
from tracker.tui import routes
from tracker.tui.screens.base import TrackerScreen


class GameKeysScreen(TrackerScreen[None]):
    CSS_PATH = "history.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("e", "report", N_("Report")),
        Binding("c", "correct", N_("Correct")),
        Binding("p", "play_on", N_("Play on")),
        Binding("m", "story_map", N_("Story map")),
    ]

    @property
    def game(self) -> GameSummary | None:
        raise NotImplementedError

    @cached_property
    def _with_maps(self) -> dict[int, str]:
        return campaigns_with_maps(self.save)

    def action_story_map(self) -> None:
        if self.game and (campaign := self._with_maps.get(self.game.campaign_id or 0)):
            self.app.push_screen(routes.story_map(campaign, self.game.id))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "story_map":
            return bool(self.game and not self.game.follows_id and self.game.campaign_id in self._with_maps)
        if action == "correct" and self.game and self.game.follows_id:
            return False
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
