"""A warband as a season's ledger builds it."""

from itertools import groupby, takewhile

from tracker.campaign.results import Result
from tracker.campaign.season import Season
from tracker.campaign.warband.changes import Change, Detail, Funds
from tracker.campaign.warband.history import Batch, rebuild
from tracker.campaign.warband.state import Warband
from tracker.i18n import N_

UNSHARED_EXPERIENCE = N_("unshared experience")


def batches(season: Season, warband: int) -> list[Batch]:
    founded = season.warbands[warband]
    start: list[Change] = [Funds(amounts=founded.funds)]
    if founded.experience:
        start.append(Detail(name=UNSHARED_EXPERIENCE, value=founded.experience))
    # What happened on the table stands only while its game counts.
    fought = {game.uid for game in season.games_of_warband(warband)}
    entries = (
        entry for _place, entry in season.changes(warband) if not entry.in_battle or entry.game in fought
    )
    runs = groupby(entries, lambda entry: season.game_ids.get(entry.game or ""))
    return [(None, start), *((game, [entry.change for entry in run]) for game, run in runs)]


def warband_of(season: Season, warband: int) -> Warband:
    return rebuild(batches(season, warband))


def warband_before(season: Season, warband: int, game: Result) -> Warband:
    """As it stood before anything that followed from this game, or from a later one."""
    since = {other.id for other in season.games if other.order >= game.order}
    return rebuild(takewhile(lambda batch: batch[0] not in since, batches(season, warband)))
