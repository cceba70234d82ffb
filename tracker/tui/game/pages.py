"""The pages that open from a game. None of them moves it on."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from typing import ClassVar

from textual import work
from textual.binding import Binding, BindingType
from textual.message import Message

from tracker.engine.map_view import Edge
from tracker.errors import TrackerError
from tracker.i18n import N_, later
from tracker.service.play import Play
from tracker.service.summaries import campaign_names, game_summary
from tracker.tui import routes
from tracker.tui.game import texts
from tracker.tui.map.screen import MapScreen
from tracker.tui.screens.base import TrackerScreen
from tracker.tui.screens.text_page import TextPage

_FIRST_LOOK = 0.1
"""Seconds in which the screen is drawn."""


class GamePages(TrackerScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "story", N_("Story")),
        Binding("o", "post_game", N_("Post-game")),
        Binding("r", "rules", N_("Rules")),
        Binding("h", "helpers", N_("Helpers")),
        Binding("y", "replay", N_("Replay")),
        Binding("e", "report", N_("Report")),
        Binding("c", "correct", N_("Correct")),
        Binding("v", "map", N_("Map")),
        Binding("f", "forces", N_("Forces")),
        Binding("l", "log", N_("Log")),
    ]

    class Changed(Message):
        """Some client has changed the game. Any thread may post it."""

    def __init__(self, game_id: int) -> None:
        super().__init__()
        self.game_id = game_id
        self.near: Edge = "south"
        self._leave: Callable[[], None] = lambda: None
        self.is_open = False
        """Whether the game has been read from the save. It stays False if that fails."""

    @cached_property
    def play(self) -> Play:
        """Shared with every other client of this game, until the screen closes."""
        play, self._leave = self.host.join(self.game_id, lambda: self.post_message(self.Changed()))
        return play

    def on_mount(self) -> None:
        self.set_timer(_FIRST_LOOK, self._prepare_for_the_end)

    @work(thread=True)
    def _prepare_for_the_end(self) -> None:
        """The last key of a campaign's game would otherwise have to load the campaign's code."""
        with suppress(TrackerError):
            if self.is_open and self.campaign:
                import_module("tracker.service.campaign.post_game")
                _known = self._has_story, self._has_post_game

    def on_unmount(self) -> None:
        self._leave()

    @cached_property
    def campaign(self) -> str:
        return campaign_names(self.save).get(game_summary(self.save, self.game_id).campaign_id or 0, "")

    @cached_property
    def _has_post_game(self) -> bool:
        from tracker.service.campaign.system_folders import sequence_file

        return bool(self.campaign and sequence_file(self.play.program.scenario.system))

    @cached_property
    def _has_story(self) -> bool:
        from tracker.service.campaign import seasons

        return bool(self.campaign) and seasons.has_story(self.save, self.campaign)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not self.is_open:
            return action in ("back", "help")
        view = self.play.view
        is_a_battle = not view.is_post_game
        needs: dict[str, object] = {
            "map": view.map,
            "helpers": is_a_battle and self.play.program.scenario.helpers,
            "post_game": view.result
            and view.result.status == "played"
            and not view.is_scene
            and self._has_post_game,
            "story": view.result and self._has_story,
            "rules": not view.is_scene,
            "forces": not view.is_scene,
            "replay": view.result and is_a_battle,
            "correct": view.result and is_a_battle,
            "report": view.result,
        }
        return bool(needs.get(action, True))

    def action_rules(self) -> None:
        self.app.push_screen(TextPage(later("Rules"), lambda: texts.rules_page(self.play.rules())))

    def action_helpers(self) -> None:
        self.app.push_screen(routes.helpers(self.play))

    def action_forces(self) -> None:
        self.app.push_screen(TextPage(later("Scores and forces"), lambda: texts.forces_page(self.play.view)))

    def action_log(self) -> None:
        self.app.push_screen(TextPage(later("Log, newest first"), lambda: texts.log_page(self.play.log())))

    def action_post_game(self) -> None:
        self.app.push_screen(self.post_game())

    def post_game(self) -> routes.Page:
        return routes.after_game(self.save, self.campaign, self.game_id)

    def action_story(self) -> None:
        """To the story's steps after this game. Once they are played, to the story itself."""
        from tracker.service.story import scenes
        from tracker.tui.screens.story.screen import return_to_story

        is_a_battle = not self.play.view.is_post_game
        if scene := is_a_battle and scenes.begin_after(self.save, self.campaign, self.game_id):
            self.app.push_screen(routes.game(scene))
        else:
            return_to_story(self, self.campaign)

    def action_replay(self) -> None:
        self.app.push_screen(routes.replay(self.game_id))

    def action_report(self) -> None:
        self.app.push_screen(routes.game_report(self.save, self.game_id))

    def action_correct(self) -> None:
        self.app.push_screen(routes.correction(self.save, self.game_id))

    def action_map(self) -> None:
        if board := self.play.view.map:
            self.app.push_screen(MapScreen(board, self.near), self._turn_map)

    def _turn_map(self, near: Edge | None) -> None:
        self.near = near or self.near
        self.reload()
