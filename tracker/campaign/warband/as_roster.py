"""A warband as the roster that would import as it."""

from collections.abc import Iterable

from tracker.campaign.warband.of_season import UNSHARED_EXPERIENCE
from tracker.campaign.warband.state import Item, Model, Warband
from tracker.rosters.roster import Entry, Kit, Roster


def as_roster(warband: Warband, name: str) -> Roster:
    """It is not checked against an import's limits, which a warband can outgrow."""
    own = {name: value for name, value in warband.details.items() if value and name != UNSHARED_EXPERIENCE}
    faction = str(own.pop("faction", ""))
    return Roster.model_construct(
        format="csv",
        name=name or None,
        faction=faction or None,
        models=list(map(_entry, warband.models)),
        unspent=dict(warband.strongbox),
        stash=_kit(warband.arsenal),
        details=own,
        holdings={topic: list(names) for topic, names in warband.holdings.items()},
    )


def _entry(model: Model) -> Entry:
    alike = {name: value for name, value in model if name in Entry.model_fields}
    return Entry.model_construct(**alike).model_copy(update={"costs": model.cost, "kit": _kit(model.kit)})


def _kit(items: Iterable[Item]) -> list[Kit]:
    return [Kit.model_construct(name=item.name, costs=dict(item.cost)) for item in items]
