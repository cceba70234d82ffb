"""Bringing an exported campaign into a save: checking the file, and what the import comes to."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any
from uuid import UUID, uuid5

from sqlmodel import Session, select

from tracker.campaign.conflicts import Conflict, Keep
from tracker.campaign.season import Season
from tracker.errors import TrackerError
from tracker.i18n import N_, Message, _, joined, later, live
from tracker.service.campaign import campaigns, logged_results, post_game
from tracker.service.save import Save
from tracker.service.saves.differences import Difference, extras
from tracker.service.saves.export_file import CampaignCopy, read_export, stamped
from tracker.service.saves.exporting import copy_of
from tracker.service.saves.import_rows import ImportRows
from tracker.service.saves.merging import Merge
from tracker.service.saves.renumbering import renumbered
from tracker.service.saves.validation import (
    InvalidExport,
    check_season,
    game_in_words,
    sound_game,
    sound_ledger,
    sound_scenario,
)
from tracker.service.summaries import summary_columns
from tracker.storage.backups import back_up
from tracker.storage.stamps import stamps_for
from tracker.storage.tables import Campaign, Game
from tracker.text import clean_name, fold

KEEP_WORDS: dict[Keep, str] = {
    "here": N_("Keep this laptop's"),
    "file": N_("Keep the file's"),
    "both": N_("Keep both"),
}


class NeedsAnotherName(TrackerError):
    """As it stands, the file can only come in as a campaign of its own."""


class NeedsMerging(TrackerError):
    """Each copy has something that the other lacks, and nothing conflicts."""


class NeedsChoices(NeedsAnotherName):
    """The copies conflict. The merge goes through once `keep` answers for each of the `conflicts`."""

    def __init__(self, name: str, conflicts: Sequence[Conflict]) -> None:
        self.conflicts = conflicts
        lines = [
            _(
                "{name} has diverged, with {count} {count:conflict|conflicts}.",
                name=name,
                count=len(conflicts),
            )
        ]
        for conflict in conflicts:
            lines += ["", conflict.what]
            lines += [joined("", [f"  {keep}: ", way]) for keep, way in conflict.ways.items()]
        super().__init__(joined("\n", lines))


@dataclass(frozen=True)
class CheckedExport:
    """A file that was read and found sound."""

    campaign: CampaignCopy
    summaries: list[dict[str, Any]]
    """For each of its games, the columns that the log determines."""


Arrival = CheckedExport


@dataclass(frozen=True)
class Imported:
    """What was done, or what a dry run would have done."""

    name: str
    is_new: bool
    added: Difference
    only_here: Difference
    settled: Sequence[tuple[Conflict, Keep]] = ()
    shortened: Sequence[int] = ()
    """The games that lose entries to the file's version."""
    changes: Sequence[str] = ()
    """What a merge does to the standings and the warbands."""
    warnings: Sequence[str] = ()
    backup: Path | None = None

    def lines(self) -> list[Message]:
        if self.is_new:
            return [later("{name} is a new campaign in this save.", name=self.name), *_counts(self.added)]
        if self.added:
            kept = [later("What only this save has is kept.")] if self._keeps_all else []
            gains = [later("{name} gains from the file:", name=self.name), *_counts(self.added), *kept]
            return [*gains, *(live(str, line) for line in self._details())]
        if self.only_here:
            return [later("The file is an older copy of {name}. The newer one here is kept.", name=self.name)]
        return [later("{name} already has all that is in the file.", name=self.name)]

    @property
    def _keeps_all(self) -> bool:
        return bool(self.only_here) and not (self.settled or self.shortened)

    def _details(self) -> list[str]:
        choices = [
            joined("", [conflict.what, " ", Message(KEEP_WORDS[keep]), ": ", conflict.ways[keep]])
            for conflict, keep in self.settled
        ]
        if self.shortened:
            choices.append(
                _("Games whose logs give way to the file's version: {games}.", games=list(self.shortened))
            )
        kept = [_("The save as it was is kept as {path}", path=self.backup)] if self.backup else []
        parts = (self.warnings, self.changes, choices, kept)
        return [line for part in parts if part for line in ("", *part)]


def _counts(added: Difference) -> list[Message]:
    games = sum(game.follows is None for game in added.games)
    scenes = sum(game.follows == game.uid for game in added.games)
    counted = [
        later("New games: {count}", count=games),
        later("New post-games: {count}", count=len(added.games) - games - scenes),
        later("New steps of the story: {count}", count=scenes),
        later("Games played on or corrected: {count}", count=len(added.continued)),
        later("Games put in the same order as in the file: {count}", count=len(added.moved_up)),
        later("New entries in the ledger: {count}", count=len(added.ledger)),
    ]
    return [line for line in counted if line.values["count"]]


def check_export(path: Path) -> CheckedExport:
    """All the checking is done here, before the save is locked."""
    campaign = read_export(path)
    try:
        summaries = _summaries(campaign)
        games = (
            logged_results.result_of(Game(id=number, uid=game.uid, clock=game.clock, **summary))
            for number, (game, summary) in enumerate(zip(campaign.games, summaries, strict=True), start=1)
            if game.follows is None
        )
        records = sound_ledger(campaign.ledger, campaign.stamps)
        check_season(Season(campaign.name, campaign.system, records, list(games)))
    except InvalidExport as problem:
        raise TrackerError(_("{path} cannot be imported: {problem}.", path=path, problem=problem)) from None
    return CheckedExport(campaign, summaries)


