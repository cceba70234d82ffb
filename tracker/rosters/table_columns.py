"""The columns of a roster sheet, and the headings that players give them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tracker.i18n import N_
from tracker.rosters.roster import ELITE, LEADER
from tracker.table_header import Layout, Places, heading_words
from tracker.text import squash

TITLES = {
    "name": N_("Name"),
    "type": N_("Type"),
    "count": N_("Models"),
    "Points": N_("Cost"),
    "Ducats": N_("Ducats"),
    "Glory": N_("Glory"),
    "kit": N_("Kit"),
    "weapons": N_("Weapons"),
    "armour": N_("Armour"),
    "tags": N_("Tags"),
    ELITE: N_("Elite"),
    LEADER: N_("Leader"),
    "experience": N_("Experience"),
    "skills": N_("Skills"),
    "injuries": N_("Injuries"),
    "scars": N_("Scars"),
    "faction": N_("Faction"),
    "status": N_("Status"),
}
CURRENCIES = ("Points", "Ducats", "Glory")
KIT = ("weapons", "armour", "kit")
NUMBER = ("number", "число")
"""These headings may count a row's models, or only number the rows."""
# These give the name, or the type where another column has the name.
_MODEL = ("model", "unit", "fighter", "warrior", "модель", "боец", "отряд", "юнит")
_HEADINGS = {
    "name": "name, model name, fighter name, unit name, character name, character, имя, имя модели, "
    "имя бойца, "
    "название, персонаж, " + ", ".join(_MODEL),
    "type": "type, model type, unit type, fighter type, class, profile, тип, тип модели, класс, профиль",
    "count": "count, quantity, qty, models, no of models, number of models, unit size, количество, кол-во, "
    "численность, " + ", ".join(NUMBER),
    "Points": "total cost, total points, total, общая стоимость, итого, cost, points, pts, price, "
    "стоимость, цена, очки",
    "kit": "kit, equipment, battlekit, wargear, gear, items, upgrades, options, loadout, other equipment, "
    "weapons and equipment, weapons & equipment, снаряжение, экипировка, предметы, оружие и снаряжение",
    "weapons": "weapons, weapon, ranged weapons, ranged weapon, melee weapons, melee weapon, ranged, "
    "melee, grenades, "
    "оружие, вооружение, стрелковое оружие, оружие ближнего боя, оружие дальнего боя, гранаты",
    "armour": "armour, armor, shield, броня, доспех, доспехи, щит",
    "tags": "tags, keywords, role, rank, метки, ключевые слова, роль, ранг",
    ELITE: "elite, элита",
    LEADER: "leader, лидер",
    "experience": "experience, xp, exp, experience points, опыт, очки опыта",
    "skills": "skills, skill, навыки, навык, умения",
    "injuries": "injuries, injury, травмы, травма, ранения",
    "scars": "scars, battle scars, шрамы",
    "faction": "faction, фракция",
    "status": "status, state, статус, состояние",
}
COLUMNS = {column: headings.split(", ") for column, headings in _HEADINGS.items()} | {
    "Ducats": ["ducats", "ducat", "дукаты", "дукатов", "дукатах"],
    "Glory": ["glory", "слава", "славы", "славе"],
}
"""Where a sheet has two headings for one column, the first of these is read. A list is read from both."""

_LISTS = (*KIT, "tags", "skills", "injuries")
_IDS = {squash(name): (column, rank) for column, names in COLUMNS.items() for rank, name in enumerate(names)}
_TOTAL = {"total", "общая", "итого", "всего"}
_COST = {*_TOTAL, "cost", "price", "value", "points", "in", "стоимость", "цена", "очки", "в"}


def column_of(heading: str) -> tuple[str, int] | None:
    """The column's id, and how good a heading this is for it: the lower the better."""
    for words in heading_words(heading):
        # Such as “Cost (ducats)”.
        column, _rank = _IDS.get("".join(word for word in words if word not in _COST), ("", 0))
        if column in ("Ducats", "Glory"):
            return column, 0 if _TOTAL & set(words) else 1
        if found := _IDS.get("".join(words)):
            return found
        # Such as “Weapon 2”.
        if (
            len(words) > 1
            and words[-1].isdigit()
            and (found := _IDS.get("".join(words[:-1])))
            and found[0] in _LISTS
        ):
            return found
    return None


def _recognise(headings: Sequence[str]) -> Places:
    ranked: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    for place, heading in enumerate(headings):
        if heading and (found := column_of(heading)):
            ranked[found[0]].append((found[1], place))
    places = {
        column: [place for _rank, place in found] if column in _LISTS else [min(found)[1]]
        for column, found in ranked.items()
    }
    if models := [place for _rank, place in sorted(ranked["name"])[1:] if squash(headings[place]) in _MODEL]:
        places.setdefault("type", models[:1])
    return places


Names = Mapping[str, Sequence[str]]
"""The names of each thing, by its id. The first is its title."""


@dataclass(frozen=True)
class Terms:
    """A game's own words, which give its sheets more columns."""

    profile: Names = field(default_factory=dict)
    currencies: Names = field(default_factory=dict)
    tags: Names = field(default_factory=dict)
    """Those that can be a column of ticks, or the heading of a section."""

    def __or__(self, other: "Terms") -> "Terms":
        return Terms(
            {**self.profile, **other.profile},
            {**self.currencies, **other.currencies},
            {**self.tags, **other.tags},
        )

    @cached_property
    def own_currencies(self) -> Names:
        return {id: names for id, names in self.currencies.items() if not column_of(id)}

    @cached_property
    def costs(self) -> tuple[str, ...]:
        """The columns that hold a price."""
        return (*CURRENCIES, *self.own_currencies)

    @cached_property
    def ticks(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((ELITE, LEADER, *self.tags)))

    @cached_property
    def layout(self) -> Layout:
        titles = TITLES | {id: names[0] for id, names in self._columns.items()}
        return Layout(titles, self._recognise, self._missing, _LISTS)

    def currency_called(self, text: str) -> str | None:
        return _called(self.own_currencies, text)

    def tag_called(self, text: str) -> str | None:
        return _called(self.tags, text)

    @cached_property
    def _columns(self) -> Names:
        own = {**self.profile, **self.own_currencies, **self.tags}
        return {id: names for id, names in own.items() if id not in TITLES}

    def _recognise(self, headings: Sequence[str]) -> Places:
        """The usual columns come first. A heading such as Armour may be both kit and a characteristic."""
        places = _recognise(headings)
        taken = {place for column, found in places.items() if column not in KIT for place in found}
        for place, heading in enumerate(headings):
            if place not in taken and (column := _called(self._columns, heading)):
                places.setdefault(column, [place])
        return places

    def _missing(self, found: Collection[str]) -> list[str]:
        return [] if "name" in found or ("type" in found and set(self.costs) & set(found)) else ["name"]


def _called(things: Names, text: str) -> str | None:
    """`Cost in gold` and `Gold (total)` both name gold."""
    keys = {
        "".join(word for word in words if word not in ignored)
        for words in heading_words(text)
        for ignored in ((), _COST)
    } - {""}
    return next((id for id, names in things.items() if keys & set(map(squash, (id, *names)))), None)


LAYOUT = Terms().layout
