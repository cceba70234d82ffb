"""Bringing an exported campaign into a save. An import only ever adds, so it can replace nothing."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from uuid import UUID, uuid5

from sqlalchemy import insert
from sqlmodel import Session, select

from tracker.campaign.season import Season
from tracker.errors import TrackerError
from tracker.i18n import Message, _, later
from tracker.service import logs
from tracker.service.campaign import logged_results
from tracker.service.save import Save
from tracker.service.saves.differences import Extras, clashing_games, extras, ledgers_clash
from tracker.service.saves.export_file import CampaignCopy, read_export
from tracker.service.saves.exporting import copy_of
from tracker.service.saves.validation import (
    Line,
    Unsound,
    check_season,
    sound_game,
    sound_ledger,
    sound_scenario,
)
from tracker.service.summaries import summary_columns
from tracker.storage.tables import Campaign, Game, LedgerEntry, LogEntry
from tracker.text import clean_name, fold


class NeedsAnotherName(TrackerError):
    """The file can only come in as a campaign of its own."""


class NeedsMerging(TrackerError):
    """Each copy has something that the other lacks, and nothing clashes."""


@dataclass(frozen=True)
class Arrival:
    """A file that was read and found sound."""

    campaign: CampaignCopy
    summaries: list[dict[str, Any]]
    """For each of its games, the columns that the log determines."""


@dataclass(frozen=True)
class Imported:
    """What was added, or what a dry run would have added."""

    name: str
    is_new: bool
    added: Extras
    only_here: Extras

    def lines(self) -> list[Message]:
        if self.is_new:
            return [later("{name} is a new campaign in this save.", name=self.name), *_counts(self.added)]
        if self.added:
            kept = [later("What only this save has is kept.")] if self.only_here else []
            return [later("{name} gains from the file:", name=self.name), *_counts(self.added), *kept]
        if self.only_here:
            return [later("The file is an older copy of {name}. The newer one here is kept.", name=self.name)]
        return [later("{name} already has all that is in the file.", name=self.name)]


def _counts(added: Extras) -> list[Message]:
    games = sum(game.follows is None for game in added.games)
    counted = [
        later("New games: {count}", count=games),
        later("New post-game sequences: {count}", count=len(added.games) - games),
        later("Games played on or corrected: {count}", count=len(added.continued)),
        later("New entries in the ledger: {count}", count=len(added.ledger)),
    ]
    return [line for line in counted if line.values["count"]]


def read_arrival(path: Path) -> Arrival:
    """All the checking is done here, before the save is locked."""
    campaign = read_export(path)
    try:
        summaries = _summaries(campaign)
        games = (
            logged_results.result_of(Game(id=number, uid=game.uid, **summary))
            for number, (game, summary) in enumerate(zip(campaign.games, summaries, strict=True), start=1)
            if game.follows is None
        )
        check_season(Season(campaign.name, campaign.system, sound_ledger(campaign.ledger), list(games)))
    except Unsound as problem:
        raise TrackerError(_("{path} cannot be imported: {problem}.", path=path, problem=problem)) from None
    return Arrival(campaign, summaries)


def _summaries(campaign: CampaignCopy) -> list[dict[str, Any]]:
    program = cache(lambda digest: sound_scenario(digest, campaign.scenarios.get(digest, "")))
    summaries = []
    earlier: set[str] = set()
    for number, game in enumerate(campaign.games, start=1):
        try:
            if game.uid in earlier or (game.follows is not None and game.follows not in earlier):
                raise Unsound(_("it is repeated or out of place"))
            state = sound_game(game.log, None if game.scenario is None else program(game.scenario))
        except Unsound as problem:
            raise Unsound(_("game {number}: {problem}", number=number, problem=problem)) from None
        summaries.append(summary_columns(state))
        earlier.add(game.uid)
    return summaries


def import_campaign(
    save: Save, arrival: Arrival, *, name: str | None = None, merge: bool = False, dry_run: bool = False
) -> Imported:
    """With a `name` other than the one it has here, the campaign comes in as a separate copy."""
    theirs = arrival.campaign
    wanted = clean_name(theirs.name if name is None else name)
    with save.write_unless(dry_run) as session:
        row = _twin(session, theirs)
        if row and name is not None and row.folded_name != fold(wanted):
            theirs = _separate_copy(theirs, wanted)
            row = _twin(session, theirs)
        is_new = row is None
        row = row or _new_row(session, theirs, wanted)
        ours = theirs.model_copy(update={"ledger": [], "games": []}) if is_new else copy_of(session, row)
        imported = Imported(row.name, is_new, extras(theirs, ours), extras(ours, theirs))
        _check_fits(session, theirs, ours, imported, merge)
        if not dry_run:
            session.add(row)
            session.flush()
            _add_lines(session, LedgerEntry, theirs.ledger, len(ours.ledger), first=1, campaign_id=row.id)
            _add_games(session, row, Arrival(theirs, arrival.summaries), imported.added)
    return imported


def _twin(session: Session, copy: CampaignCopy) -> Campaign | None:
    return session.exec(select(Campaign).where(Campaign.uid == copy.uid)).first()


def _new_row(session: Session, copy: CampaignCopy, name: str) -> Campaign:
    if session.exec(select(Campaign).where(Campaign.folded_name == fold(name))).first():
        raise NeedsAnotherName(_("This save has a different campaign called {name}.", name=name))
    return Campaign(uid=copy.uid, name=name, folded_name=fold(name), system=copy.system)


def _separate_copy(copy: CampaignCopy, name: str) -> CampaignCopy:
    """New uids that depend on the name alone, so that importing it again still adds nothing."""
    old = (copy.uid, *(game.uid for game in copy.games))
    new = {uid: uuid5(UUID(uid), fold(name)).hex for uid in old}
    text = re.sub(r"\b[0-9a-f]{32}\b", lambda found: new.get(found[0], found[0]), copy.model_dump_json())
    return CampaignCopy.model_validate_json(text).model_copy(update={"scenarios": copy.scenarios})


def _check_fits(
    session: Session, theirs: CampaignCopy, ours: CampaignCopy, imported: Imported, merge: bool
) -> None:
    name, ids = imported.name, _game_ids(session)
    if ledgers_clash(theirs, ours):
        raise NeedsAnotherName(
            _("{name} has diverged: its ledger has other entries here than in the file.", name=name)
        )
    taken = [game.uid for game in imported.added.games if game.uid in ids]
    if clashing := clashing_games(theirs, ours) + taken:
        number = ids[clashing[0]]
        raise NeedsAnotherName(
            _("{name} has diverged: game {number} went otherwise in the file.", name=name, number=number)
        )
    if imported.added and imported.only_here and not merge:
        raise NeedsMerging(
            _("{name} has diverged: this save and the file each have something new.", name=name)
        )


def _game_ids(session: Session) -> dict[str, int | None]:
    return dict(session.exec(select(Game.uid, Game.id)).all())


def _add_games(session: Session, campaign: Campaign, arrival: Arrival, added: Extras) -> None:
    ids, new_id = _game_ids(session), logs.id_source(session)
    for digest in {game.scenario for game in added.games}:
        if digest is not None:
            logs.store_scenario(session, arrival.campaign.scenarios[digest])
    for game, summary in zip(arrival.campaign.games, arrival.summaries, strict=True):
        if game.uid in added.continued:
            session.get_one(Game, ids[game.uid]).sqlmodel_update(summary)
        elif game.uid in ids:
            continue
        else:
            follows_id = ids[game.follows] if game.follows else None
            ids[game.uid] = new_id(follows_id)
            columns = {
                "id": ids[game.uid],
                "uid": game.uid,
                "campaign_id": campaign.id,
                "follows_id": follows_id,
                "scenario_digest": game.scenario,
                "seed": game.seed,
            }
            session.connection().execute(insert(Game), columns | summary)
        _add_lines(session, LogEntry, game.log, added.continued.get(game.uid, 0), game_id=ids[game.uid])


def _add_lines(
    session: Session,
    table: type[LogEntry | LedgerEntry],
    lines: list[Line],
    known: int,
    first: int = 0,
    **owner: int | None,
) -> None:
    """Add the lines after the `known` ones. `first` is the position that the table counts from."""
    rows = [{**owner, "position": at, "at": line[0], "data": line[1]} for at, line in enumerate(lines, first)]
    if rows[known:]:
        session.connection().execute(insert(table), rows[known:])
