"""Taking a campaign out of a save."""

from collections import defaultdict
from pathlib import Path

from sqlmodel import Session, col, func, select

from tracker.service.campaign.campaigns import campaign_row
from tracker.service.save import Save
from tracker.service.saves.export_file import CampaignCopy, GameCopy, write_export
from tracker.service.saves.validation import Line
from tracker.service.summaries import plain_rows
from tracker.storage.tables import Campaign, Game, LedgerEntry, LogEntry, ScenarioCopy


def export_campaign(save: Save, name: str, path: Path) -> CampaignCopy:
    with save.read() as session:
        campaign = copy_of(session, campaign_row(session, name))
    write_export(path, campaign)
    return campaign


def copy_of(session: Session, campaign: Campaign) -> CampaignCopy:
    its_own = Game.campaign_id == campaign.id
    logs: defaultdict[int | None, list[Line]] = defaultdict(list)
    entries = select(LogEntry.game_id, LogEntry.at, LogEntry.data).join(Game).where(its_own)
    for game_id, at, data in session.exec(entries.order_by(col(LogEntry.game_id), col(LogEntry.position))):
        logs[game_id].append((at, data))
    games_first = col(Game.id) < 0, func.abs(Game.id)
    games = list(plain_rows(session, select(Game).where(its_own).order_by(*games_first)))
    uids = {game.id: game.uid for game in games}
    used = col(ScenarioCopy.digest).in_(select(Game.scenario_digest).where(its_own))
    scenarios = session.exec(select(ScenarioCopy).where(used).order_by(ScenarioCopy.digest))
    stamps = select(LedgerEntry.uid, LedgerEntry.clock).where(LedgerEntry.campaign_id == campaign.id)
    return CampaignCopy(
        uid=campaign.uid,
        name=campaign.name,
        system=campaign.system,
        ledger=ledger_of(session, campaign),
        stamps=[(uid, clock or 0) for uid, clock in session.exec(stamps.order_by(col(LedgerEntry.position)))],
        scenarios={scenario.digest: scenario.data for scenario in scenarios},
        games=[
            GameCopy(
                uid=game.uid,
                follows=uids.get(game.follows_id),
                scenario=game.scenario_digest,
                seed=game.seed,
                log=logs[game.id],
                clock=game.clock or 0,
            )
            for game in games
        ],
    )


def ledger_of(session: Session, campaign: Campaign) -> list[Line]:
    entries = select(LedgerEntry.at, LedgerEntry.data).where(LedgerEntry.campaign_id == campaign.id)
    return [(at, data) for at, data in session.exec(entries.order_by(col(LedgerEntry.position)))]
