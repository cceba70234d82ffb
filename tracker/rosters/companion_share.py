"""The JSON behind a Trench Companion share link, which has the whole state of a campaign warband."""

import re

from tracker.i18n import later
from tracker.rosters.companion_export import costs, unspent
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
from tracker.text import squash


class Property(Source):
    object_id: str = ""
    name: str = ""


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
        price = max(0, self.cost_value - self.discount) if self.count_cap else 0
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


def read(data: object, names: Vocabulary) -> Roster:
    share = Share.model_validate(data)
    ratings = share.context.stored_ratings
    faction, *variant = re.split("_f[vc]_", share.faction.faction_property.object_id, maxsplit=1)
    details = {"patron": _spell(share.faction.patron_id, names), "variant": _spell("".join(variant), names)}
    roster = Roster(
        format="trench-companion-share",
        name=share.name or None,
        faction=_spell(faction, names) or None,
        costs=costs(ratings.rating_ducat, ratings.rating_glory),
        unspent=unspent(ratings.spare_ducat, ratings.spare_glory),
        stash=[_kit(item, names) for item in share.equipment],
        details={"missed promotions": share.context.failed_promotions}
        | {k: v for k, v in details.items() if v},
        holdings={
            "locations": _spell_all(share.exploration.locations, names),
            "exploration skills": _spell_all(share.exploration.explorationskills, names),
        },
    )
    for hired in share.models:
        entry = _entry(hired, names)
        if hired.model.active == "dead":
            roster.skipped.append(later("{name}: dead.", name=entry.name))
        elif hired.model.active == "lost":
            roster.skipped.append(later("{name}: lost or captured.", name=entry.name))
        else:
            roster.models.append(entry)
    if share.fireteams:
        roster.skipped.append(later("Fireteams."))
    if any(share.debts.values()) if isinstance(share.debts, dict) else share.debts:
        roster.skipped.append(later("Debts."))
    return roster


def _entry(hired: Hired, names: Vocabulary) -> Entry:
    member, relation = hired.model, hired.purchase.custom_rel
    kit = [_kit(item, names) for item in member.equipment + member.list_upgrades]
    kind = _spell(member.model.partition("_mv_")[0], names)
    # A model that the player has not named has its type for a name, properly spelt.
    kind = member.name if squash(member.name) == squash(kind) else kind
    tags = {ELITE: member.elite, LEADER: relation.captain, MERCENARY: relation.mercenary}
    return Entry(
        name=member.name or kind,
        type=kind,
        costs=add_costs([hired.purchase.costs, *(item.costs for item in kit)]),
        kit=kit,
        tags=[tag for tag, has in tags.items() if has],
        experience=member.experience,
        skills=_spell_all(member.list_skills, names),
        injuries=_spell_all(member.list_injury, names),
        scars=max(0, len(member.list_injury) + member.scar_reserves),
        source_id=member.id,
    )


def _kit(item: Bought, names: Vocabulary) -> Kit:
    held = item.equipment or item.upgrade
    return Kit(name=held.name or _spell(held.object_id, names), costs=item.purchase.costs)


def _spell_all(properties: tuple[Property, ...], names: Vocabulary) -> list[str]:
    return [_spell(item.object_id, names) for item in properties if item.object_id]


def _spell(slug: str, names: Vocabulary) -> str:
    """`in_lostaneye` is `Lost an Eye`. A slug has no word breaks, and may end in a suffix such as `_cf`."""
    word = re.sub(r"^(?:[a-z]{2}_)+|(?:_[a-z]{2})+$", "", slug)
    return next((names.spell(form) for form in (word, word + "s") if form in names), word.capitalize())
