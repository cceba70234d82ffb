"""New Recruit and BattleScribe: one tree of selections, as JSON, XML or zipped XML, for any game."""

from collections.abc import Iterable
from typing import TypeVar

from tracker.i18n import later
from tracker.rosters.card import Ability, Weapon
from tracker.rosters.headcount import retyped
from tracker.rosters.roster import (
    ELITE,
    LEADER,
    MERCENARY,
    MOST_COPIES,
    Entry,
    Kit,
    Roster,
    add_costs,
    check_cards,
    check_size,
)
from tracker.rosters.selections import Category as Category
from tracker.rosters.selections import Cost as Cost
from tracker.rosters.selections import Force as Force
from tracker.rosters.selections import Node as Node
from tracker.rosters.selections import Profile as Profile
from tracker.rosters.selections import Selection as Selection
from tracker.rosters.selections import Text as Text
from tracker.rosters.selections import Tree as Tree
from tracker.rosters.selections import costs_of, profile_of
from tracker.text import fold

Part = TypeVar("Part", Weapon, Ability)

_TAG_OF_CATEGORY = {"elite": ELITE, "leader": LEADER, "mercenary": MERCENARY}
_TAG_OF_UPGRADE = {"elite promotion": ELITE, "general": LEADER, "warlord": LEADER, "leader": LEADER}
_HOLDING_OF_GROUP = {"Exploration Rewards": "locations", "Exploration Skills": "exploration skills"}
_CURRENCY_OF_SAVINGS = {"Unleveraged Glory": "Glory Points", "Warchest of Ducats": "Ducats"}


def read(data: object) -> Roster:
    tree = Tree.model_validate(data)
    forces = [force for top in tree.forces for force in top.walk()]
    selections = [selection for force in forces for selection in force.selections]
    priced = any(selection.total for selection in selections)
    roster = Roster(
        format="battlescribe",
        name=next((force.custom_name for force in tree.forces if force.custom_name), tree.name) or None,
        game=tree.game_system_name or None,
        faction=next((force.catalogue_name for force in forces if force.catalogue_name), None),
        costs=costs_of(tree.costs),
    )
    check_size(sum(part.type == "model" for selection in selections for part in selection.walk()))
    for selection in selections:
        if selection.is_setting and selection.type == "model":
            # The stash is a model in the builder, so that it can hold kit.
            roster.stash = [*(roster.stash or []), *_stored(selection)]
            roster.skipped.append(
                later("{name}: not a model. What it holds is the arsenal.", name=selection.name)
            )
        elif selection.is_setting:
            unread = _read_setting(selection, None, roster)
            roster.skipped += [later("{name}: a setting of the army builder.", name=name) for name in unread]
        elif (unit := retyped(selection, priced)).has_models:
            roster.models += _entries(unit, [])
        else:
            roster.skipped.append(later("{name}: not a model.", name=selection.name))
    check_cards(roster.models)
    return roster


def _stored(holder: Selection) -> list[Kit]:
    """What the stash holds, without the switches that open it and the entry that cancels its cost."""
    items = []
    for item in holder.selections:
        is_switch = item.group == "Disclaimer" or item.name.startswith("I Understand")
        if not (is_switch or item.name.endswith(" Storage") or any(cost.value < 0 for cost in item.costs)):
            items += _kit(item, models=1)
        items += _stored(item)
    return items


def _read_setting(part: Selection, parent: Selection | None, roster: Roster) -> list[str]:
    """Gives the names of what it could not use."""
    groups = part.group.split("::")
    if topic := next((_HOLDING_OF_GROUP[group] for group in groups if group in _HOLDING_OF_GROUP), None):
        roster.holdings.setdefault(topic, []).extend([part.label] * min(part.number, MOST_COPIES))
    elif "Patron Selection" in groups:
        roster.details["patron"] = part.label
    elif currency := _CURRENCY_OF_SAVINGS.get(part.name):
        roster.unspent = (roster.unspent or {}) | {currency: part.number}
    elif parent and parent.name == "Warband Variant":
        roster.details["variant"] = part.name
    elif not part.selections:
        return [] if part.name == "Enabled" else [part.name]
    else:
        unread = [name for child in part.selections for name in _read_setting(child, part, roster)]
        return [part.name] if unread == [child.name for child in part.selections] and not parent else unread
    return [name for child in part.selections for name in _read_setting(child, part, roster)]


