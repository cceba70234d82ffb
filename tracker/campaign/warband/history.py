"""A warband over time: its value, and each model's career."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tracker.campaign.warband.changes import (
    Change,
    Conclude,
    Funds,
    Roll,
    Serve,
    apply,
    apply_all,
    obstacle,
    subject,
)
from tracker.campaign.warband.describe import describe, money
from tracker.campaign.warband.state import Model, Money, Warband, total
from tracker.i18n import Message, later

Batch = tuple[int | None, Sequence[Change]]
"""Changes that were made together, and the game that they followed, if any."""


@dataclass(frozen=True)
class Career:
    model: Model
    """As it stands, or as it stood when it left. It counts its own games and deeds."""
    fate: str | None
    events: list[tuple[int | None, Message]]
    """The game, if any, and what happened."""


def rebuild(batches: Iterable[Batch]) -> Warband:
    warband = Warband()
    for game, changes in batches:
        warband = apply_all(warband, changes, game)
    return warband


def problems(batches: Iterable[Batch]) -> list[Message]:
    """Why some of the changes do nothing."""
    warband = Warband()
    found = []
    for game, changes in batches:
        for change in changes:
            if problem := obstacle(warband, change):
                found.append(problem)
            warband = apply(warband, change, game)
    return found


def value_over_time(batches: Iterable[Batch]) -> list[tuple[int | None, Money]]:
    """The value at the start (no game) and after each game, with whatever was edited before the next."""
    warband = Warband()
    points: list[tuple[int | None, Money]] = [(None, {})]
    for game, changes in batches:
        warband = apply_all(warband, changes, game)
        if game is not None and all(game != seen for seen, _value in points):
            points.append((game, warband.value))
        else:
            points[-1] = (points[-1][0], warband.value)
    return points


def careers(batches: Iterable[Batch]) -> list[Career]:
    """Those on the roster, then the fallen."""
    warband = Warband()
    events: dict[str, list[tuple[int | None, Message]]] = {}
    for game, changes in batches:
        for change in changes:
            if (model_id := subject(change)) and not obstacle(warband, change):
                events.setdefault(model_id, []).append((game, describe(warband, change)))
            warband = apply(warband, change, game)
    return [
        *(Career(model, None, events[model.id]) for model in warband.models),
        *(Career(fallen.model, fallen.fate, events[fallen.model.id]) for fallen in warband.fallen),
    ]


def aftermath(batches: Iterable[Batch], game: int) -> list[Message]:
    """What one game changed, with its payments as one sum, and the totals to check a copy against."""
    warband = after = Warband()
    lines, payments = [], []
    for follows, changes in batches:
        for change in changes:
            if follows == game and isinstance(change, Funds):
                payments.append(change.amounts)
            elif follows == game and not isinstance(change, Serve | Roll | Conclude):
                lines.append(describe(warband, change))
            warband = apply(warband, change, follows)
        after = warband if follows == game else after
    return [
        *lines,
        *([describe(after, Funds(amounts=total(payments)))] if total(payments) else []),
        later("The strongbox now holds: {amounts}.", amounts=money(after.strongbox)),
        later("The warband is now worth: {amounts}.", amounts=money(after.value)),
    ]
