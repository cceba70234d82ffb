"""What lists know about a game without reading its log."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from datetime import date
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from pydantic_core import from_json
from sqlalchemy import ColumnElement
from sqlmodel import Session, col, func, select
from sqlmodel.sql.expression import SelectOfScalar

from tracker.engine.verdicts import Result, SideResult, Status, score_line, verdict
from tracker.errors import TrackerError
from tracker.i18n import _, in_language
from tracker.service.save import Save
from tracker.storage.errors import DamagedSummary
from tracker.storage.tables import Campaign, Game, LedgerEntry
from tracker.text import fold

if TYPE_CHECKING:
    from tracker.engine.state import State

MAX_ROW_ID = 2**63 - 1
Side = TypeVar("Side")


@dataclass(frozen=True, slots=True)
class GameSummary:
    id: int
    uid: str
    campaign_id: int | None
    follows_id: int | None
    system: str
    scenario: str
    titles: dict[str, str]
    played_on: date
    on_paper: bool
    finished: bool
    turn: int
    result: Result
    """For an unfinished game, how it stands."""
    corrected: bool
    struck: bool = False
    """It counts for nobody, because its campaign has struck out one of its players."""

    @property
    def title(self) -> str:
        return in_language(self.titles)

    @property
    def is_scene(self) -> bool:
        """It holds a story's steps between games."""
        return self.follows_id == self.id

    @property
    def score_line(self) -> str:
        sides = self.result.sides
        if self.follows_id:
            return ", ".join(side.name for side in sides)
        return score_line(self.result)

    @property
    def verdict(self) -> str:
        if self.struck:
            return _("{verdict} (struck out)", verdict=verdict(self.result))
        if self.finished and self.result.status == "practice":
            return _("{verdict} (practice)", verdict=verdict(self.result))
        if self.finished:
            return verdict(self.result).render()
        if self.follows_id:
            return _("under way")
        return _("Turn {turn}", turn=self.turn) if self.turn else _("Set-up")


def summary_columns(state: "State") -> dict[str, Any]:
    """The columns of `Game` that its log determines."""
    # The home screen only reads summaries, and opens without the engine.
    from tracker.engine.accounts import accounts
    from tracker.engine.results import standing_result

    started, result = state.started, standing_result(state)
    corrected = any(settled.note for settled in state.results)
    written = asdict(result, dict_factory=_without_unused)
    summary = {"titles": started.titles, "turn": state.turn, "result": written, "corrected": corrected}
    searchable = [started.scenario, *started.titles.values(), *(side.name for side in result.sides)]
    searchable += [account.text for account in accounts(state)]
    return {
        "system": started.system,
        "scenario": started.scenario,
        "played_on": date.fromisoformat(started.played_on),
        "finished": state.result is not None,
        "summary": json.dumps(summary, ensure_ascii=False),
        "search_text": "\n".join(map(fold, searchable)),
    }


def _without_unused(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    """A game with no teams, places or shared win has the same summary in every save format."""
    return {name: value for name, value in fields if value or name not in ("team", "place", "shared_by")}


class StoredSummary(Generic[Side]):
    """The reader of a game's `summary` column."""

    def __init__(self, column: str, make_side: Callable[..., Side]) -> None:
        """`make_side` is given the fields of a `SideResult`."""
        try:
            # Unlike `json`, this shares equal short strings, of which a long season has thousands.
            summary = from_json(column)
            result = summary["result"]
            self.titles: dict[str, str] = summary["titles"]
            self.title = in_language(self.titles)
            self.turn: int = summary["turn"]
            self.corrected: bool = summary["corrected"]
            self.sides = tuple([make_side(**side) for side in result["sides"]])
            self.winner: int | None = result["winner"]
            self.reason: str = result["reason"]
            self.status: Status = result["status"]
            self.shared_by: tuple[int, ...] = tuple(result.get("shared_by", ()))
        except (ValueError, TypeError, KeyError, AttributeError):
            raise DamagedSummary from None


def _as_logged(stored: StoredSummary[SideResult]) -> Result:
    return Result(stored.sides, stored.winner, stored.reason, stored.status, stored.shared_by)


def result_in(summary: str) -> Result:
    """From a game's `summary` column. One that is damaged has no sides."""
    try:
        return _as_logged(StoredSummary(summary, SideResult))
    except DamagedSummary:
        return Result((), None)


def summary_of(game: Game) -> GameSummary:
    stored = StoredSummary(game.summary, SideResult)
    return GameSummary(
        id=game.id or 0,
        uid=game.uid,
        campaign_id=game.campaign_id,
        follows_id=game.follows_id,
        system=game.system,
        scenario=game.scenario,
        titles=stored.titles,
        played_on=game.played_on,
        on_paper=game.scenario_digest is None,
        finished=game.finished,
        turn=stored.turn,
        result=_as_logged(stored),
        corrected=stored.corrected,
    )


def plain_rows(session: Session, games: SelectOfScalar[Game]) -> Iterable[Game]:
    """For reading many games: the rows have a `Game`'s attributes, and are far quicker to make."""
    return cast(Iterable[Game], session.connection().execute(games))


def game_row(session: Session, game_id: int) -> Game:
    game = session.get(Game, game_id) if abs(game_id) <= MAX_ROW_ID else None
    if game is None:
        raise TrackerError(_("There is no game {number} in this save.", number=game_id))
    return game


def game_summary(save: Save, game_id: int) -> GameSummary:
    with save.read() as session:
        return summary_of(game_row(session, game_id))


def unfinished_games(save: Save, limit: int = 200) -> list[GameSummary]:
    """The newest first. A post-game stands in the place of the game that it follows."""
    order = func.coalesce(Game.follows_id, Game.id).desc(), col(Game.id)
    query = select(Game).where(col(Game.finished).is_(False)).order_by(*order).limit(limit)
    with save.read() as session:
        return [summary_of(game) for game in session.exec(query)]


def last_results(save: Save, limit: int = 40) -> list[GameSummary]:
    """The newest first."""
    # Asked this way, SQLite walks the index by date and stops at the limit.
    finished = col(Game.finished).is_not(False), func.coalesce(Game.follows_id, 0) == 0
    query = select(Game).where(*finished).order_by(col(Game.played_on).desc(), col(Game.id).desc())
    with save.read() as session:
        return [summary_of(game) for game in plain_rows(session, query.limit(limit))]


def campaign_names(save: Save, *, latest_first: bool = False) -> dict[int, str]:
    """By name, or else starting with the campaign in which something last happened."""
    order = [_last_change().desc()] if latest_first else []
    with save.read() as session:
        rows = session.exec(select(Campaign.id, Campaign.name).order_by(*order, Campaign.folded_name))
        return {id or 0: name for id, name in rows}


def _last_change() -> ColumnElement[int]:
    """The clock of a campaign's latest game or ledger entry."""
    games = select(Game.clock).where(Game.campaign_id == Campaign.id)
    entries = select(LedgerEntry.clock).where(LedgerEntry.campaign_id == Campaign.id)
    latest = (
        games.order_by(col(Game.played_on).desc(), col(Game.id).desc()),
        entries.order_by(col(LedgerEntry.position).desc()),
    )
    return func.max(*(func.coalesce(each.limit(1).scalar_subquery(), 0) for each in latest))


def last_scenario(save: Save) -> str | None:
    query = select(Game.scenario).where(col(Game.follows_id).is_(None)).order_by(col(Game.id).desc())
    with save.read() as session:
        return session.exec(query.limit(1)).first()
