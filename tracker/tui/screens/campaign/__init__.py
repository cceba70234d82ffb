"""The organiser's screens."""

from tracker.tui.screens.campaign.overview import CampaignScreen

__all__ = ["CampaignScreen"]
