"""An imported roster's entries as a campaign's models, priced in its currencies."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from tracker.campaign.warband.cards import with_kit
from tracker.campaign.warband.state import Item, Model, Money, Warband, free_name, negated, total
from tracker.i18n import Message, later
from tracker.rosters.roster import Entry, Kit, Roster, notice
from tracker.text import squash

UNKNOWN = -1
"""Stands for a counter that the file does not give, and that injuries add to."""
_PLAIN_POINTS = ("points", "pts")

Exchange = Mapping[str, str]
"""The campaign's currency for each of the file's."""


def exchange_for(roster: Roster, currencies: Sequence[str], skipped: list[Message]) -> Exchange:
    """`Glory Points` is `glory`, and plain points are the first currency."""
    used = [
        *roster.costs,
        *(name for entry in roster.models for name in entry.costs),
        *(name for item in roster.stash or () for name in item.costs),
        *(roster.unspent or {}),
    ]
    exchange = {}
    for name in dict.fromkeys(used):
        if alike := [currency for currency in currencies if squash(name).startswith(squash(currency))]:
            exchange[name] = alike[0]
        elif squash(name) in _PLAIN_POINTS and currencies:
            exchange[name] = currencies[0]
            # A player's own table often has just "cost". A builder that says "pts" is another game's.
            if roster.format != "csv" and currencies[0] not in _PLAIN_POINTS:
                text = later("The file's points are counted as {currency}.", currency=Message(currencies[0]))
                skipped.append(notice(text))
        else:
            skipped.append(later("Costs in {currency}, which this campaign does not count.", currency=name))
    return exchange


def items_of(kit: Iterable[Kit], exchange: Exchange) -> tuple[Item, ...]:
    return tuple(Item(name=item.name, cost=_money(item.costs, exchange)) for item in kit)


def models_of(
    roster: Roster,
    exchange: Exchange,
    new_ids: Iterator[str],
    *,
    split: bool,
    groups: bool = False,
    from_injuries: Collection[str] = (),
) -> list[Model]:
    """With `split`, an entry of three models gives three; with `groups`, they form a group of its name."""
    names: list[str] = []
    for entry in roster.models:
        names.append(free_name(entry.name, names) if groups and entry.count > 1 else "")
    return [
        model.with_counters(dict.fromkeys(from_injuries, UNKNOWN) | entry.counts).model_copy(
            update={"group": group}
        )
        for entry, group in zip(roster.models, names, strict=True)
        for model in _models(entry, entry.count if split else 1, exchange, new_ids)
    ]


def _models(entry: Entry, parts: int, exchange: Exchange, new_ids: Iterator[str]) -> Iterator[Model]:
    kits = _dealt(entry.kit, parts, exchange)
    base_cost = total([_money(entry.costs, exchange), *(negated(item.cost) for kit in kits for item in kit)])
    whole = Model(
        id="",
        name=entry.name,
        type=entry.type,
        count=entry.count // parts,
        kit=items_of(entry.kit, exchange),
        tags=tuple(entry.tags),
        skills=tuple(entry.skills),
        injuries=tuple(entry.injuries),
        source_id=entry.source_id if parts == 1 else "",
        profile=entry.profile,
        weapons=tuple(entry.weapons),
        abilities=tuple(entry.abilities),
    )
    for part, kit in enumerate(kits):
        own = {"id": next(new_ids), "base_cost": _share(base_cost, parts, part)}
        yield with_kit(whole, kit, Warband()).model_copy(update=own)


def _dealt(kit: Iterable[Kit], models: int, exchange: Exchange) -> list[list[Item]]:
    """Each model's items. Those that only some of the models have are dealt out in turn."""
    hands: list[list[Item]] = [[] for _model in range(models)]
    turn = 0
    for item in kit:
        number = item.count if item.count and models > 1 else models
        price = total(
            [{currency: whole // number for currency, whole in _money(item.costs, exchange).items()}]
        )
        for _copy in range(number):
            hands[turn % models].append(Item(name=item.name, cost=price))
            turn += 1
    return hands


def _share(whole: Money, parts: int, part: int) -> Money:
    """Shares differ by at most one, and add up to the whole."""
    return total([{currency: (amount + part) // parts for currency, amount in whole.items()}])


def _money(costs: Mapping[str, float], exchange: Exchange) -> Money:
    return total({exchange[name]: round(amount)} for name, amount in costs.items() if name in exchange)
