"""The rows that an import writes: the numbers and summaries that its games get, and the writing itself."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import delete, insert, update
from sqlmodel import Session, col, select

from tracker.engine import codec
from tracker.engine.timeline import Timeline
from tracker.service import logs
from tracker.service.saves.differences import Difference
from tracker.service.saves.export_file import CampaignCopy, GameCopy
from tracker.service.summaries import plain_rows, summary_columns
from tracker.storage.tables import Campaign, Game, LedgerEntry, LogEntry

Columns = dict[str, Any]


class ImportRows:
    def __init__(
        self,
        session: Session,
        campaign: Campaign,
        here: CampaignCopy,
        checked: Iterable[tuple[GameCopy, Columns]],
    ) -> None:
        """`checked` has the file's games with their summaries, which saves replaying those logs again."""
        self._session, self._campaign, self._here = session, campaign, here
        self._logs = {game.uid: game.log for game in here.games}
        self._checked = {game.uid: (game.log, columns) for game, columns in checked}
        its_own = select(Game).where(Game.campaign_id == (campaign.id or 0))
        self._rows = {row.uid: row for row in plain_rows(session, its_own)}
        self._ids = {uid: row.id or 0 for uid, row in self._rows.items()}
        self._new_id = logs.id_source(session)

    def row_of(self, game: GameCopy) -> Game:
        """As the save has it, or would have it after the import."""
        return self._rows[game.uid] if game.log == self._logs.get(game.uid) else Game(**self._row(game))

    def shortened(self, added: Difference) -> list[int]:
        return [self._ids[uid] for uid, shared in added.continued.items() if shared < len(self._logs[uid])]

    def write(self, merged: CampaignCopy, added: Difference) -> None:
        self._session.add(self._campaign)
        self._session.flush()
        for digest in {game.scenario for game in added.games}:
            if digest is not None:
                logs.store_scenario(self._session, merged.scenarios[digest])
        entries = enumerate(zip(merged.ledger, merged.stamps, strict=True), start=1)
        ledger = [
            {
                "campaign_id": self._campaign.id,
                "position": place,
                "at": at,
                "data": data,
                "uid": uid,
                "clock": clock,
            }
            for place, ((at, data), (uid, clock)) in entries
        ]
        self._insert(LedgerEntry, ledger[len(self._here.ledger) :])
        self._insert(Game, [self._row(game) for game in added.games])
        db = self._session.connection()
        for game in merged.games:
            shared = added.continued.get(game.uid, 0)
            if game.uid in added.continued or game.uid in added.moved_up:
                db.execute(update(Game).where(col(Game.uid) == game.uid).values(self._row(game)))
            if game.uid in added.continued:
                its_own = col(LogEntry.game_id) == self._id(game)
                db.execute(delete(LogEntry).where(its_own, col(LogEntry.position) >= shared))
            if game.uid in added.continued or game.uid not in self._logs:
                lines = enumerate(game.log[shared:], start=shared)
                self._insert(
                    LogEntry,
                    [
                        {"game_id": self._id(game), "position": place, "at": at, "data": data}
                        for place, (at, data) in lines
                    ],
                )
        if self.shortened(added):
            # Other terminals count on logs only growing. A change of tables stops them, as a restore does.
            db.exec_driver_sql("CREATE TABLE merging (_)")
            db.exec_driver_sql("DROP TABLE merging")

    def _insert(self, table: type[Game | LedgerEntry | LogEntry], rows: list[Columns]) -> None:
        if rows:
            self._session.connection().execute(insert(table), rows)

    def _id(self, game: GameCopy) -> int:
        if game.uid not in self._ids:
            self._ids[game.uid] = self._new_id(-1 if game.follows else None)
        return self._ids[game.uid]

    def _row(self, game: GameCopy) -> Columns:
        log, summary = self._checked.get(game.uid, (None, {}))
        if log != game.log:
            summary = summary_columns(Timeline.of(codec.loads(data) for _at, data in game.log).state)
        return {
            "id": self._id(game),
            "uid": game.uid,
            "campaign_id": self._campaign.id,
            "follows_id": self._ids.get(game.follows or ""),
            "scenario_digest": game.scenario,
            "seed": game.seed,
            "clock": game.clock,
            **summary,
        }
