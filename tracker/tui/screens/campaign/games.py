"""The way from a campaign's screens into its games."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from tracker.campaign.results import Result
from tracker.campaign.warband.owed import was_fought
from tracker.campaign.wording import game_line
from tracker.errors import TrackerError
from tracker.i18n import _, joined, later
from tracker.service.campaign.system_folders import sequence_file
from tracker.service.scenarios import find_scenario, list_scenarios, systems_within
from tracker.tui import routes
from tracker.tui.screens.campaign.base import Offer, SeasonScreen


def start(
    screen: SeasonScreen, scenario: str | None = None, players: Sequence[int] = (), day: date | None = None
) -> None:
    systems = systems_within(screen.season.system)
    if not any(info.system in systems and not info.problem for info in list_scenarios()):
        raise TrackerError(_("This system has no scenarios yet. Press p to enter a result from paper."))
    names = [screen.season.players[player].name for player in players]
    screen.open(routes.new_game(screen.campaign, scenario or "", names, day))


def start_table(screen: SeasonScreen, scenario: str, players: Sequence[int], day: date) -> None:
    started: list[int] = []
    names = [screen.season.players[player].name for player in players]
    screen.app.push_screen(
        routes.table_start(screen.save, find_scenario(scenario), screen.campaign, names, started.append, day),
        lambda _answer: screen.open(routes.game(started[0]) if started else None),
    )


def play_scene(screen: SeasonScreen, scene: str | None = None, players: Sequence[int] = ()) -> None:
    """Play the story's scene with this id, or else the first that is due for these players."""
    from tracker.service.story import scenes

    table = [screen.season.players[player].name for player in players]
    if game_id := scenes.begin(screen.save, screen.campaign, scene, table=table):
        screen.open(routes.game(game_id))
    else:
        screen.reload()


def enter_from_paper(screen: SeasonScreen, form: routes.FormDialog, game_id: int | None = None) -> None:
    """In a story, the steps after the game follow at once. They ask for its outcome."""

    def entered(values: object) -> None:
        if values and screen.season.has_story:
            from tracker.service.story import scenes

            if scene := scenes.begin_after(screen.save, screen.campaign, game_id):
                screen.open(routes.game(scene))

    screen.app.push_screen(form, entered)


def open_game(screen: SeasonScreen, game: Result) -> None:
    if not game.finished:
        screen.open(routes.game(game.id))
        return
    offers: list[Offer] = [
        (later("Correct the result"), partial(routes.correction, screen.save, game.id)),
        (later("Replay"), partial(routes.replay, game.id)),
    ]
    if was_fought(game) and sequence_file(screen.season.system):
        offers.append((later("Post-game"), partial(routes.post_games, screen.campaign, game_id=game.id)))
    from tracker.service.history.game_notes import notes_on_game

    line = screen.about_season(lambda season: game_line(season, season.game(game.id)))
    text = joined("\n", [line, *notes_on_game(screen.save, game.id).corrections])
    screen.menu(later("Game {game}", game=game.id), offers, text)
