"""Rolls that the app made and a player undid. A post-game is done alone, so the other players are told."""

from sqlmodel import Session, col, select

from tracker.engine.events import Rolled
from tracker.engine.timeline import Timeline
from tracker.service import logs
from tracker.service.save import Save
from tracker.service.summaries import summary_of
from tracker.storage.tables import Game


def undone_app_rolls(session: Session, game_id: int) -> list[Rolled]:
    """A roll that was undone and then redone stands, so it is not among them.

    No roll stands in a post-game that was given up.
    """
    entries = logs.read_entries(session, game_id)
    timeline = Timeline.of(entries)
    is_given_up = timeline.state.result and timeline.state.result.status == "void"
    standing = set() if is_given_up else {moment.position for moment in timeline.done}
    return [
        event
        for position, entry in enumerate(entries)
        for event in entry.events
        if isinstance(event, Rolled) and event.by_app and position not in standing
    ]


def undone_in_post_games(save: Save, game_id: int) -> list[tuple[str, list[Rolled]]]:
    """Each player who undid such rolls in a post-game of this game, and the rolls."""
    with save.read() as session:
        query = (
            select(Game).where(Game.follows_id == game_id, Game.id != game_id).order_by(col(Game.id).desc())
        )
        post_games = [summary_of(row) for row in session.exec(query)]
        found = [(each.result.sides[0].name, undone_app_rolls(session, each.id)) for each in post_games]
    return [(player, rolls) for player, rolls in found if rolls]
