"""The checks that every request passes first, and the headers that every answer gets."""

from hmac import compare_digest
from ipaddress import ip_address

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tracker.web.limits import MAX_ADDRESS
from tracker.web.room import Room

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, room: Room, address: str) -> None:
        self._app = app
        self._room = room
        self._names = {"localhost", address.lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        await self._app_for(Request(scope))(scope, receive, send_with_headers)

    def _app_for(self, request: Request) -> ASGIApp:
        key, _slash, route = request.scope["path"][1:].partition("/")
        if not compare_digest(key.encode(errors="replace"), self._room.seating.key.encode()):
            return PlainTextResponse("Not Found", 404)
        if len(route) > MAX_ADDRESS:
            return PlainTextResponse("URI Too Long", 414)
        host = request.headers.get("host", "")
        # Under `no-referrer` a browser gives a plain form's origin as null. Another site's has no cookie.
        origins = [None, f"http://{host}"] + ([] if route.startswith("api/") else ["null"])
        if not self._is_this_laptop(host) or request.headers.get("origin") not in origins:
            return PlainTextResponse("Forbidden", 403)
        return self._app

    def _is_this_laptop(self, host: str) -> bool:
        """Another site can point its own name at the laptop, but it cannot have a bare address for a name."""
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        try:
            ip_address(name)
        except ValueError:
            return name.lower() in self._names
        return True
