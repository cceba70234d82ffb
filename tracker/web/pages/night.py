"""A game night's pages: the scenario, the force, and a result from paper."""

from datetime import date

from starlette.responses import HTMLResponse, Response

from tracker.campaign import night
from tracker.campaign.dates import parse_date
from tracker.campaign.ledger import LARGEST_TABLE
from tracker.campaign.results import parse_number
from tracker.campaign.warband.describe import money
from tracker.campaign.warband.editing import names_text
from tracker.campaign.wording import fixture_limits, who_chooses
from tracker.engine.seats import NotYours
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.reports.holdings_map import map_of
from tracker.service.campaign import campaigns
from tracker.service.campaign.system_files import scenarios_of
from tracker.service.phones import paper_results, tonight
from tracker.service.story import paper, stories
from tracker.web.pages.campaign import campaign_of
from tracker.web.pages.drawing import draw, lines_of_review
from tracker.web.visits import Visit


def _pairing(visit: Visit) -> tonight.Pairing:
    return tonight.waiting_pairing(visit.save, campaign_of(visit), visit.seated_player(), date.today())


def scenario_page(visit: Visit) -> Response:
    pairing = _pairing(visit)
    if story := pairing.story:
        board = map_of(stories.view(pairing.season))
        return HTMLResponse(draw(visit, "chapters.html", story=story, board=board, pairing=pairing))
    stage = pairing.fixture.stage
    faces = {face: night.rolled(stage, face) for face in range(1, stage.faces + 1)} if stage else {}
    chooser = who_chooses(pairing.season, pairing.fixture)
    titles = sorted(pairing.titles.items(), key=lambda each: each[0] not in faces.values())
    return HTMLResponse(
        draw(visit, "scenario.html", pairing=pairing, faces=faces, chooser=chooser, titles=titles)
    )


def set_scenario(visit: Visit) -> Response:
    if offer := visit.text("offer"):
        tonight.choose_offer(visit.save, _pairing(visit), offer)
    elif scenario := visit.text("scenario"):
        tonight.choose_scenario(visit.save, _pairing(visit), scenario)
    else:
        face = visit.text("face")
        tonight.roll_scenario(visit.save, _pairing(visit), parse_number(face) if face else None)
    return visit.go_to()


def _whose_force(visit: Visit) -> str:
    """The visitor's own, or that of another player at the table who has no phone."""
    if (other := visit.request.path_params.get("player")) is None:
        return visit.seated_player()
    if (opponent := _pairing(visit).others.get(other)) is None:
        raise NotYours(_("You do not play in this game."))
    if visit.room.seating.has(opponent):
        raise NotYours(_("That is for {side} to answer.", side=opponent))
    return opponent


def _force_pairing(visit: Visit) -> tonight.Pairing:
    return tonight.waiting_pairing(visit.save, campaign_of(visit), _whose_force(visit), date.today())


def force_page(visit: Visit) -> Response:
    pairing = _force_pairing(visit)
    sheet, offered = pairing.sheet(pairing.player), pairing.offered(pairing.player)
    notes = {
        model.id: " · ".join(
            filter(None, [sheet.rules.say(money(model.cost)), names_text(model.tags, sheet.rules)])
        )
        for model in sheet.warband.models
    }
    has_ticks = offered and isinstance(offered, list)
    review = (
        "\n".join(pairing.review(offered)) if has_ticks else fixture_limits(pairing.season, pairing.fixture)
    )
    title = pairing.program.translate(pairing.program.scenario.title)
    return HTMLResponse(
        draw(visit, "force.html", scenario=title, sheet=sheet, offered=offered, notes=notes, review=review)
    )


def review_force(visit: Visit) -> Response:
    return lines_of_review(_force_pairing(visit).review(visit.texts("model")))


def set_force(visit: Visit) -> Response:
    force = visit.text("typed") if "typed" in visit.form else visit.texts("model")
    game_id = tonight.choose_force(visit.save, campaign_of(visit), _whose_force(visit), date.today(), force)
    return visit.go_to(f"games/{game_id}" if game_id else "")


def paper_page(visit: Visit) -> Response:
    season, player = campaigns.load(visit.save, campaign_of(visit)), visit.seated_player()
    own, pairing = season.player_named(player), tonight.pairing_in(visit.save, season, player, date.today())
    opponents = [each for each in season.players.values() if each != own]
    titles = scenarios_of(season.system).titles
    chapters = paper.choices(season, ([own.id, each.id] for each in opponents)) if season.has_story else {}
    rows = range(3, min(len(season.players), LARGEST_TABLE) + 1)
    known = {"opponents": opponents, "titles": titles, "pairing": pairing, "rows": rows}
    return HTMLResponse(draw(visit, "paper.html", today=date.today(), chapters=chapters, **known))


def enter_paper(visit: Visit) -> Response:
    names = {1: visit.seated_player(), 2: visit.text("opponent")}
    names |= {row: visit.text(f"player-{row}") for row in range(3, LARGEST_TABLE + 1)}
    rows = [row for row, name in names.items() if name]
    if rows != list(range(1, len(rows) + 1)):
        raise TrackerError(_("Fill in the players in order, with no empty one between them."))
    entered = paper_results.PaperResult(
        campaign=campaign_of(visit),
        day=parse_date(visit.text("day")).isoformat(),
        scenario=visit.text("scenario"),
        player=visit.seated_player(),
        score=parse_number(visit.text("score")),
        opponent=visit.text("opponent"),
        opponent_score=parse_number(visit.text("opponent-score")),
        winner=visit.text("winner"),
        more=[(names[row], parse_number(visit.text(f"score-{row}"))) for row in rows[2:]],
        allies=[names[row] for row in rows[1:] if str(row) in visit.texts("ally")],
        places={names[row]: parse_number(place) for row in rows if (place := visit.text(f"place-{row}"))},
        chapter=visit.text("chapter"),
    )
    paper_results.enter(visit.save, entered)
    return visit.go_to()


def settle_paper(visit: Visit) -> Response:
    if uid := visit.text("confirm"):
        paper_results.confirm(visit.save, uid, visit.seated_player())
    else:
        paper_results.reject(visit.save, visit.text("reject"), visit.seated_player())
    return visit.go_to()
