"""Reading a campaign's story, and the proposals that change it by hand."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tracker.campaign.corrections import correct, reason_given
from tracker.campaign.ledger import ChapterBegan
from tracker.campaign.proposals import Proposal
from tracker.campaign.season import Season
from tracker.campaign.story import chapter_games
from tracker.campaign.story.agenda import Agenda
from tracker.campaign.story.corrections import CorrectedGame, StoryRemedy
from tracker.campaign.story.file import NO_CHAPTER
from tracker.campaign.story.progress import as_it_was_after, story_of
from tracker.campaign.story.story_view import OfferView, StoryView
from tracker.campaign.story.views import StoryViewer
from tracker.campaign.story.wording import entry_in_words
from tracker.engine.prompt_view import InputView
from tracker.engine.questions.forms import input_view
from tracker.storage.tables import new_uid


def view(season: Season) -> StoryView:
    return StoryViewer(story_of(season)).now()


def view_after(season: Season, game_id: int) -> StoryView:
    """The story as that game left it, with nothing of what was to come."""
    return StoryViewer(as_it_was_after(story_of(season), season.game(game_id))).so_far()


def offers(season: Season, players: Sequence[int]) -> list[OfferView]:
    """The games that these players could play now. Players of one faction have only co-operative ones."""
    return StoryViewer(story_of(season)).offers(players)


def place_of(season: Season, game_id: int) -> str:
    """Says which chapter a game is, or that it is outside the story. Empty while that is not settled."""
    place = story_of(season).placed.get(season.game(game_id).uid)
    fact = season.facts[place] if place else None
    return entry_in_words(season, fact) if isinstance(fact, ChapterBegan) else ""


def outcome_inputs(season: Season, chapter: str, players: Sequence[int]) -> list[InputView]:
    """What a paper result of this chapter is asked for."""
    story = story_of(season)
    scope = Agenda(story).context(players).in_chapter(chapter)
    return [input_view(scope, id, line) for id, line in story.file.chapters[chapter].outcome.items()]


def with_details(
    season: Season,
    proposal: Proposal,
    chapter: str | None = None,
    stake: str | None = None,
    outcome: Mapping[str, object] | None = None,
    *,
    game_id: int | None = None,
) -> Proposal:
    """Adds what the story needs to know to a proposal of one new result, or to a correction of `game_id`.

    Whatever is left out is worked out, or asked in the scene after the game.
    """
    if not (chapter or stake or outcome):
        return proposal
    if game_id is None:
        game = replace(proposal.added[0], uid=proposal.added[0].uid or new_uid())
        proposal = replace(proposal, added=[game])
    story = story_of(after := proposal.applied(season))
    game = game if game_id is None else after.game(game_id)
    named, playing = (
        chapter_games.naming(story, game, chapter, stake, outcome or {}),
        story.playing_of(game.uid),
    )
    was = (playing.chapter, playing.began.stake) if playing and playing.began else (NO_CHAPTER, None)
    is_moved = game.uid in story.placed and (named.chapter or was[0], named.stake or was[1]) != was
    voided = correct(after, story.placed[game.uid], None, proposal.reason) if is_moved else []
    return replace(proposal, entries=(*proposal.entries, *voided, named))


def with_remedy(season: Season, proposal: Proposal, game_id: int, remedy: StoryRemedy) -> Proposal:
    """Adds a remedy to the correction of a game, or to an empty proposal that has only a reason."""
    story = story_of(after := proposal.applied(season))
    entries = CorrectedGame(story, after.game(game_id)).remedy(remedy, reason_given(proposal.reason))
    return replace(proposal, entries=(*proposal.entries, *entries))
