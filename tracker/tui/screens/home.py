"""The first screen."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from tracker.i18n import N_
from tracker.tui.screens.base import TrackerScreen


class HomeScreen(TrackerScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q", "app.quit", N_("Quit")),
        Binding("escape", "app.bell", show=False),
    ]

    def reload(self) -> None:
        self.set_title("tracker", right=str(self.save.path))
