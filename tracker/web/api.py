"""The JSON API: seats, frames, lines and events. See docs/phone-api.md."""

import json
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tracker.engine.seats import TABLE
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.phones.seats import take_seat
from tracker.service.protocol import Conversation
from tracker.text import printable
from tracker.web.streams import Stream
from tracker.web.visits import Door, Visit, status_of


def _bearer_token(request: Request) -> str:
    """A header of another kind is kept whole, so that it is refused instead of ignored."""
    header = request.headers.get("authorization", "")
    scheme, _space, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" and token.strip() else header


def _dumps(data: object) -> str:
    # A client's own text comes back in errors, and may hold half of a surrogate pair.
    return json.dumps(data, ensure_ascii=False).encode(errors="replace").decode()


def _json(data: object, status: int = 200) -> Response:
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return Response(_dumps(data), status, headers, "application/json")


def _refuse(visit: Visit, error: TrackerError) -> Response:
    return _json({"error": printable(str(error))}, status_of(error))


def _seat(visit: Visit) -> Response:
    try:
        player = json.loads(visit.body)["player"]
    except (ValueError, TypeError, KeyError, RecursionError):
        player = None
    if not isinstance(player, str):
        raise TrackerError(_("Send a JSON object with one of these keys: {keys}.", keys=["player"]))
    token = take_seat(visit.save, player)
    visit.room.read_seating()
    return _json({"token": token}, 201)


def _frame(visit: Visit, error: str | None = None, obeyed: Conversation | None = None) -> dict[str, Any]:
    """`obeyed` has just taken the visitor's line. If that was a look, its frame has the secret."""
    player = visit.seated_player() if visit.token else None
    game = visit.game()
    game.play.catch_up()
    seat = game.seat_of(player) or TABLE
    with game.play.held_still():
        frame = (obeyed or Conversation(game.play, seat)).frame(error)
        return frame | {"mine": game.play.own_answers(seat)} if player else frame


def _game(visit: Visit) -> Response:
    if visit.request.method != "POST":
        return _json(_frame(visit))
    visit.seated_player()
    game = visit.game()
    game.play.catch_up()
    try:
        conversation = Conversation(game.play, visit.seat_in(game))
        conversation.obey(visit.body.decode())
    except UnicodeDecodeError:
        return _json(_frame(visit, _("Send the line in UTF-8.")), 400)
    except TrackerError as error:
        return _json(_frame(visit, str(error)), status_of(error))
    # Unlocking a secret changes its owner's frame, though not the game.
    visit.room.wake(game.play.id)
    return _json(_frame(visit, obeyed=conversation))


def _events(visit: Visit) -> Response:
    _frame(visit)
    return Stream(visit, lambda: _dumps(_frame(visit)))


_DOOR = Door(_bearer_token, _refuse)
ROUTES = [
    Route("/api/seats", _DOOR.to(_seat), methods=["POST"]),
    Route("/api/games/{game}", _DOOR.to(_game), methods=["GET", "POST"]),
    Route("/api/games/{game}/events", _DOOR.to(_events)),
]
