"""A request as handlers see it. Handlers are plain functions, and run off the event loop."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import Message

from tracker.engine.seats import NotYours, Seat, StaleInput
from tracker.errors import TrackerError
from tracker.i18n import LANGUAGES, _, language, speaking
from tracker.service.phones.seats import NoSuchPlayer, SeatTaken
from tracker.service.save import Save, SaveError
from tracker.web import limits
from tracker.web.room import OpenGame, Room

SEAT_COOKIE, LANGUAGE_COOKIE = "seat", "language"
_A_YEAR = 365 * 24 * 3600
_STATUSES = {NotYours: 403, NoSuchPlayer: 404, StaleInput: 409, SeatTaken: 409, SaveError: 503}


class Refusal(TrackerError):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def status_of(error: TrackerError) -> int:
    if isinstance(error, Refusal):
        return error.status
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)


@dataclass
class Visit:
    request: Request
    token: str
    body: bytes = b""
    form: FormData = field(default_factory=FormData)

    @property
    def room(self) -> Room:
        room: Room = self.request.app.state.room
        return room

    @property
    def save(self) -> Save:
        return self.room.save

    @property
    def base(self) -> str:
        return f"/{self.request.path_params['key']}/"

    @property
    def player(self) -> str | None:
        return self.room.seating.player_with(self.token)

    @property
    def client(self) -> str:
        """Whom the limits count against: a seat, or else an address."""
        return (
            f"seat {self.player}" if self.player else self.request.client.host if self.request.client else ""
        )

    @property
    def language(self) -> str:
        asked = re.findall(r"(?:^|,)\s*([a-z]+)", self.request.headers.get("accept-language", "").lower())
        wanted = (self.request.cookies.get(LANGUAGE_COOKIE, ""), *asked)
        return next((code for code in wanted if code in LANGUAGES), language())

    @property
    def game_id(self) -> int | None:
        number = self.request.path_params.get("game", "")
        return int(number) if re.fullmatch(r"-?[0-9]{1,18}", number) else None

    def game(self) -> OpenGame:
        try:
            return self.room.game(self.game_id or 0)
        except SaveError:
            raise
        except TrackerError as error:
            raise Refusal(404, str(error)) from None

    def seated_player(self) -> str:
        if player := self.player:
            return player
        raise Refusal(401, _("Take a seat first."))

    def seat_in(self, game: OpenGame) -> Seat:
        if seat := game.seat_of(self.seated_player()):
            return seat
        raise NotYours(_("You do not play in this game."))

    def text(self, name: str) -> str:
        value = self.form.get(name)
        return value if isinstance(value, str) else ""

    def texts(self, name: str) -> list[str]:
        return [value for value in self.form.getlist(name) if isinstance(value, str)]

    def go_to(self, route: str = "") -> Response:
        return RedirectResponse(self.base + route, 303)

    def remember(self, response: Response, cookie: str, value: str) -> Response:
        response.set_cookie(cookie, value, _A_YEAR if value else 0, path=self.base, httponly=True)
        return response


Handler = Callable[[Visit], Response]
Endpoint = Callable[[Request], Awaitable[Response]]


@dataclass(frozen=True)
class Door:
    """How one kind of client, a program or a browser, names its seat and is told of a refusal."""

    token_in: Callable[[Request], str]
    refuse: Callable[[Visit, TrackerError], Response]
    reads_forms: bool = False

    def to(self, handle: Handler, max_body: int = limits.MAX_BODY) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            visit = Visit(request, self.token_in(request))
            with speaking(visit.language):
                try:
                    if not visit.room.rate.allows(visit.client):
                        raise Refusal(429, _("Too many requests. Wait a moment."))
                    if request.method == "POST":
                        await self._read(visit, max_body if visit.player else limits.MAX_BODY)
                        visit.room.last_to_tap = visit.client
                    return await run_in_threadpool(handle, visit)
                except TrackerError as error:
                    response = self.refuse(visit, error)
                    if response.status_code == 429:
                        response.headers["Retry-After"] = "1"
                    return response
                finally:
                    await visit.form.close()

        return endpoint

    async def _read(self, visit: Visit, max_body: int) -> None:
        async def again() -> Message:
            return {"type": "http.request", "body": visit.body}

        try:
            visit.body = await asyncio.wait_for(_body(visit.request, max_body), limits.BODY_SECONDS)
            if self.reads_forms:
                visit.form = await Request(visit.request.scope, again).form(max_files=1)
        except (TimeoutError, ClientDisconnect, HTTPException, ValueError):
            raise Refusal(400, _("The request did not arrive whole. Try again.")) from None


async def _body(request: Request, most: int) -> bytes:
    too_large = Refusal(413, _("That is too large: the limit is {limit} kB.", limit=most // 1024))
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_large
    return bytes(body)
