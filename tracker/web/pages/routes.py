"""Which address shows which page. No GET changes anything."""

from starlette.routing import Route

from tracker.web.pages import campaign, game, home
from tracker.web.pages.drawing import DOOR, asset, live
from tracker.web.visits import Handler

_GET: dict[str, Handler] = {
    "/": live(home.first_page),
    "/phone.css": asset("text/css"),
    "/phone.js": asset("text/javascript"),
    "/tables": live(home.tables),
    **{f"/games/{{game}}{tab}": live(page) for tab, page in game.PAGES.items()},
    "/games/{game}/report": campaign.game_report,
    "/campaigns/{campaign:int}": live(campaign.overview),
    "/campaigns/{campaign:int}/report": campaign.season_report,
}
_POST: dict[str, Handler] = {
    "/seat": home.take_seat,
    "/leave": home.leave_seat,
    "/language": home.switch_language,
    **{f"/games/{{game}}{tab}": game.tap for tab in game.PAGES},
    "/games/{game}/review": game.review,
    "/campaigns/{campaign:int}/post-game/{number:int}": campaign.begin_post_game,
}
ROUTES = [
    *(Route(path, DOOR.to(handle)) for path, handle in _GET.items()),
    *(Route(path, DOOR.to(handle), methods=["POST"]) for path, handle in _POST.items()),
]
