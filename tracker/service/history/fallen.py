"""Who fell in a game, as its post-games were told. That settles what the game's counts left open."""

from dataclasses import replace
from functools import reduce

from sqlmodel import Session, col, select

from tracker.engine.counting import name_the_fallen
from tracker.engine.state import evolve
from tracker.engine.timeline import Timeline
from tracker.service import logs
from tracker.storage.tables import Game

Fallen = dict[str, set[str]]
"""The ids of the models that fell, by their warband's id."""


def fallen_in_post_games(session: Session, game_id: int) -> Fallen:
    """If a warband did its post-game again, the latest answer counts."""
    query = (
        select(Game.id).where(Game.follows_id == game_id, col(Game.finished)).order_by(col(Game.id).desc())
    )
    fallen = {}
    for post_game_id in session.exec(query).all():
        state = logs.read_timeline(session, post_game_id or 0).state
        models = (state.things[unit] for unit in state.all("unit"))
        fallen[state.things[state.sides[0]]["member"]] = {
            each["member"] for each in models if each.get("fell")
        }
    return fallen


def with_fallen_named(timeline: Timeline, fallen: Fallen) -> Timeline:
    """A timeline to look at. The game's own log stays as it was played."""
    state = timeline.state
    changes = [
        change
        for side in state.sides
        if (members := fallen.get(state.things[side]["member"]))
        for change in name_the_fallen(state, side, members)
    ]
    last = replace(timeline.done[-1], state=reduce(evolve, changes, state))
    return replace(timeline, done=(*timeline.done[:-1], last))
