"""The changes that bring a warband into line with an imported roster.

The file decides names, prices and kit. What was earned in play (counters, skills, injuries, tags and finds)
is only ever added to, and an advance is not taken back, because builders often lag behind the campaign.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from tracker.campaign.warband import cards
from tracker.campaign.warband.arrivals import UNKNOWN, exchange_for, items_of, models_of
from tracker.campaign.warband.changes import Change, Detail, Equip, Funds, Hold, Recruit, Remove, amendment
from tracker.campaign.warband.describe import money
from tracker.campaign.warband.state import Item, Model, Money, Warband, free_name, negated, total, unmatched
from tracker.i18n import N_, Message, later
from tracker.rosters.card import Profile
from tracker.rosters.roster import Roster, Vocabulary, notice
from tracker.text import fold, squash

NOT_IN_FILE = N_("not in the imported roster")
IMPORTED = N_("imported roster")

Implied = Mapping[str, Callable[[Sequence[str]], int]]
"""How much of each counter some injuries stand for. It is asked only where a file has no count of its own."""
ScarsFrom = Callable[[Sequence[str]], int]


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
    names: Vocabulary | None = None,
    groups: bool = False,
    implied: Implied | None = None,
) -> Merge:
    """With `pay`, the strongbox takes the file's unspent sum, or else pays for what the file adds.

    `scars_from` is the first release's way to give `implied`.
    """
    implied = {"scars": scars_from} if implied is None else implied
    skipped, names = list(roster.skipped), names or Vocabulary()
    exchange = exchange_for(roster, currencies, skipped)
    arrivals = models_of(roster, exchange, new_ids, split=single_models, groups=groups, from_injuries=implied)
    matches = _match(warband, arrivals)
    kept = {old.id for old in matches.values()}
    changes: list[Change] = [Remove(model=m.id, fate=NOT_IN_FILE) for m in warband.models if m.id not in kept]
    stash = None if roster.stash is None else _priced(items_of(roster.stash, exchange), warband.arsenal)
    spare = unmatched(warband.arsenal, stash or ())
    pairs: list[tuple[Model, Model]] = []
    unnamed = {matches[new.id].id for new in arrivals if new.id in matches and not _is_named(new)}
    taken = [model.name for model in warband.models if model.id in unnamed]
    for new in arrivals:
        old = matches.get(new.id)
        if old and warband.casualty(old.id):
            skipped.append(later("{name}: among the fallen. Revive it to bring it back.", name=new.name))
            continue
        taken.append(old.name if old and not _is_named(new) else free_name(new.name, taken))
        before = old or Model(id=new.id, name=taken[-1], group=new.group)
        model = _earned(_equipped(before, new, spare, warband), new, implied, names)
        if advances := _missing_advances(before, new, warband):
            text = later(
                "{name}: the file is behind the campaign. Kept: {profile}.",
                name=taken[-1],
                profile=[f"{name} {value}" for name, value in advances.items()],
            )
            skipped.append(notice(text))
        model = model.model_copy(update={"name": taken[-1], "profile": model.profile | advances})
        changes += amendment(old, model) if old else [Recruit(model=model)]
        pairs.append((before, model))
    drawn = _drawn(spare, pairs)
    gone = [stored for stored, _carried in drawn] if stash is None else spare
    bought = unmatched(stash or (), warband.arsenal)
    changes += [*(Equip(item=item, lost=True) for item in gone), *(Equip(item=item) for item in bought)]
    changes += _records(warband, roster, names)
    # What comes out of the arsenal costs nothing, at whatever price the file lists it.
    owned = [
        *(carried for _stored, carried in drawn),
        *unmatched(gone, (stored for stored, _carried in drawn)),
    ]
    worth_before = total([*(old.cost for old, _new in pairs), *(item.cost for item in owned)])
    spent = total(
        [*(new.cost for _old, new in pairs), *(item.cost for item in bought), negated(worth_before)]
    )
    if pay and (amounts := _payment(warband, roster, exchange, spent, skipped)):
        changes.append(Funds(amounts=amounts, reason=IMPORTED))
    return Merge(changes, skipped)


def _drawn(arsenal: Sequence[Item], pairs: Sequence[tuple[Model, Model]]) -> list[tuple[Item, Item]]:
    """The items that move from the arsenal to models: each as it was stored, and as it is carried."""
    had = [item for old, _new in pairs for item in old.kit]
    gained, _lost = _without_namesakes([item for _old, new in pairs for item in new.kit], had)
    return _without_namesakes(gained, arsenal)[1]


def _without_namesakes(
    items: Sequence[Item], others: Sequence[Item]
) -> tuple[list[Item], list[tuple[Item, Item]]]:
    """`items` less one for each of `others` of the same name; and those pairs, the other first."""
    waiting: dict[str, list[Item]] = {}
    for other in others:
        waiting.setdefault(squash(other.name), []).append(other)
    left, pairs = [], []
    for item in items:
        if namesakes := waiting.get(squash(item.name)):
            pairs.append((namesakes.pop(namesakes.index(item) if item in namesakes else 0), item))
        else:
            left.append(item)
    return left, pairs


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
    in_its_place = _in_the_same_places(warband.models, arrivals)
    for free, tests in ((living, _SAME[:2]), (dead, _SAME[:2]), (living, _SAME[2:])):
        for same in tests:
            for id, new in list(waiting.items()):
                likeliest = [free[in_its_place[id]]] if in_its_place.get(id) in free else []
                alike = (model for model, likeness in chain(likeliest, free.values()) if same(likeness, new))
                if old := next(alike, None):
                    matches[id] = old
                    del free[old.id], waiting[id]
    return matches


def _in_the_same_places(models: Sequence[Model], arrivals: Sequence[Model]) -> dict[str, str]:
    """Twins are told apart by their order, if the file lists the same types as the warband does."""
    if [fold(model.type) for model in models] != [fold(model.type) for model in arrivals]:
        return {}
    return {new.id: old.id for old, new in zip(models, arrivals, strict=True)}


def _equipped(old: Model, new: Model, arsenal: Sequence[Item], warband: Warband) -> Model:
    """`old` with what the file decides."""
    kit = _priced(new.kit, (*arsenal, *old.kit))
    card = cards.with_kit(old, kit, warband)
    base_cost = total([new.cost, *(negated(item.cost) for item in kit)])
    return old.model_copy(
        update={
            "type": new.type or old.type,
            "count": new.count,
            "base_cost": base_cost if new.cost else old.base_cost,
            "kit": kit if unmatched(kit, old.kit) or unmatched(old.kit, kit) else old.kit,
            "source_id": new.source_id or old.source_id,
            "profile": new.profile or old.profile,
            "weapons": cards.updated(card.weapons, new.weapons),
            "abilities": cards.updated(card.abilities, new.abilities),
        }
    )


def _missing_advances(old: Model, new: Model, warband: Warband) -> Profile:
    """The parts of `old`'s profile that play has changed, where the file still has an earlier value."""
    # A recruit who joined a group got the group's advances with it.
    alike = [model.id for model in warband.models if model.group == old.group] if old.group else [old.id]
    former = [
        old.model_copy(update={"profile": profile})
        for id in alike
        for profile in warband.former_profiles.get(id, ())
    ]
    return {
        name: old.profile[old.spelling(name)]
        for name in new.profile
        if old.characteristic(name) not in (None, value := new.characteristic(name))
        and any(value == earlier.characteristic(name) for earlier in former)
    }


