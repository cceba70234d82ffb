"""Lets Pilot go on as soon as the app has nothing left to do.

Textual's own wait sleeps at least twice for each key, and guesses from the processor's load whether the app
is idle. The event loop knows, however busy the machine is: it tells its selector how long it may sleep.
"""

import asyncio
import os
import selectors

# Textual reads this when it is first imported. No test need wait for the next frame.
os.environ["TEXTUAL_FPS"] = "100000"
LONGEST_SHORT_WAIT = 0.01
"""Seconds. A frame or a resize that is due within this time is work still to do."""


class _Selector(selectors.DefaultSelector):
    def __init__(self):
        super().__init__()
        self.waiting = []

    def select(self, timeout=None):
        if self.waiting and (timeout is None or timeout > LONGEST_SHORT_WAIT):
            while self.waiting:
                self.waiting.pop().set()
            timeout = 0
        return super().select(timeout)


class WatchedLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.watch = _Selector()
        super().__init__(self.watch)


async def until_idle(*_limits):
    idle = asyncio.Event()
    asyncio.get_running_loop().watch.waiting.append(idle)
    while not idle.is_set():
        try:
            async with asyncio.timeout(10 * LONGEST_SHORT_WAIT):
                await idle.wait()
        except TimeoutError:
            if _is_exiting():
                return


def _is_exiting():
    """An app that exits while a frame is due never pauses its frame timer, so its loop is never idle."""
    from textual.app import active_app  # Not before TEXTUAL_FPS is set.

    app = active_app.get(None)
    return app is not None and app._exit
