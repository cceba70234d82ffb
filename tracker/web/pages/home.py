"""The first page, the seats, the language, and the spectators' view of all tables."""

import re
from datetime import date

from starlette.responses import Response

from tracker.i18n import LANGUAGES
from tracker.service.phones import seats
from tracker.service.phones.evening import evenings_of
from tracker.web.pages.drawing import draw
from tracker.web.pages.game import Shown
from tracker.web.visits import LANGUAGE_COOKIE, SEAT_COOKIE, Visit

TABLES_SHOWN = 12


def first_page(visit: Visit) -> str:
    if player := visit.player:
        return draw(
            visit,
            "home.html",
            games=seats.games_of(visit.save, player),
            evenings=evenings_of(visit.save, player, date.today()),
            seating=visit.room.seating,
        )
    return draw(visit, "seats.html", players=seats.players(visit.save), seating=visit.room.seating)


def take_seat(visit: Visit) -> Response:
    if visit.player:
        return visit.go_to()
    token = seats.take_seat(visit.save, visit.text("player"))
    visit.room.read_seating()
    games = seats.games_of(visit.save, visit.text("player"))
    return visit.remember(visit.go_to(f"games/{games[0].id}" if games else ""), SEAT_COOKIE, token)


def leave_seat(visit: Visit) -> Response:
    seats.free_seat(visit.save, visit.seated_player())
    visit.room.read_seating()
    return visit.remember(visit.go_to(), SEAT_COOKIE, "")


def switch_language(visit: Visit) -> Response:
    code, back = visit.text("language"), visit.text("back")
    response = visit.go_to(back if re.fullmatch(r"[\w/-]+(\.\w+)?", back, re.ASCII) else "")
    return visit.remember(response, LANGUAGE_COOKIE, code if code in LANGUAGES else "")


def tables(visit: Visit) -> str:
    battles = [game.id for game in seats.games_under_way(visit.save) if not game.follows_id]
    games = [Shown.to(None, visit.room.game(game_id)) for game_id in sorted(battles[:TABLES_SHOWN])]
    return draw(visit, "tables.html", games=games)
