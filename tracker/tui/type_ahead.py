"""Keys typed faster than the screen changes still reach the place that they were meant for.

Textual sends each key to whatever has the focus as it arrives, which may be before the previous key has
opened its dialog or moved the focus. Here a key waits until the one before has had its effect.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from textual.app import App
from textual.dom import DOMNode
from textual.events import Event

LONGEST_WAIT = 1.0
"""Seconds, so that a widget that never answers cannot lock the keyboard."""
HEAD_START = 0.04
"""Seconds to let a key's effect be drawn before checking that it is done. Another key ends the wait."""


class TypeAhead:
    def __init__(
        self,
        app: App[Any],
        deliver: Callable[[Event], Awaitable[None]],
        on_rest: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_rest` is called whenever every key so far has had its effect."""
        self._app = app
        self._deliver = deliver
        self._on_rest = on_rest
        self._waiting: deque[Event] = deque()
        self._task: asyncio.Task[None] | None = None
        self._hurry = asyncio.Event()

    async def put(self, event: Event) -> None:
        if self._task and not self._task.done():
            self._waiting.append(event)
            self._hurry.set()
        else:
            self._hurry.clear()
            await self._deliver(event)
            self._task = asyncio.create_task(self._follow())

    async def _follow(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(HEAD_START):
                await self._hurry.wait()
        await self._settle()
        while self._waiting:
            self._app.call_later(self._deliver, self._waiting.popleft())
            await _caught_up(self._app)
            await self._settle()
        self._on_rest()

    async def _settle(self) -> None:
        """Wait for each widget from the focus up to the app, twice: for the key, and for what it caused."""
        travelled: list[DOMNode] = []
        while route := self._route():
            for node in route:
                await _caught_up(node)
            if route == travelled == self._route():
                return
            travelled = route

    def _route(self) -> list[DOMNode]:
        if not (self._app.is_running and self._app.screen_stack):
            return []
        return (self._app.focused or self._app.screen).ancestors_with_self


async def _caught_up(node: DOMNode) -> None:
    """Returns when `node` has handled every message that it has been sent so far."""
    reached = asyncio.Event()
    if node.call_later(asyncio.Event.set, reached):
        giving_up = asyncio.get_running_loop().call_later(LONGEST_WAIT, reached.set)
        await reached.wait()
        giving_up.cancel()
