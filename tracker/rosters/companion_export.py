"""Trench Companion's JSON export, the one that its menu calls TTS JSON."""

from pydantic import ConfigDict

from tracker.rosters.card import Ability, Weapon
from tracker.rosters.roster import (
    ELITE,
    LEADER,
    MAX_NUMBER,
    MERCENARY,
    Entry,
    Kit,
    Number,
    Roster,
    Source,
    add_costs,
)

GAME = "Trench Crusade"
_TAGS = {"kw_elite": ELITE, "kw_leader": LEADER, "kw_mercenary": MERCENARY}


class Node(Source):
    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"), protected_namespaces=())


class Cost(Node):
    ducats: Number = 0
    glory: Number = 0


class Named(Node):
    """Each list spells its name key in its own way."""

    equipment_name: str = ""
    equipment_type: str = ""
    ability_name: str = ""
    upgrade_name: str = ""
    advancement_name: str = ""
    injury_name: str = ""
    keyword_name: str = ""
    keyword_id: str = ""


class Fighter(Node):
    model_name: str
    name: str = ""
    cost: Cost = Cost()
    stat_move: str = ""
    stat_ranged: str = ""
    stat_melee: str = ""
    stat_armour: str = ""
    abilities: tuple[Named, ...] = ()
    equipment: tuple[Named, ...] = ()
    upgrades: tuple[Named, ...] = ()
    advancements: tuple[Named, ...] = ()
    injuries: tuple[Named, ...] = ()
    keywords: tuple[Named, ...] = ()


class Export(Node):
    warband_name: str = ""
    ducat_bank: float | None = None
    glory_bank: float | None = None
    ducat_rating: Number = 0
    glory_rating: Number = 0
    models: list[Fighter]


def costs(ducats: float, glory: float) -> dict[str, float]:
    return add_costs([{"Ducats": ducats, "Glory": glory}])


def unspent(ducats: float | None, glory: float | None) -> dict[str, float] | None:
    """A warband with no budget has a huge sum in its bank, which is no sum at all."""
    bank = {"Ducats": ducats, "Glory": glory}
    return {name: held for name, held in bank.items() if held is not None and held <= MAX_NUMBER} or None


def read(data: object) -> Roster:
    export = Export.model_validate(data)
    models = [_entry(fighter) for fighter in export.models]
    rating = costs(export.ducat_rating, export.glory_rating)
    found = add_costs(entry.costs for entry in models)
    return Roster(
        format="trench-companion-export",
        name=export.warband_name or None,
        game=GAME,
        models=models,
        costs=rating,
        # The rating leaves out reserves, and this format does not say which models they are.
        reserves=add_costs({name: max(0, cost - rating.get(name, 0))} for name, cost in found.items()),
        unspent=unspent(export.ducat_bank, export.glory_bank),
    )


def _entry(fighter: Fighter) -> Entry:
    kit = [item.equipment_name or item.upgrade_name for item in fighter.equipment + fighter.upgrades]
    profile = {
        "Movement": fighter.stat_move,
        "Ranged": fighter.stat_ranged,
        "Melee": fighter.stat_melee,
        "Armour": fighter.stat_armour,
    }
    weapons = [item.equipment_name for item in fighter.equipment if "weapon" in item.equipment_type]
    abilities = [ability.ability_name for ability in fighter.abilities]
    abilities += [keyword.keyword_name for keyword in fighter.keywords if keyword.keyword_id not in _TAGS]
    return Entry(
        name=fighter.name or fighter.model_name,
        type=fighter.model_name,
        costs=costs(fighter.cost.ducats, fighter.cost.glory),
        kit=[Kit(name=name) for name in kit if name],
        tags=[_TAGS[keyword.keyword_id] for keyword in fighter.keywords if keyword.keyword_id in _TAGS],
        skills=[skill.advancement_name for skill in fighter.advancements if skill.advancement_name],
        injuries=[injury.injury_name for injury in fighter.injuries if injury.injury_name],
        profile={name: value for name, value in profile.items() if value},
        weapons=[Weapon(name=name) for name in dict.fromkeys(weapons) if name],
        abilities=[Ability(name=name) for name in dict.fromkeys(abilities) if name],
    )
