"""Asks which chapter or stake a game is, when it is started outside game night and could be several."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from tracker.engine.start import Setup
from tracker.errors import TrackerError
from tracker.i18n import later, live
from tracker.scenario.program import Program
from tracker.service.campaign import campaigns
from tracker.service.save import Save
from tracker.tui.dialogs import Choose, Dialog
from tracker.tui.words import Words

if TYPE_CHECKING:
    from tracker.campaign.story.story_view import OfferView

Choice = tuple[str | None, str | None]
"""A chapter and a stake."""
UNNAMED: Choice = None, None
GoOn = Callable[[Choice], Dialog[Any] | None]


class ChapterDialog(Choose[Choice]):
    """Closes once `go_on` has taken the choice, and any dialog that it returns was not cancelled."""

    def __init__(self, options: Sequence[tuple[Choice, Words]], go_on: GoOn) -> None:
        super().__init__(later("Choose what you play"), options)
        self._go_on = go_on

    def activate(self, index: int) -> None:
        if not self.is_active:
            return
        choice = self.options[index][0]
        try:
            following = self._go_on(choice)
        except TrackerError as error:
            self.show_problem(str(error))
            return
        if following:
            self.app.push_screen(following, lambda answer: self.close(choice) if answer else None)
        else:
            self.close(choice)


def chapter_dialog(
    save: Save, program: Program, campaign: str | None, names: Sequence[str], setup: Setup, go_on: GoOn
) -> ChapterDialog | None:
    """None if there is nothing to choose."""
    season = campaigns.load(save, campaign) if campaign and not setup.practice else None
    if not (season and season.has_story):
        return None
    from tracker.campaign.story.file import NO_CHAPTER
    from tracker.service.story.games import offers_to_choose_from

    def offers() -> list["OfferView"]:
        return offers_to_choose_from(season, program.scenario.id, names, setup.played_on)

    def label(index: int) -> str:
        offer = offers()[index]
        return " · ".join([offer.title, *offer.facts(offer.title)])

    options: list[tuple[Choice, Words]] = [
        ((each.chapter, each.stake), live(label, index)) for index, each in enumerate(offers())
    ]
    outside = (NO_CHAPTER, None), later("A game outside the story")
    return ChapterDialog([*options, outside], go_on) if options else None
