"""The changes that bring a warband into line with an imported roster.

The file decides names, prices and kit. What was earned in play (experience, skills, injuries, scars, tags and
finds) is only ever added to, because players' builders often lag behind the campaign.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tracker.campaign.warband import cards
from tracker.campaign.warband.changes import Change, Detail, Equip, Funds, Hold, Recruit, Remove, amendment
from tracker.campaign.warband.describe import money
from tracker.campaign.warband.state import Item, Model, Money, Warband, free_name, negated, total, unmatched
from tracker.i18n import N_, Message, later
from tracker.rosters.roster import Entry, Kit, Roster
from tracker.text import fold, squash

NOT_IN_FILE = N_("not in the imported roster")
IMPORTED = N_("imported roster")
_PLAIN_POINTS = ("points", "pts")
_UNKNOWN = -1

ScarsFrom = Callable[[Sequence[str]], int]
"""How many scars these injuries leave. It is asked only where a file has no count of its own."""


@dataclass(frozen=True)
class Merge:
    changes: list[Change]
    skipped: list[Message]


def merge(
    warband: Warband,
    roster: Roster,
    currencies: Sequence[str],
    new_ids: Iterator[str],
    *,
    single_models: bool,
    pay: bool = True,
    scars_from: ScarsFrom = len,
) -> Merge:
    """With `pay`, the strongbox takes the file's unspent sum, or else pays for what the file adds."""
    skipped = list(roster.skipped)
    exchange = _exchange(roster, currencies, skipped)
    arrivals = [
        model for entry in roster.models for model in _models(entry, exchange, new_ids, split=single_models)
    ]
    matches = _match(warband, arrivals)
    kept = {old.id for old in matches.values()}
    changes: list[Change] = [Remove(model=m.id, fate=NOT_IN_FILE) for m in warband.models if m.id not in kept]
    spent: list[Money] = []
    unnamed = {matches[new.id].id for new in arrivals if new.id in matches and not _is_named(new)}
    names = [model.name for model in warband.models if model.id in unnamed]
    for new in arrivals:
        old = matches.get(new.id)
        if old and warband.casualty(old.id):
            skipped.append(later("{name}: among the fallen. Revive it to bring it back.", name=new.name))
            continue
        name = old.name if old and not _is_named(new) else free_name(new.name, names)
        names.append(name)
        model = _updated(old or Model(id=new.id, name=name), new, warband, scars_from).model_copy(
            update={"name": name}
        )
        changes += amendment(old, model) if old else [Recruit(model=model)]
        spent += [model.cost, negated(old.cost if old else {})]
    if roster.stash is not None:
        stash = _priced([_item(kit, exchange) for kit in roster.stash], warband.arsenal)
        sold, bought = unmatched(warband.arsenal, stash), unmatched(stash, warband.arsenal)
        changes += [*(Equip(item=item, lost=True) for item in sold), *(Equip(item=item) for item in bought)]
        spent += [*(negated(item.cost) for item in sold), *(item.cost for item in bought)]
    changes += _records(warband, roster)
    if pay and (amounts := _payment(warband, roster, exchange, total(spent), skipped)):
        changes.append(Funds(amounts=amounts, reason=IMPORTED))
    return Merge(changes, skipped)


def _exchange(roster: Roster, currencies: Sequence[str], skipped: list[Message]) -> dict[str, str]:
    """The campaign's currency for each of the file's: `Glory Points` is `glory`, plain points the first."""
    used = [
        *roster.costs,
        *(name for entry in roster.models for name in entry.costs),
        *(roster.unspent or {}),
    ]
    exchange = {}
    for name in dict.fromkeys(used):
        alike = [currency for currency in currencies if squash(name).startswith(squash(currency))]
        if found := alike or (currencies if squash(name) in _PLAIN_POINTS else ()):
            exchange[name] = found[0]
        else:
            skipped.append(later("Costs in {currency}, which this campaign does not count.", currency=name))
    return exchange


def _money(costs: Mapping[str, float], exchange: Mapping[str, str]) -> Money:
    return total({exchange[name]: round(amount)} for name, amount in costs.items() if name in exchange)


