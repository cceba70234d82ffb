"""Serving phones from the app: the QR code, the addresses, and who is seated."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar, Protocol, cast

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from tracker.errors import TrackerError
from tracker.i18n import N_, _, later, live
from tracker.service.campaign import campaigns
from tracker.service.phones import paper_results, seats
from tracker.service.preferences import phones_address
from tracker.tui.dialogs import Choose, Confirm
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.screens.campaign.night import NightScreen
from tracker.tui.screens.campaign.overview import CampaignScreen
from tracker.tui.screens.home import HomeScreen
from tracker.tui.theme import ACCENT, MUTED
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.table import Row, Table
from tracker.web.addresses import qr_lines
from tracker.web.room import Watcher
from tracker.web.server import PhoneServer


class _ServingApp(Protocol):
    phones: PhoneServer | None


def _redraw(app: App[Any]) -> None:
    """The game screen follows its game by itself."""
    screen = app.screen_stack[-1] if app.screen_stack else None
    if isinstance(screen, PhonesScreen | HomeScreen | CampaignScreen | NightScreen):
        # Trouble with the save is reported when the host next does something.
        with suppress(TrackerError):
            screen.reload()


class PhonesScreen(TrackerScreen[None]):
    DEFAULT_CSS = """
    PhonesScreen #code { width: auto; margin: 0 1; }
    PhonesScreen #address { height: auto; padding: 0 1; }
    PhonesScreen #advice { height: auto; padding: 0 1; }
    """
    HEADING = N_("Phones")
    ABOUT = N_(
        "Each player scans the code and taps their name. The phones go on working when you leave this "
        "screen, until you stop serving or quit."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c", "paper_results", N_("Paper results")),
        Binding("f", "free", N_("Free seat")),
        Binding("a", "other_address", N_("Other address")),
        Binding("n", "renew", N_("Renew")),
        Binding("s", "stop", N_("Stop serving")),
    ]
    _server: PhoneServer
    _shown_address = 0
    _has_choice = _has_results = _has_seats = False

    def body(self) -> ComposeResult:
        app = cast(_ServingApp, self.app)
        if app.phones is None:
            app.phones = PhoneServer(self.save, self.host, *phones_address())
            app.phones.room.watchers.add(
                Watcher("laptop", None, partial(self.app.call_later, _redraw, self.app))
            )
        self._server = app.phones
        self._seated = Table[str]([_("Player")], empty=_("Nobody has taken a seat."))
        yield Static(id="address")
        with Horizontal():
            yield Static(id="code")
            with Vertical():
                yield panel(self._seated, _("Seated"))
                yield Static(id="advice")

    def reload(self) -> None:
        urls, room = self._server.urls, self._server.room
        url = urls[self._shown_address % len(urls)]
        self.query_one("#address", Static).update(Text(url, f"bold {ACCENT}"))
        self.query_one("#code", Static).update(Text("\n".join(qr_lines(url)), "#000000 on #ffffff"))
        self._seated.show(Row(player, [player]) for player in room.seating.players)
        waiting = len(paper_results.waiting(self.save))
        others = [other.split("/")[2] for other in urls if other != url]
        lines = [Text(_("Other addresses: {addresses}", addresses=others))] if others else []
        if waiting:
            lines.append(Text(_("Paper results to confirm: {count}", count=waiting), ACCENT))
        if not room.seating.seats:
            advice = _(
                "Scan the code with a phone on the same Wi-Fi. If the page does not open, allow tracker in "
                "the firewall, or put the laptop and the phones on one phone's hotspot."
            )
            lines.append(Text(advice, MUTED))
        self.query_one("#advice", Static).update(Text("\n").join(lines))
        self._has_choice, self._has_results, self._has_seats = (
            bool(others),
            bool(waiting),
            bool(room.seating.seats),
        )
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        needs = {
            "other_address": self._has_choice,
            "paper_results": self._has_results,
            "free": self._has_seats,
        }
        return needs.get(action, True)

    def action_other_address(self) -> None:
        self._shown_address += 1
        self.reload()

    def _change_seats(self, change: Callable[[], object]) -> None:
        change()
        self._server.room.read_seating()

    def action_free(self) -> None:
        if player := self._seated.current:
            text = later(
                "Any phone can then take the seat of {player}, and see their secrets.", player=player
            )
            free = partial(self._change_seats, partial(seats.free_seat, self.save, player))
            self.app.push_screen(Confirm(later("Free seat"), text, accept=free))

    def action_renew(self) -> None:
        text = later("The present address stops working, and every player must scan the new code.")
        renew = partial(self._change_seats, partial(seats.renew, self.save))
        self.app.push_screen(Confirm(later("Renew the address"), text, accept=renew))

    def action_stop(self) -> None:
        self._server.stop()
        cast(_ServingApp, self.app).phones = None
        self.notify(_("Phones are no longer served. Their seats are kept for next time."))
        self.close()

    def action_paper_results(self) -> None:
        def line(result: paper_results.PaperResult) -> str:
            if result.campaign not in campaigns.listed(self.save):
                return result.line("")
            return result.line_in(campaigns.load(self.save, result.campaign))

        lines = {each.uid: live(line, each) for each in paper_results.waiting(self.save)}

        def settle(uid: str | None) -> None:
            if uid:
                ways = [(paper_results.confirm, later("Confirm")), (paper_results.reject, later("Reject"))]
                choice = Choose(later("Paper result"), ways, text=lines[uid])
                self.app.push_screen(choice, lambda way: way(self.save, uid) if way else None)

        self.app.push_screen(Choose(later("Paper results"), list(lines.items())), settle)
