"""The state of the season, as text for the club's chat."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from tracker.i18n import N_, _, later
from tracker.service import campaigns
from tracker.tui.screens.text_page import TextPage
from tracker.tui.words import as_text


class BriefingPage(TextPage):
    ABOUT = N_("If your terminal does not let apps copy, “tracker campaign brief” prints the same text.")
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "copy", N_("Copy"))]

    def __init__(self, campaign: str) -> None:
        super().__init__(later("Text for the chat"), lambda: as_text(self._briefing()))
        self.campaign = campaign

    def _briefing(self) -> str:
        return campaigns.briefing(self.save, self.campaign)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._briefing())
        self.notify(_("Sent to the clipboard."))
