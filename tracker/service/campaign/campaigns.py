"""Campaigns in the save: starting one, reading it as a season, and writing to it."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from pydantic import ValidationError
from sqlmodel import Session, col, delete, insert, select

from tracker.campaign import outlook
from tracker.campaign.corrections import Preview, Remedy
from tracker.campaign.ledger import Entry, Record, RulesAgreed, dump_entry, load_entry
from tracker.campaign.membership import join_newcomers
from tracker.campaign.proposals import Proposal, Propose
from tracker.campaign.season import Season
from tracker.campaign.settings import MAX_SEASON_LENGTH
from tracker.campaign.warband.owed import owed_line
from tracker.errors import TrackerError
from tracker.i18n import Translate, _, joined, language
from tracker.scenario.ignored import ignored_for
from tracker.scenario.problems import refuse_errors, suggest
from tracker.service.campaign import logged_results
from tracker.service.campaign.logged_results import Progress
from tracker.service.campaign.system_files import default_settings, post_games_owed, rules_of, scenarios_of
from tracker.service.save import Save, timestamp
from tracker.service.scenarios import library
from tracker.service.summaries import plain_rows
from tracker.storage.database import remembered
from tracker.storage.tables import Campaign, Game, LedgerEntry
from tracker.text import clean_name, fold


@dataclass(frozen=True)
class Receipt:
    """What was done, or what a dry run would have done."""

    before: Season
    proposal: Proposal
    game_ids: Sequence[int] = ()

    @cached_property
    def preview(self) -> Preview:
        return self.proposal.preview(self.before)


def create(
    save: Save,
    name: str,
    system: str | None,
    players: Sequence[str] = (),
    *,
    like: str | None = None,
    dry_run: bool = False,
) -> Season:
    """Start a campaign with its system's rules, or with those of the campaign `like`."""
    name = clean_name(name)
    adopted: list[Entry] = []
    if like is not None:
        model = load(save, like)
        if system not in (None, model.system):
            raise TrackerError(
                _("{campaign} is a campaign of {system}.", campaign=model.name, system=model.system)
            )
        system, settings = model.system, model.settings
        if latest := model.house_rules(MAX_SEASON_LENGTH):
            adopted.append(latest.model_copy(update={"from_game": 1}))
    elif system is None:
        raise TrackerError(_("Name the campaign's system, or a campaign to copy."))
    else:
        settings = default_settings(system)
        refuse_errors(ignored_for(system, library(), in_campaign_file=True))
        if (lineage := library().family(system))[1:]:
            from tracker.service.authoring.systems import check_system

            refuse_errors(check_system(lineage[-1], library()))
    season = Season(name, system, []).after([RulesAgreed(settings=settings)])
    entries = [season.records[0].entry, *join_newcomers(season, players), *adopted]
    with save.write_unless(dry_run) as session:
        _check_free(session, name)
        if dry_run:
            return season
        session.add(Campaign(name=name, folded_name=fold(name), system=system))
        session.flush()
        return append_in(session, Season(name, system, []), entries)


def rename(save: Save, name: str, new_name: str, *, dry_run: bool = False) -> str:
    new_name = clean_name(new_name)
    with save.write_unless(dry_run) as session:
        campaign = campaign_row(session, name)
        if fold(new_name) != campaign.folded_name:
            _check_free(session, new_name)
        if not dry_run:
            campaign.name, campaign.folded_name = new_name, fold(new_name)
    return new_name


def discard(save: Save, name: str) -> None:
    """Remove a campaign that was started by mistake. One with a game is never removed."""
    with save.write() as session:
        campaign = campaign_row(session, name)
        if session.exec(select(Game.id).where(Game.campaign_id == campaign.id)).first():
            raise TrackerError(_("{campaign} has games, so it is kept.", campaign=campaign.name))
        session.exec(delete(LedgerEntry).where(col(LedgerEntry.campaign_id) == campaign.id))
        session.delete(campaign)


def listed(save: Save) -> dict[str, str]:
    """Each campaign's system, by its name."""
    with save.read() as session:
        return dict(session.exec(select(Campaign.name, Campaign.system).order_by(Campaign.folded_name)).all())


def system_of(save: Save, name: str) -> str:
    with save.read() as session:
        return campaign_row(session, name).system


