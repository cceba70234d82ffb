"""Lets Pilot go on as soon as the app has nothing left to do.

Textual's own wait sleeps at least twice for each key, and guesses from the processor's load whether the app
is idle. The event loop knows, however busy the machine is.
"""

import asyncio

from textual._context import active_app


async def until_idle(*_limits):
    app = active_app.get()
    await _run_what_is_ready()
    while _do_what_waits_for_a_frame(app):
        await _run_what_is_ready()


async def _run_what_is_ready():
    await asyncio.sleep(0)
    while asyncio.get_running_loop()._ready:
        await asyncio.sleep(0)


def _do_what_waits_for_a_frame(app):
    """Whether there was anything."""
    if not (app.is_running and app.screen_stack) or app._exit or app._batch_count:
        return False
    if app._resize_timer:
        app._check_resize()
        return True
    if app.screen.is_running and app.screen._update_timer._active.is_set():
        app.screen._on_timer_update()
        return True
    return False