read_arrival = check_export


def _summaries(campaign: CampaignCopy) -> list[dict[str, Any]]:
    program = cache(lambda digest: sound_scenario(digest, campaign.scenarios.get(digest, "")))
    summaries = []
    earlier: dict[str, bool] = {}
    for number, game in enumerate(campaign.games, start=1):
        try:
            played = None if game.scenario is None else program(game.scenario)
            is_scene = played is not None and played.scenario.is_scene
            is_in_place = (
                game.follows == game.uid if is_scene else game.follows is None or earlier.get(game.follows)
            )
            if game.uid in earlier or not is_in_place:
                raise InvalidExport(_("it is repeated or out of place"))
            state = sound_game(game.log, played)
        except InvalidExport as problem:
            where = _("game {number}: {problem}", number=number, problem=problem)
            named = game_in_words(game.log)
            raise InvalidExport(joined("", [where, f" ({named})"]) if named else where) from None
        summaries.append(summary_columns(state))
        earlier[game.uid] = game.follows is None
    return summaries


def import_campaign(
    save: Save,
    arrival: CheckedExport,
    *,
    name: str | None = None,
    merge: bool = False,
    dry_run: bool = False,
    keep: Keep | Mapping[str, Keep] | None = None,
) -> Imported:
    """With a `name` other than the one it has here, the campaign comes in as a separate copy.

    `keep` settles a merge's conflicts: all of them in one way, or each by its key.
    """
    file = stamped(arrival.campaign)
    wanted = clean_name(file.name if name is None else name)
    with save.write_unless(dry_run) as session:
        row = _same_campaign(session, file)
        if row and name is not None and row.folded_name != fold(wanted):
            file = _separate_copy(file, wanted)
            row = _same_campaign(session, file)
        row = row or _new_row(session, file, wanted)
        empty = file.model_copy(update={"ledger": [], "stamps": [], "games": []})
        here = copy_of(session, row) if row.id else empty
        _check_belongs(session, row, file, here)
        rows = ImportRows(session, row, here, zip(file.games, arrival.summaries, strict=True))
        merged, imported = _merged(session, row, Merge(here, renumbered(file, here), rows.row_of), here, keep)
        if imported.added and imported.only_here and not merge:
            raise NeedsMerging(
                _("{name} has diverged: this save and the file each have something new.", name=row.name)
            )
        imported = replace(imported, shortened=rows.shortened(imported.added))
        if dry_run:
            return imported
        if imported.settled or imported.shortened or (row.id and _corrects(imported.added)):
            imported = replace(imported, backup=back_up(save.path, "before-merge"))
        rows.write(merged, imported.added)
        if imported.added and not imported.is_new:
            post_game.give_up_spares(session, row)
    if imported.shortened:
        save.reopen()
    return imported


def _merged(
    session: Session, row: Campaign, merge: Merge, here: CampaignCopy, keep: Keep | Mapping[str, Keep] | None
) -> tuple[CampaignCopy, Imported]:
    settled: list[tuple[Conflict, Keep]] = []
    unanswered: list[Conflict] = []

    def choose(conflict: Conflict) -> Keep:
        if choice := keep.get(conflict.key) if isinstance(keep, Mapping) else keep:
            settled.append((conflict, choice))
        else:
            unanswered.append(conflict)
        # Any answer will do to go on and find the other conflicts.
        return choice or "here"

    merged, only_here = merge.union(), merge.only_here()
    if only_here and (merge.has_forks or extras(merged.campaign, here)):
        merged = merge.settled(campaigns.load_in(session, row), choose)
    if unanswered:
        raise NeedsChoices(row.name, unanswered)
    added = extras(merged.campaign, here)
    return merged.campaign, Imported(
        row.name, row.id is None, added, only_here, settled, changes=merged.changes, warnings=merged.warnings
    )


def _check_belongs(session: Session, row: Campaign, file: CampaignCopy, here: CampaignCopy) -> None:
    """A game of the file must be new to the save, or else the same game of this campaign."""
    if file.system != here.system:
        raise NeedsAnotherName(_("This save has a different campaign called {name}.", name=row.name))
    ids = dict(session.exec(select(Game.uid, Game.id)).all())
    own = {(game.uid, game.scenario, game.follows) for game in here.games}
    for game in file.games:
        if game.uid in ids and (game.uid, game.scenario, game.follows) not in own:
            raise NeedsAnotherName(
                _(
                    "{name} has diverged: game {number} went otherwise in the file.",
                    name=row.name,
                    number=ids[game.uid],
                )
            )


def _corrects(added: Difference) -> bool:
    """Another laptop's choice in a conflict arrives as corrections, which can void what was done here."""
    return any('"kind":"correction"' in data for _at, data in added.ledger)


def _same_campaign(session: Session, copy: CampaignCopy) -> Campaign | None:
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
    separate = CampaignCopy.model_validate_json(text)
    # A separate copy that a version 1 save took in has had its stamps worked out from the new text.
    derived = dict(zip(stamps_for(copy.ledger), stamps_for(separate.ledger), strict=True))
    stamps = [derived.get(stamp, stamp) for stamp in copy.stamps]
    return separate.model_copy(update={"scenarios": copy.scenarios, "stamps": stamps})
