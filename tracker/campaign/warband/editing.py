"""A roster edited by hand: lists as players type them, and the changes that an edit comes to."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from tracker.campaign.warband.changes import Change, Detail, Equip, Funds, Hold, Recruit, amendment, counting
from tracker.campaign.warband.of_season import UNSHARED_EXPERIENCE
from tracker.campaign.warband.rules import WarbandRules
from tracker.campaign.warband.state import (
    COUNTERS_AS_FIELDS,
    Item,
    Model,
    Money,
    Warband,
    negated,
    total,
    unmatched,
)
from tracker.errors import TrackerError
from tracker.i18n import _
from tracker.rosters import notation
from tracker.rosters.roster import MAX_ITEMS, Entry, split_list
from tracker.text import clean_line, clean_name, fold

_PRICED = re.compile(r"(.+?) ?\((-?\d{1,7}[^()]*)\)")
_AMOUNT = re.compile(r"(-?\d{1,7}) ?(\D*)")


def names_text(names: Sequence[str], rules: WarbandRules) -> str:
    return ", ".join(map(rules.translate, names))


def parse_names(text: str, rules: WarbandRules, known: Sequence[str] = ()) -> tuple[str, ...]:
    """`known` is what the field held: a name among those may have a comma in it."""
    if text == names_text(known, rules):
        return tuple(known)
    whole = []
    for name in known:
        if len(_split(shown := rules.translate(name))) > 1 and shown in text:
            whole.append(name)
            text = text.replace(shown, "", 1)
    return (*whole, *map(rules.vocabulary.spell, _split(text)))


def kit_text(kit: Sequence[Item], currencies: Sequence[str], rules: WarbandRules) -> str:
    """`Rifle (10), Scope (2 glory), Club`: a bare number is in the first currency."""

    def price(cost: Money) -> str:
        amounts = (str(n) if c in currencies[:1] else f"{n} {rules.translate(c)}" for c, n in cost.items())
        return f" ({' + '.join(amounts)})" if cost else ""

    return ", ".join(rules.translate(item.name) + price(item.cost) for item in kit)


def parse_kit(
    text: str, currencies: Sequence[str], rules: WarbandRules, known: Sequence[Item] = ()
) -> tuple[Item, ...]:
    if text == kit_text(known, currencies, rules):
        return tuple(known)
    as_shown = {kit_text([item], currencies, rules): item for item in known}
    return tuple(as_shown.get(typed) or _item(typed, currencies, rules) for typed in _split(text))


def _split(text: str) -> list[str]:
    names = split_list(text, ",;")
    if len(names) > MAX_ITEMS:
        raise TrackerError(_("A list can have at most {limit} items.", limit=MAX_ITEMS))
    return [clean_name(name) for name in names]


def _item(typed: str, currencies: Sequence[str], rules: WarbandRules) -> Item:
    if not (priced := _PRICED.fullmatch(typed)):
        return Item(name=rules.vocabulary.spell(typed))
    cost = []
    for part in priced[2].split("+"):
        amount = _AMOUNT.fullmatch(part.strip())
        word = fold(amount[2])[:4] if amount else "?"
        meant = [c for c in currencies if c.startswith(word) or fold(rules.translate(c)).startswith(word)]
        if not (amount and meant):
            raise TrackerError(
                _(
                    "“{text}” has no price in {currencies}. Write a price as in Rifle (10).",
                    text=typed,
                    currencies=[rules.translate(currency) for currency in currencies],
                )
            )
        if int(amount[1]) < 0:
            raise TrackerError(_("“{text}” has a price below zero.", text=typed))
        cost.append({meant[0]: int(amount[1])})
    return Item(name=rules.vocabulary.spell(priced[1]), cost=total(cost))


def typed_card(profile: str, weapons: str, abilities: str) -> dict[str, Any]:
    """A model's card, as the fields of `Model`."""
    try:
        entry = Entry(
            name="",
            profile=notation.parse_profile(profile),
            weapons=notation.parse_weapons(weapons),
            abilities=notation.parse_abilities(abilities),
        )
    except ValidationError as error:
        problem = error.errors()[0]
        raise TrackerError(
            _(
                "“{text}…” is past the limit of {limit}.",
                text=clean_line(str(problem["input"])[:30]),
                limit=problem.get("ctx", {}).get("max_length"),
            )
        ) from error
    return {"profile": entry.profile, "weapons": tuple(entry.weapons), "abilities": tuple(entry.abilities)}


def model_changes(warband: Warband, new: Model, *, pay: bool) -> list[Change]:
    """With `pay`, the strongbox pays for a rise in its cost, or gets back a fall."""
    old = warband.model(new.id)
    renamed = old is not None and fold(old.name) != fold(new.name)
    if renamed and any(fold(other.name) == fold(new.name) for other in warband.models):
        raise TrackerError(_("Another model is already called {name}.", name=new.name))
    changes: list[Change] = amendment(old, new) if old else [Recruit(model=new)]
    if pay and (amounts := total([negated(new.cost), old.cost if old else {}])):
        changes.append(Funds(amounts=amounts, reason=new.name))
    return changes


def shared_experience(
    warband: Warband, shares: Mapping[str, int | None], counter: str = COUNTERS_AS_FIELDS[0]
) -> list[Change]:
    """What a latecomer gets of `counter` to catch up, by model id."""
    gains = [counting(id, counter, amount) for id, amount in shares.items() if amount]
    left = int(warband.details[UNSHARED_EXPERIENCE]) - sum(gain.amount for gain in gains)
    if left < 0:
        raise TrackerError(_("That is {amount} too much.", amount=-left))
    return [*gains, Detail(name=UNSHARED_EXPERIENCE, value=left)] if gains else []


def warband_changes(
    warband: Warband,
    strongbox: Mapping[str, int],
    arsenal: Sequence[Item],
    details: Mapping[str, str],
    holdings: Mapping[str, Sequence[str]],
) -> list[Change]:
    funds = total(
        {currency: held - warband.strongbox.get(currency, 0)} for currency, held in strongbox.items()
    )
    changes: list[Change] = [Funds(amounts=funds)] if funds else []
    changes += [Equip(item=item, lost=True) for item in unmatched(warband.arsenal, arsenal)]
    changes += [Equip(item=item) for item in unmatched(arsenal, warband.arsenal)]
    changes += [Detail(name=k, value=v) for k, v in details.items() if warband.details.get(k, "") != v]
    for topic, names in holdings.items():
        held = warband.holdings.get(topic, ())
        changes += [Hold(topic=topic, name=name, lost=True) for name in unmatched(held, names)]
        changes += [Hold(topic=topic, name=name) for name in unmatched(names, held)]
    return changes
