"""Showing what a change would do before it is made."""

from collections.abc import Callable, Sequence
from typing import Any

from rich.text import Text

from tracker.campaign.corrections import REMEDIES, Preview, Remedy
from tracker.campaign.proposals import Propose
from tracker.campaign.season import Season
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later, live, per_language, translate
from tracker.service.campaign import campaigns
from tracker.service.save import Save
from tracker.tui.dialogs import Choose, Confirm, Dialog, Value
from tracker.tui.theme import BAD
from tracker.tui.words import Words, as_text

TITLE = later("What changes")
Previewed = Preview | Callable[[], Preview]
"""A function is called again when the language changes."""


def preview_lines(preview: Preview) -> list[Text]:
    changes = preview.changes or [_("The standings and the warbands stay as they are.")]
    # Warnings come first, so that a long preview cannot push them out of sight.
    warnings = (Text.assemble("! ", as_text(line), style=BAD) for line in preview.warnings)
    return [*warnings, *map(as_text, changes)]


def _now(preview: Previewed) -> Preview:
    return preview() if callable(preview) else preview


def _shown(preview: Previewed) -> Words:
    return lambda: Text("\n").join(preview_lines(_now(preview)))


def preview_of(propose: Propose, load: Callable[[], Season]) -> Callable[[], Preview]:
    def work_out() -> Preview:
        season = load()
        return propose(season).preview(season)

    return per_language(work_out)


def previewed(preview: Previewed, accept: Callable[[Remedy], object]) -> Dialog[Any]:
    if _now(preview).overspent:
        return RemedyDialog(preview, accept)
    return Confirm(TITLE, preview=[_shown(preview)], yes=later("Apply"), accept=lambda: accept("debt"))


def proposed(save: Save, campaign: str, propose: Propose) -> Dialog[Any]:
    return previewed(
        preview_of(propose, lambda: campaigns.load(save, campaign)),
        lambda remedy: campaigns.carry_out(save, campaign, propose, remedy),
    )


class Decide(Choose[Value]):
    """Closes once `accept` has taken the choice. If that returns a dialog, this one waits beneath it."""

    def __init__(
        self,
        title: Words,
        options: Sequence[tuple[Value, Words]],
        accept: Callable[[Value], object],
        *,
        text: Words = "",
    ) -> None:
        super().__init__(title, options, text=text)
        self.accept = accept

    def activate(self, index: int) -> None:
        if not self.is_active:
            return
        chosen = self.options[index][0]
        try:
            follow_up = self.accept(chosen)
        except TrackerError as error:
            self.show_problem(str(error))
            return
        if isinstance(follow_up, Dialog):
            self.app.push_screen(follow_up, lambda answer: None if answer is None else self.close(chosen))
        else:
            self.close(chosen)


class RemedyDialog(Decide[Remedy]):
    def __init__(self, preview: Previewed, accept: Callable[[Remedy], object]) -> None:
        labels = {remedy: Message(label) for remedy, label in REMEDIES.items()}
        labels["refund"] = live(lambda: "\n".join([translate(REMEDIES["refund"]), *_now(preview).refunds]))
        options = [option for option in labels.items() if _now(preview).refunds or option[0] != "refund"]
        super().__init__(TITLE, options, accept, text=_shown(preview))
