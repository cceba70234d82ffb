"""Reading a campaign from the save, and adding to its ledger. It loads no rules, so it is quick to import."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import cache, lru_cache, partial
from itertools import starmap

from pydantic import ValidationError
from sqlmodel import Session, col, insert, select

from tracker.campaign.ledger import Entry, Record, dump_entry, load_entry
from tracker.campaign.results import Contender, Result
from tracker.campaign.season import Season
from tracker.errors import TrackerError
from tracker.i18n import Translate, _, joined, language
from tracker.memory import shared
from tracker.scenario.problems import suggest
from tracker.service.save import Save, timestamp
from tracker.service.summaries import StoredSummary
from tracker.storage.database import remembered
from tracker.storage.tables import Campaign, Game, LedgerEntry
from tracker.text import fold

_RESULT_COLUMNS = ("id", "uid", "clock", "played_on", "scenario", "finished", "summary")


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
    campaign = find_row(session, name)
    if campaign is None:
        hint = suggest(name, session.exec(select(Campaign.name)))
        raise TrackerError(
            joined(" ", filter(None, [_("There is no campaign called {name}.", name=name), hint]))
        )
    return campaign


def load_in(session: Session, campaign: Campaign) -> Season:
    return remembered(session, (Season, campaign.id), lambda: _read_season(session, campaign))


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


def load_in_part(session: Session, campaign: Campaign, *games: Game) -> Season:
    """The whole ledger, with only these games. It takes no longer for a season of thousands."""
    return _with_ledger(session, campaign, map(result_of, games))


def has_story(save: Save, name: str) -> bool:
    with save.read() as session:
        return load_in_part(session, campaign_row(session, name)).has_story


def _read_season(session: Session, campaign: Campaign) -> Season:
    games = select(Game).where(Game.campaign_id == campaign.id, col(Game.follows_id).is_(None))
    columns = games.with_only_columns(*(getattr(Game, name) for name in _RESULT_COLUMNS))
    rows = session.connection().execute(columns.execution_options(yield_per=200))
    with rows:
        return _with_ledger(session, campaign, starmap(_result, rows))


def _with_ledger(session: Session, campaign: Campaign, results: Iterable[Result]) -> Season:
    entries = select(LedgerEntry).where(LedgerEntry.campaign_id == campaign.id)
    stored = session.connection().execute(entries.order_by(col(LedgerEntry.position)))
    try:
        records = [Record(row.position, row.at, load_entry(row.data), row.clock, row.uid) for row in stored]
    except ValidationError:
        raise TrackerError(
            _("The ledger of {name} is damaged. Run tracker doctor.", name=campaign.name)
        ) from None
    terms = _terms(partial(Season, campaign.name, campaign.system, records, ()))
    return Season(campaign.name, campaign.system, records, results, terms)


def result_of(row: Game) -> Result:
    return _result(*(getattr(row, name) for name in _RESULT_COLUMNS))


def _result(
    id: int | None, uid: str, clock: int | None, day: date, scenario: str, finished: bool, summary: str
) -> Result:
    """Straight from the columns, since a long season has thousands."""
    stored = StoredSummary(summary, _contender)
    return Result(
        shared(day),
        shared(scenario),
        stored.title,
        stored.sides,
        stored.winner,
        stored.status,
        finished,
        id or 0,
        uid,
        stored.corrected,
        stored.shared_by,
        clock,
    )


@lru_cache(maxsize=2048)
def _contender(name: str, score: int, role: str, member: str, team: str = "", place: int = 0) -> Contender:
    return Contender(name, score, int(member) if member else None, team, place)


def _terms(season: Callable[[], Season]) -> Translate:
    @cache
    def translator() -> Translate:
        # The terms are in the system's post-game, which is slow to load and seldom needed.
        from tracker.service.campaign.house_rules import latest_rules

        return latest_rules(season()).translate

    return lambda text: text if language() == "en" else translator()(text)


def find_row(session: Session, name: str) -> Campaign | None:
    return session.exec(select(Campaign).where(Campaign.folded_name == fold(name))).first()
