"""A campaign's story: what to do next, the chronicle so far, and the values and holdings."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from typing import Any, ClassVar

from rich.console import Group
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
from tracker.tui.failures import SurvivesRefusals
from tracker.tui.keys import KeyHint
from tracker.tui.screens.campaign import games
from tracker.tui.screens.campaign.base import SeasonScreen
from tracker.tui.screens.story import results, texts
from tracker.tui.screens.story.by_hand import Corrections
from tracker.tui.screens.story.goals import look_at_goal
from tracker.tui.screens.text_page import TextPage
from tracker.tui.theme import ACCENT, BAD
from tracker.tui.widgets.panel import panel
from tracker.tui.words import plain

Step = tuple[Table, Callable[[], object]]
"""A line of what comes next, and what Enter does on it."""


class _Latest(SurvivesRefusals, Static):
    """The part of the chronicle at which it opens."""

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_visible, top=True, animate=False)


class StoryScreen(SeasonScreen):
    CSS = """
    StoryScreen #next, StoryScreen #next:focus { height: auto; max-height: 9; }
    StoryScreen #chronicle { width: 1fr; }
    StoryScreen #chronicle > Static { margin-top: 1; }
    StoryScreen #chronicle > Static:first-child { margin-top: 0; }
    StoryScreen #values { width: 42%; max-width: 44; }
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
        Binding("p", "paper", N_("Paper result")),
        Binding("g", "night", N_("Game night")),
        Binding("r", "read", N_("Read it all")),
        Binding("c", "correct", N_("Correct")),
        Binding("e", "report", N_("Report")),
        Binding("pageup", "turn_page(-1)", N_("Chronicle"), key_display="PgUp PgDn", priority=True),
        Binding("pagedown", "turn_page(1)", priority=True),
    ]
    _view: StoryView | None = None

    def body(self) -> ComposeResult:
        self._steps: list[Step] = []
        self._told: list[Text] = []
        chronicle = panel(VerticalScroll(id="chronicle"), _("Chronicle"))
        chronicle.border_subtitle = _keys({"r": _("Read it all"), "e": _("Report")})
        values = panel(VerticalScroll(Static(), id="values"), _("How things stand"))
        values.border_subtitle = _keys({"c": _("Correct")})
        yield panel(OptionList(id="next"), _("Now"))
        yield Horizontal(chronicle, values)

    def show(self) -> None:
        self._view = view = stories.view(self.season)
        self.set_title(view.title, right=self.campaign)
        self._steps = list(self._next(view))
        steps = self.query_one(OptionList)
        steps.set_options(line for line, _act in self._steps)
        steps.highlighted, steps.display = 0, bool(self._steps)
        self._show_chronicle(view)
        values = texts.values(view)
        self.query_one("#values Static", Static).update(Group(*values))
        self.query_one("#values").display = bool(values)

    def _show_chronicle(self, view: StoryView) -> None:
        """It turns to the start of the latest part whenever that has changed."""
        chronicle, parts = self.query_one("#chronicle", VerticalScroll), texts.chronicle(view)
        if parts != self._told:
            self._told = parts
            chronicle.remove_children()
            latest = len(view.chronicle) - 1
            chronicle.mount_all((_Latest if n == latest else Static)(part) for n, part in enumerate(parts))

    def _next(self, view: StoryView) -> Iterator[Step]:
        if view.problem:
            yield _line("!", Text(plain(view.problem), BAD)), self.app.bell
        for each in view.divergences:
            text = _("Game {game} was corrected, and the story would have gone otherwise.", game=each.game)
            yield _line("!", Text(text, BAD)), partial(self._settle, each.game)
        interludes = {each.title: each.why for each in view.open if not each.scenarios}
        for scene in view.due:
            about = f"({scene.whose}) {interludes.get(scene.title, '')}"
            yield _line("►", _headed(scene.title, about)), partial(games.play_scene, self, scene.id)
        for game in (each for each in self.season.games if not each.finished and each.status == "played"):
            under_way = _headed(game.title, f"({', '.join(self.season.names_in(game))}) {_('under way')}")
            yield _line("»", under_way), partial(games.open_game, self, game)
        is_due = {scene.title for scene in view.due}
        for chapter in (each for each in view.open if each.scenarios or each.title not in is_due):
            item = open_item(chapter)
            yield _line("»", _headed(f"{item.lead}.", item.text)), partial(self._play, view, chapter)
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

    def _play(self, view: StoryView, chapter: OpenChapter) -> None:
        """Game night is needed only if there is a choice of players or of stakes."""
        names = chapter.table or [player.name for player in view.players]
        players = [self.season.player_named(name).id for name in names]
        offers = stories.offers(self.season, players) if len(players) == 2 else []
        own = [offer for offer in offers if offer.chapter == chapter.id]
        if not chapter.scenarios or any(offer.waits for offer in own):
            games.play_scene(self, players=players)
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

    def action_read(self) -> None:
        def whole() -> Text:
            return Text("\n\n").join(texts.chronicle(stories.view(seasons.load(self.save, self.campaign))))

        self.open(TextPage(later("Chronicle"), whole))

    def action_correct(self) -> None:
        Corrections(self).offer()


def return_to_story(leaving: Screen[Any], campaign: str) -> None:
    """The story screen may be open already, under the one that is left."""
    stack = leaving.app.screen_stack
    if below := next((s for s in stack if isinstance(s, StoryScreen) and s.campaign == campaign), None):
        below.pop_until_active()
    else:
        leaving.app.switch_screen(StoryScreen(campaign))


def _keys(labels: dict[str, str]) -> Text:
    return Text("  ").join(
        Text.assemble((key, f"bold {ACCENT}"), " ", label) for key, label in labels.items()
    )


def _headed(heading: str, text: str) -> Text:
    return Text.assemble((plain(heading), "bold"), " ", plain(text))


def _line(mark: str, text: Text) -> Table:
    line = Table.grid(padding=(0, 1))
    line.add_column(no_wrap=True)
    line.add_column(overflow="fold")
    line.add_row(mark, text)
    return line
