"""What the screens of one campaign share."""

from collections.abc import Callable, Sequence
from typing import Any

from textual.screen import Screen

from tracker.campaign.season import Season
from tracker.i18n import Message, live, per_language
from tracker.service.campaign import seasons
from tracker.tui.dialogs import Choose
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.words import Words

Offer = tuple[Words, Callable[[], Screen[Any] | None]]
"""A line of a menu, and what it does. A screen that it returns is opened."""


class SeasonScreen(TrackerScreen[None]):
    season: Season

    def __init__(self, campaign: str) -> None:
        super().__init__()
        self.campaign = campaign

    def reload(self) -> None:
        self.season = seasons.load(self.save, self.campaign)
        self.show()
        self.refresh_bindings()

    def about_season(self, say: Callable[[Season], str]) -> Message:
        """Words for a dialog. A season holds its games' titles in one language, so F2 reads it again."""
        return live(per_language(lambda: say(seasons.load(self.save, self.campaign))))

    def show(self) -> None:
        raise NotImplementedError

    def open(self, screen: Screen[Any] | None) -> None:
        if screen is not None:
            self.app.push_screen(screen)

    def menu(self, title: Words, offers: Sequence[Offer], text: Words = "") -> None:
        options = [(act, label) for label, act in offers]
        self.app.push_screen(Choose(title, options, text=text), lambda act: self.open(act()) if act else None)
