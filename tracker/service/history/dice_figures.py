"""The dice that were rolled in saved games, and how they compare with fair ones."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from math import sqrt
from typing import Any

from sqlmodel import case, col, func, select

from tracker.dice.chart import bars
from tracker.engine import codec
from tracker.engine.events import Entry, Rolled
from tracker.engine.timeline import Timeline
from tracker.i18n import Message, _
from tracker.service.history.charts import Figure, TableRow
from tracker.service.save import Save
from tracker.service.summaries import GameSummary, summary_of
from tracker.storage.tables import Game, LogEntry
from tracker.text import fold

UNUSUAL = 2
"""Standard deviations."""
BAR_WIDTH = 30


def rolls_by_game(save: Save, campaign_id: int | None) -> Iterator[tuple[GameSummary, list[Rolled]]]:
    """Rolls that stand, in games and in the post-games after them. One that was undone may be a slip."""
    games = select(Game).where(col(Game.scenario_digest).is_not(None))
    if campaign_id is not None:
        games = games.where(Game.campaign_id == campaign_id)
    with_dice = case((func.instr(LogEntry.data, '"$":"Rolled"') > 0, LogEntry.data))
    rows = (
        select(LogEntry.game_id, func.json_extract(LogEntry.data, "$.kind"), with_dice)
        .where(col(LogEntry.game_id).in_(games.with_only_columns(col(Game.id))))
        .order_by(col(LogEntry.game_id), col(LogEntry.position))
    )
    with save.read() as session:
        summaries = {game.id: summary_of(game) for game in session.exec(games)}
        for game_id, own in groupby(session.exec(rows), key=lambda row: row[0]):
            entries = [(kind, data) for _id, kind, data in own]
            has_undo = any(kind == "undo" for kind, _data in entries)
            timeline = Timeline.of(_dice_only(kind, data) for kind, data in entries if data or has_undo)
            events = (event for moment in timeline.done for event in moment.entry.events)
            yield summaries[game_id], [event for event in events if isinstance(event, Rolled)]


def _dice_only(kind: Any, data: str | None) -> Entry:
    """Enough of an entry to follow undo and redo, at a fraction of the cost of reading it."""
    events = codec.loads(data).events if data else ()
    return Entry(kind, Message(""), tuple(event for event in events if isinstance(event, Rolled)))


def dice_figure(by_player: Mapping[str, Sequence[Rolled]]) -> Figure:
    rows: list[TableRow] = []
    details = []
    for player in sorted(by_player, key=fold):
        dice = [die for roll in by_player[player] for die in zip(roll.dice, roll.faces, strict=True)]
        total, expected = sum(face for _sides, face in dice), sum((sides + 1) / 2 for sides, _face in dice)
        deviation = sqrt(sum((sides**2 - 1) / 12 for sides, _face in dice))
        rows.append([player, len(dice), total, f"{expected:.1f}", _luck(total - expected, deviation)])
        details.append(_six_faces(Counter(face for sides, face in dice if sides == 6)))
    return Figure(
        _("Dice against expectation"),
        [_("Player"), _("Dice"), _("Total"), _("Expected"), _("Luck")],
        rows,
        note=_("Fair dice come out unusually high or low for about one player in twenty."),
        empty=_("No dice have been rolled in the app yet."),
        details=details,
    )


def _luck(excess: float, deviation: float) -> str:
    if abs(excess) <= UNUSUAL * deviation:
        return _("within chance")
    return _("unusually high") if excess > 0 else _("unusually low")


def _six_faces(counts: Counter[int]) -> list[str]:
    if not counts:
        return []
    drawn = bars([Fraction(counts[face]) for face in range(1, 7)], BAR_WIDTH)
    return [
        _("D6 faces; {count} of each expected:", count=round(counts.total() / 6, 1)),
        *(f"{face} {bar} {counts[face]}" for face, bar in enumerate(drawn, 1)),
    ]
