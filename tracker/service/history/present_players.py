"""A log names its players as they were that day. Lists show them as their campaign now has them."""

from dataclasses import replace
from typing import TYPE_CHECKING

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, func, or_, select

from tracker.engine.verdicts import COUNTED, Result
from tracker.service.save import Save
from tracker.service.summaries import GameSummary
from tracker.storage.tables import Campaign, LedgerEntry

if TYPE_CHECKING:
    from tracker.campaign.season import Player


class PresentPlayers:
    def __init__(self, session: Session) -> None:
        self._by_member: dict[tuple[int | None, str], Player] = {}
        for campaign in _with_changed_players(session):
            # Most saves have no such campaign, and their lists do without the campaign's code.
            from tracker.service.campaign.campaigns import load_in

            season = load_in(session, campaign)
            for place in season.facts:
                if (warband := season.aliases.resolve(place)) in season.warbands:
                    self._by_member[campaign.id, str(place)] = season.owner(warband)
        self.campaigns = {campaign for campaign, _member in self._by_member}
        """The ids of those in which a player may differ from a log."""

    def in_result(self, campaign_id: int | None, result: Result) -> Result:
        sides = (
            replace(side, name=self._by_member.get((campaign_id, side.member), side).name)
            for side in result.sides
        )
        return replace(result, sides=tuple(sides))

    def in_summary(self, game: GameSummary) -> GameSummary:
        if game.campaign_id not in self.campaigns:
            return game
        players = (self._by_member.get((game.campaign_id, side.member)) for side in game.result.sides)
        counted = game.finished and game.result.status in COUNTED and not game.follows_id
        struck = counted and any(player and player.struck for player in players)
        return replace(game, result=self.in_result(game.campaign_id, game.result), struck=struck)


def is_struck(save: Save, game: GameSummary) -> bool:
    with save.read() as session:
        return PresentPlayers(session).in_summary(game).struck


def players_by_campaign(save: Save) -> dict[str, list[str]]:
    """Their present names. Only a season whose players have changed is read whole."""
    from tracker.service.campaign.campaigns import load_in

    has_joined = func.json_extract(LedgerEntry.data, "$.kind") == "joined"
    names = select(func.json_extract(LedgerEntry.data, "$.name"))
    with save.read() as session:
        changed = _with_changed_players(session)
        return {
            campaign.name: [player.name for player in load_in(session, campaign).players.values()]
            if campaign in changed
            else list(session.exec(names.where(LedgerEntry.campaign_id == campaign.id, has_joined)))
            for campaign in session.exec(select(Campaign).order_by(Campaign.folded_name)).all()
        }


def _with_changed_players(session: Session) -> list[Campaign]:
    def holds(text: str) -> ColumnElement[bool]:
        return func.instr(LedgerEntry.data, text) > 0

    renamed = holds('"kind":"correction"') & holds('"kind":"joined"')
    changed = select(LedgerEntry.campaign_id).where(
        or_(renamed, holds('"kind":"merged"'), holds('"struck":true'))
    )
    return list(session.exec(select(Campaign).where(col(Campaign.id).in_(changed))))
