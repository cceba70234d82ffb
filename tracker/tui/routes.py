"""The ways between screens: each function makes one, for the caller to push.

A screen's module is loaded by name when it is first asked for. So screens can open each other without
importing each other, and launch loads only the home screen.
"""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

if TYPE_CHECKING:
    from tracker.campaign.season import Season
    from tracker.scenario.program import Program
    from tracker.service.helpers import Card
    from tracker.service.play import Play
    from tracker.service.save import Save

Page = Screen[None]
FormDialog = Screen[dict[str, Any]]
"""Closes with the values by field name."""


def _make(maker: str, *arguments: object, **named: object) -> Screen[Any]:
    screen: Screen[Any] = resolve_name(f"tracker.tui.{maker}")(*arguments, **named)
    return screen


def home() -> Page:
    return _make("screens.home:HomeScreen")


def help_on(screen: Screen[Any]) -> Page:
    return _make("screens.help:HelpDialog", screen)


def palette(screen: Screen[Any]) -> Page:
    return _make("palette.dialog:PaletteDialog", screen)


def settings() -> Page:
    return _make("screens.settings:SettingsDialog")


def phones() -> Page:
    """Starts the server, unless it is running."""
    return _make("screens.phones:PhonesScreen")


def saves(path: Path) -> Page:
    return _make("screens.saves.screen:SavesScreen", path)


# Games


def new_game(
    campaign: str | None = None, scenario: str = "", names: Sequence[str] = (), day: date | None = None
) -> Page:
    return _make("screens.new_game:NewGameScreen", campaign, scenario, names, day)


def table_start(
    save: "Save",
    program: "Program",
    campaign: str,
    names: Sequence[str],
    started: Callable[[int], None],
    day: date,
) -> Screen[Any]:
    return _make("game.line_up:table_start", save, program, campaign, names, started, day)


def rematch(save: "Save", game_id: int, started: Callable[[int], None]) -> Screen[Any]:
    return _make("game.line_up:rematch", save, game_id, started)


def game(game_id: int) -> Page:
    return _make("game.screen:GameScreen", game_id)


def helpers(play: "Play | None" = None) -> Page:
    return _make("screens.helpers.search:HelpersScreen", play)


def helper(card: "Card", play: "Play | None" = None) -> Screen[bool]:
    return _make("screens.helpers.use:HelperScreen", card, play)


def attack(play: "Play", unit_id: str) -> Screen[bool]:
    """An attack by this unit, in a game that has `attack_cards`. Closes with True if it wrote to the log."""
    return _make("screens.helpers.use:attack_screen", play, unit_id)


def correction(save: "Save", game_id: int) -> FormDialog:
    return _make("screens.campaign.results:correction_form", save, game_id)


def after_game(save: "Save", campaign: str, game_id: int) -> Page:
    """The post-games of a battle, or the changes that a post-game made."""
    return _make("screens.warband.post_games:screen_after", save, campaign, game_id)


# Campaigns


def new_campaign(save: "Save", like: str | None = None) -> FormDialog:
    return _make("screens.campaign.new:new_campaign_form", save, like)


def campaign(campaign: str, player: str = "") -> Page:
    """The cursor starts on `player`."""
    return _make("screens.campaign.overview:CampaignScreen", campaign, player)


def rename_campaign(save: "Save", campaign: str, renamed: Callable[[str], object]) -> FormDialog:
    return _make("screens.campaign.new:rename_form", save, campaign, renamed)


def discard_campaign(save: "Save", campaign: str, discarded: Callable[[], object]) -> Screen[bool]:
    return _make("screens.campaign.new:discard_dialog", save, campaign, discarded)


def add_player(save: "Save", season: "Season") -> FormDialog:
    return _make("screens.campaign.players:join_form", save, season)


def paper_result(save: "Save", season: "Season") -> FormDialog:
    return _make("screens.campaign.results:paper_result_form", save, season)


def import_results(save: "Save", season: "Season") -> FormDialog:
    return _make("screens.campaign.importing:import_form", save, season)


def briefing(campaign: str) -> Page:
    return _make("screens.campaign.briefing:BriefingPage", campaign)


def game_night(campaign: str) -> Page:
    return _make("screens.campaign.night:NightScreen", campaign)


def story(campaign: str) -> Page:
    return _make("screens.story.screen:StoryScreen", campaign)


def story_map(campaign: str, after_game: int | None = None) -> Page:
    return _make("screens.story.map:StoryMapScreen", campaign, after_game)


def ledger(campaign: str) -> Page:
    return _make("screens.campaign.ledger:LedgerScreen", campaign)


def campaign_rules(campaign: str) -> Page:
    return _make("screens.campaign.rules:RulesScreen", campaign)


def roster(campaign: str, warband: int) -> Page:
    return _make("screens.warband.roster:RosterScreen", campaign, warband)


def post_games(campaign: str, *, warband: int | None = None, game_id: int | None = None) -> Page:
    return _make("screens.warband.post_games:PostGamesScreen", campaign, warband=warband, game=game_id)


# History and reports


def history(campaign: str | None = None) -> Page:
    return _make("screens.history.browser:HistoryScreen", campaign)


def replay(game_id: int) -> Page:
    return _make("screens.history.replay:ReplayScreen", game_id)


def figures(campaign: str | None = None) -> Page:
    return _make("screens.history.figures:FiguresScreen", campaign)


def game_report(save: "Save", game_id: int) -> Screen[Any]:
    return _make("screens.report:game_report", save, game_id)


def season_report(save: "Save", campaign: str) -> Screen[Any]:
    return _make("screens.report:season_report", save, campaign)


def table_sheet(program: "Program") -> FormDialog:
    return _make("screens.report:table_sheet", program)
