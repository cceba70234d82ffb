"""Checking a save, and rebuilding from the logs what can be rebuilt."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from sqlalchemy import update
from sqlmodel import Session, col, func, select

from tracker.i18n import _
from tracker.scenario.program import Program
from tracker.service.campaign.campaigns import load_in
from tracker.service.save import Save
from tracker.service.saves.exporting import ledger_of
from tracker.service.saves.validation import Unsound, check_season, sound_game, sound_ledger, sound_scenario
from tracker.service.summaries import summary_columns
from tracker.storage.backups import offer
from tracker.storage.copies import check_pages
from tracker.storage.restoring import check_tables
from tracker.storage.tables import Campaign, Game, LedgerEntry, LogEntry, ScenarioCopy

FindProgram = Callable[[str], Program]


@dataclass
class Diagnosis:
    games: int = 0
    campaigns: int = 0
    stale: list[int] = field(default_factory=list)
    """The games whose summaries did not match their logs."""
    problems: list[str] = field(default_factory=list)
    """What no rebuilding can mend."""
    rebuilt: bool = True
    advice: str = ""

    def lines(self) -> list[str]:
        lines = [
            _(
                "Checked {games} {games:game|games} and {campaigns} {campaigns:campaign|campaigns}.",
                games=self.games,
                campaigns=self.campaigns,
            )
        ]
        if self.stale and self.rebuilt:
            lines.append(_("Summaries rebuilt from the logs: {count}", count=len(self.stale)))
        elif self.stale:
            lines.append(_("Summaries to rebuild from the logs: {count}", count=len(self.stale)))
        if self.problems:
            return [*lines, *self.problems, self.advice]
        return lines if self.stale else [*lines, _("The save is sound.")]


def diagnose(save: Save, *, dry_run: bool = False) -> Diagnosis:
    """Each game is read in a transaction of its own, so that another terminal can play on meanwhile."""
    with save.plain() as db:
        check_pages(db, save.path)
        check_tables(db, save.path)
    with save.read() as session:
        games = session.exec(select(Game.id, Game.campaign_id, Game.follows_id).order_by(col(Game.id))).all()
        campaigns = session.exec(select(Campaign)).all()
        copies = dict(session.exec(select(ScenarioCopy.digest, ScenarioCopy.data)).all())
    program = cache(lambda digest: sound_scenario(digest, copies[digest]))
    found = Diagnosis(sum(follows is None for *_ids, follows in games), len(campaigns), rebuilt=not dry_run)
    in_doubt = {
        campaign_id
        for game_id, campaign_id, _follows in games
        if not _diagnose_game(save, game_id or 0, program, found)
    }
    for campaign in campaigns:
        try:
            _diagnose_campaign(save, campaign, with_games=campaign.id not in in_doubt)
        except Unsound as problem:
            found.problems.append(_("{name}: {problem}.", name=campaign.name, problem=problem))
    found.advice = offer(save.path) if found.problems else ""
    return found


def _diagnose_game(save: Save, game_id: int, program: FindProgram, found: Diagnosis) -> bool:
    """Whether the game's summary can be trusted afterwards."""
    try:
        with save.read() as session:
            if not _stale_columns(session, game_id, program):
                return True
        found.stale.append(game_id)
        if found.rebuilt:
            with save.write() as session:
                if columns := _stale_columns(session, game_id, program):
                    session.exec(update(Game).where(col(Game.id) == game_id).values(columns))
    except Unsound as problem:
        found.problems.append(_("Game {number}: {problem}.", number=game_id, problem=problem))
        return False
    return found.rebuilt


def _stale_columns(session: Session, game_id: int, program: FindProgram) -> dict[str, object]:
    log = select(LogEntry.position, LogEntry.at, LogEntry.data).where(LogEntry.game_id == game_id)
    rows = session.exec(log.order_by(col(LogEntry.position))).all()
    if [position for position, *_line in rows] != list(range(len(rows))):
        raise Unsound(_("an entry of its log is missing"))
    # Plain SQL, because a `Game` with a damaged date cannot be loaded.
    stored = session.connection().exec_driver_sql("SELECT * FROM game WHERE id = ?", (game_id,)).one()
    digest = stored.scenario_digest
    state = sound_game([(at, data) for _position, at, data in rows], digest and program(digest))
    return {
        name: value
        for name, value in summary_columns(state).items()
        if getattr(stored, name) not in (value, str(value))
    }


def _diagnose_campaign(save: Save, campaign: Campaign, with_games: bool) -> None:
    with save.read() as session:
        lines = ledger_of(session, campaign)
        last = select(func.max(LedgerEntry.position)).where(LedgerEntry.campaign_id == campaign.id)
        if session.exec(last).one() != len(lines):
            raise Unsound(_("an entry of its ledger is missing"))
        sound_ledger(lines)
        season = load_in(session, campaign) if with_games else None
    if season:
        check_season(season)
