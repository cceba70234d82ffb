"""Slow work, done off the screen's thread behind a dialog that says so."""

import asyncio
from collections.abc import Callable
from typing import ClassVar, TypeVar

from textual import work
from textual.binding import Binding, BindingType

from tracker.errors import TrackerError
from tracker.i18n import N_, later
from tracker.tui.dialogs import Dialog
from tracker.tui.words import Words

Result = TypeVar("Result")


class Working(Dialog[Result]):
    """Closes with what `job` returns. With `telling`, it first shows that to the player.

    If the job refuses, the dialog says why and closes with None.
    """

    HAS_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,escape", "cancel", N_("Close"))]

    def __init__(self, title: Words, job: Callable[[], Result], *, telling: bool = False) -> None:
        super().__init__(title, later("Working…"))
        self.job = job
        self.telling = telling
        self.busy = True
        self._result: Result | None = None

    def on_mount(self) -> None:
        self._do_job()

    @work
    async def _do_job(self) -> None:
        try:
            self._result = await asyncio.to_thread(self.job)
        except TrackerError as error:
            self.add_class("refusal")
            self.text = str(error)
        else:
            if not self.telling:
                self.close(self._result)
                return
            self.text = str(self._result)
        self.busy = False
        await self.retranslate()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "cancel" and self.busy)

    def action_cancel(self) -> None:
        self.close(self._result)
