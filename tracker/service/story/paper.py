"""Which chapter a game from paper was, and for which stake. Its outcome is asked in the scene after it.

A choice is named by its key: an offer's, `NO_CHAPTER` or `LATER`.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from tracker.campaign import night
from tracker.campaign.proposals import Proposal, adding
from tracker.campaign.results import NO_SCENARIO, Result
from tracker.campaign.season import Season
from tracker.campaign.story.agenda import Agenda
from tracker.campaign.story.file import NO_CHAPTER
from tracker.campaign.story.night_tables import agreed_at
from tracker.campaign.story.progress import as_it_was_before, story_of
from tracker.campaign.story.story_view import OfferView
from tracker.campaign.story.views import StoryViewer
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign.system_files import scenarios_of
from tracker.service.story import stories

LATER = ""
"""The story has not got as far as this game. When it has, the scenario tells which chapter it was."""


def choices(season: Season, tables: Iterable[Sequence[int]], scenario: str = NO_SCENARIO) -> dict[str, str]:
    """What a game of any of these tables could be: labels by key. The games of `scenario` come first."""
    viewer = StoryViewer(story := story_of(season))
    try:
        offers = [offer for players in tables for offer in viewer.offers(players)]
        is_behind = any(due.kind != "joining" or not offers for due in Agenda(story).due())
    except TrackerError:
        # A formula that fails must not cost a result.
        offers, is_behind = [], True
    offers.sort(key=lambda offer: offer.scenario != scenario)
    later = {LATER: _("A chapter that is not open yet: tell it by the scenario")} if is_behind else {}
    return _labels(season, offers) | later | {NO_CHAPTER: _("A game outside the story")}


def choices_for(season: Season, game: Result) -> dict[str, str]:
    return choices(season, [_players(season, game)], game.scenario)


def settled_for(season: Season, game: Result) -> str | None:
    """The key of what this new game must be, or None if the players have to say."""
    if game.status == "practice":
        return LATER
    agenda, players = Agenda(story_of(season)), set(_players(season, game))
    plan = season.nights.get(game.day)
    for table in night.waiting_tables(season, plan) if plan else ():
        is_this_game = (set(table.players), table.scenario) == (players, game.scenario)
        with suppress(TrackerError):
            if is_this_game and table.chapter and (table.chapter == NO_CHAPTER or agreed_at(agenda, table)):
                return OfferView.key_of(table.chapter, table.stake)
    return NO_CHAPTER if list(choices_for(season, game)) == [NO_CHAPTER] else None


def check_choice(season: Season, game: Result, key: str) -> None:
    if key not in (LATER, settled_for(season, game), *choices_for(season, game)):
        games = [
            label for each, label in choices_for(season, game).items() if each not in (LATER, NO_CHAPTER)
        ]
        raise TrackerError(
            _("These players cannot play that now. They can play: {games}.", games=games or "—")
        )


def scenario_of(season: Season, key: str) -> str | None:
    rules, (chapter, stake) = story_of(season).rules, OfferView.named_by(key)
    is_known = chapter in rules.file.chapters and stake in (None, *rules.file.holdings)
    return rules.scenario_of(chapter, stake) if is_known else None


def title_of(season: Season, key: str) -> str:
    if key == NO_CHAPTER:
        return _("A game outside the story")
    rules = story_of(season).rules
    return rules.say(rules.title_of(*OfferView.named_by(key))) if scenario_of(season, key) else ""


def adding_as(season: Season, game: Result, key: str) -> Proposal:
    """A game whose scenario was not noted gets its chapter's."""
    if game.scenario == NO_SCENARIO and (id := scenario_of(season, key)):
        game = replace(game, scenario=id, title=scenarios_of(season.system).title(id))
    chapter, stake = OfferView.named_by(key)
    return stories.with_details(season, adding(season, [game]), chapter or None, stake)


def other_choices(season: Season, game_id: int) -> dict[str, str]:
    """What else was on offer when the story took up this game."""
    story, game = story_of(season), season.game(game_id)
    playing = story.playing_of(game.uid)
    then = as_it_was_before(story, story.placed[game.uid]) if game.uid in story.placed else story
    offers = StoryViewer(then).offers(story.players_of(game))
    others = [
        each
        for each in offers
        if not playing or (each.chapter, each.stake) != (playing.chapter, playing.stake)
    ]
    return _labels(season, others) | {NO_CHAPTER: _("A game outside the story")}


def moving(season: Season, game_id: int, key: str, reason: str) -> Proposal:
    return stories.with_details(season, Proposal(reason=reason), *OfferView.named_by(key), game_id=game_id)


def _players(season: Season, game: Result) -> list[int]:
    return [season.player_named(side.name).id for side in game.sides]


def _labels(season: Season, offers: Sequence[OfferView]) -> dict[str, str]:
    titles = scenarios_of(season.system)
    return {offer.key: f"{offer.title} · {titles.title(offer.scenario)}" for offer in offers}
