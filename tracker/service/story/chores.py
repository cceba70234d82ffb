"""What a story adds to a campaign's list of things to do. A plain league loads none of its code."""

from tracker.campaign.outlook import Chore
from tracker.campaign.season import Season
from tracker.i18n import _


def story_chores(season: Season, *, or_else_open: bool = False) -> list[Chore]:
    """With `or_else_open`, a story that waits only for games says which chapters are open."""
    if not season.has_story:
        return []
    from tracker.service.story import stories

    view = stories.view(season)
    lines = [view.problem] if view.problem else []
    lines += (
        _("Game {game} was corrected, and the story would have gone otherwise.", game=each.game)
        for each in view.divergences
    )
    for first in view.due[:1]:
        players = [each.whose for each in view.due if each.title == first.title]
        lines.append(_("Next in the story: {scene} ({players}).", scene=first.title, players=players))
    if or_else_open and view.open and not lines:
        lines.append(
            _("Open in the story: {chapters}.", chapters=list(dict.fromkeys(c.title for c in view.open)))
        )
    return [Chore("story", line) for line in lines]
