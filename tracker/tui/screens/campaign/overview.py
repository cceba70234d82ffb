"""A campaign's first screen: the standings, the games, and the way to everything else."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Static

from tracker.campaign.outlook import Chore, needs, to_do
from tracker.campaign.results import Result
from tracker.campaign.season import Player, Season
from tracker.campaign.standings import Standing, standings
from tracker.campaign.wording import remarks, score_line, verdict
from tracker.i18n import N_, _, later
from tracker.service.campaign import seasons
from tracker.service.campaign.system_folders import post_games_owed, sequence_file
from tracker.service.scenarios import system_titles
from tracker.service.story.chores import story_chores
from tracker.tui import routes
from tracker.tui.keys import KeyHint
from tracker.tui.screens.campaign import games
from tracker.tui.screens.campaign.base import Offer, SeasonScreen
from tracker.tui.theme import ACCENT, MUTED
from tracker.tui.widgets.panel import panel
from tracker.tui.widgets.table import Column, Row, Table
from tracker.tui.words import as_text, live_titles

if TYPE_CHECKING:
    from tracker.tui.screens.campaign.players import PlayerActions


class CampaignScreen(SeasonScreen):
    DEFAULT_CSS = """
    CampaignScreen #standings { height: auto; min-height: 4; max-height: 60%; }
    CampaignScreen #due { height: auto; max-height: 3; padding: 0 2; }
    """
    HEADING = N_("Campaign")
    ABOUT = N_(
        "Tab moves between the standings and the games, and Enter shows what can be done with a player "
        "or a game. P is games played; W, D and L are those won, drawn and lost. "
        "Players who share a place have = beside it."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "story", N_("Story")),
        Binding("g", "night", N_("Game night")),
        Binding("p", "paper", N_("Paper result")),
        Binding("d", "chores", N_("To do"), show=False),
        Binding("o", "post_games", N_("Post-game")),
        Binding("w", "roster", N_("Roster")),
        Binding("a", "add", N_("Add player")),
        Binding("t", "briefing", N_("Chat text")),
        Binding("l", "ledger", N_("Ledger")),
        Binding("r", "rules", N_("House rules"), show=False),
        Binding("h", "history", N_("History"), show=False),
        Binding("v", "figures", N_("Charts"), show=False),
        Binding("e", "report", N_("Report")),
        Binding("m", "more", N_("More")),
        Binding("c", "correct", N_("Correct the game"), show=False),
        Binding("n", "new_game", N_("New game"), show=False),
        Binding("i", "import", N_("Import results"), show=False),
    ]
    _has_post_games = _has_story = False
    _chores: Sequence[Chore] = ()

    def __init__(self, campaign: str, player: str = "") -> None:
        super().__init__(campaign)
        self._start_on = player

    def body(self) -> ComposeResult:
        figures = [Column(title, right=True) for title in (_("P"), _("W"), _("D"), _("L"), _("Points"))]
        columns: list[Column | str] = [Column("#", right=True), _("Player"), _("Warband"), *figures, ""]
        yield panel(Table(columns, empty=_("Press a to add a player."), id="standings"), _("Standings"))
        yield Static(id="due")
        columns = [Column("#", right=True), _("Date"), _("Scenario"), _("Score"), _("Result")]
        empty = _("Press g for a game night, p to enter a game played on paper, or i to import results.")
        yield panel(Table(columns, empty=empty, id="games"), _("Games"))

    def show(self) -> None:
        season, length = self.season, self.season.settings.length
        self._has_post_games = sequence_file(season.system) is not None
        self._has_story = season.has_story
        progress = _("{games} of {length} games", games=season.most_games, length=length) if length else ""
        self.set_title(season.name, system_titles().get(season.system, season.system), progress)
        self._show_standings(standings(season))
        latest = season.games[::-1]
        table = self.query_one("#games", Table)
        table.page(
            lambda offset, limit: [self._game_row(game) for game in latest[offset : offset + limit]],
            len(latest),
        )
        table.border_subtitle = _("* corrected") if any(game.corrected for game in latest) else ""
        self._chores = _chores_of(season)
        due = [chore.text for chore in self._chores]
        if len(due) > 2:
            due[1:] = [
                _("{count} more {count:thing is|things are} outstanding: press d.", count=len(due) - 1)
            ]
        line = self.query_one("#due", Static)
        line.update(Text("\n", ACCENT).join(as_text(f"! {each}") for each in due))
        line.display = bool(due)

    def _show_standings(self, rows: Sequence[Standing]) -> None:
        table, names = self.query_one("#standings", Table), [row.player.name for row in rows]
        table.show(map(self._standing_row, rows))
        if self._start_on in names:
            table.move_to(names.index(self._start_on))
        self._start_on = ""

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.query_one("#due"):
            self.action_chores()

    def action_chores(self) -> None:
        texts = live_titles(lambda: dict(enumerate(chore.text for chore in self._chores_afresh())))
        offers: list[Offer] = [
            (text, partial(self._see_to, chore))
            for text, chore in zip(texts.values(), self._chores_afresh(), strict=True)
        ]
        if offers:
            self.menu(later("Outstanding"), offers)

    def _chores_afresh(self) -> list[Chore]:
        return _chores_of(seasons.load(self.save, self.campaign))

    def _see_to(self, chore: Chore) -> None:
        self.reload()
        match chore.kind:
            case "game":
                games.open_game(self, self.season.game(chore.game))
            case "post-game":
                self.open(routes.post_games(self.campaign, warband=chore.warband))
            case "extra game":
                self.open(self._actions_of(self.season.owner(chore.warband)).set_aside())
            case "story":
                self.action_story()
            case "roster":
                self.open(routes.roster(self.campaign, chore.warband))

    def _actions_of(self, player: Player) -> "PlayerActions":
        from tracker.tui.screens.campaign.players import PlayerActions

        return PlayerActions(self.save, self.season, player)

    def _standing_row(self, row: Standing) -> Row[Player]:
        warband = self.season.warbands[row.player.warband].name
        figures: list[int | Text] = [row.played, row.won, row.drawn, row.lost, Text(str(row.points), "bold")]
        return Row(row.player, [row.place, row.player.name, warband, *figures, Text(remarks(row), MUTED)])

    def _game_row(self, game: Result) -> Row[Result]:
        number, result = f"{'*' * game.corrected}{game.id}", verdict(self.season, game)
        return Row(game, [number, str(game.day), game.title, score_line(self.season, game), result])

    def key_hints(self) -> list[KeyHint]:
        on_games = self.focused is not None and self.focused.id == "games"
        own = [KeyHint("enter", _("Open")), KeyHint("tab", _("Standings") if on_games else _("Games"))]
        return [*own, *(hint for hint in super().key_hints() if hint.key != "tab")]

    def on_table_selected(self, event: Table.Selected) -> None:
        if event.table.id == "games":
            games.open_game(self, event.value)
        else:
            player: Player = event.value
            offers = self._actions_of(player).offers()
            self.menu(player.name, offers, self.about_season(lambda season: needs(season).get(player.id, "")))

    def action_night(self) -> None:
        self.open(routes.game_night(self.campaign))

    def action_paper(self) -> None:
        games.enter_from_paper(self, routes.paper_result(self.save, self.season))

    def action_story(self) -> None:
        self.open(routes.story(self.campaign))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        needs = {"post_games": self._has_post_games, "chores": bool(self._chores), "story": self._has_story}
        return needs.get(action, True)

    def action_post_games(self) -> None:
        self.open(routes.post_games(self.campaign))

    def action_roster(self) -> None:
        if player := self.query_one("#standings", Table).current:
            self.open(routes.roster(self.campaign, player.warband))

    def action_add(self) -> None:
        self.open(routes.add_player(self.save, self.season))

    def action_briefing(self) -> None:
        self.open(routes.briefing(self.campaign))

    def action_ledger(self) -> None:
        self.open(routes.ledger(self.campaign))

    def action_rules(self) -> None:
        self.open(routes.campaign_rules(self.campaign))

    def action_history(self) -> None:
        self.open(routes.history(self.campaign))

    def action_figures(self) -> None:
        self.open(routes.figures(self.campaign))

    def action_report(self) -> None:
        self.open(routes.season_report(self.save, self.campaign))

    def action_correct(self) -> None:
        if game := self.query_one("#games", Table).current:
            self.open(routes.correction(self.save, game.id))

    def action_new_game(self) -> None:
        games.start(self)

    def action_import(self) -> None:
        self.open(routes.import_results(self.save, self.season))

    def action_more(self) -> None:
        offers: list[Offer] = [
            (later("House rules"), partial(routes.campaign_rules, self.campaign)),
            (later("History"), self.action_history),
            (later("Charts"), self.action_figures),
            (later("Start a game outside a game night"), self.action_new_game),
            (later("Import results from a spreadsheet"), self.action_import),
            (later("Start a new season with these rules"), self._new_season),
            (later("Rename the campaign"), self._rename),
        ]
        if not self.season.games:
            offers.append((later("Discard the campaign"), self._discard))
        self.menu(self.season.name, offers)

    def _rename(self) -> routes.FormDialog:
        return routes.rename_campaign(self.save, self.campaign, partial(setattr, self, "campaign"))

    def _discard(self) -> Screen[bool]:
        return routes.discard_campaign(self.save, self.campaign, self.close)

    def _new_season(self) -> None:
        def created(values: dict[str, Any] | None) -> None:
            if values:
                self.campaign = values["name"]
                self.reload()

        self.app.push_screen(routes.new_campaign(self.save, like=self.campaign), created)


def _chores_of(season: Season) -> list[Chore]:
    return [*story_chores(season, or_else_open=True), *to_do(season, post_games_owed(season))]
