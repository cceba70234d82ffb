"""What one player has to do in each campaign, between games."""

from dataclasses import dataclass
from datetime import date

from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.story.story_view import DueScene
from tracker.campaign.warband.owed import awaited, concluded
from tracker.service.campaign import campaigns, post_game
from tracker.service.campaign.system_files import post_games_owed, sequence_file
from tracker.service.campaign.warbands import WarbandSheet
from tracker.service.phones import paper_results
from tracker.service.phones.paper_results import PaperResult
from tracker.service.phones.seats import side_of, summaries_of
from tracker.service.phones.tonight import Pairing, pairing_in
from tracker.service.save import Save
from tracker.service.story import scenes, stories
from tracker.service.summaries import campaign_names


@dataclass(frozen=True)
class Evening:
    campaign_id: int
    sheet: WarbandSheet
    post_games: list[Result]
    """The games whose post-game is owed and not begun, the oldest first."""
    pairing: Pairing | None
    paper_results: list[PaperResult]
    """Those of this player's games that wait to be confirmed."""
    scene: DueScene | None = None
    """The first of the story's that waits for this player."""

    @property
    def season(self) -> Season:
        return self.sheet.season


@dataclass(frozen=True)
class AfterGame:
    campaign_id: int
    battle_id: int
    has_post_game_to_do: bool
    changes: list[str]
    """What the game did to the warband, once the post-game is done."""
    has_story: bool = False


def evenings_of(save: Save, player: str, day: date) -> list[Evening]:
    found, results = [], [each for each in paper_results.waiting(save) if each.concerns(player)]
    for campaign_id, name in campaign_names(save).items():
        season = campaigns.load(save, name)
        if known := season.find_player(player):
            begun = post_game.under_way(save, name)
            owed = (each.game for each in post_games_owed(season, known.warband))
            waiting = [game for game in owed if (game.id, known.warband) not in begun]
            sheet, pairing = WarbandSheet(season, known.warband), pairing_in(save, season, player, day)
            here = [each for each in results if each.campaign == name]
            scene = scene_for(season, known.name, pairing)
            found.append(Evening(campaign_id, sheet, waiting, pairing, here, scene))
    return found


def scene_for(season: Season, player: str, pairing: Pairing | None) -> DueScene | None:
    """The story's first scene that waits for this player. That of tonight's table comes before any other."""
    if not season.has_story:
        return None
    at_the_table = pairing.story.scene if pairing and pairing.story else None
    due = filter(None, [at_the_table, *stories.view(season).due])
    return next((scene for scene in due if player in scene.players), None)


def begin_scene(save: Save, campaign: str, player: str, day: date) -> int | None:
    season = campaigns.load(save, campaign)
    name, pairing = season.player_named(player).name, pairing_in(save, season, player, day)
    if (scene := scene_for(season, name, pairing)) is None:
        return None
    is_of_the_table = pairing and pairing.story and pairing.story.scene == scene
    others = pairing.others.values() if pairing and is_of_the_table else ()
    return scenes.begin(save, campaign, scene.id, table=[name, *others])


def after_game(save: Save, game_id: int, player: str) -> AfterGame | None:
    """For a finished game, post-game or scene of this player's. None if it belongs to no campaign."""
    [game] = summaries_of(save, [game_id])
    index = side_of(game, player)
    if game.campaign_id is None or index is None:
        return None
    season = campaigns.load(save, campaign_names(save)[game.campaign_id])
    if game.is_scene:
        return AfterGame(game.campaign_id, game_id, False, [], has_story=True)
    sheet = WarbandSheet(season, season.aliases.resolve(int(game.result.sides[index].member)))
    battle = season.game(game.follows_id or game_id)
    is_owed = bool(sequence_file(season.system)) and battle in awaited(season, sheet.id)
    is_done = battle.uid in concluded(season, sheet.id)
    changes = post_game.changes_to_copy(sheet, battle.id) if is_done else []
    return AfterGame(game.campaign_id, battle.id, is_owed, changes, season.has_story)
