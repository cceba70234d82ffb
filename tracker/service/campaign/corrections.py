"""Correcting a game's result, in a campaign or outside one."""

from sqlmodel import Session

from tracker.campaign.corrections import Remedy
from tracker.campaign.proposals import Propose
from tracker.campaign.season import Season
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.service.campaign import campaigns, logged_results
from tracker.service.campaign.campaigns import Receipt
from tracker.service.save import Save
from tracker.service.summaries import game_row
from tracker.storage.tables import Campaign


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
    with save.write_unless(dry_run) as session:
        season = _season_around(session, game_id)
        proposal = propose(season)
        for game in () if dry_run else proposal.corrected:
            logged_results.write_correction(session, game, proposal.reason)
        return Receipt(season, proposal)


def _campaign_of(session: Session, game_id: int) -> Campaign | None:
    game = game_row(session, game_id)
    if game.follows_id == game.id:
        raise TrackerError(_("Game {game} holds a story's steps, and has no result.", game=game_id))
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
    return Season("", game.system, [], [logged_results.result_of(game)])