def load(save: Save, name: str) -> Season:
    with save.read() as session:
        return load_in(session, campaign_row(session, name))


def campaign_row(session: Session, name: str) -> Campaign:
    campaign = _find(session, name)
    if campaign is None:
        hint = suggest(name, session.exec(select(Campaign.name)))
        raise TrackerError(
            joined(" ", filter(None, [_("There is no campaign called {name}.", name=name), hint]))
        )
    return campaign


def load_in(session: Session, campaign: Campaign) -> Season:
    return remembered(session, (Season, campaign.id), lambda: _read_season(session, campaign))


def _read_season(session: Session, campaign: Campaign) -> Season:
    entries = select(LedgerEntry).where(LedgerEntry.campaign_id == campaign.id)
    stored = session.connection().execute(entries.order_by(col(LedgerEntry.position)))
    try:
        records = [Record(row.position, row.at, load_entry(row.data), row.clock, row.uid) for row in stored]
    except ValidationError:
        raise TrackerError(
            _("The ledger of {name} is damaged. Run tracker doctor.", name=campaign.name)
        ) from None
    games = select(Game).where(Game.campaign_id == campaign.id, col(Game.follows_id).is_(None))
    rows = plain_rows(session, games)
    return Season(
        campaign.name, campaign.system, records, map(logged_results.result_of, rows), _terms(campaign.system)
    )


def append(save: Save, name: str, entries: Sequence[Entry] | Callable[[Season], Sequence[Entry]]) -> Season:
    """A function for `entries` sees the season inside the transaction that writes them."""
    with save.write() as session:
        season = load_in(session, campaign_row(session, name))
        return append_in(session, season, entries(season) if callable(entries) else entries)


def append_in(session: Session, season: Season, entries: Sequence[Entry]) -> Season:
    """`season` must have been loaded in this transaction."""
    campaign_id, now = campaign_row(session, season.name).id or 0, timestamp()
    after = season.after(entries, at=now)
    rows = [
        {"campaign_id": campaign_id, "position": record.position, "at": now, "data": dump_entry(record.entry)}
        for record in after.records[len(season.records) :]
    ]
    if rows:
        # Past the ORM, which would make one statement of them, and so give them all one clock.
        session.connection().execute(insert(LedgerEntry), rows)
    return after


def carry_out(
    save: Save,
    name: str,
    propose: Propose,
    remedy: Remedy = "debt",
    *,
    dry_run: bool = False,
    progress: Progress | None = None,
) -> Receipt:
    """Do all of a proposal or none of it. It is made afresh here, in case another terminal has written."""
    with save.write_unless(dry_run) as session:
        campaign = campaign_row(session, name)
        season = load_in(session, campaign)
        proposal = propose(season).with_remedy(season, remedy)
        if dry_run:
            return Receipt(season, proposal)
        append_in(session, season, proposal.entries)
        for game in proposal.corrected:
            logged_results.write_correction(session, game, proposal.reason)
            if not season.game(game.id).finished:
                now = load_in(session, campaign)
                append_in(session, now, logged_results.battle_entries(session, now, game.id))
        return Receipt(
            season, proposal, logged_results.write_paper_games(session, campaign, proposal.added, progress)
        )


def chores(save: Save | None, season: Season) -> list[str]:
    """What players owe between games. The save is not read, and may be None."""
    owed = post_games_owed(season)
    return [*(owed_line(season, each) for each in owed), *outlook.roster_chores(season)]


def briefing(save: Save, name: str) -> str:
    season = load(save, name)
    return outlook.briefing(season, chores(None, season), scenarios_of(season.system).title)


def roll_die(faces: int) -> int:
    return secrets.randbelow(faces) + 1


def _terms(system: str) -> Translate:
    @cache
    def translator() -> Translate:
        # The terms are in the system's post-game, which is slow to load and seldom needed.
        return rules_of(system).translate

    return lambda text: text if language() == "en" else translator()(text)


def _check_free(session: Session, name: str) -> None:
    if namesake := _find(session, name):
        raise TrackerError(_("There is already a campaign called {name}.", name=namesake.name))


def _find(session: Session, name: str) -> Campaign | None:
    return session.exec(select(Campaign).where(Campaign.folded_name == fold(name))).first()
