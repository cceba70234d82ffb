"""A player's secret goal. It is sealed in the log of the scene in which they entered the story."""

from tracker.campaign.season import Season
from tracker.campaign.story.progress import story_of
from tracker.campaign.story.scene_programs import GOAL as GOAL
from tracker.engine.game_view import GameView, SecretView
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.save import Save
from tracker.service.story import scenes


def log_of(save: Save, campaign: str, player: str) -> int:
    if (game_id := scenes.goal_log(save, campaign, player)) is None:
        raise TrackerError(_("{player} has no secret goal.", player=player))
    return game_id


def secret_in(view: GameView) -> SecretView | None:
    """None if the step was skipped."""
    return next((secret for secret in view.secrets if secret.key == GOAL), None)


def in_words(season: Season, secret: SecretView) -> tuple[str, ...]:
    """The goal that `secret` shows, with what it takes and what it brings."""
    rules = story_of(season).rules
    for goal in rules.file.goals.values():
        if (title := rules.say(goal.title)) == secret.value:
            worth = _("It is worth {points} campaign {points:point|points}.", points=goal.points)
            return tuple(filter(None, [title, rules.say(goal.text), worth if goal.points else ""]))
    return secret.lines