def _item(kit: Kit, exchange: Mapping[str, str], shared_by: int = 1) -> Item:
    cost = {currency: amount // shared_by for currency, amount in _money(kit.costs, exchange).items()}
    return Item(name=kit.name, cost=total([cost]))


def _models(entry: Entry, exchange: Mapping[str, str], new_ids: Iterator[str], *, split: bool) -> list[Model]:
    parts = entry.count if split else 1
    kit = tuple(_item(item, exchange, parts) for item in entry.kit)
    models = []
    for part in range(parts):
        # Shares that differ by at most one, and add up to the whole.
        share = {
            currency: (whole + part) // parts for currency, whole in _money(entry.costs, exchange).items()
        }
        models.append(
            Model(
                id=next(new_ids),
                name=entry.name,
                type=entry.type,
                count=entry.count // parts,
                base_cost=total([share, *(negated(item.cost) for item in kit)]),
                kit=kit,
                tags=tuple(entry.tags),
                experience=entry.experience,
                skills=tuple(entry.skills),
                injuries=tuple(entry.injuries),
                scars=_UNKNOWN if entry.scars is None else entry.scars,
                source_id=entry.source_id if parts == 1 else "",
                profile=entry.profile,
                weapons=tuple(entry.weapons),
                abilities=tuple(entry.abilities),
                counters=entry.counters,
            )
        )
    return models


def _is_named(model: Model) -> bool:
    """Whether it has a name of its own, and not just its type with perhaps a number."""
    return not model.type or fold(model.name).rstrip("0123456789 ") != fold(model.type).rstrip("0123456789 ")


@dataclass(frozen=True)
class _Likeness:
    """What a model can be recognised by."""

    source_id: str
    name: str
    is_named: bool
    has_type: bool
    type: str
    kit: list[str]

    @classmethod
    def of(cls, model: Model) -> "_Likeness":
        kind = fold(model.type or model.name.rstrip("0123456789"))
        kit = sorted(fold(item.name) for item in model.kit)
        return cls(model.source_id, fold(model.name), _is_named(model), bool(model.type), kind, kit)


_SAME: tuple[Callable[[_Likeness, _Likeness], bool], ...] = (
    lambda old, new: bool(new.source_id) and old.source_id == new.source_id,
    lambda old, new: new.is_named and old.name == new.name,
    lambda old, new: old.type == new.type and not old.is_named and old.kit == new.kit,
    lambda old, new: old.type == new.type and not (old.has_type and old.is_named and new.is_named),
)
"""From the surest test to the loosest."""


def _match(warband: Warband, arrivals: Sequence[Model]) -> dict[str, Model]:
    """The model that each arrival is a newer copy of, by the arrival's id.

    Only the two sure tests may match a model that has fallen: an unnamed one may well be its replacement.
    """
    matches: dict[str, Model] = {}
    living = {model.id: (model, _Likeness.of(model)) for model in warband.models}
    dead = {f.model.id: (f.model, _Likeness.of(f.model)) for f in warband.fallen if f.fate != NOT_IN_FILE}
    waiting = {model.id: _Likeness.of(model) for model in arrivals}
    for free, tests in ((living, _SAME[:2]), (dead, _SAME[:2]), (living, _SAME[2:])):
        for same in tests:
            for id, new in list(waiting.items()):
                if old := next((model for model, likeness in free.values() if same(likeness, new)), None):
                    matches[id] = old
                    del free[old.id], waiting[id]
    return matches


def _updated(old: Model, new: Model, warband: Warband, scars_from: ScarsFrom) -> Model:
    kit = _priced(new.kit, old.kit)
    injuries = _joined(old.injuries, new.injuries)
    scars = old.scars + scars_from(injuries[len(old.injuries) :]) if new.scars == _UNKNOWN else new.scars
    equipped = cards.with_kit(old, kit, warband)
    counters = {name: max(count, old.counters.get(name, 0)) for name, count in new.counters.items()}
    return old.model_copy(
        update={
            "type": new.type or old.type,
            "count": new.count,
            "base_cost": total([new.cost, *(negated(item.cost) for item in kit)])
            if new.cost
            else old.base_cost,
            "kit": kit if unmatched(kit, old.kit) or unmatched(old.kit, kit) else old.kit,
            "tags": _joined(old.tags, new.tags),
            "experience": max(old.experience, new.experience),
            "skills": _joined(old.skills, new.skills),
            "injuries": injuries,
            "scars": max(old.scars, scars),
            "source_id": new.source_id or old.source_id,
            "profile": new.profile or old.profile,
            "weapons": cards.updated(equipped.weapons, new.weapons),
            "abilities": cards.updated(equipped.abilities, new.abilities),
            "counters": total([old.counters | counters]),
        }
    )


def _priced(items: Sequence[Item], known: Sequence[Item]) -> tuple[Item, ...]:
    """Some formats list kit without prices; a price that is known already is kept."""
    by_name = {fold(item.name): item for item in known}
    return tuple(item if item.cost else by_name.get(fold(item.name), item) for item in items)


def _joined(old: Sequence[str], new: Sequence[str]) -> tuple[str, ...]:
    spelling = {squash(name): name for name in (*new, *old)}
    return (*old, *(spelling[key] for key in unmatched(map(squash, new), map(squash, old))))


def _records(warband: Warband, roster: Roster) -> Iterator[Change]:
    details = ({"faction": roster.faction} if roster.faction else {}) | roster.details
    for name, value in details.items():
        # Once the campaign keeps a count, the campaign's is the true one.
        counted = isinstance(value, int) and (name in warband.details or not value)
        if not counted and warband.details.get(name) != value:
            yield Detail(name=name, value=value)
    for topic, names in roster.holdings.items():
        held = warband.holdings.get(topic, ())
        yield from (Hold(topic=topic, name=name) for name in _joined(held, names)[len(held) :])


def _payment(
    warband: Warband, roster: Roster, exchange: Mapping[str, str], spent: Money, skipped: list[Message]
) -> Money:
    stated = {
        exchange[name]: round(held) for name, held in (roster.unspent or {}).items() if name in exchange
    }
    due = {currency: amount for currency, amount in spent.items() if amount > 0 and currency not in stated}
    paid = {
        currency: min(amount, max(0, warband.strongbox.get(currency, 0))) for currency, amount in due.items()
    }
    if unpaid := total([due, negated(paid)]):
        skipped.append(later("Not paid, for lack of funds: {amounts}.", amounts=money(unpaid)))
    return total([negated(paid), {c: held - warband.strongbox.get(c, 0) for c, held in stated.items()}])
