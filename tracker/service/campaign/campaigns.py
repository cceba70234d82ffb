"""Campaigns in the save: starting one, reading it as a season, and writing to it."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from sqlmodel import Session, col, delete, select

from tracker.campaign import outlook
from tracker.campaign.corrections import Preview, Remedy
from tracker.campaign.ledger import Entry, RulesAgreed, StoryAdopted
from tracker.campaign.membership import join_newcomers
from tracker.campaign.proposals import Proposal, Propose
from tracker.campaign.season import Season
from tracker.campaign.settings import MAX_SEASON_LENGTH
from tracker.campaign.warband.owed import owed_line
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.scenario.ignored import ignored_for
from tracker.scenario.problems import refuse_errors
from tracker.service import logs
from tracker.service.campaign import logged_results
from tracker.service.campaign.logged_results import Progress
from tracker.service.campaign.seasons import append_in as append_in
from tracker.service.campaign.seasons import campaign_row as campaign_row
from tracker.service.campaign.seasons import find_row
from tracker.service.campaign.seasons import listed as listed
from tracker.service.campaign.seasons import load as load
from tracker.service.campaign.seasons import load_in as load_in
from tracker.service.campaign.seasons import system_of as system_of
from tracker.service.campaign.system_files import default_settings, post_games_owed, scenarios_of
from tracker.service.save import Save
from tracker.service.scenarios import library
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
    from_file: str | None = None,
    dry_run: bool = False,
) -> Season:
    """Start a campaign with its system's rules, those of the campaign `like`, or a campaign file's."""
    name = clean_name(name)
    adopted: list[Entry] = []
    if from_file is not None:
        from tracker.service.story.loading import load_file

        if like is not None:
            raise TrackerError(_("A campaign starts from a file or from another campaign, not from both."))
        story = load_file(from_file)
        if system not in (None, story.system):
            raise TrackerError(
                _("{campaign} is a campaign of {system}.", campaign=from_file, system=story.system)
            )
        system, settings, adopted = story.system, story.settings, [story.rules.as_fact()]
    elif like is not None:
        model = load(save, like)
        if system not in (None, model.system):
            raise TrackerError(
                _("{campaign} is a campaign of {system}.", campaign=model.name, system=model.system)
            )
        system, settings = model.system, model.settings
        if latest := model.house_rules(MAX_SEASON_LENGTH):
            adopted.append(latest.model_copy(update={"from_game": 1}))
        adopted += [fact for _place, fact in model.facts_of(StoryAdopted)][-1:]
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


def append(save: Save, name: str, entries: Sequence[Entry] | Callable[[Season], Sequence[Entry]]) -> Season:
    """A function for `entries` sees the season inside the transaction that writes them."""
    with save.write() as session:
        season = load_in(session, campaign_row(session, name))
        return append_in(session, season, entries(season) if callable(entries) else entries)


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
                state = logs.read_timeline(session, game.id).state
                append_in(session, now, logged_results.battle_entries(session, now, game.id, state))
        game_ids = logged_results.write_paper_games(session, campaign, proposal.added, progress)
        if season.has_story:
            from tracker.service.story.scenes import catch_up

            catch_up(session, campaign)
        return Receipt(season, proposal, game_ids)


def chores(save: Save | None, season: Season) -> list[str]:
    """What players owe between games. The save is not read, and may be None."""
    owed = post_games_owed(season)
    return [*(owed_line(season, each) for each in owed), *outlook.roster_chores(season)]


def briefing(save: Save, name: str) -> str:
    season = load(save, name)
    return outlook.briefing(season, chores(None, season), scenarios_of(season.system).title)


def roll_die(faces: int) -> int:
    return secrets.randbelow(faces) + 1


def _check_free(session: Session, name: str) -> None:
    if namesake := find_row(session, name):
        raise TrackerError(_("There is already a campaign called {name}.", name=namesake.name))