def _entries(selection: Selection, bodies_above: list[Profile]) -> list[Entry]:
    """The models in and under `selection`. A wrapper's cost and upgrades go to the nearest ones."""
    bodies = selection.bodies or bodies_above
    groups = [(child, _entries(child, bodies)) for child in selection.selections if child.has_models]
    inner = [entry for _child, entries in groups for entry in entries]
    check_size(len(inner))
    if selection.type == "model":
        return [_entry(selection, bodies, selection.number), *inner]
    nearest = [entries[0] for child, entries in groups if child.type == "model"] or inner
    outer = _entry(selection, [], nearest[0].count if nearest[0].count == 1 else None)
    _share_out(outer, nearest)
    for entry in nearest:
        entry.weapons = _distinct(entry.weapons + selection.weapons)
        entry.abilities = _distinct(entry.abilities + outer.abilities)
    if len(nearest) == 1:
        (only,) = nearest
        unnamed = only.name == only.type
        # A wrapper often has the fuller name: `Orc Warrior` around `Warrior`.
        only.type = outer.type if only.type in outer.type else only.type
        only.name = (selection.custom_name or only.type) if unnamed else only.name
    return inner


def _share_out(wrapper: Entry, entries: list[Entry]) -> None:
    size = sum(entry.count for entry in entries) or 1
    kit_costs = add_costs(kit.costs for kit in wrapper.kit)
    left = [wrapper.costs]
    for entry in entries[1:]:
        share = {n: (cost - kit_costs.get(n, 0)) * entry.count // size for n, cost in wrapper.costs.items()}
        entry.costs = add_costs([entry.costs, share])
        entry.tags = list(dict.fromkeys(entry.tags + [tag for tag in wrapper.tags if tag != LEADER]))
        left.append({name: -amount for name, amount in share.items()})
    first = entries[0]
    first.costs = add_costs([first.costs, *left])
    first.tags = list(dict.fromkeys(first.tags + wrapper.tags))
    first.kit += wrapper.kit
    first.weapons = _distinct(first.weapons + wrapper.weapons)
    first.skills += wrapper.skills
    first.injuries += wrapper.injuries
    first.experience += wrapper.experience
    first.scars = wrapper.scars if first.scars is None else first.scars


def _entry(selection: Selection, bodies: list[Profile], models: int | None) -> Entry:
    """`selection` with its upgrades, leaving out any models inside it. `models` is as for `Kit.several`."""
    upgrades = [child for child in selection.selections if not child.has_models]
    categories = (fold(category.name) for category in selection.categories)
    entry = Entry(
        name=selection.custom_name or selection.name,
        type=selection.name,
        count=selection.number,
        costs=add_costs([costs_of(selection.costs), *(upgrade.total for upgrade in upgrades)]),
        kit=[Kit(name=profile.name) for profile in selection.profiles if profile.type_name == "Weapon"],
        tags=[_TAG_OF_CATEGORY[name] for name in categories if name in _TAG_OF_CATEGORY],
        source_id=selection.id,
        profile=profile_of(selection.name, bodies or [body for each in upgrades for body in each.bodies]),
        weapons=selection.weapons,
        abilities=selection.abilities,
    )
    for upgrade in upgrades:
        _read_upgrade(upgrade, entry, models)
    entry.tags = list(dict.fromkeys(entry.tags))
    entry.weapons = _distinct(entry.weapons)
    entry.abilities = _distinct(entry.abilities + selection.special_rules(entry.weapons))
    return entry


def _read_upgrade(upgrade: Selection, entry: Entry, models: int | None, *, of_injury: bool = False) -> None:
    is_injury = upgrade.group.startswith("Advancement::Injuries")
    if tag := _TAG_OF_UPGRADE.get(fold(upgrade.name).partition(" (")[0]):
        entry.tags.append(tag)
    elif upgrade.name == "Experience":
        entry.experience = upgrade.number
    elif upgrade.name == "Scar(s)":
        entry.scars = upgrade.number
    elif of_injury:
        # It says more of the injury above it, such as which enemy left the scar.
        entry.abilities += upgrade.abilities or [Ability(name=upgrade.label)]
    elif upgrade.group.startswith("Advancement::Skills"):
        entry.skills.append(upgrade.label)
    elif is_injury:
        entry.injuries += [upgrade.label] * min(upgrade.number, MOST_COPIES)
    else:
        entry.kit += _kit(upgrade, models)
        entry.weapons += upgrade.weapons
        entry.abilities += upgrade.abilities
    for child in upgrade.selections:
        _read_upgrade(child, entry, models, of_injury=is_injury)


def _kit(upgrade: Selection, models: int | None) -> list[Kit]:
    return Kit.several(upgrade.name, costs_of(upgrade.costs), upgrade.number, models)


def _distinct(parts: Iterable[Part]) -> list[Part]:
    """Two pistols share a profile. Two weapons of one name may differ, as a blade does thrown and in hand."""
    return list({part.model_dump_json(): part for part in parts}.values())
