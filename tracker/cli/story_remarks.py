"""What the commands that add a game say of it in a story campaign."""

from tracker.campaign.season import Season
from tracker.i18n import _


def story_remarks(season: Season, game_id: int) -> list[str]:
    """What a new game is to the story, and whether steps are due."""
    from tracker.service.story import stories

    due = [_("The story has steps to play. Run tracker campaign next.")] if stories.view(season).due else []
    return [*filter(None, [stories.place_of(season, game_id)]), *due]
