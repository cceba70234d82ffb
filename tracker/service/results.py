"""Importing results, and correcting any game's."""

from dataclasses import replace
from pathlib import Path

from sqlmodel import Session

from tracker.campaign.corrections import Remedy
from tracker.campaign.dates import DateOrder
from tracker.campaign.proposals import Propose
from tracker.campaign.results import Result
from tracker.campaign.results_file import MAX_FILE_SIZE, read_results
from tracker.campaign.season import Season
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service import campaigns, result_logs
from tracker.service.campaign_rules import scenarios_of
from tracker.service.campaigns import Receipt
from tracker.service.save import Save
from tracker.service.summaries import game_row
from tracker.storage.tables import Campaign, new_uid
from tracker.text import decode, read_bytes


def read_file(
    path: Path, system: str, order: DateOrder | None = None, encoding: str | None = None
) -> list[Result]:
    data = read_bytes(path, MAX_FILE_SIZE)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise TrackerError(_("{path} is a workbook. Save its sheet as CSV first.", path=path))
    return [
        replace(row, uid=new_uid())
        for row in read_results(decode(data, encoding), scenarios_of(system), order)
    ]


def season_around(save: Save, game_id: int) -> Season:
    """A game's campaign. A one-off game is alone in a season with no ledger."""
    with save.read() as session:
        return _season_around(session, game_id)


def correct(
    save: Save, game_id: int, propose: Propose, remedy: Remedy = "debt", *, dry_run: bool = False
) -> Receipt:
    with save.read() as session:
        campaign = _campaign_of(session, game_id)
        name = campaign and campaign.name
    if name:
        return campaigns.carry_out(save, name, propose, remedy, dry_run=dry_run)
    with save.read() if dry_run else save.write() as session:
        season = _season_around(session, game_id)
        proposal = propose(season)
        for game in () if dry_run else proposal.corrected:
            result_logs.write_correction(session, game, proposal.reason)
        return Receipt(season, proposal)


def _campaign_of(session: Session, game_id: int) -> Campaign | None:
    game = game_row(session, game_id)
    if game.follows_id:
        raise TrackerError(
            _(
                "Game {game} holds the steps after game {other}, and has no result.",
                game=game_id,
                other=game.follows_id,
            )
        )
    return session.get(Campaign, game.campaign_id) if game.campaign_id else None


def _season_around(session: Session, game_id: int) -> Season:
    if campaign := _campaign_of(session, game_id):
        return campaigns.load_in(session, campaign)
    game = game_row(session, game_id)
    return Season("", game.system, [], [result_logs.result_of(game)])
