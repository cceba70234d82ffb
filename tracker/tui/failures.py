"""What happens when a handler raises: a refusal is shown, and a crash is reported without its data."""

import sys
import traceback
from collections.abc import Awaitable, Callable
from functools import wraps
from inspect import isawaitable
from typing import Any, TypeVar, cast

from rich.text import Text
from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.worker import WorkerFailed

from tracker.errors import TrackerError
from tracker.i18n import _

Outcome = TypeVar("Outcome")


class SurvivesRefusals:
    """The first base of our screens and widgets: a `TrackerError` from any `on_…` handler is shown.

    Without it, Textual would stop the widget whose handler raised.
    """

    def __init_subclass__(cls, **options: Any) -> None:
        for name, handler in list(vars(cls).items()):
            if name.startswith("on_") and callable(handler):
                setattr(cls, name, _guarded(handler))
        super().__init_subclass__(**options)

    async def on_event(self, event: events.Event) -> None:
        """Covers what Textual's own handlers call: `call_later`, above all."""
        await _finish(cast(DOMNode, self), super().on_event(event))  # type: ignore[misc]


class GuardedApp(SurvivesRefusals, App[Outcome]):
    def show_refusal(self, error: TrackerError) -> None:
        raise NotImplementedError

    def run(self, **options: Any) -> Outcome | None:
        """A crash ends the process with a failing exit code."""
        outcome = super().run(**options)
        if self.return_code:
            sys.exit(self.return_code)
        return outcome

    async def run_action(self, *arguments: Any, **options: Any) -> bool:
        try:
            return await super().run_action(*arguments, **options)
        except TrackerError as error:
            self.show_refusal(error)
            return True

    def _handle_exception(self, error: Exception) -> None:
        """Errors of dialog callbacks, timers and workers arrive here, and so does every crash.

        This is the only private name of Textual's that we use. Its own report prints every local variable,
        secrets included, and it has no public way to turn that off.
        """
        cause = error.error if isinstance(error, WorkerFailed) else error
        if isinstance(cause, TrackerError):
            self.show_refusal(cause)
            return
        # Textual prints an error that has this method in place of its own report.
        vars(error)["__rich__"] = lambda: Text(crash_report(cause))
        super()._handle_exception(error)


def _guarded(handler: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(handler)
    def guarded(node: DOMNode, *arguments: object) -> Any:
        try:
            outcome = handler(node, *arguments)
        except TrackerError as error:
            return _show(node, error)
        return _finish(node, outcome) if isawaitable(outcome) else outcome

    return guarded


async def _finish(node: DOMNode, handling: Awaitable[object]) -> None:
    try:
        await handling
    except TrackerError as error:
        _show(node, error)


def _show(node: DOMNode, error: TrackerError) -> None:
    if not isinstance(node.app, GuardedApp):
        raise error
    node.app.show_refusal(error)


def survive_refusals() -> None:
    """Does nothing: `SurvivesRefusals` and `GuardedApp` need no setting up."""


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
