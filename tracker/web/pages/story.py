"""A story campaign's pages: the story, the map after any game, and the way into the scenes that are due."""

from dataclasses import dataclass
from datetime import date

from starlette.responses import Response

from tracker.campaign.season import Season
from tracker.campaign.story.story_view import DueScene
from tracker.engine.game_view import SecretView
from tracker.errors import TrackerError
from tracker.reports.chronicle import coming, episodes, open_item, standing
from tracker.reports.holdings_map import map_of
from tracker.service.campaign import campaigns
from tracker.service.phones.evening import begin_scene, scene_for
from tracker.service.phones.tonight import pairing_in
from tracker.service.story import goals, stories
from tracker.web.pages.campaign import campaign_of
from tracker.web.pages.drawing import draw
from tracker.web.visits import Refusal, Visit


@dataclass(frozen=True)
class OwnGoal:
    secret: SecretView
    lines: tuple[str, ...]
    """Empty while it is locked."""


def page(visit: Visit) -> str:
    season, after = campaigns.load(visit.save, campaign_of(visit)), visit.request.path_params.get("number")
    try:
        view = stories.view(season) if after is None else stories.view_after(season, after)
    except TrackerError as error:
        raise Refusal(404, str(error)) from None
    known = season.find_player(visit.player) if visit.player else None
    own = next((each for each in view.players if known and each.id == known.id), None)
    games = [entry.game for entry in stories.view(season).chronicle if entry.game] if after else []
    return draw(
        visit,
        "story.html",
        here=f"{visit.base}campaigns/{visit.request.path_params['campaign']}",
        story=view,
        after=after,
        earlier=max((game for game in games if after and game < after), default=None),
        later=min((game for game in games if after and game > after), default=None),
        scene=_own_scene(visit, season, own.name) if own and after is None else None,
        goal=_own_goal(visit, season) if own and own.goal == "sealed" and after is None else None,
        open=[(open_item(chapter), coming(chapter).opening) for chapter in view.open],
        board=map_of(view),
        standing=standing(view),
        episodes=episodes(view),
    )


def _own_scene(visit: Visit, season: Season, player: str) -> DueScene | None:
    return scene_for(season, player, pairing_in(visit.save, season, player, date.today()))


def _own_goal(visit: Visit, season: Season) -> OwnGoal | None:
    game = visit.room.game(goals.log_of(visit.save, season.name, visit.seated_player()))
    seat = game.seat_of(visit.player)
    secret = goals.secret_in(game.play.view_for(seat)) if seat else None
    return OwnGoal(secret, goals.in_words(season, secret)) if secret and secret.readable else None


def unlock_goal(visit: Visit) -> Response:
    game = visit.room.game(goals.log_of(visit.save, campaign_of(visit), visit.seated_player()))
    game.play.unlock(goals.GOAL, visit.text("passphrase"), visit.seat_in(game))
    return _to_the_story(visit)


def go_on(visit: Visit) -> Response:
    """To the player's scene that is due, or else to the story."""
    game_id = begin_scene(visit.save, campaign_of(visit), visit.seated_player(), date.today())
    return visit.go_to(f"games/{game_id}") if game_id else _to_the_story(visit)


def _to_the_story(visit: Visit) -> Response:
    return visit.go_to(f"campaigns/{visit.request.path_params['campaign']}/story")
