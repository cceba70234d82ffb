"""Game night: who came, the pairings, the scenarios, and the way into each table's game."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from tracker.campaign import night
from tracker.campaign.ledger import NightPlanned
from tracker.campaign.ledger import Table as NightTable
from tracker.campaign.night import Fixture
from tracker.campaign.results_file import Scenarios
from tracker.campaign.warband.owed import Owed
from tracker.errors import TrackerError
from tracker.i18n import N_, _, later, live, per_language
from tracker.service.campaign import campaigns
from tracker.service.campaign.system_files import post_games_owed, scenarios_of
from tracker.service.campaign.warbands import WarbandSheet
from tracker.service.scenarios import find_scenario
from tracker.tui import routes
from tracker.tui.dialogs import NUMBER_KEYS, Choose
from tracker.tui.fields import DateField
from tracker.tui.form import Form, Values
from tracker.tui.keys import KeyHint
from tracker.tui.screens.campaign import games
from tracker.tui.screens.campaign.base import SeasonScreen
from tracker.tui.screens.campaign.die_form import DieForm
from tracker.tui.screens.campaign.night_texts import NightTexts
from tracker.tui.screens.campaign.results import correction_form, paper_result_form
from tracker.tui.screens.warband.post_games import open_post_game
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.table import Column, Row, Table
from tracker.tui.words import Words, as_text, live_titles

if TYPE_CHECKING:
    from tracker.service.story.nights import TableStory


class NightScreen(SeasonScreen):
    DEFAULT_CSS = """
    NightScreen #players { width: 28%; min-width: 26; }
    NightScreen #tables { height: auto; min-height: 5; max-height: 55%; }
    NightScreen #details { height: 1fr; }
    """
    HEADING = N_("Game night")
    ABOUT = N_(
        "A player's number marks them absent or present, and the pairings follow. They avoid rematches and "
        "share out byes. Enter takes a table to its next step: the scenario, the start, or back to its game."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("o", "post_game", N_("Post-game")),
        Binding("r", "roll", N_("Roll")),
        Binding("a", "roll_all", N_("Roll all")),
        Binding("c", "choose", N_("Choose")),
        Binding("m", "map", N_("Map")),
        Binding("s", "swap", N_("Swap")),
        Binding("b", "large_table", N_("Big table")),
        Binding("p", "paper", N_("Paper result")),
        Binding("e", "sheet", N_("Table sheet")),
        Binding("n", "next_round", N_("Next round")),
        Binding("h", "set_up", N_("Start with house rules, or as practice"), show=False),
        Binding("d", "day", N_("Another date"), show=False),
    ]
    AUTO_FOCUS = "#tables"
    plan: NightPlanned
    _scenarios: Callable[[], Scenarios]
    _stories: "Callable[[], Mapping[NightTable, TableStory]]" = dict
    all_begun = False
    _has_room_for_more = False
    _owed: Sequence[Owed] = ()

    def __init__(self, campaign: str, day: date | None = None) -> None:
        super().__init__(campaign)
        self.day = day or date.today()

    @property
    def texts(self) -> NightTexts:
        return NightTexts(self.season, self.scenarios, self._owed, self._stories())

    @property
    def scenarios(self) -> Scenarios:
        return self._scenarios()

    def body(self) -> ComposeResult:
        players: Table[int] = Table([_("Player"), Column(_("P"), right=True)], id="players")
        tables: Table[Fixture] = Table(
            [_("Table"), _("Scenario"), ""], empty=_("A table needs two players who are here."), id="tables"
        )
        with Horizontal():
            yield panel(players, _("Who came"))
            with Vertical():
                yield panel(tables, _("Pairings"))
                yield panel(VerticalScroll(Static(id="notes"), id="details", can_focus=False))

    def show(self) -> None:
        season = self.season
        self.plan = plan = night.plan_for(season, self.day)
        self._scenarios = per_language(lambda: scenarios_of(season.system))
        self._owed = post_games_owed(season)
        if season.has_story:
            from tracker.service.story.nights import tables_of

            self._stories = per_language(lambda: tables_of(season, plan))
        self.set_title(_("Game night"), season.name, str(self.day))
        self.query_one("#players", Table).show(self.texts.attendance(plan))
        tables = self.query_one("#tables", Table)
        fixtures = night.fixtures(season, plan)
        self.all_begun = bool(fixtures) and all(fixture.game for fixture in fixtures)
        self._has_room_for_more = len(night.table_sizes(season, plan)) > 1
        tables.show(Row(fixture, self.texts.cells(fixture)) for fixture in fixtures)
        tables.border_subtitle = as_text(
            _("Bye: {player}", player=self.texts.name(plan.bye)) if plan.bye else ""
        )
        self.on_table_highlighted()

    @property
    def fixture(self) -> Fixture | None:
        return self.query_one("#tables", Table).current

    @property
    def story(self) -> "TableStory | None":
        """Of the table under the cursor, until its game begins."""
        return self._stories().get(self.fixture.table) if self.fixture else None

    def on_table_highlighted(self) -> None:
        fixture = self.fixture
        self.query_one("#details").border_title = as_text(self.texts.pair(fixture) if fixture else "")
        self.query_one("#notes", Static).update(self.texts.notes(fixture) if fixture else Text())
        self.refresh_bindings()

    def key_hints(self) -> list[KeyHint]:
        count = min(self.query_one("#players", Table).row_count, len(NUMBER_KEYS) - 1)
        fixture = self.fixture
        if self.focused and self.focused.id == "players":
            enter = _("Here or away")
        elif fixture and fixture.game:
            enter = _("Open")
        elif self.story and (self.story.scene or self.story.is_undecided):
            enter = _("Story") if self.story.scene else _("Choose")
        else:
            enter = _("Start") if fixture and fixture.table.scenario else _("Scenario")
        return [KeyHint("enter", enter), KeyHint(f"1-{count}", _("Here or away")), *super().key_hints()]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        fixture = self.fixture
        if action == "map":
            return bool(self.story and any(offer.stake for offer in self.story.offers))
        if action == "sheet":
            return bool(fixture and fixture.table.scenario in self.scenarios.titles)
        if action == "post_game":
            return bool(self._owed_at(fixture))
        if action == "large_table":
            return self._has_room_for_more
        if action == "next_round":
            return self.all_begun
        if action in ("roll", "roll_all"):
            return bool(
                fixture and fixture.stage and not (self.all_begun if action == "roll_all" else fixture.game)
            )
        if action == "paper":
            return bool(fixture and not (fixture.game and fixture.game.counts))
        return action not in ("choose", "swap", "set_up") or bool(fixture and not fixture.game)

    def _keep(self, plan: NightPlanned) -> None:
        if plan != self.season.nights.get(self.day):
            self.season = campaigns.append(self.save, self.campaign, [plan])
        self.show()

    def on_key(self, event: events.Key) -> None:
        if player := dict(zip(NUMBER_KEYS, night.invited(self.season), strict=False)).get(event.key):
            self._keep(night.toggled(self.season, self.plan, player))

    def on_table_selected(self, event: Table.Selected) -> None:
        if event.table.id == "players":
            self._keep(night.toggled(self.season, self.plan, event.value))
            return
        fixture: Fixture = event.value
        titles = self.scenarios.for_table(len(fixture.table.players))
        # A system's only scenario needs no choosing.
        scenario = fixture.table.scenario or (
            next(iter(titles)) if len(titles) == 1 and not fixture.stage else None
        )
        if fixture.game:
            games.open_game(self, fixture.game)
        elif any(self.season.players[player].withdrawn for player in fixture.table.players):
            self.action_paper()
        elif self.story and self.story.scene:
            games.play_scene(self, self.story.scene.id, fixture.table.players)
        elif self.story and self.story.is_undecided:
            self.action_choose()
        elif scenario and scenario in titles:
            self._keep(self.plan)
            games.start_table(self, scenario, fixture.table.players, self.day)
        elif scenario or not titles:
            self.action_paper()
        elif fixture.stage and fixture.table.face is None:
            self.action_roll()
        else:
            self.action_choose()

    def action_roll(self) -> None:
        if not ((fixture := self.fixture) and (stage := fixture.stage)):
            return

        def take(face: int) -> None:
            self._keep(night.with_scenario(self.plan, fixture.table, night.rolled(stage, face), face))

        def then(values: Values | None) -> None:
            if values and self.fixture and not self.fixture.table.scenario:
                self.action_choose()

        form = DieForm(
            self.texts.pair(fixture),
            stage.faces,
            take,
            text=lambda: self.texts.faces(fixture, stage),
            real_dice=self.preferences.real_dice,
        )
        self.app.push_screen(form, then)

    def action_roll_all(self) -> None:
        self._keep(night.rolled_for_all(self.season, self.plan, campaigns.roll_die))

    def action_set_up(self) -> None:
        if fixture := self.fixture:
            self._keep(self.plan)
            games.start(self, fixture.table.scenario, fixture.table.players, self.day)

    def _owed_at(self, fixture: Fixture | None) -> list[Owed]:
        players = fixture.table.players if fixture and not fixture.game else ()
        return [each for each in self._owed if self.season.owner(each.warband).id in players]

    def action_post_game(self) -> None:
        if owed := self._owed_at(self.fixture):
            self._keep(self.plan)
            open_post_game(self, WarbandSheet(self.season, owed[0].warband))

    def action_choose(self) -> None:
        if (
            (fixture := self.fixture)
            and (story := self.story)
            and not (story.is_outside and not story.offers)
        ):
            self._choose_chapter(fixture, story)
        elif fixture:
            self._choose_scenario(fixture)

    def _choose_chapter(self, fixture: Fixture, story: "TableStory") -> None:
        from tracker.service.story.nights import with_offer

        def now() -> "TableStory":
            return self._stories()[fixture.table]

        def label(index: int) -> Text:
            return self.texts.offer(now().offers[index])

        def chosen(key: str | None) -> None:
            if key:
                self._keep(with_offer(self.plan, story, key))
            elif key is not None:
                self._choose_scenario(fixture)

        options: list[tuple[str, Words]] = [
            (each.key, partial(label, n)) for n, each in enumerate(story.offers)
        ]
        options.append(("", later("A game outside the story")))
        text, current = live(lambda: now().who_chooses), story.chosen.key if story.chosen else None
        self.app.push_screen(Choose(self.texts.pair(fixture), options, text=text, current=current), chosen)

    def _choose_scenario(self, fixture: Fixture) -> None:
        options = list(live_titles(lambda: dict(self.texts.scenario_options(fixture))).items())
        if not options:
            raise TrackerError(_("This system has no scenarios yet. Press p to enter a result from paper."))

        def chosen(scenario: str | None) -> None:
            if scenario and self.season.has_story:
                from tracker.service.story.nights import outside_the_story

                self._keep(outside_the_story(self.plan, fixture.table, scenario))
            elif scenario:
                face = None if fixture.table.scenario else fixture.table.face
                self._keep(night.with_scenario(self.plan, fixture.table, scenario, face))

        text = self.texts.who_chooses(fixture) if fixture.table.face and not fixture.table.scenario else ""
        self.app.push_screen(
            Choose(self.texts.pair(fixture), options, text=text, current=fixture.table.scenario), chosen
        )

    def action_swap(self) -> None:
        if not (fixture := self.fixture):
            return
        free = [each for each in night.fixtures(self.season, self.plan) if each != fixture and not each.game]
        others = [*(player for each in free for player in each.table.players), *filter(None, [self.plan.bye])]
        if not others:
            raise TrackerError(_("There is nobody to swap with."))
        offers = [
            (self.texts.swapped(fixture, leaves, other), partial(self._swap, leaves, other))
            for leaves in reversed(fixture.table.players)
            for other in others
        ]
        self.menu(later("Who plays at this table?"), offers, later("Whoever leaves takes the free place."))

    def _swap(self, one: int, other: int) -> None:
        self._keep(night.swapped(self.season, self.plan, one, other))

    def action_large_table(self) -> None:
        def chosen(size: int | None) -> None:
            if size:
                self._keep(night.with_largest(self.season, self.plan, size))
                self.query_one("#tables", Table).move_to(len(self.plan.tables) - 1 if size > 2 else 0)

        sizes = night.table_sizes(self.season, self.plan)
        options = [(size, later("One table of {count} players", count=size)) for size in sizes[1:]]
        text = later("The others play in pairs, and nobody sits out.")
        self.app.push_screen(
            Choose(later("Big table"), [*options, (2, later("Pairs only"))], text=text), chosen
        )

    def action_paper(self) -> None:
        if (fixture := self.fixture) and fixture.game:
            games.enter_from_paper(
                self, correction_form(self.save, fixture.game.id, _("finished on paper")), fixture.game.id
            )
        elif fixture:
            self._keep(self.plan)
            games.enter_from_paper(
                self,
                paper_result_form(
                    self.save, self.season, fixture.table.players, fixture.table.scenario, self.day
                ),
            )

    def action_map(self) -> None:
        self.open(routes.story_map(self.campaign))

    def action_sheet(self) -> None:
        if self.fixture and (scenario := self.fixture.table.scenario):
            self.open(routes.table_sheet(find_scenario(scenario)))

    def action_next_round(self) -> None:
        self._keep(night.next_round(self.season, self.plan))
        self.query_one("#tables", Table).move_to(0)

    def action_day(self) -> None:
        def submit(values: Values) -> None:
            self.day = values["day"]

        self.open(Form(later("Game night"), [DateField("day", later("Date"), self.day)], submit))
