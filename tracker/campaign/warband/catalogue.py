"""What a warband can buy without typing it in: all that the campaign's rosters hold, and its price list."""

from collections.abc import Iterator

from tracker.campaign.ledger import Price, PricesListed
from tracker.campaign.season import Season
from tracker.campaign.warband.cards import with_card_of
from tracker.campaign.warband.changes import Recruit
from tracker.campaign.warband.of_season import warband_of
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.state import Model
from tracker.text import squash

MAX_OFFERS = 1_000
"""Of models, and likewise of kit."""


def price_list(season: Season) -> tuple[Price, ...]:
    """The one that was imported last."""
    return next(reversed([fact.prices for _place, fact in season.facts_of(PricesListed)]), ())


def catalogue(season: Season, member: int, rules: WarbandRules) -> list[Price]:
    """The likeliest first: the warband's own things, then its faction's, then everybody else's.

    Each name comes once, at the price list's price if it has one, and else at the first that was seen.
    """
    faction = _faction(season, member, rules)
    others = [warband for warband in season.warbands if warband != member]
    seen = [price for warband in (member, *others) for price in _seen_in(season, warband, rules)]
    listed = sorted(price_list(season), key=lambda price: _is_foreign(price, faction, rules))
    best: dict[tuple[bool, str], Price] = {}
    for price in (*listed, *sorted(seen, key=lambda price: (not price.cost, price.faction != faction))):
        best.setdefault(_key(price, rules), price)
    own = [_key(price, rules) for price in _seen_in(season, member, rules)]
    for price in _in_the_rules(rules):
        if not (known := best.get(_key(price, rules))) or not known.cost:
            best[_key(price, rules)] = price
    rank = {key: place for place, key in reversed([*enumerate(own)])}
    ordered = sorted(best, key=lambda key: (rank.get(key, len(own)), _is_foreign(best[key], faction, rules)))
    return [best[key] for key in ordered]


def _key(price: Price, rules: WarbandRules) -> tuple[bool, str]:
    return price.is_model, squash(rules.vocabulary.spell(price.name, "models" if price.is_model else ""))


def _faction(season: Season, warband: int, rules: WarbandRules) -> str:
    return rules.vocabulary.spell(str(warband_of(season, warband).details.get("faction", "")))


def _is_foreign(price: Price, faction: str, rules: WarbandRules) -> bool:
    theirs, ours = squash(rules.vocabulary.spell(price.faction)), squash(faction)
    return theirs not in ours and ours not in theirs


def _seen_in(season: Season, member: int, rules: WarbandRules) -> Iterator[Price]:
    """A model has the tags that it joined with, and not those that it has earned."""
    warband, faction = warband_of(season, member), _faction(season, member, rules)
    changes = (entry.change for _place, entry in season.changes(member))
    joined = {change.model.id: change.model for change in changes if isinstance(change, Recruit)}
    models = [*warband.models, *(fallen.model for fallen in warband.fallen)]
    for model in sorted(models, key=lambda model: model.base_cost.get(next(iter(model.base_cost), ""), 0)):
        cost = {currency: amount // model.count for currency, amount in model.base_cost.items()}
        tags = joined.get(model.id, model).tags
        yield Price(name=_type_of(model), is_model=True, cost=cost, tags=tags, faction=faction)
    for item in (*(item for model in models for item in model.kit), *warband.arsenal):
        if all(amount > 0 for amount in item.cost.values()):
            yield Price(name=item.name, cost=item.cost, faction=faction)


def _in_the_rules(rules: WarbandRules) -> Iterator[Price]:
    for trait in rules.program.traits.values() if rules.program else ():
        if trait.cost:
            yield Price(name=trait.title, cost=trait.cost)


def with_known_card(season: Season, member: int, recruit: Model) -> Model:
    """With what its card lacks, from a model of its type as that was before any advance."""
    others = (id for id in season.warbands if id != member)
    for warband in (warband_of(season, id) for id in (member, *others) if recruit.type):
        for model in (*warband.models, *(fallen.model for fallen in warband.fallen)):
            is_alike = squash(_type_of(model)) == squash(recruit.type)
            if is_alike and (model.profile or model.weapons or model.abilities):
                first, *_later = warband.former_profiles.get(model.id, [model.profile])
                profile = recruit.profile or first
                return with_card_of(recruit, model).model_copy(update={"profile": profile})
    return recruit


def _type_of(model: Model) -> str:
    return model.type or model.name.rstrip("0123456789 ") or model.name
