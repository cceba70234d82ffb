"""What the end of a battle writes to its campaign."""

from sqlmodel import Session

from tracker.campaign import bridge
from tracker.engine.state import State
from tracker.service import logs
from tracker.service.campaign import seasons
from tracker.storage.tables import Campaign, Game


def record_battle(session: Session, row: Game, state: State) -> None:
    campaign = session.get_one(Campaign, row.campaign_id)
    # A recruit takes its card from the warbands, which all the games so far have made.
    has_recruits = any(record.kind == "recruit" for record in state.records)
    season = (
        seasons.load_in(session, campaign) if has_recruits else seasons.load_in_part(session, campaign, row)
    )
    entries = bridge.battle_entries(season, season.game(row.id or 0), state, logs.read_program(session, row))
    seasons.append_in(session, season, list(entries))
