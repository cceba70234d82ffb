"""A model's weapons and abilities follow its kit: sell a rifle, and its profile leaves the card."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from tracker.campaign.warband.state import Item, Model, Warband
from tracker.rosters.card import Ability, Weapon
from tracker.text import squash

Part = TypeVar("Part", Weapon, Ability)


def with_kit(model: Model, kit: Sequence[Item], warband: Warband) -> Model:
    """`model` carrying `kit`. A new item gets the profile that the warband has known for it, if any."""
    had, has = _names(model.kit), _names(kit)
    weapons = [weapon for weapon in model.weapons if _source(weapon, had) not in had - has]
    abilities = [ability for ability in model.abilities if _source(ability, had) not in had - has]
    for name in dict.fromkeys(squash(item.name) for item in kit if squash(item.name) in has - had):
        if not any(_source(part, has) == name for part in _parts(model)):
            known = warband.known_kit.get(name, ())
            weapons += [part for part in known if isinstance(part, Weapon)]
            abilities += [part for part in known if isinstance(part, Ability)]
    update = {"kit": tuple(kit), "weapons": tuple(weapons), "abilities": tuple(abilities)}
    return model.model_copy(update=update)


def with_card_of(model: Model, pattern: Model) -> Model:
    """`model` with the card of another of its type, as far as they carry the same kit."""
    shared = with_kit(pattern, model.kit, Warband(known_kit=kit_cards(model)))
    return model.model_copy(
        update={name: getattr(shared, name) for name in ("profile", "weapons", "abilities")}
    )


def kit_cards(model: Model) -> dict[str, tuple[Weapon | Ability, ...]]:
    """What the model's card says of each of its items, for `Warband.known_kit`."""
    cards: dict[str, tuple[Weapon | Ability, ...]] = {}
    if model.weapons or model.abilities:
        names = _names(model.kit)
        for part in _parts(model):
            if source := _source(part, names):
                cards[source] = (*cards.get(source, ()), part)
    return cards


def updated(old: Sequence[Part], new: Sequence[Part]) -> tuple[Part, ...]:
    """A file's list replaces the old one, but a bare name keeps what is known of it."""
    known = {squash(part.name): part for part in old}
    return tuple([known.get(squash(part.name), part) if _is_bare(part) else part for part in new] or old)


def _parts(model: Model) -> list[Weapon | Ability]:
    return [*model.weapons, *model.abilities]


def _is_bare(part: Weapon | Ability) -> bool:
    return not (part.profile if isinstance(part, Weapon) else part.text)


def _names(kit: Iterable[Item]) -> set[str]:
    return {squash(item.name) for item in kit} - {""}


def _source(part: Weapon | Ability, names: set[str]) -> str | None:
    """The item that `part` describes. A weapon may have a profile for each mode: `Mortar (gas)`."""
    own = squash(part.name)
    if isinstance(part, Ability):
        return own if own in names else None
    return max((name for name in names if own.startswith(name)), key=len, default=None)
