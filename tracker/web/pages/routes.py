"""Which address shows which page. No GET changes anything."""

from starlette.routing import Route

from tracker.web.pages import campaign, game, home, night, roster, story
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
    "/campaigns/{campaign:int}/story": live(story.page),
    "/campaigns/{campaign:int}/story/{number:int}": live(story.page),
    "/campaigns/{campaign:int}/scenario": night.scenario_page,
    "/campaigns/{campaign:int}/force": night.force_page,
    "/campaigns/{campaign:int}/opponent/{player:int}/force": night.force_page,
    "/campaigns/{campaign:int}/paper": night.paper_page,
    "/campaigns/{campaign:int}/roster": roster.page,
    "/campaigns/{campaign:int}/roster/preview": roster.preview,
    "/campaigns/{campaign:int}/roster/columns": roster.columns_page,
}
_POST: dict[str, Handler] = {
    "/seat": home.take_seat,
    "/leave": home.leave_seat,
    "/language": home.switch_language,
    **{f"/games/{{game}}{tab}": game.tap for tab in game.PAGES},
    "/games/{game}/board/{unit}/attack": game.attack,
    "/games/{game}/clock": game.set_clock,
    "/games/{game}/review": game.review,
    "/campaigns/{campaign:int}/post-game/{number:int}": campaign.begin_post_game,
    "/campaigns/{campaign:int}/story": story.go_on,
    "/campaigns/{campaign:int}/story/goal": story.unlock_goal,
    "/campaigns/{campaign:int}/scenario": night.set_scenario,
    "/campaigns/{campaign:int}/force": night.set_force,
    "/campaigns/{campaign:int}/force/review": night.review_force,
    "/campaigns/{campaign:int}/opponent/{player:int}/force": night.set_force,
    "/campaigns/{campaign:int}/opponent/{player:int}/force/review": night.review_force,
    "/campaigns/{campaign:int}/paper": night.enter_paper,
    "/campaigns/{campaign:int}/roster/preview": roster.accept,
    "/campaigns/{campaign:int}/roster/columns": roster.name_columns,
    "/paper": night.settle_paper,
}
ROUTES = [
    *(Route(path, DOOR.to(handle)) for path, handle in _GET.items()),
    *(Route(path, DOOR.to(handle), methods=["POST"]) for path, handle in _POST.items()),
    Route("/campaigns/{campaign:int}/roster", DOOR.to(roster.upload, roster.MAX_UPLOAD), methods=["POST"]),
]
