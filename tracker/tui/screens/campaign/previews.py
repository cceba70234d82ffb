"""Showing what a change would do before it is made."""

from collections.abc import Callable
from typing import Any

from rich.text import Text

from tracker.campaign.corrections import REMEDIES, Preview, Remedy
from tracker.campaign.proposals import Propose
from tracker.errors import TrackerError
from tracker.i18n import _, later, translate
from tracker.service.campaign import campaigns
from tracker.service.save import Save
from tracker.tui.dialogs import Choose, Confirm, Dialog
from tracker.tui.theme import BAD
from tracker.tui.words import as_text

TITLE = later("What changes")


def preview_lines(preview: Preview) -> list[Text]:
    changes = preview.changes or [_("The standings and the warbands stay as they are.")]
    # Warnings come first, so that a long preview cannot push them out of sight.
    warnings = (Text.assemble("! ", as_text(line), style=BAD) for line in preview.warnings)
    return [*warnings, *map(as_text, changes)]


def previewed(preview: Preview, accept: Callable[[Remedy], object]) -> Dialog[Any]:
    if preview.overspent:
        return RemedyDialog(preview, accept)
    return Confirm(TITLE, preview=preview_lines(preview), yes=later("Apply"), accept=lambda: accept("debt"))


def proposed(save: Save, campaign: str, propose: Propose) -> Dialog[Any]:
    season = campaigns.load(save, campaign)
    return previewed(
        propose(season).preview(season), lambda remedy: campaigns.carry_out(save, campaign, propose, remedy)
    )


class RemedyDialog(Choose[Remedy]):
    def __init__(self, preview: Preview, accept: Callable[[Remedy], object]) -> None:
        labels = {remedy: translate(label) for remedy, label in REMEDIES.items()}
        labels["refund"] = "\n".join([labels["refund"], *preview.refunds])
        options = [option for option in labels.items() if preview.refunds or option[0] != "refund"]
        super().__init__(TITLE, options, text=Text("\n").join(preview_lines(preview)))
        self.accept = accept

    def activate(self, index: int) -> None:
        if not self.is_active:
            return
        try:
            self.accept(self.options[index][0])
        except TrackerError as error:
            self.show_problem(str(error))
        else:
            super().activate(index)
