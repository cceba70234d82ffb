"""What happens when a handler raises: a refusal is shown, and a crash is reported without its data."""

import traceback
from collections.abc import Callable
from typing import Any

from textual import _callback
from textual._context import active_app

from tracker.errors import TrackerError
from tracker.i18n import _

_invoke = _callback._invoke


def survive_refusals() -> None:
    """Let a widget outlive a `TrackerError` from one of its handlers.

    Textual stops a widget whose handler raises, and has no hook to prevent it. Every handler, action,
    timer and callback goes through this one function of Textual's.
    """
    _callback._invoke = _invoke_or_report


async def _invoke_or_report(callback: Callable[..., Any], *params: object) -> Any:
    try:
        return await _invoke(callback, *params)
    except TrackerError as error:
        active_app.get()._handle_exception(error)
        return None


def crash_report(error: BaseException) -> str:
    """Where it went wrong. An exception's text and a frame's variables could hold a secret."""
    parts: list[str] = []
    seen: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in seen:
        seen.append(link)
        frames = "".join(traceback.format_tb(link.__traceback__))
        parts.insert(0, f"Traceback (most recent call last):\n{frames}{type(link).__name__}\n")
        link = link.__cause__ or link.__context__
    apology = _("The app stopped because of a fault of its own. Everything that it had accepted is saved.")
    return "\n".join([*parts, apology])
