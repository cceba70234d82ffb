"""Finding games. Every condition is SQL, so that only the rows on show are read."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from sqlalchemy import ColumnElement
from sqlmodel import Session, and_, col, func, not_, or_, select

from tracker.engine.results import COUNTED
from tracker.service.history.present_players import PresentPlayers
from tracker.service.save import Save
from tracker.service.summaries import GameSummary, plain_rows, result_in, summary_of
from tracker.storage.tables import Campaign, Game
from tracker.text import fold

Outcome = Literal["won", "lost", "drawn", "unfinished", "forfeit", "adjourned", "practice", "void"]
VERDICTS = ("won", "lost", "drawn")
ONE_OFF = 0
"""In place of a campaign's id: the games that belong to none."""


@dataclass(frozen=True)
class GameFilter:
    campaign_id: int | None = None
    player: str = ""
    scenario: str = ""
    outcome: Outcome | None = None
    """A verdict is the player's. With no player, `won` and `lost` both mean that somebody won."""
    since: date | None = None
    until: date | None = None
    text: str = ""
    """Words that must all be found, in any case, among the names, the scenario and the accounts."""


def find_games(
    save: Save, wanted: GameFilter, offset: int = 0, limit: int | None = None, *, newest_first: bool = False
) -> list[GameSummary]:
    """By the date played."""
    order = [
        column.desc() if newest_first else column.asc() for column in (col(Game.played_on), col(Game.id))
    ]
    with save.read() as session:
        # Skipping to a far page reads the index alone.
        present = PresentPlayers(session)
        page = (
            select(Game.id)
            .where(*_conditions(session, wanted, present))
            .order_by(*order)
            .offset(offset)
            .limit(limit)
        )
        games = select(Game).where(col(Game.id).in_(page)).order_by(*order)
        return [present.in_summary(summary_of(row)) for row in plain_rows(session, games)]


def count_games(save: Save, wanted: GameFilter) -> int:
    with save.read() as session:
        conditions = _conditions(session, wanted, PresentPlayers(session))
        return session.exec(select(func.count()).select_from(Game).where(*conditions)).one()


def campaign_id(save: Save, name: str) -> int | None:
    from tracker.service.campaign.campaigns import campaign_row

    with save.read() as session:
        return campaign_row(session, name).id


def scenarios_played(save: Save) -> dict[str, str]:
    """Titles by id, in the order of the titles."""
    latest = select(func.max(Game.id)).where(col(Game.follows_id).is_(None)).group_by(Game.scenario)
    with save.read() as session:
        games = map(summary_of, session.exec(select(Game).where(col(Game.id).in_(latest))))
        return {game.scenario: game.title for game in sorted(games, key=lambda game: fold(game.title))}


def _conditions(session: Session, wanted: GameFilter, present: PresentPlayers) -> list[Any]:
    # Asked this way, SQLite walks the index by date and stops at the page's end; with a plain
    # `follows_id IS NULL` it takes that column's index and then sorts every game.
    sequences = select(Game.id).where(col(Game.follows_id).is_not(None))
    conditions: list[Any] = [col(Game.id).not_in(sequences)]
    if wanted.campaign_id is not None:
        conditions.append(col(Game.campaign_id) == (wanted.campaign_id or None))
    if wanted.scenario:
        conditions.append(Game.scenario == wanted.scenario)
    if wanted.since:
        conditions.append(Game.played_on >= wanted.since)
    if wanted.until:
        conditions.append(Game.played_on <= wanted.until)
    if player := fold(wanted.player):
        conditions.append(_has_side(session, player, wanted.outcome, present))
    if player and wanted.outcome in VERDICTS:
        conditions += [col(Game.finished), _result("status").in_(COUNTED)]
    elif wanted.outcome:
        conditions.append(_ended_so(session, wanted.outcome))
    return conditions + [_mentions(word) for word in fold(wanted.text).split()]


def _result(field: str) -> Any:
    return func.json_extract(Game.summary, f"$.result.{field}")


def _ended_so(session: Session, outcome: Outcome) -> ColumnElement[bool]:
    if outcome == "unfinished":
        return col(Game.finished).is_(False)
    if outcome not in VERDICTS:
        return and_(col(Game.finished), _result("status") == outcome)
    has_winner = or_(_result("winner").is_not(None), _result("shared_by").is_not(None))
    if outcome == "drawn":
        return and_(col(Game.finished), _result("status") == "played", not_(has_winner), _has_a_draw(session))
    return and_(col(Game.finished), _result("status").in_(COUNTED), has_winner)


def _has_a_draw(session: Session) -> Any:
    """A solo or co-operative game that was lost has no winner either."""

    def has_a_draw(summary: str) -> bool:
        result = result_in(summary)
        return any(result.verdict_for(index) == "drawn" for index in range(len(result.sides)))

    _define(session, "has_a_draw", 1, has_a_draw)
    return func.has_a_draw(Game.summary)


def _define(session: Session, name: str, arguments: int, function: Callable[..., bool]) -> None:
    connection: Any = session.connection().connection.driver_connection
    connection.create_function(name, arguments, function)


def _has_side(
    session: Session, player: str, outcome: Outcome | None, present: PresentPlayers
) -> ColumnElement[bool]:
    def is_in(campaign_id: int | None, summary: str) -> bool:
        result = result_in(summary)
        names = zip(result.sides, present.in_result(campaign_id, result).sides, strict=True)
        return any(
            player in (fold(then.name), fold(now.name))
            and (outcome not in VERDICTS or result.verdict_for(index) == outcome)
            for index, (then, now) in enumerate(names)
        )

    # SQLite's own case folding knows only ASCII, and the verdicts are the engine's to give.
    _define(session, "has_player", 2, is_in)
    likely = or_(func.instr(Game.search_text, player) > 0, col(Game.campaign_id).in_(present.campaigns))
    return and_(likely, func.has_player(Game.campaign_id, Game.summary))


def _mentions(word: str) -> ColumnElement[bool]:
    campaigns = select(Campaign.id).where(func.instr(Campaign.folded_name, word) > 0)
    return or_(func.instr(Game.search_text, word) > 0, col(Game.campaign_id).in_(campaigns))
