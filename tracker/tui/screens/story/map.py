"""A story's holdings as a map: today, or as any game left it."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import Static

from tracker.campaign.wording import score_line
from tracker.errors import TrackerError
from tracker.i18n import N_, _
from tracker.reports.holdings_map import Cell, Holder, HoldingsMap, Place, map_of
from tracker.reports.holdings_text import BOX_HEIGHT, Run, TextMap
from tracker.service.campaign.system_files import scenarios_of
from tracker.service.story import stories
from tracker.tui.screens.campaign.base import SeasonScreen
from tracker.tui.screens.story.by_hand import Corrections
from tracker.tui.theme import ACCENT, BAD, COOL, GOOD, MUTED
from tracker.tui.widgets.painted import Line, Painted
from tracker.tui.words import as_text, packed

_COLOURS = (BAD, COOL, GOOD, "#c3a0e0", ACCENT, "#6cc7bd", "#ee92b8", "#b9b5aa")


def _colour(holder: Holder) -> str:
    return _COLOURS[holder.number % len(_COLOURS)]


class HoldingsPicture(Painted):
    """A map that is too large for the window moves to keep the chosen place in view."""

    class Clicked(Message):
        def __init__(self, place: Place) -> None:
            super().__init__()
            self.place = place

    _shown: tuple[HoldingsMap, Place] | None = None

    def show(self, board: HoldingsMap, chosen: Place) -> None:
        self._shown = board, chosen
        self.redraw()

    def _drawn(self, board: HoldingsMap, chosen: Place) -> tuple[TextMap, Cell]:
        """With the spot of it that is in the widget's top left corner."""
        width, height = self.size
        drawing = TextMap(board, width, height)
        left, top = drawing.corner(chosen.cell)
        x = _window_start(left + drawing.box_width // 2, drawing.width, width)
        return drawing, (x, _window_start(top + BOX_HEIGHT // 2, drawing.height, height))

    def paint(self, width: int, height: int) -> list[Line]:
        if self._shown is None:
            return []
        drawing, (x, y) = self._drawn(*self._shown)
        chosen = self._shown[1]
        rows = [
            Text.assemble(" " * -x, *((r.text, _style(r, chosen)) for r in row))
            for row in drawing.rows(chosen)
        ]
        return self.lines_of([*[Text()] * -y, *(row[max(x, 0) :] for row in rows[max(y, 0) :])])

    def on_click(self, event: events.Click) -> None:
        if self._shown and (spot := event.get_content_offset(self)) is not None:
            drawing, (x, y) = self._drawn(*self._shown)
            if place := drawing.place_at(spot.x + x, spot.y + y):
                self.post_message(self.Clicked(place))


def _window_start(middle: int, whole: int, room: int) -> int:
    """It is negative for a map that fits, which centres it."""
    return -((room - whole) // 2) if whole <= room else max(0, min(middle - room // 2, whole - room))


def _style(run: Run, chosen: Place) -> str:
    if run.place is None:
        return ""
    if run.is_title:
        return "bold reverse" if run.place == chosen else "bold" if run.place.holders else ""
    return (
        _colour(run.place.holders[0]) if len(run.place.holders) == 1 else "" if run.place.holders else MUTED
    )


class StoryMapScreen(SeasonScreen):
    CSS = """
    StoryMapScreen HoldingsPicture { height: 1fr; margin: 0 1; }
    StoryMapScreen #holders { height: auto; max-height: 2; padding: 0 1; text-align: center; }
    StoryMapScreen #place { height: 4; padding: 0 1; background: $surface; }
    StoryMapScreen > KeyBar { height: 1; }
    """
    HEADING = N_("Map")
    ABOUT = N_(
        "A place that somebody holds has a heavy frame, with the holder's mark and name. ! means that a game "
        "is being played for it. Lines join the places that are linked, and so does a letter that two share."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "move(1, 0)", N_("Place"), key_display="←↑↓→"),
        Binding("left", "move(-1, 0)"),
        Binding("down", "move(0, 1)"),
        Binding("up", "move(0, -1)"),
        Binding("pageup,left_square_bracket", "step(-1)", N_("Earlier game")),
        Binding("pagedown,right_square_bracket", "step(1)", N_("Later game")),
        Binding("c", "correct", N_("Correct")),
    ]
    _board: HoldingsMap | None = None

    def __init__(self, campaign: str, game_id: int | None = None) -> None:
        super().__init__(campaign)
        self._after = game_id
        self._chosen = ""
        self._moments: list[int | None] = [game_id]

    def body(self) -> ComposeResult:
        yield HoldingsPicture()
        yield Static(id="holders")
        yield Static(id="place")

    def show(self) -> None:
        season, after = self.season, self._after
        self._moments = [*(game.id for game in season.games if game.counts or game.id == after), None]
        view = stories.view(season) if after is None else stories.view_after(season, after)
        self._board = board = map_of(view)
        if board is None:
            raise TrackerError(_("This story has no map."))
        if after is None:
            self.set_title(_("Map"), view.title, _("Now"))
        else:
            game = season.game(after)
            self.set_title(_("After game {number}", number=after), score_line(season, game), str(game.day))
            self._chosen = next(
                (e.stake for e in view.chronicle if e.game == after and e.stake), self._chosen
            )
        counts = (
            Text.assemble((h.mark, _colour(h)), as_text(f" {h.name}: {h.count}")) for h in board.holders
        )
        self.query_one("#holders", Static).update(
            Text("\n").join(packed(list(counts), "  ", self.app.size.width - 2))
        )
        self._choose(board, self._place(board))

    def _place(self, board: HoldingsMap) -> Place:
        return next((place for place in board.places if place.holding.id == self._chosen), board.places[0])

    def _choose(self, board: HoldingsMap, place: Place) -> None:
        holding = place.holding
        self._chosen = holding.id
        self.query_one(HoldingsPicture).show(board, place)
        facts = [", ".join(holding.holders) or _("held by nobody")]
        facts += [scenarios_of(self.season.system).title(holding.scenario)] if holding.scenario else []
        about = as_text("".join(f" · {fact}" for fact in facts) + "\n" + " ".join(board.about(place)))
        self.query_one("#place", Static).update(
            Text.assemble((as_text(holding.title).plain, f"bold {ACCENT}"), about)
        )

    def on_holdings_picture_clicked(self, event: HoldingsPicture.Clicked) -> None:
        if self._board:
            self._choose(self._board, event.place)

    def action_move(self, across: int, down: int) -> None:
        """To the nearest place that way, keeping to the row or column where it can."""
        if (board := self._board) is None:
            return
        column, row = self._place(board).cell

        def way_to(place: Place) -> tuple[int, int]:
            x, y = place.cell[0] - column, place.cell[1] - row
            return abs(x * down + y * across), x * across + y * down

        if ahead := [place for place in board.places if way_to(place)[1] > 0]:
            self._choose(board, min(ahead, key=way_to))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "correct":
            return self._board is not None and self._after is None
        return action != "step" or self._after != self._moments[0 if parameters == (-1,) else -1]

    def action_step(self, by: int) -> None:
        self._after = self._moments[self._moments.index(self._after) + by]
        self.reload()

    def action_correct(self) -> None:
        self.open(Corrections(self).holders_form(self._chosen))
