"""Starting and stopping the server. It has its own thread, so it shares no event loop with the screens."""

import asyncio
import logging
import socket
from threading import Thread

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount

from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.host import GameHost
from tracker.service.save import Save
from tracker.web import api, limits
from tracker.web.addresses import reachable_at
from tracker.web.guard import Guard
from tracker.web.pages.routes import ROUTES
from tracker.web.room import Room

POLL_SECONDS = 0.5


class _Warnings(logging.Handler):
    """Tells the host of a fault by its kind alone: its message could quote a secret."""

    def __init__(self, save: Save) -> None:
        super().__init__(logging.ERROR)
        self._save = save

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and isinstance(fault := record.exc_info[1], Exception):
            self._save.warn(_("A phone's request failed: {kind}.", kind=type(fault).__name__))


class PhoneServer:
    """It listens as soon as it is made."""

    def __init__(self, save: Save, host: GameHost, address: str, port: int) -> None:
        self._socket = _listen(address, port)
        self._address = address
        self.port: int = self._socket.getsockname()[1]
        try:
            self.room = Room(save, host)
        except TrackerError:
            self._socket.close()
            raise
        app = Starlette(routes=[Mount("/{key}", routes=[*api.ROUTES, *ROUTES])])
        app.state.room = self.room
        for name in ("uvicorn", "python_multipart"):
            log = logging.getLogger(name)
            log.handlers, log.propagate = [_Warnings(save)], False
        config = uvicorn.Config(
            Guard(app, self.room, address),
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            limit_concurrency=limits.CONNECTIONS,
            timeout_keep_alive=60,
            timeout_graceful_shutdown=2,
        )
        self._server = uvicorn.Server(config)
        self._thread = Thread(target=lambda: asyncio.run(self._serve()), name="phones", daemon=True)
        self._thread.start()

    @property
    def urls(self) -> list[str]:
        key = self.room.seating.key
        return [f"http://{address}:{self.port}/{key}/" for address in reachable_at(self._address)]

    async def _serve(self) -> None:
        serving = asyncio.create_task(self._server.serve([self._socket]))
        while not (await asyncio.wait([serving], timeout=POLL_SECONDS))[0]:
            await asyncio.to_thread(self.room.follow_the_save)

    def stop(self) -> None:
        self.room.end_streams()
        self._server.should_exit = True
        self._thread.join()
        self._socket.close()
        self.room.close()


def _listen(address: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        listening = socket.create_server((address, port), family=family, dualstack_ipv6=address == "::")
    except (OSError, OverflowError, TypeError, ValueError) as error:
        raise TrackerError(
            _(
                "Cannot listen on {address}, port {port}. The port may be in use, or the address may not be "
                "this computer's.",
                address=address,
                port=port,
            )
        ) from error
    # Otherwise a small event can wait 40 ms for the one before it to be acknowledged.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listening
