"""The JSON behind a Trench Companion share link, which has the whole state of a campaign warband."""

import re

from tracker.i18n import later
from tracker.rosters.card import Ability, Weapon
from tracker.rosters.companion_export import GAME, costs, unspent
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
    Vocabulary,
    add_costs,
)
from tracker.rosters.spelling import note_unknown
from tracker.text import MAX_NAME_LENGTH, squash


class Property(Source):
    object_id: str = ""
    name: str = ""
    tags: object = None


class Relation(Source):
    captain: bool = False
    mercenary: bool = False


class Purchase(Source):
    cost_value: Number = 0
    cost_type: int = 0
    discount: Number = 0
    count_cap: bool = True
    custom_rel: Relation = Relation()

    @property
    def costs(self) -> dict[str, float]:
        """What it is worth. A discount lowers only what was paid."""
        price = self.cost_value if self.count_cap else 0
        return costs(0, price) if self.cost_type == 1 else costs(price, 0)


class Bought(Source):
    purchase: Purchase = Purchase()
    equipment: Property | None = None
    upgrade: Property = Property()


class Member(Source):
    id: str = ""
    name: str = ""
    model: str
    elite: bool = False
    experience: Count = 0
    active: str = "active"
    equipment: tuple[Bought, ...] = ()
    subproperties: tuple[Property, ...] = ()
    list_upgrades: tuple[Bought, ...] = ()
    list_skills: tuple[Property, ...] = ()
    list_injury: tuple[Property, ...] = ()
    scar_reserves: int = 0


class Hired(Source):
    purchase: Purchase = Purchase()
    model: Member


class Faction(Source):
    faction_property: Property = Property()
    patron_id: str = ""


class Ratings(Source):
    rating_ducat: Number = 0
    rating_glory: Number = 0
    spare_ducat: float | None = None
    spare_glory: float | None = None


class Context(Source):
    failed_promotions: Count = 0
    stored_ratings: Ratings = Ratings()


class Exploration(Source):
    explorationskills: tuple[Property, ...] = ()
    locations: tuple[Property, ...] = ()


class Share(Source):
    name: str = ""
    faction: Faction = Faction()
    context: Context = Context()
    exploration: Exploration = Exploration()
    equipment: tuple[Bought, ...] = ()
    models: list[Hired]
    debts: object = None
    fireteams: tuple[object, ...] = ()


class _Ids:
    """Turns ids into names, and remembers those that nobody knows."""

    def __init__(self, names: Vocabulary) -> None:
        self.vocabulary = names
        self.unknown: list[str] = []

    def known(self, id: str, topic: str = "") -> str | None:
        """`in_lostaneye` is `Lost an Eye`. An id has no word breaks, and may have a suffix such as `_cf`."""
        bare = re.sub(r"(?:_[a-z]{2})+$", "", id[:MAX_NAME_LENGTH])
        word = re.sub(r"^(?:[a-z]{2}_)+", "", bare)
        guesses = (self.vocabulary.known(form, topic) for form in (word, word + "s"))
        return self.vocabulary.of_id(id) or self.vocabulary.of_id(bare) or next(filter(None, guesses), None)

    def name(self, id: str, topic: str = "") -> str:
        if (name := id and self.known(id, topic)) is not None:
            return name
        words = re.sub(r"^(?:[a-z]{2}_)+|(?:_[a-z]{2})+$", "", id[:MAX_NAME_LENGTH]).split("_")
        # What follows a place is the reward taken there, and what follows a model is its variant.
        family = self.known(id[:3] + words[0], topic) if id.startswith(("el_", "md_")) else None
        if not (family and id.startswith("el_")):
            self.unknown.append(id)
        return family or " ".join(words).capitalize()

    def names(self, properties: tuple[Property, ...], topic: str) -> list[str]:
        return [self.name(item.object_id, topic) for item in properties if item.object_id]


def read(data: object, names: Vocabulary) -> Roster:
    share, ids = Share.model_validate(data), _Ids(names)
    ratings = share.context.stored_ratings
    faction, *variant = re.split("_f[vc]_", share.faction.faction_property.object_id, maxsplit=1)
    details = {"patron": ids.name(share.faction.patron_id), "variant": ids.name("".join(variant))}
    roster = Roster(
        format="trench-companion-share",
        name=share.name or None,
        game=GAME,
        faction=ids.name(faction) or None,
        costs=costs(ratings.rating_ducat, ratings.rating_glory),
        unspent=unspent(ratings.spare_ducat, ratings.spare_glory),
        stash=[_kit(item, ids) for item in share.equipment],
        details={"missed promotions": share.context.failed_promotions}
        | {k: v for k, v in details.items() if v},
        holdings={
            "locations": list(dict.fromkeys(ids.names(share.exploration.locations, "locations"))),
            "exploration skills": ids.names(share.exploration.explorationskills, "exploration skills"),
        },
    )
    for hired in share.models:
        entry = _entry(hired, ids)
        if hired.model.active == "dead":
            roster.skipped.append(later("{name}: dead.", name=entry.name))
        elif hired.model.active == "lost":
            roster.skipped.append(later("{name}: lost or captured.", name=entry.name))
        else:
            roster.models.append(entry)
        if hired.model.active == "reserved":
            roster.reserves = add_costs([roster.reserves, entry.costs])
    if share.fireteams:
        roster.skipped.append(later("Fireteams."))
    if any(share.debts.values()) if isinstance(share.debts, dict) else share.debts:
        roster.skipped.append(later("Debts."))
    if any(not ids.known(each.object_id) for hired in share.models for each in hired.model.subproperties):
        roster.skipped.append(
            later("Abilities, which this file gives only as ids. The JSON export names them.")
        )
    if names.knows_builders:
        note_unknown(roster, ids.unknown)
    return roster


def _entry(hired: Hired, ids: _Ids) -> Entry:
    member, relation = hired.model, hired.purchase.custom_rel
    kit = [_kit(item, ids) for item in member.equipment + member.list_upgrades]
    kind = ids.name(member.model, "models")
    # A model that the player has not named has its type for a name, as the builder spells it.
    unnamed = squash(ids.vocabulary.spell(member.name, "models")) == squash(kind)
    kind = member.name if unnamed and not ids.known(member.model, "models") else kind
    tags = {ELITE: member.elite, LEADER: relation.captain, MERCENARY: relation.mercenary}
    held = [item.equipment for item in member.equipment if item.equipment]
    weapons = [item.name for item in held if isinstance(item.tags, dict) and item.tags.get("weapon")]
    abilities = [ids.known(ability.object_id) for ability in member.subproperties]
    return Entry(
        name=kind if unnamed else member.name or kind,
        type=kind,
        costs=add_costs([hired.purchase.costs, *(item.costs for item in kit)]),
        kit=kit,
        tags=[tag for tag, has in tags.items() if has],
        experience=member.experience,
        skills=ids.names(member.list_skills, "skills"),
        injuries=ids.names(member.list_injury, "injuries"),
        scars=max(0, len(member.list_injury) + member.scar_reserves),
        source_id=member.id,
        weapons=[Weapon(name=name) for name in dict.fromkeys(weapons) if name],
        abilities=[Ability(name=name) for name in abilities if name],
    )


def _kit(item: Bought, ids: _Ids) -> Kit:
    held = item.equipment or item.upgrade
    return Kit(name=held.name or ids.name(held.object_id), costs=item.purchase.costs)
