"""A campaign's pages: standings, history, reports and a player's post-game."""

from starlette.responses import HTMLResponse, Response

from tracker.campaign.standings import standings
from tracker.campaign.wording import remarks
from tracker.i18n import _
from tracker.reports.game import GameReport
from tracker.reports.html import to_html
from tracker.reports.season import SeasonReport
from tracker.service.campaign import campaigns, post_game, warbands
from tracker.service.history.game_search import GameFilter, find_games
from tracker.service.summaries import campaign_names
from tracker.web.pages.drawing import draw
from tracker.web.visits import Refusal, Visit

GAMES_SHOWN = 50
# A report is one file with its styles inside, and has no script.
_REPORT_POLICY = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"
}


def campaign_of(visit: Visit) -> str:
    if name := campaign_names(visit.save).get(visit.request.path_params["campaign"]):
        return name
    raise Refusal(404, _("There is no such campaign."))


def report(html: str) -> Response:
    return HTMLResponse(html, headers=_REPORT_POLICY)


def overview(visit: Visit) -> str:
    season, id = campaigns.load(visit.save, campaign_of(visit)), visit.request.path_params["campaign"]
    games = find_games(visit.save, GameFilter(campaign_id=id), limit=GAMES_SHOWN, newest_first=True)
    rows = [(row, remarks(row)) for row in standings(season)]
    return draw(visit, "campaign.html", id=id, season=season, rows=rows, games=games)


def season_report(visit: Visit) -> Response:
    return report(to_html(SeasonReport(visit.save, campaign_of(visit)).document()))


def game_report(visit: Visit) -> Response:
    return report(to_html(GameReport(visit.save, visit.game_id or 0).document()))


def begin_post_game(visit: Visit) -> Response:
    sheet = warbands.sheet_of(visit.save, campaign_of(visit), visit.seated_player())
    game_id = visit.request.path_params["number"]
    return visit.go_to(f"games/{post_game.begin(visit.save, sheet.season.name, sheet.id, game_id)}")
