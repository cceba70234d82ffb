"""The state of the season, as text for the club's chat."""

from tracker.i18n import N_, later
from tracker.service.campaign import campaigns
from tracker.tui.screens.text_page import CopyPage


class BriefingPage(CopyPage):
    ABOUT = N_("If your terminal does not let apps copy, “tracker campaign brief” prints the same text.")

    def __init__(self, campaign: str) -> None:
        super().__init__(later("Text for the chat"), lambda: campaigns.briefing(self.save, campaign))
