"""New Recruit and BattleScribe: one tree of selections, as JSON, XML or zipped XML, for any game."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, ConfigDict
from pydantic.alias_generators import to_camel

from tracker.i18n import later
from tracker.rosters.roster import (
    ELITE,
    LEADER,
    MERCENARY,
    Count,
    Entry,
    Kit,
    Number,
    Roster,
    Source,
    add_costs,
)
from tracker.text import clean_line, fold

Text = Annotated[str, AfterValidator(clean_line)]

_TAG_OF_CATEGORY = {"elite": ELITE, "leader": LEADER, "mercenary": MERCENARY}
_TAG_OF_UPGRADE = {"elite promotion": ELITE, "general": LEADER, "warlord": LEADER, "leader": LEADER}
_HOLDING_OF_GROUP = {"Exploration Rewards": "locations", "Exploration Skills": "exploration skills"}


class Node(Source):
    model_config = ConfigDict(alias_generator=to_camel)


class Cost(Node):
    name: Text
    value: Number = 0


class Category(Node):
    name: Text = ""
    primary: bool = False


class Profile(Node):
    name: Text = ""
    type_name: Text = ""


class Selection(Node):
    id: Text = ""
    name: Text
    custom_name: Text = ""
    type: Text = "upgrade"
    number: Count = 1
    group: Text = ""
    costs: tuple[Cost, ...] = ()
    categories: tuple[Category, ...] = ()
    profiles: tuple[Profile, ...] = ()
    selections: tuple["Selection", ...] = ()

    def walk(self) -> Iterator["Selection"]:
        yield self
        for child in self.selections:
            yield from child.walk()

    @property
    def is_setting(self) -> bool:
        return any(category.primary and category.name == "Configuration" for category in self.categories)

    @property
    def has_models(self) -> bool:
        return any(part.type == "model" for part in self.walk())

    @property
    def total(self) -> dict[str, float]:
        """A cost already allows for `number`."""
        return add_costs(_costs(part.costs) for part in self.walk())

    @property
    def label(self) -> str:
        """The name without the dice result that some carry, as in `Leg Wound [31]`."""
        return re.sub(r" ?\[[\d ,-]+\]$", "", self.name)


class Force(Node):
    custom_name: Text = ""
    catalogue_name: Text = ""
    selections: tuple[Selection, ...] = ()
    forces: tuple["Force", ...] = ()

    def walk(self) -> Iterator["Force"]:
        yield self
        for child in self.forces:
            yield from child.walk()


class Tree(Node):
    name: Text = ""
    costs: tuple[Cost, ...] = ()
    forces: tuple[Force, ...] = ()


def read(data: object) -> Roster:
    tree = Tree.model_validate(data)
    forces = [force for top in tree.forces for force in top.walk()]
    selections = [selection for force in forces for selection in force.selections]
    priced = any(selection.total for selection in selections)
    roster = Roster(
        format="battlescribe",
        name=next((force.custom_name for force in tree.forces if force.custom_name), tree.name) or None,
        faction=next((force.catalogue_name for force in forces if force.catalogue_name), None),
        costs=_costs(tree.costs),
    )
    for selection in selections:
        if selection.is_setting:
            _read_setting(selection, roster)
        elif selection.has_models:
            roster.models += _entries(selection)
        elif _is_fighter(selection, priced):
            roster.models.append(_entry(selection))
        else:
            roster.skipped.append(later("{name}: not a model.", name=selection.name))
    return roster


def _costs(costs: tuple[Cost, ...]) -> dict[str, float]:
    return add_costs({cost.name: cost.value} for cost in costs)


def _is_fighter(selection: Selection, priced: bool) -> bool:
    """Some games have no model inside a unit. Where fighters have prices, a free one is scenery."""
    is_unit = selection.type == "unit" or any(profile.type_name == "Unit" for profile in selection.profiles)
    return is_unit and (bool(selection.total) or not priced)


def _read_setting(setting: Selection, roster: Roster) -> None:
    if setting.type == "model":
        # The stash is a model in the builder, so that it can hold kit.
        items = [item for item in setting.selections if not any(c.value < 0 for c in item.costs)]
        roster.stash = [*(roster.stash or []), *(kit for item in items for kit in _kit(item, copies=True))]
        roster.skipped.append(later("{name}: not a model. What it holds is the arsenal.", name=setting.name))
        return
    known = False
    for part in setting.walk():
        groups = part.group.split("::")
        topic = next((_HOLDING_OF_GROUP[group] for group in groups if group in _HOLDING_OF_GROUP), None)
        if topic:
            roster.holdings.setdefault(topic, []).extend([part.label] * min(part.number, 10))
        elif "Patron Selection" in groups:
            roster.details["patron"] = part.label
        elif part.name == "Unleveraged Glory":
            roster.unspent = {"Glory Points": part.number}
        elif setting.name == "Warband Variant" and part in setting.selections:
            roster.details["variant"] = part.name
        else:
            continue
        known = True
    if not known:
        roster.skipped.append(later("{name}: a setting of the army builder.", name=setting.name))


def _entries(selection: Selection) -> list[Entry]:
    """The models in and under `selection`. A wrapper's cost and upgrades go to the nearest ones."""
    groups = [(child, _entries(child)) for child in selection.selections if child.has_models]
    inner = [entry for _child, entries in groups for entry in entries]
    outer = _entry(selection)
    if selection.type == "model":
        return [outer, *inner]
    nearest = [entries[0] for child, entries in groups if child.type == "model"] or inner
    _share_out(outer, nearest)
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
    first.skills += wrapper.skills
    first.injuries += wrapper.injuries
    first.experience += wrapper.experience
    first.scars = wrapper.scars if first.scars is None else first.scars