def _earned(old: Model, new: Model, implied: Implied, names: Vocabulary) -> Model:
    """`old` with whatever the file adds to its record."""
    injuries = _joined(old.injuries, new.injuries, names, "injuries")
    added = injuries[len(old.injuries) :]
    counts = {
        id: old.counter(id) + implied[id](added) if count == UNKNOWN else max(old.counter(id), count)
        for id, count in new.counts.items()
    }
    return old.with_counters(counts).model_copy(
        update={
            "tags": _joined(old.tags, new.tags, Vocabulary()),
            "skills": _joined(old.skills, new.skills, names, "skills"),
            "injuries": injuries,
        }
    )


def _priced(items: Sequence[Item], known: Sequence[Item]) -> tuple[Item, ...]:
    """Some formats list kit without prices; a price that is known already is kept."""
    by_name = {fold(item.name): item for item in known}
    return tuple(item if item.cost or item in known else by_name.get(fold(item.name), item) for item in items)


def _joined(old: Sequence[str], new: Sequence[str], names: Vocabulary, topic: str = "") -> tuple[str, ...]:
    """`old`, then what `new` has beyond it. A name that both have gets the game's own spelling."""
    keys = {name: squash(names.spell(name, topic)) for name in (*old, *new)}
    spelling = {keys[name]: name for name in new}
    both = [names.spell(name, topic) if keys[name] in spelling and name not in new else name for name in old]
    added = unmatched([keys[name] for name in new], [keys[name] for name in old])
    return (*both, *(spelling[key] for key in added))


def _records(warband: Warband, roster: Roster, names: Vocabulary) -> Iterator[Change]:
    details = ({"faction": roster.faction} if roster.faction else {}) | roster.details
    for name, value in details.items():
        # Once the campaign keeps a count, the campaign's is the true one.
        counted = isinstance(value, int) and (name in warband.details or not value)
        if not counted and warband.details.get(name) != value:
            yield Detail(name=name, value=value)
    for topic, found in roster.holdings.items():
        held = warband.holdings.get(topic, ())
        wanted = _joined(held, found, names, topic)
        yield from (Hold(topic=topic, name=name, lost=True) for name in unmatched(held, wanted))
        yield from (Hold(topic=topic, name=name) for name in unmatched(wanted, held))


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
        skipped.append(notice(later("Not paid, for lack of funds: {amounts}.", amounts=money(unpaid))))
    beyond = {
        currency: spent.get(currency, 0) + max(0, held) - warband.strongbox.get(currency, 0)
        for currency, held in stated.items()
        if held > warband.strongbox.get(currency, 0) or spent.get(currency, 0) > 0
    }
    if gift := {currency: amount for currency, amount in beyond.items() if amount > 0}:
        text = later(
            "The file has more than the warband could afford. The difference: {amounts}.", amounts=money(gift)
        )
        skipped.append(notice(text))
    return total([negated(paid), {c: held - warband.strongbox.get(c, 0) for c, held in stated.items()}])
