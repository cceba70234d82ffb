"""A story campaign's battles and post-games: which chapter a new game is, and what it starts with."""

from collections.abc import Sequence
from datetime import date

from sqlmodel import Session

from tracker.campaign.membership import join_newcomers
from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.story import chapter_games, overlays
from tracker.campaign.story.agenda import Agenda, Due, Offer
from tracker.campaign.story.file import NO_CHAPTER
from tracker.campaign.story.progress import story_of
from tracker.campaign.story.story_view import OfferView
from tracker.campaign.story.views import StoryViewer, due_title
from tracker.engine.start import Setup
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.program import Program
from tracker.service.campaign import seasons
from tracker.service.new_games import start_in
from tracker.service.summaries import game_row


class SceneIsDue(TrackerError):
    """The story has steps to play before this game."""


def start_in_story(
    session: Session,
    season: Season,
    program: Program,
    setup: Setup,
    seed: int | None,
    chapter: str | None,
    stake: str | None,
) -> int:
    """A game of a scenario that no open chapter has is outside the story. So is practice, unless named."""
    story, campaign = story_of(season), seasons.campaign_row(session, season.name)
    players = [season.player_named(side.name).id for side in setup.sides]
    chapter = chapter and chapter_games.chapter_named(story.rules, chapter)
    stake = stake and chapter_games.holding_named(story.rules, stake)
    agenda = Agenda(story)
    is_apart = setup.practice or chapter_games.is_planned_outside(
        agenda, players, setup.played_on, program.scenario.id
    )
    is_outside = chapter == NO_CHAPTER or (is_apart and not (chapter or stake))
    offer = None if is_outside else _offer(agenda, players, program.scenario.id, setup, chapter, stake)
    if offer:
        enlisted = story_of(season.after(chapter_games.enlisting(story, players)))
        program = overlays.finished(overlays.chapter_draft(story.rules, offer.chapter, program))
        setup = overlays.chapter_setup(enlisted, program, setup, players, offer)
    game_id = start_in(session, program, setup, seed, campaign.id)
    if not setup.practice:
        uid = game_row(session, game_id).uid
        seasons.append_in(session, season, chapter_games.beginning(agenda, uid, players, offer))
    return game_id


def offers_to_choose_from(season: Season, scenario: str, names: Sequence[str], day: date) -> list[OfferView]:
    """What a new game could be, if that is more than one thing."""
    season = season.after(join_newcomers(season, names, day))
    story, players = story_of(season), [season.player_named(name).id for name in names]
    found = chapter_games.fitting(Agenda(story), players, day, scenario)
    return [StoryViewer(story).offer(each, players) for each in found] if len(found) > 1 else []


def _offer(
    agenda: Agenda,
    players: Sequence[int],
    scenario: str,
    setup: Setup,
    chapter: str | None,
    stake: str | None,
) -> Offer | None:
    story = agenda.story
    found = chapter_games.fitting(agenda, players, setup.played_on, scenario, chapter, stake)
    is_of_the_story = any(scenario in story.rules.scenarios_of(id) for id in story.file.chapters)
    due = next(agenda.due_before(players, [each.chapter for each in found]), None)
    if due and (found or chapter or stake or is_of_the_story):
        raise _scene_is_due(agenda, due)
    open_now = [
        story.rules.say(story.rules.title_of(o.chapter, o.stake)) for o in found or agenda.offers(players)
    ]
    if len(found) > 1:
        raise TrackerError(
            _(
                "Name this game's chapter or stake, or choose it on the game night. It could be: {games}.",
                games=open_now,
            )
        )
    if not found and (chapter or stake):
        raise TrackerError(
            _("These players cannot play that now. They can play: {games}.", games=open_now or "—")
        )
    if found and found[0].scenario != scenario:
        raise TrackerError(
            _("{chapter} is a game of {scenario}.", chapter=open_now[0], scenario=found[0].scenario)
        )
    return next(iter(found), None)


def _scene_is_due(agenda: Agenda, due: Due) -> SceneIsDue:
    return SceneIsDue(
        _(
            "The story has steps to play first: {scene}. "
            "Play them on the story screen or with campaign next, once the players have joined.",
            scene=due_title(agenda.story, due),
        )
    )


def post_game_in_story(
    season: Season, game: Result, warband: int, program: Program, setup: Setup
) -> tuple[Program, Setup]:
    story = story_of(season)
    if not story.file.post_game:
        return program, setup
    program = overlays.post_game_program(story.rules, program)
    return program, overlays.post_game_setup(story, program, setup, season.owner(warband).id, game.uid)
