"""What a story adds to entering a paper result and to correcting a game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rich.text import Text

from tracker.campaign.proposals import Proposal, Propose
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.story.corrections import STORY_REMEDIES, Divergence, StoryRemedy, new_divergences
from tracker.i18n import Message, _, later, per_language
from tracker.service.campaign import campaigns
from tracker.service.save import Save
from tracker.service.story import paper, stories
from tracker.tui.dialogs import Dialog
from tracker.tui.screens.campaign.previews import Decide, proposed
from tracker.tui.words import Words, as_text, live_titles

Then = Callable[[Propose], Dialog[Any] | None]


def asking_for_chapter(save: Save, campaign: str, game: Result, then: Then) -> Dialog[Any] | None:
    """`then` gets the proposal that adds the game."""

    def chosen(key: str) -> Dialog[Any] | None:
        return then(lambda season: paper.adding_as(season, game, key))

    if (known := paper.settled_for(campaigns.load(save, campaign), game)) is not None:
        return chosen(known)
    titles = live_titles(lambda: paper.choices_for(campaigns.load(save, campaign), game))
    return Decide(later("What was this game in the story?"), list(titles.items()), chosen)


def offering_remedies(save: Save, campaign: str, propose: Propose) -> Dialog[Any]:
    """For a correction after which the story would have gone otherwise."""

    def first_divergence() -> Divergence:
        season = campaigns.load(save, campaign)
        return new_divergences(season, propose(season).applied(season))[0]

    return _remedies(save, campaign, per_language(first_divergence), propose, can_wait=True)


def settling(save: Save, campaign: str, game_id: int) -> Dialog[Any]:
    """For a correction whose remedy was left for later."""

    def divergence() -> Divergence:
        found = stories.view(campaigns.load(save, campaign)).divergences
        return next(each for each in found if each.game == game_id)

    propose = partial(_only_a_reason, _("the result was corrected"))
    return _remedies(save, campaign, per_language(divergence), propose, can_wait=False)


def redoing(save: Save, campaign: str, game_id: int) -> Dialog[Any]:
    """For a wrong answer in the steps after a game."""
    return _previewed(save, campaign, partial(_only_a_reason, _("a wrong answer")), game_id, "redo")


def moving(save: Save, campaign: str, game_id: int) -> Dialog[Any]:
    """For a game that the story has as the wrong chapter."""
    reason = _("a wrong chapter or stake")

    def chosen(key: str) -> Dialog[Any]:
        return proposed(save, campaign, lambda season: paper.moving(season, game_id, key, reason))

    titles = live_titles(lambda: paper.other_choices(campaigns.load(save, campaign), game_id))
    return Decide(later("What was this game in the story?"), list(titles.items()), chosen)


def _only_a_reason(reason: str, _season: Season) -> Proposal:
    return Proposal(reason=reason)


def _remedies(
    save: Save, campaign: str, divergence: Callable[[], Divergence], propose: Propose, *, can_wait: bool
) -> Dialog[Any]:
    def what_differs() -> Text:
        return as_text("\n".join(f"• {line}" for line in divergence().lines))

    def chosen(remedy: str) -> Dialog[Any]:
        if remedy in STORY_REMEDIES:
            return _previewed(save, campaign, propose, divergence().game, remedy)
        return proposed(save, campaign, propose)

    options: list[tuple[str, Words]] = [
        (each, Message(STORY_REMEDIES[each])) for each in divergence().remedies
    ]
    options += [("later", later("Correct the result now, and decide on the story screen"))] * can_wait
    return Decide(later("The story would have gone otherwise"), options, chosen, text=what_differs)


def _previewed(save: Save, campaign: str, propose: Propose, game_id: int, remedy: StoryRemedy) -> Dialog[Any]:
    return proposed(save, campaign, lambda now: stories.with_remedy(now, propose(now), game_id, remedy))
