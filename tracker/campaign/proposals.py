"""A change to a campaign, made up before it is written, so that its preview is exactly what gets done."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from tracker.campaign.corrections import Preview, Remedy, preview, reason_given, remedied, void_aftermath
from tracker.campaign.fingerprints import fingerprint, not_yet_in
from tracker.campaign.ledger import Entry, ResultsImported
from tracker.campaign.membership import join_newcomers
from tracker.campaign.results import NO_SCENARIO, Contender, Result, check_names
from tracker.campaign.season import Season
from tracker.campaign.wording import game_line
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.text import fold

ROWS_PREVIEWED = 50


@dataclass(frozen=True)
class Proposal:
    entries: Sequence[Entry] = ()
    added: Sequence[Result] = ()
    corrected: Sequence[Result] = ()
    reason: str = ""

    def applied(self, season: Season) -> Season:
        first_id = max((game.id for game in season.games), default=0) + 1
        added = (replace(game, id=number) for number, game in enumerate(self.added, first_id))
        return season.after(self.entries, (*self.corrected, *added))

    def preview(self, season: Season) -> Preview:
        return preview(season, self.applied(season))

    def with_remedy(self, season: Season, remedy: Remedy) -> "Proposal":
        if remedy == "debt":
            return self
        return replace(
            self, entries=(*self.entries, *remedied(season, self.applied(season), remedy, self.reason))
        )


Propose = Callable[[Season], Proposal]


def adding(season: Season, results: Sequence[Result]) -> Proposal:
    """Add games played on paper. Names that are new join the campaign."""
    names = (side.name for result in results for side in result.sides)
    joining = join_newcomers(season, names, min(result.day for result in results))
    joined = season.after(joining)
    added = [
        replace(result, sides=tuple(_seated(joined, side) for side in result.sides)) for result in results
    ]
    for result in added:
        check_names(result.sides)
    return Proposal(joining, added)


def importing(season: Season, results: Sequence[Result]) -> Proposal:
    if not (new := not_yet_in(season, results)):
        return Proposal()
    proposal = adding(season, new)
    receipt = ResultsImported(fingerprints={result.uid: fingerprint(result) for result in new})
    return replace(proposal, entries=(*proposal.entries, receipt))


def import_summary(season: Season, rows: int, proposal: Proposal) -> list[str]:
    new, after = proposal.added, proposal.applied(season)
    lines = [_("New results: {new}. Already in the campaign: {known}.", new=len(new), known=rows - len(new))]
    if names := [player.name for player in after.players.values() if player.id not in season.players]:
        lines.append(_("New players: {names}.", names=names))
    if names := list(dict.fromkeys(game.title for game in new if game.title == game.scenario != NO_SCENARIO)):
        lines.append(_("Scenarios kept as names: {names}.", names=names[:ROWS_PREVIEWED]))
    lines += [game_line(after, game) for game in new[:ROWS_PREVIEWED]]
    if len(new) > ROWS_PREVIEWED:
        lines.append(_("And {count} more.", count=len(new) - ROWS_PREVIEWED))
    return lines


def correcting(season: Season, corrected: Result, reason: str, *, with_aftermath: bool = False) -> Proposal:
    """Put `corrected` in the place of the game with its id. A side with a new name goes to that player."""
    game = season.as_entered(corrected.id)
    known = {fold(name): side for name, side in zip(season.names_in(game), game.sides, strict=True)}
    sides = tuple(
        replace(side, name=known[fold(side.name)].name, warband=known[fold(side.name)].warband)
        if fold(side.name) in known
        else _seated(season, side)
        for side in corrected.sides
    )
    check_names(sides)
    corrected = replace(corrected, sides=sides, finished=True, struck=False)
    entries = void_aftermath(season, game, reason) if with_aftermath else []
    if corrected == game and not entries:
        raise TrackerError(_("That changes nothing."))
    return Proposal(entries, corrected=[corrected] * (corrected != game), reason=reason_given(reason))


def _seated(season: Season, side: Contender) -> Contender:
    if not season.records:
        return side
    player = season.player_named(side.name)
    return replace(side, name=player.name, warband=player.warband)