def _entry(selection: Selection) -> Entry:
    """`selection` with its upgrades, leaving out any models inside it."""
    upgrades = [child for child in selection.selections if not child.has_models]
    categories = (fold(category.name) for category in selection.categories)
    entry = Entry(
        name=selection.custom_name or selection.name,
        type=selection.name,
        count=selection.number,
        costs=add_costs([_costs(selection.costs), *(upgrade.total for upgrade in upgrades)]),
        kit=[Kit(name=profile.name) for profile in selection.profiles if profile.type_name == "Weapon"],
        tags=[_TAG_OF_CATEGORY[name] for name in categories if name in _TAG_OF_CATEGORY],
        source_id=selection.id,
    )
    for upgrade in upgrades:
        _read_upgrade(upgrade, entry)
    entry.tags = list(dict.fromkeys(entry.tags))
    return entry


def _read_upgrade(upgrade: Selection, entry: Entry) -> None:
    if tag := _TAG_OF_UPGRADE.get(fold(upgrade.name).partition(" (")[0]):
        entry.tags.append(tag)
    elif upgrade.name == "Experience":
        entry.experience = upgrade.number
    elif upgrade.name == "Scar(s)":
        entry.scars = upgrade.number
    elif upgrade.group.startswith("Advancement::Skills"):
        entry.skills.append(upgrade.label)
    elif upgrade.group.startswith("Advancement::Injuries"):
        entry.injuries.append(upgrade.label)
    else:
        entry.kit += _kit(upgrade, copies=entry.count == 1)
        return
    for child in upgrade.selections:
        _read_upgrade(child, entry)


def _kit(upgrade: Selection, *, copies: bool) -> list[Kit]:
    """With `copies`, two pistols are two items, each at its own price."""
    number = upgrade.number if copies and 1 < upgrade.number <= 10 else 1
    costs = {name: amount / number for name, amount in _costs(upgrade.costs).items()}
    inner = [kit for child in upgrade.selections for kit in _kit(child, copies=copies)]
    return [*(Kit(name=upgrade.name, costs=costs) for _ in range(number)), *inner]
