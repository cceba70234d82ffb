"""A campaign's story: what to do next, the chronicle so far, and the values and holdings."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from typing import Any, ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widgets import OptionList, Static

from tracker.campaign.story.story_view import OpenChapter, StoryView
from tracker.i18n import N_, _, later
from tracker.reports.chronicle import open_item
from tracker.service.campaign import seasons
from tracker.service.story import stories
from tracker.tui import routes
from tracker.tui.keys import KeyHint
from tracker.tui.screens.campaign import games
from tracker.tui.screens.campaign.base import Offer, SeasonScreen
from tracker.tui.screens.story import results, texts
from tracker.tui.screens.story.goals import look_at_goal
from tracker.tui.theme import BAD
from tracker.tui.widgets.panel import panel
from tracker.tui.words import live_titles, plain

Step = tuple[Table, Callable[[], object]]
"""A line of what comes next, and what Enter does on it."""


class StoryScreen(SeasonScreen):
    CSS = """
    StoryScreen #next, StoryScreen #next:focus { height: auto; max-height: 9; }
    StoryScreen #chronicle { width: 1fr; }
    StoryScreen #chronicle > Static { margin-top: 1; }
    StoryScreen #chronicle > Static:first-child { margin-top: 0; }
    StoryScreen #values { width: 34%; max-width: 44; }
    StoryScreen > KeyBar { height: 1; }
    """
    AUTO_FOCUS = "#next"
    HEADING = N_("Story")
    ABOUT = N_(
        "The top panel lists what can be done now, and Enter does it. ► marks steps between games, and » a "
        "chapter that waits for its game. PgUp and PgDn turn the chronicle, and Tab moves between the panels."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("m", "map", N_("Map")),
        Binding("k", "goal", N_("Secret goal")),
        Binding("g", "night", N_("Game night")),
        Binding("p", "paper", N_("Paper result")),
        Binding("c", "correct", N_("Correct")),
        Binding("e", "report", N_("Report")),
        Binding("pageup", "turn_page(-1)", N_("Chronicle"), key_display="PgUp PgDn", priority=True),
        Binding("pagedown", "turn_page(1)", priority=True),
    ]
    _view: StoryView | None = None

    def body(self) -> ComposeResult:
        self._steps: list[Step] = []
        self._told: list[Text] = []
        yield panel(OptionList(id="next"), _("Now"))
        with Horizontal():
            yield panel(VerticalScroll(id="chronicle"), _("Chronicle"))
            yield panel(VerticalScroll(Static(), id="values"), _("How things stand"))

    def show(self) -> None:
        self._view = view = stories.view(self.season)
        self.set_title(view.title, right=self.campaign)
        self._steps = list(self._next(view))
        steps = self.query_one(OptionList)
        steps.set_options(line for line, _act in self._steps)
        steps.highlighted, steps.display = 0, bool(self._steps)
        self._show_chronicle(view)
        values = texts.values(view)
        self.query_one("#values Static", Static).update(values)
        self.query_one("#values").display = bool(values)

    def _show_chronicle(self, view: StoryView) -> None:
        """It turns to the start of the latest part whenever that has changed."""
        chronicle, parts = self.query_one("#chronicle", VerticalScroll), texts.chronicle(view)
        if parts != self._told:
            self._told = parts
            chronicle.remove_children()
            chronicle.mount_all(widgets := list(map(Static, parts)))
            if widgets:
                self.call_after_refresh(chronicle.scroll_to_widget, widgets[-1], top=True, animate=False)

    def _next(self, view: StoryView) -> Iterator[Step]:
        if view.problem:
            yield _line("!", Text(plain(view.problem), BAD)), self.app.bell
        for each in view.divergences:
            text = _("Game {game} was corrected, and the story would have gone otherwise.", game=each.game)
            yield _line("!", Text(text, BAD)), partial(self._settle, each.game)
        for scene in view.due:
            yield (
                _line("►", _headed(scene.title, f"({', '.join(scene.players)})")),
                partial(games.play_scene, self, scene.id),
            )
        for game in (each for each in self.season.games if not each.finished and each.status == "played"):
            under_way = _headed(game.title, f"({', '.join(self.season.names_in(game))}) {_('under way')}")
            yield _line("»", under_way), partial(games.open_game, self, game)
        for chapter in view.open:
            item = open_item(chapter)
            yield (
                _line("»" if chapter.scenarios else "·", _headed(f"{item.lead}.", item.text)),
                partial(self._play, chapter),
            )
        if view.ending:
            won = (
                _("The campaign is won by {winners}", winners=view.ending.winners)
                if view.ending.winners
                else ""
            )
            yield _line("★", _headed(_("The story is over."), won)), self.action_report
        elif len(view.players) < 2:
            yield (
                _line("+", Text(_("Add player"))),
                lambda: self.open(routes.add_player(self.save, self.season)),
            )

    def key_hints(self) -> list[KeyHint]:
        own = [KeyHint("enter", _("Go on"))] if isinstance(self.focused, OptionList) else []
        return [*own, *super().key_hints()]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._steps[event.option_index][1]()

    def _settle(self, game_id: int) -> None:
        self.open(results.settling(self.save, self.campaign, game_id))

    def _play(self, chapter: OpenChapter) -> None:
        """Game night is needed only if there is a choice of players or of stakes."""
        names = chapter.table or [player.name for player in stories.view(self.season).players]
        players = [self.season.player_named(name).id for name in names]
        offers = stories.offers(self.season, players) if len(players) == 2 else []
        own = [offer for offer in offers if offer.chapter == chapter.id]
        if not chapter.scenarios or any(offer.waits for offer in own):
            games.play_scene(self)
        elif len(own) == 1 and [offer.scenario for offer in offers].count(own[0].scenario) == 1:
            games.start_table(self, own[0].scenario, players, date.today())
        else:
            self.action_night()

    @property
    def _sealed(self) -> list[str]:
        return [player.name for player in self._view.players if player.goal == "sealed"] if self._view else []

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view = self._view
        needs = {
            "map": view and view.holdings,
            "goal": self._sealed,
            "correct": view and any(entry.game for entry in view.chronicle),
            "night": view and not view.ending,
            "paper": view and not view.ending,
        }
        return bool(needs.get(action, True))

    def action_turn_page(self, by: int) -> None:
        """Of the values, if they have the focus."""
        focused = self.focused if isinstance(self.focused, VerticalScroll) else self.query_one("#chronicle")
        focused.scroll_relative(y=by * (focused.size.height - 1), animate=False)

    def action_map(self) -> None:
        self.open(routes.story_map(self.campaign))

    def action_goal(self) -> None:
        self.menu(later("Whose goal?"), [(name, partial(look_at_goal, self, name)) for name in self._sealed])

    def action_night(self) -> None:
        self.open(routes.game_night(self.campaign))

    def action_paper(self) -> None:
        games.enter_from_paper(self, routes.paper_result(self.save, self.season))

    def action_report(self) -> None:
        self.open(routes.season_report(self.save, self.campaign))

    def action_correct(self) -> None:
        def played() -> dict[int, str]:
            entries = reversed(stories.view(seasons.load(self.save, self.campaign)).chronicle)
            return {each.game: f"{each.title}: {each.result}" for each in entries if each.game}

        offers: list[Offer] = [(line, partial(self._correct, id)) for id, line in live_titles(played).items()]
        self.menu(later("Which game?"), offers)

    def _correct(self, game_id: int) -> None:
        save, campaign = self.save, self.campaign
        offers: list[Offer] = [
            (later("Correct the result"), partial(routes.correction, save, game_id)),
            (
                later("Answer the story's steps after it again"),
                partial(results.redoing, save, campaign, game_id),
            ),
            (
                later("It was another chapter, or for another stake"),
                partial(results.moving, save, campaign, game_id),
            ),
        ]
        self.menu(later("Game {game}", game=game_id), offers)


def return_to_story(leaving: Screen[Any], campaign: str) -> None:
    """The story screen may be open already, under the one that is left."""
    stack = leaving.app.screen_stack
    if below := next((s for s in stack if isinstance(s, StoryScreen) and s.campaign == campaign), None):
        below.pop_until_active()
    else:
        leaving.app.switch_screen(StoryScreen(campaign))


def _headed(heading: str, text: str) -> Text:
    return Text.assemble((plain(heading), "bold"), " ", plain(text))


def _line(mark: str, text: Text) -> Table:
    line = Table.grid(padding=(0, 1))
    line.add_column(no_wrap=True)
    line.add_column(overflow="fold")
    line.add_row(mark, text)
    return line
