"""Server-sent events: a viewer's whole view on connecting, and again whenever it differs."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from functools import partial

from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from tracker.errors import TrackerError
from tracker.i18n import _, speaking
from tracker.service.save import SaveError
from tracker.web import limits
from tracker.web.room import Watcher
from tracker.web.visits import Refusal, Visit

HEARTBEAT_SECONDS = 10
OWN_TAP_SECONDS = 0.03
"""Whoever tapped gets the new view in the tap's answer, so the others' streams are drawn first."""


class Stream(Response):
    """`draw` runs off the event loop. The stream ends when it refuses, or when the address is renewed."""

    heartbeat = ServerSentEvent(comment="")

    def __init__(self, visit: Visit, draw: Callable[[], str]) -> None:
        super().__init__()
        self._visit = visit
        self._draw = draw
        clients = [watcher.client for watcher in list(visit.room.watchers)]
        if len(clients) >= limits.STREAMS_IN_ALL or clients.count(visit.client) >= limits.STREAMS_EACH:
            raise Refusal(429, _("Too many pages are open. Close some."))
        self._watcher = Watcher(visit.client, visit.game_id, wake=lambda: None)
        visit.room.watchers.add(self._watcher)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        changed = asyncio.Event()
        self._watcher.wake = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
        try:
            await EventSourceResponse(
                self._views(changed),
                ping=HEARTBEAT_SECONDS,
                ping_message_factory=lambda: self.heartbeat,
                send_timeout=3 * HEARTBEAT_SECONDS,
                sep="\n",
            )(scope, receive, send)
        finally:
            self._visit.room.watchers.discard(self._watcher)

    async def _views(self, changed: asyncio.Event) -> AsyncIterator[str]:
        visit, sent = self._visit, ""
        while not visit.room.is_closed and visit.base == f"/{visit.room.seating.key}/":
            changed.clear()
            try:
                view = await run_in_threadpool(self._spoken)
            except SaveError:
                await asyncio.sleep(0.5)
                continue
            except TrackerError:
                return
            if view != sent:
                yield self.event(view, sent)
                sent = view
            await changed.wait()
            if visit.room.last_to_tap == visit.client:
                await asyncio.sleep(OWN_TAP_SECONDS)

    def event(self, view: str, before: str) -> str:
        return view

    def _spoken(self) -> str:
        with speaking(self._visit.language):
            return self._draw()


class PageStream(Stream):
    """An event is the page's number of lines and the lines that differ, by number. The first has them all."""

    # A comment would not reach the script, which takes silence for a lost connection.
    heartbeat = ServerSentEvent(".", event="alive", sep="\n")

    def event(self, view: str, before: str) -> str:
        lines, old = view.split("\n"), dict(enumerate(before.split("\n")))
        changed = {number: line for number, line in enumerate(lines) if line != old.get(number)}
        return json.dumps([len(lines), changed], ensure_ascii=False)
